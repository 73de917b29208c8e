use crate::common::*;
use serde_json::{Value, json};

/// Checks the answers against what spectators would see in the grid.
fn performed(trick: Value) -> Value {
    let answers = trick["answers"].as_array().unwrap().iter();
    let answers: Vec<_> =
        answers.map(|answer| (read(&answer["rows"]), read(&answer["cells"]))).collect();
    let sightings = dealer::sightings::<usize>(&read::<Vec<_>>(&trick["layout"]));
    assert_eq!(answers, Vec::from_iter(sightings));
    trick
}

fn with_words(words: &str) -> Value {
    let run = finish(&mut command("pairs --format json --words", &[words]), b"");
    performed(serde_json::from_str(&run.out).expect(&run.err))
}

#[test]
fn the_json_is_as_promised() {
    let expected = json!({"trick": "pairs", "cards": 20, "words": ["MUTUS", "DEDIT", "NOMEN", "COCIS"],
        "layout": [[1, 2, 3, 2, 4], [5, 6, 5, 7, 3], [8, 9, 1, 6, 8], [10, 9, 10, 7, 4]],
        "answers": [{"rows": [2, 4], "cells": [[2, 4], [4, 4]]}]});
    assert_eq!(json("pairs --named 4,2"), expected);
    assert_eq!(json("pairs --named 1,4")["answers"][0]["cells"], json!([[1, 5], [4, 5]]));
    assert_eq!(json("pairs --named 2,2"), json("pairs --named 2"));
}

#[test]
fn every_layout_can_be_performed() {
    for rows in [2, 3, 4, 5, 6, 7, 8, 31, 100] {
        for layout in ["", "--layout staircase", "--layout bachet", "--layout scrambled --seed 5"] {
            let trick = performed(json(&format!("pairs --rows {rows} {layout}")));
            assert_eq!(trick["answers"].as_array().unwrap().len(), rows * (rows + 1) / 2);
            assert_eq!(trick["words"].is_null(), !layout.is_empty() || !(4..=6).contains(&rows));
        }
    }
    says(&page("pairs --rows 100"), &["row 1 column 101 and row 100 column 101"]);
}

#[test]
fn a_scramble_can_be_had_again_from_its_printed_seed() {
    let first = page("pairs --layout scrambled");
    let seed = numbers(first.split("--seed").nth(1).unwrap())[0];
    assert_eq!(page(&format!("pairs --layout scrambled --seed {seed}")), first);
}

#[test]
fn published_words_work() {
    for words in [
        "BIBLE ATLAS GOOSE THIGH",
        "НАУКА УМЕЕТ МНОГО ГИТИК",
        "BOSCO BIATI KENNT ALLES",
        "LANATA LEVETE LIVINI NOVOTO",
    ] {
        assert_eq!(with_words(words)["words"], json!(words.split(' ').collect::<Vec<_>>()));
    }
    says(
        &page("pairs --words bosco biati kennt alles"),
        &["C and K occur once each", "Several spectators"],
    );
    says(
        &page("pairs --words lanata levete livini novoto --named 1,2,3"),
        &["8 triples", "row 3 column 1"],
    );
}

#[test]
fn words_may_be_typed_any_way() {
    let clean = json("pairs");
    for words in [
        "mutus,dedit, Nomen-COCIS",
        "\u{feff}Mutus\r\ndedit\r\nnomen\tcocis.\n",
        "mutus–dedit\u{a0}nomen;cocis",
        "Mutus de dit nomen cocis",
    ] {
        assert_eq!(with_words(words), clean);
    }
    says(
        &page("pairs --words mutus de dit nomen cocis"),
        &["MUTUS DEDIT NOMEN COCIS. Those are the rows of MUTUS DE DIT NOMEN COCIS"],
    );
    assert_eq!(with_words("mutus de\u{301}dit nomen cocis"), with_words("MUTUS DÉDIT NOMEN COCIS"));
    assert_eq!(with_words("mutus dédit nomen cocis")["layout"], clean["layout"]);
}

#[test]
fn bad_input() {
    for (flags, phrases) in [
        ("--cards 21", &["21 cards", "--cards 20", "--cards 30"][..]),
        ("--rows 1", &["--rows 2"]),
        ("--rows 4 --cards 30", &["--cards 20"]),
        ("--rows 3 --words mutus dedit nomen cocis", &["--rows 4"]),
        ("--words MUTUS NOMEN DEDIT COCUS", &["U occurs three times", "I occurs once"]),
        ("--words MUTUS NOMEN DEDIT COCI", &["\"COCI\" has 4 letters"]),
        ("--words abc abc", &["A and B both lie in rows 1 and 2"]),
        ("--words a\u{1b}[2J b", &["\\u{1b}"]),
        ("--named 2,5", &["row 5"]),
        ("--named 1,2,3", &["no pair lies in rows 1, 2 and 3"]),
    ] {
        refused(&format!("pairs {flags}"), 2, phrases);
    }
}
