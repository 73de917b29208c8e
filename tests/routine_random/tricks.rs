//! The binary, held to values that were worked out by moving cards, at each trick's real size.

use serde_json::{Value, json};

use super::check::{check_counterexample, check_proof};
use super::known::KEY;
use crate::common::player::Routine;
use crate::routine::{report, told};

fn has_chance(report: &Value, chance: f64) -> bool {
    (report["chance"].as_f64().unwrap() - chance).abs() < 1e-12
}

#[test]
fn tricks_with_piles_have_their_counts() {
    let force = "cards 52; note 10 as force; let n = 10..19; deal n onto table; \
        deal digits of n from table onto aside; expect top of aside is force";
    let placement = "cards 52; cut 1..20 onto pocket; look at size of pocket; deal 20 and replace; \
        put pocket on packet; expect 21";
    let torn = "cards 8; pattern a b c d; cut any; bury 3 under 1..4; deal 1 onto pocket; \
        bury 1..3 under 1..3; discard 1 or 2; cut 7; under down; expect top matches top of pocket";
    let hummer = "cards 10; repeat 0..4; either; cut any; or; turn over 2; end; end; deal all onto a b; \
        in a: turn over all; put a on b; in b: expect 5 face up";
    let milk = "cards 10; repeat 9; deal all and replace; milk; deal all and replace; end; expect same order";
    // Each of the 17 letters is spelled in one of two piles.
    let becker = "cards 10; pattern a b c d e; cut any; deal 5 onto left; put packet on right; \
        for w in will the cards match; repeat w; in left or right: cut 1; end; \
        expect top of left matches top of right; in left: discard 1; in right: discard 1; end; \
        expect top of left matches top of right";
    let key = "in table: expect key next to theirs";
    for (text, cases, failing) in [
        (force, "10", "0"),
        (placement, "20", "0"),
        (&format!("{KEY}; {key}"), "51", "0"),
        (&format!("{KEY}; in table: cut any; {key}"), "2652", "51"),
        (torn, "576", "0"),
        (hummer, "16105", "0"),
        (milk, "1", "0"),
        (becker, "1310720", "0"),
    ] {
        let report = report(text, "");
        assert_eq!([&report["cases"], &report["failing"]], [cases, failing], "{text}");
        assert_eq!(report["holds"], failing == "0", "{text}");
        check_counterexample(&Routine::moves(text), &report);
    }
}

#[test]
fn the_chance_is_not_the_share_of_the_cases() {
    let text = "cards 10; pattern red black; cut any; cut 1..9 onto a; riffle a into packet; expect groups of 2";
    let riffle = report(text, "");
    assert_eq!([&riffle["cases"], &riffle["failing"]], ["10220", "4800"]);
    assert!(has_chance(&riffle, 335.0 / 567.0), "{riffle}");
    assert!(has_chance(&report("cards 52; expect 1 matches 2", ""), 1.0 / 51.0));
}

#[test]
#[ignore = "is slow in a debug build"]
fn gilbreaths_principle_is_proved_for_a_whole_deck() {
    for (marks, size) in [("red black", 2), ("clubs hearts spades diamonds", 4), ("1..13", 13)] {
        let text = format!(
            "cards 52; pattern {marks}; cut any; deal any and riffle; expect groups of {size}"
        );
        let report = report(&text, "");
        assert_eq!([&report["cases"], &report["failing"]], ["234187180623265740", "0"], "{marks}");
    }
}

#[test]
fn gaps_that_are_moves_have_their_solutions() {
    let way = "either ?; turn over 1; or; turn over 2; or; cut 1; or; cut 2; end";
    let gaps = |last: usize| {
        let text = format!(
            "cards 4; look at bottom; repeat 2; {way}; end; repeat 3; cut any; turn over 2; end; \
            repeat {last}; {way}; end; expect reversed"
        );
        let report = report(&text, "");
        Value::from_iter(
            report["solutions"].as_array().unwrap().iter().map(|it| it["gaps"].clone()),
        )
    };
    assert_eq!([gaps(3), gaps(2)], [json!([[2, 1, 1, 4, 1], [3, 1, 1, 4, 1]]), json!([])]);
}

#[test]
fn corners_have_their_verdicts() {
    for (text, code) in [
        // The faces are only counted, but it still matters which of them is looked at.
        ("cards 3; turn over 1; cut 1; look at 3; expect reversed", 0),
        ("cards 3; turn over 1; cut 1; look at 1; expect reversed", 1),
        // Its counterexample must give the black card to the right one of those that are counted.
        (
            "cards 4; stack red on bottom; look at 2; if count of red in packet = 3; expect theirs is red; end",
            1,
        ),
        // One case comes to the inner loop a round after another, which is no circle.
        (
            "cards 4; look at 2..3; repeat until top is theirs; repeat until not 2; cut 1; end; \
            if not 1; cut 1; end; end; expect 1",
            0,
        ),
        ("cards 4; discard all; expect not same order", 1),
        ("cards 4; discard 2; expect not same order", 0),
        ("cards 2; pattern hearts diamonds; expect not 1 matches 2", 0),
        ("cards 2; pattern hearts black; expect not 1 matches 2", 0),
        ("cards 2; stack joker; expect not 1 matches 2", 0),
        ("cards 2; pattern ace red; expect not 1 matches 2", 2),
        ("cards 2; pattern hearts red; expect not 1 matches 2", 2),
        ("cards 2; pattern AH red; expect not 1 matches 2", 2),
    ] {
        assert_eq!(told(text, "").code, code, "{text}");
        check_proof(text);
    }
}

#[test]
fn a_counterexample_has_no_fifth_ace() {
    let text = "cards 9; stack ace ace ace; expect count of ace in packet < 4";
    let report = report(text, "");
    let deck = report["counterexample"]["deck"].as_array().unwrap();
    let aces = deck.iter().filter(|card| card.as_str().unwrap().starts_with('A'));
    assert_eq!((deck.len(), aces.count()), (9, 4), "{report}");
    assert!(has_chance(&report, 43.0 / 49.0), "{report}");
    check_proof("cards 6; stack ace ace ace; expect count of ace in packet < 5");
}

#[test]
fn a_gap_with_no_value_has_no_solution_and_no_counterexample() {
    let report = report("cards 2; discard 1..2; cut ? 1..all", "");
    assert_eq!([&report["solutions"], &report["counterexample"]], [&json!([]), &Value::Null]);
}
