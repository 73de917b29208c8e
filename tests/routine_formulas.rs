//! `--explain` says where each named card lies, in terms of their choices.

use serde_json::{Value, json};

use crate::common::*;
use crate::routine::{report, told};
use crate::routine_random::check_formulas;

/// Those after one line. They are all held to the player first.
fn after(line: usize, moves: &str) -> Value {
    check_formulas(moves);
    let all = read::<Option<Vec<Value>>>(&report(moves, "--explain")["formulas"]);
    let without_line = |it: Value| json!([it["card"], it["pile"], it["constant"], it["terms"]]);
    all.into_iter().flatten().filter(|it| it["line"] == line).map(without_line).collect()
}

#[test]
fn the_force_card_lies_nine_short_of_their_number() {
    let force = "cards 52; note 10 as force; let n = 10..19; deal n onto table";
    assert_eq!(after(4, force), json!([["force", "table", -9, {"n": 1}]]));
    says(&told(force, "--explain").out, &["(n - 9)th"]);
    assert_eq!(report(force, "").get("formulas"), None);
}

#[test]
fn the_clock_card_comes_to_their_hour() {
    let clock = "cards 52; note 13 as p; let h = 1..12; deal h onto hidden; deal 12 onto clock";
    assert_eq!(after(4, clock), json!([["p", "packet", 13, {"h": -1}]]));
    assert_eq!(after(5, clock), json!([["p", "clock", 0, {"h": 1}]]));
    says(&told(clock, "--explain").out, &["(13 - h)th"]);
}

#[test]
fn a_deal_past_their_card_leaves_it_seventh_whatever_they_chose() {
    let nine = "cards 9; look at 3; deal 3..5 and drop";
    assert_eq!(after(3, nine), json!([["theirs", "packet", 7, {}]]));
    says(&told(nine, "--explain").out, &["7th", "whatever they chose"]);
}

#[test]
fn a_choice_with_no_name_gets_a_letter_that_the_page_explains() {
    let moves = "cards 20; look at 9; cut 1..3; cut 1..2 from bottom";
    let terms: serde_json::Map<String, Value> = read(&after(4, moves)[0][3]);
    let page = told(moves, "--explain").out;
    for (factor, step) in [(-1, 3), (1, 4)] {
        let (letter, _) = terms.iter().find(|(_, times)| **times == factor).unwrap();
        says(&page, &[&format!("{letter} is the number chosen at step {step}")]);
    }
}

/// A few plays would seldom meet the case that breaks each of these.
#[test]
fn one_rare_case_leaves_no_formula() {
    for (moves, line) in [
        ("cards 900; look at 900; cut 1..900", 3),
        ("cards 9; look at 5; let n = 1..900; if n = 417; cut 1; end; cut 1", 7),
        ("cards 9; look at 5; let n = 1..900; if n = 417; cut 5 onto a; end; cut 0", 7),
        ("cards 9; look at 5; if face of top = 7S; cut 1; end; cut 1", 6),
        ("cards 20; look at 1; riffle; let n = 1..2; cut n", 5),
    ] {
        assert_eq!(after(line, moves), json!([]), "{moves}");
    }
}
