//! "It works" means something: a claim that checks nothing proves nothing.

use serde_json::json;

use crate::common::*;
use crate::routine::{report, sheet, told};

fn proves_nothing(moves: &str) {
    let run = told(moves, "");
    assert_eq!((run.code, report(moves, "")["holds"].as_bool()), (1, Some(false)), "{moves}");
    assert!(!flowed(&run.out).contains("It works"), "{}", run.out);
    assert!(!sheet(moves, "text").out.contains("proved in every case"), "{moves}");
}

#[test]
fn a_claim_that_no_case_reaches_does_not_hold() {
    for moves in [
        "cards 9; look at 3; repeat 0; expect 5; end",
        "cards 9; look at 3; if 1 = 2; expect 3; end",
        "cards 9; look at 3; repeat until 9 left; discard 1; expect 2; end",
        "cards 9; repeat 0; show ace; end",
    ] {
        proves_nothing(moves);
        says(&told(moves, "").err, &["no case reaches a claim"]);
    }
    let some = report("cards 9; look at 3; repeat 0..1; expect 3; end", "");
    assert_eq!([&some["holds"], &some["cases"]], [&json!(true), &json!("2")]);
}

#[test]
fn no_gap_is_filled_so_as_to_skip_the_claim() {
    let crib =
        report("cards 8; ask n = any; look at top; repeat ? 0..2; faro ?; expect n; end", "");
    let rows = json!([
        {"asked": {"n": 1}, "gaps": [1, "out"]},
        {"asked": {"n": 2}, "gaps": [1, "in"]},
    ]);
    assert_eq!([&crib["holds"], &crib["solutions"]], [&json!(false), &rows]);
    let way = report("cards 4; look at 1; either ?; cut 1; or; expect 1; end", "");
    assert_eq!(way["solutions"], json!([{"asked": {}, "gaps": [2]}]));
}

#[test]
fn a_claim_about_too_few_cards_fails() {
    for moves in [
        "cards 9; look at 4; expect not 20",
        "cards 3; look at 1; discard all; expect not top",
        "cards 3; look at 1; if 4; cut 1; end; expect 1",
        "cards 3; pattern red black; discard all; expect groups of 2",
        "cards 3; pattern red black; discard 2; expect matching groups of 2",
        "cards 4; pattern red; expect groups of 1",
        "cards 2; look at 2; down under; expect reversed",
        "cards 2; look at 2; down under; expect not reversed",
        "cards 3; discard all; expect 0 face up",
        "cards 1; expect same order",
        "cards 3; look at 1; look at 1; expect together",
        "cards 3; expect 4 is not face up",
    ] {
        proves_nothing(moves);
    }
}

#[test]
fn a_stack_of_ones_own_is_checked_however_its_cards_are_written() {
    let shown = |order| format!("cards 3; pattern {order}; for w in ace two three; show w; end");
    assert_eq!(report(&shown("A 2 3"), "")["holds"], true);
    for moves in [&shown("A 3 2"), &shown("x y z"), "cards 3; pattern red red red; show black"] {
        proves_nothing(moves);
    }
}

#[test]
fn a_routine_with_no_claim_is_not_called_proved() {
    let moves = "cards 9; look at 3; cut 2";
    for run in [told(moves, ""), sheet(moves, "text"), sheet(moves, "markdown")] {
        assert_eq!(run.code, 0);
        assert!(!run.out.contains("proved") && !run.out.contains("It works"), "{}", run.out);
    }
    says(&sheet(&format!("{moves}; expect 1"), "text").out, &["proved"]);
}

#[test]
fn two_lists_are_equal_if_they_share_a_number() {
    for (claim, holds) in [
        ("1 or 5 = 3 or 7", false),
        ("1..2 or 6..7 = 3..5 or 8", false),
        ("1 or 5 = 5 or 7", true),
        ("1..9 or 2 = 8 or 12", true),
    ] {
        assert_eq!(report(&format!("cards 9; expect {claim}"), "")["holds"], holds, "{claim}");
    }
}
