use unicode_normalization::UnicodeNormalization;

use super::*;

fn spelling(text: &str, accents: Accents) -> String {
    Word::new(text).unwrap().spelling(accents).to_string()
}

#[test]
fn only_letters_take_a_card() {
    for (text, letters, count) in [
        ("Rose-Mary O’Neil", "ROSEMARYONEIL", 13),
        ("Zoe\u{308} Haʻi", "ZOËHAI", 6),
        ("Straße STRAẞE", "STRAßESTRAßE", 12),
        ("Андре\u{438}\u{306}", "АНДРЕЙ", 6),
        ("ﬁ\u{ad}ｎ\u{1b}2 \u{301}", "FIN", 3),
        ("राम", "राम", 2),
        ("\u{645}\u{640}\u{640}\u{646}", "\u{645}\u{646}", 2),
        ("\u{202b}\u{fefb}\u{202c}", "\u{644}\u{627}", 2),
        ("ǉubav ｶﾞ 𝐚", "LJUBAVガA", 8),
    ] {
        let word = Word::from_letters_of(text);
        assert_eq!((word.as_str(), word.len()), (letters, count));
    }
}

#[test]
fn capitals_are_those_that_readers_expect() {
    for (text, capitals) in [
        ("kışlı", "KIŞLI"),
        ("İdris", "İDRİS"),
        ("I\u{307}dris", "İDRİS"),
        ("i\u{307}dris", "İDRİS"),
        ("Çiğdem", "ÇİĞDEM"),
        ("Çig\u{306}dem", "ÇİĞDEM"),
        ("Iris", "IRIS"),
        ("q\u{307}", "Q\u{307}"),
        ("naïvité", "NAÏVITÉ"),
        ("დედა", "დედა"),
        ("ᲓᲔᲓᲐ", "დედა"),
        ("μάνας", "ΜΑΝΑΣ"),
        ("Ἀθηνᾷ", "ΑΘΗΝΑ"),
        ("μαΐου", "ΜΑΪΟΥ"),
        ("բարև", "ԲԱՐԵՎ"),
    ] {
        assert_eq!(Word::new(text).unwrap().as_str(), capitals);
        assert_eq!(Word::new(capitals).unwrap().as_str(), capitals);
    }
    assert_eq!(Word::among(Language::Turkish, "Iris").unwrap().as_str(), "IRİS");
}

#[test]
fn a_few_turkish_names_do_not_make_a_text_turkish() {
    let language = |others| Language::of(&format!("ıı{}", "i".repeat(others)));
    assert_eq!([20, 21].map(language), [Language::Turkish, Language::Other]);
    assert_eq!(Language::of("été"), Language::Other);
}

#[test]
fn a_word_holds_nothing_but_letters() {
    assert_eq!(Word::new("e\u{301}t\u{e9}"), Ok(Word("ÉTÉ".into())));
    assert_eq!(Word::new("राम"), Ok(Word("राम".into())));
    assert_eq!([Word::new("it's"), Word::new("b4")], [Err('\''), Err('4')]);
    assert_eq!(Word::new("\u{301}a"), Err('\u{301}'));
    assert_eq!(Word::new("\u{feff}a\u{ad}\u{200b}b\u{fe0f}"), Word::new("ab"));
}

#[test]
fn the_quick_length_is_the_true_one() {
    for c in '\0'..'\u{2100}' {
        let text = format!("a{c}");
        let word = Word::new(&text).ok();
        let length = word.as_ref().map(|word| word.0.graphemes(true).count());
        assert_eq!((word_length(&text), word.map(|word| word.len())), (length, length), "{c:?}");
        assert!(!is_simple(c) || c.is_alphabetic() && text.nfc().eq(text.chars()), "{c:?}");
    }
    assert_eq!(word_length(""), None);
    assert!("aéłωя".chars().all(is_simple));
}

#[test]
fn the_forms_of_one_letter_match() {
    for (one, other) in [
        ("μαΐου", "ΜΑΙΟΥ"),
        ("ΰ", "υ"),
        ("нау\u{301}ка", "наука"),
        ("е\u{300}ли\u{300}", "ели"),
        ("țș", "ţş"),
        ("\u{5da}\u{5dd}\u{5df}\u{5e3}\u{5e5}", "\u{5db}\u{5de}\u{5e0}\u{5e4}\u{5e6}"),
        ("\u{5d1}\u{5b8}\u{5bc}", "\u{5d1}"),
        ("\u{6a9}\u{64e}\u{6cc}", "\u{643}\u{64a}"),
    ] {
        assert_eq!(spelling(one, Accents::Kept), spelling(other, Accents::Kept));
    }
    assert_eq!(spelling("éёẹ\u{301}", Accents::Kept), "ÉЁẸ\u{301}");
}

#[test]
fn folding_removes_accents_but_not_spelling() {
    assert_eq!(spelling("ŁódźøđħıİßΐЁЙ", Accents::Folded), "LODZODHIIßΙЕЙ");
    assert_eq!(spelling("रामが한", Accents::Folded), "रामが한");
    assert_eq!(Word("ı".into()).spelling(Accents::Folded).as_str(), "I");
}
