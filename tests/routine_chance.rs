//! Real cards: proofs for every deck, odds, random plays, and set-ups that no deck has.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::common::*;
use crate::routine::{is_refused, report, told};

fn chance(report: &Value) -> f64 {
    report["chance"].as_f64().unwrap()
}

#[test]
fn what_holds_for_every_deck_is_proved() {
    for moves in [
        "cards 52; cut 26 onto a; expect count of red in a = count of black in packet",
        "cards 52; for p in a b c; deal 14 - value of top onto p; end; discard 10; expect size of \
         packet = value of bottom of a + value of bottom of b + value of bottom of c",
    ] {
        let report = report(moves, "");
        assert_eq!((chance(&report), report.get("plays")), (1.0, None));
        says(&told(moves, "").out, &["It works however the deck was shuffled"]);
    }
    let gilbreath = "cards 52; pattern red black; cut any; deal any and riffle; expect groups of 2";
    let proof = report(gilbreath, "");
    assert_eq!([&proof["cases"], &proof["failing"]], ["234187180623265740", "0"]);
    says(&told(gilbreath, "").out, &["234,187,180,623,265,740"]);
}

#[test]
fn the_odds_are_exact_and_said_as_people_say_them() {
    let riffle = "cards 10; pattern red black; cut any; cut 1..9 onto a; riffle a into packet; \
        expect groups of 2";
    for (moves, exact, said) in [
        ("cards 52; expect 1 matches 2", 1.0 / 51.0, "1 time in 51"),
        ("cards 52; expect top is heart", 0.25, "25 times in 100"),
        ("cards 52; stack ace; expect 2 is ace", 3.0 / 51.0, "6 times in 100"),
        ("cards 52; courts count 10; expect value of top = 10", 16.0 / 52.0, "31 times in 100"),
        (riffle, 335.0 / 567.0, "59 times in 100"),
    ] {
        let report = report(moves, "");
        assert!((chance(&report) - exact).abs() < 1e-12, "{moves}: {report}");
        assert_eq!((&report["holds"], report.get("plays")), (&json!(false), None));
        says(&told(moves, "").out, &[said, "That is if"]);
    }
    // Its cases are not equally likely, so their count would be taken for the wrong odds.
    let (counted, page) = (report(riffle, ""), told(riffle, "").out);
    assert_eq!([&counted["cases"], &counted["failing"]], ["10220", "4800"]);
    assert!(!page.contains("4800") && !page.contains("4,800"), "{page}");
    assert_eq!(report("cards 4; look at ?; expect 1", "").get("chance"), None);
}

#[test]
fn a_failing_case_has_real_cards_that_fail_again() {
    for (set_up, rest) in [
        ("", "expect 1 matches 2"),
        ("", "deal value of top onto a; expect top of a is not king"),
        ("stack ace ace ace;", "expect count of ace in packet < 4"),
        ("", "cut 26 onto a; expect count of red in a < 20"),
    ] {
        let failure = &report(&format!("cards 52; {set_up} {rest}"), "")["counterexample"];
        let deck: Vec<String> = read(&failure["deck"]);
        assert_eq!((deck.len(), BTreeSet::from_iter(&deck).len()), (52, 52));
        let laid_out = report(&format!("cards 52; stack {}; {rest}", deck.join(" ")), "");
        assert_eq!(chance(&laid_out), 0.0, "{rest}");
    }
}

#[test]
fn a_crib_gives_their_value_from_a_glimpse() {
    let crib =
        "cards 3; stack AS 4H 7C; cut any; ask v = value of bottom; expect value of top = ? 1..13";
    let row = |heard: u8, value: u8| json!({"asked": {"v": heard}, "gaps": [value]});
    assert_eq!(report(crib, "")["solutions"], json!([row(1, 4), row(4, 7), row(7, 1)]));
}

#[test]
fn cards_that_no_deck_has_are_refused() {
    for (moves, word, reason) in [
        ("cards 52; stack AS 2H as", "stack", "stacked twice"),
        ("cards 52; stack AS; stack AS on bottom", "stack", "stacked twice"),
        ("cards 52; stack ace ace ace ace AH", "stack", "too often"),
        ("cards 2; stack AS 2S 3S", "stack", "more cards than"),
        ("cards 52; cut 1; stack AS", "stack", "Move it up"),
        ("cards 52; pattern red black; cut value of top", "cut value of top", "whole card"),
        ("cards 52; stack red; expect top is heart", "expect top is heart", "whole card"),
        ("cards 53; expect top is red", "expect top is red", "only 52"),
        ("cards 4; stack AS 2H; expect groups of 2", "expect groups of 2", "whole card"),
        ("cards 52; expect top is purple", "purple", "no card can be this"),
    ] {
        is_refused(moves, word, reason);
    }
}

/// There are far too many cuts to try them all.
const PAST_THE_BUDGET: &str = "cards 4; look at 1; cut 1..1000000000000; expect";

#[test]
fn random_plays_that_all_work_prove_nothing() {
    let moves = format!("{PAST_THE_BUDGET} 1..4");
    let run = told(&moves, "--format json");
    let report: Value = serde_json::from_str(&run.out).unwrap();
    assert_eq!((run.code, &report["holds"], &report["plays"]), (2, &json!(null), &json!(200_000)));
    says(&run.err, &["line 3", "budget"]);
}

#[test]
#[ignore = "is slow in a debug build"]
fn the_page_says_that_random_plays_prove_nothing() {
    let page = told(&format!("{PAST_THE_BUDGET} 1..4"), "").out;
    assert!(!flowed(&page).contains("It works"), "{page}");
    says(&page, &["not proved", "200,000 random plays"]);
}

#[test]
#[ignore = "is slow in a debug build"]
fn one_random_play_that_fails_settles_it() {
    let moves = format!("{PAST_THE_BUDGET} 1");
    let (report, run) = (report(&moves, ""), told(&moves, ""));
    assert_eq!((run.code, &report["holds"], &report["plays"]), (1, &json!(false), &json!(200_000)));
    assert!((chance(&report) - 0.25).abs() < 0.005, "{report}");
    let cut = report["counterexample"]["choices"][0]["value"].as_u64().unwrap();
    assert_ne!(cut % 4, 0);
    // The seed is fixed, so the page has the case that the JSON has.
    says(&run.out, &["25 times in 100", "random plays", "give or take", &cut.to_string()]);
}
