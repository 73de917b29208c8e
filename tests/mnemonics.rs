//! Letters as people type them: in `pairs --words`, and in a name to spell.

use std::collections::BTreeSet;

use crate::common::*;

/// For each cell, the cells that hold the same.
fn partners<T: PartialEq>(cells: &[T]) -> Vec<BTreeSet<usize>> {
    let with = |cell: &T| (0..cells.len()).filter(|&at| cells[at] == *cell).collect();
    cells.iter().map(with).collect()
}

/// The words as they are printed, once the layout is seen to pair the cells that `pattern` does.
#[track_caller]
fn laid_as(words: &str, pattern: &str) -> String {
    let answer = json(&format!("pairs --words {words}"));
    let letters: Vec<_> = pattern.chars().filter(|&c| c != ' ').collect();
    let layout = read::<Vec<Vec<usize>>>(&answer["layout"]).concat();
    assert_eq!(partners(&layout), partners(&letters), "{words}");
    read::<Vec<String>>(&answer["words"]).join(" ")
}

#[test]
fn words_that_work_exactly_as_written_are_taken_so() {
    for words in [
        "ΙΤΙΆ ΆΛΛΑ ΣΤΑΣ",
        "םםב ממב",
        "ĂŢŢ ȚĂȚ",
        "ЀЀЖ ЖЕЕ",
        "ΣΣΑ Αςς",
        "\u{643}\u{643}\u{628} \u{628}\u{6a9}\u{6a9}",
        "ΆΆΆ ΑΑΑ",
    ] {
        assert_eq!(laid_as(words, words), words);
    }
    assert_eq!(laid_as("աևա ևթթ", "aba bcc"), "ԱևԱ ևԹԹ");
    assert_eq!(laid_as("ιτιά άλλα στας", "abac cdde fbef"), "ΙΤΙΆ ΆΛΛΑ ΣΤΑΣ");
    assert_eq!(laid_as("ĂŢŢȚĂȚ", "abb cac"), "ĂŢŢ ȚĂȚ");
}

#[test]
fn the_customs_of_a_language_come_first() {
    assert_eq!(laid_as("όλο άλα", "aba cbc"), "ΟΛΟ ΑΛΑ");
    assert_eq!(laid_as("iki ıkı", "aba cbc"), "İKİ IKI");
    assert_eq!(laid_as("ѐже жаа", "aba bcc"), "ЀЖЕ ЖАА");
    assert!(!page("pairs --words ѐже жаа").contains("accents"));
    refused("pairs --words Aaa bbc", 2, &["A occurs three times"]);
}

#[test]
fn text_that_is_canonically_the_same_gives_the_same_trick() {
    for (command, composed, apart) in [
        ("gergonne --spell", "Jos\u{e9} 7", "Jose\u{301} 7"),
        ("pairs --words", "iği; ğaa", "ig\u{306}i\u{37e} g\u{306}aa"),
        ("words --limit 1 --include", "Çiğik", "C\u{327}ig\u{306}ik"),
    ] {
        let [one, other] = [composed, apart].map(|text| run(&format!("{command} {text}")));
        assert_eq!((one.code, one.out, one.err), (other.code, other.out, other.err));
    }
    assert_eq!(json("gergonne --spell Jose\u{301} 7")["target"], 4);
}

#[test]
fn a_suit_is_spelled_after_a_rank_and_else_has_a_note() {
    for (text, target, note) in [
        ("Queen ♥", 13, "Q-U-E-E-N-O-F-H-E-A-R-T-S"),
        ("Anna ♥", 4, "No card is dealt for ♥"),
        ("Tom & Jo", 5, "No card is dealt for &"),
    ] {
        let line = format!("gergonne --spell {text}");
        assert_eq!(json(&line)["target"], target);
        says(&run(&line).err, &[note]);
    }
}
