use proptest::prelude::*;

use super::*;
use crate::core::random::Seed;
use crate::core::testing::seeded;

/// The faulty letters, or the kind of error.
fn error(text: &str) -> String {
    match layout_for(text).unwrap_err() {
        MnemonicError::NotALetter { character, .. } => format!("character {character}"),
        MnemonicError::WordCount { count } => format!("{count} words"),
        MnemonicError::Length { word, wanted, .. } => format!("{word} not {wanted}"),
        MnemonicError::Occurrences { letters, .. } => {
            letters.iter().map(|(letter, rows)| format!("{letter}{}", rows.len())).collect()
        }
        MnemonicError::SameRows { marks: [one, other], .. } => format!("{}={}", one[0], other[0]),
        MnemonicError::Phrase { rows, .. } => format!("rows from {}", rows[0]),
    }
}

#[test]
fn the_classics_are_used_where_there_are_any() {
    for rows in 2..9 {
        let layout = usual_layout(Size::from_rows(rows).unwrap());
        assert_eq!(
            (layout.rows as u64, layout.mnemonic().is_some()),
            (rows, (4..=6).contains(&rows))
        );
    }
}

#[test]
fn accents_are_folded_and_odd_letters_paired_only_when_needed() {
    let reading = |text| {
        let layout = layout_for(text).unwrap();
        let mnemonic = layout.mnemonic().unwrap();
        let odd = mnemonic.marks.iter().filter(|mark| mark.len() == 2).count();
        (layout.group_size(), mnemonic.folded, odd)
    };
    assert_eq!(reading("éeé eaa"), (2, false, 0));
    assert_eq!(reading("mútus dédit nomen cocis"), (2, true, 0));
    assert_eq!(reading("mutus dédit nomen cocis"), (2, true, 0));
    assert_eq!(reading("BOSCO BIATI KENNT ALLES"), (2, false, 1));
    assert_eq!(reading("BÓSCO BIATI KENNT ALLES"), (2, true, 1));
    assert_eq!(reading("LANATA LEVETE LIVINI NOVOTO"), (3, false, 0));
    assert_eq!(reading("LÁNATA LÉVETE LÍVINI NOVOTO"), (3, true, 0));
    assert_eq!(reading("AAA BBB"), (3, false, 0));
}

fn rows_of(text: &str) -> (String, Option<usize>) {
    let mnemonic = layout_for(text).unwrap().mnemonic().unwrap().clone();
    let rows: Vec<_> = mnemonic.words.iter().map(Word::as_str).collect();
    (rows.join(" "), mnemonic.phrase.map(|phrase| phrase.len()))
}

#[test]
fn a_phrase_is_cut_into_rows() {
    for (text, words) in [
        ("MUTUS DEDIT NOMEN COCIS", None),
        ("MUTUS, DEDIT, NOMEN, COCIS.", None),
        ("MUTUS DE DIT NOMEN COCIS", Some(5)),
        ("MUTUSDEDITNOMENCOCIS", Some(1)),
        ("MUTU SDEDIT NOMEN COCIS", Some(4)),
    ] {
        assert_eq!(rows_of(text), (CLASSICS[0].to_owned(), words));
    }
    assert_eq!(rows_of("LA NATA LEVETE LIVINI NO VOTO").0, "LANATA LEVETE LIVINI NOVOTO");
    assert_eq!(error("MUTUS DE DIT NOMEN COCUS"), "rows from MUTUS");
    assert_eq!(error("MUTUS DEDI NOMEN COCUSS"), "DEDI not 5");
    assert_eq!(error("MUTUS DE DIT NOMEN COCI"), "MUTUS not 6");
}

#[test]
fn turkish_is_told_from_all_the_words_together() {
    assert_eq!(rows_of("iki ıkı").0, "İKİ IKI");
    assert_eq!(rows_of("İki Ikı").0, "İKİ IKI");
    assert_eq!(rows_of("İkİ kii").0, "İKİ KII");
}

#[test]
fn the_error_is_named() {
    assert_eq!(error("MUTUS NOMEN DEDIT COCUS"), "U3I1");
    assert_eq!(error("MUTUS DEDIT NOMEN COCI"), "COCI not 5");
    assert_eq!(error("MUTUS DEDIT NOMEN C0CIS"), "character 0");
    assert_eq!([error("AAAB CCCD"), error("AAACCC B")], ["AAAB not 3", "AAACCC not 1"]);
    assert_eq!(error("MUTUS"), "1 words");
    assert_eq!(error("ABC ABC"), "A=B");
    assert_eq!(error("ABC ADE"), "B1C1D1E1");
    assert_eq!(error("AAAB BBCC DDDE"), "A3B3D3E1");
    assert_eq!(error("LANATA LEVETE LIVINI NOVOTA"), "A4O2");
    assert_eq!(error("LANATA LEVETE LIVINI NOVOT"), "NOVOT not 6");
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn words_spelled_from_a_layout_give_it_back(rows in 2..8u64, seed: u64) {
        let layout = Layout::scrambled(Size::from_rows(rows).unwrap(), Seed(seed));
        let letter = |number: usize| ('а'..='я').nth(number).unwrap();
        let spell = |row: Vec<usize>| row.into_iter().map(letter).collect::<String>();
        let words: Vec<_> = layout.turns().into_iter().map(spell).collect();
        let read = layout_for(&words.join(", ")).unwrap();
        let cells = |layout: &Layout| layout.answers().iter().map(|pair| pair.cells.clone()).collect::<Vec<_>>();
        prop_assert_eq!(cells(&read), cells(&layout));
        prop_assert!(read.groups.is_sorted_by_key(|pair| pair.cells[0]));
    }
}
