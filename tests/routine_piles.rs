//! Piles on the table: known tricks, mistakes, limits, and loops that never end.

use serde_json::json;

use crate::common::*;
use crate::routine::{is_refused, report};

#[test]
fn known_tricks_have_their_counts() {
    let key = "cards 52; note bottom as key; cut 1..51 onto table; in table: look at top; \
        put packet on table";
    #[rustfmt::skip]
    let tricks = [
        ("cards 52; note 10 as force; let n = 10..19; deal n onto table; \
            deal digits of n from table onto aside; expect top of aside is force", "10", "0"),
        ("cards 52; cut 1..20 onto pocket; look at size of pocket; deal 20 and replace; \
            put pocket on packet; expect 21", "20", "0"),
        (&format!("{key}; in table: expect key next to theirs"), "51", "0"),
        (&format!("{key}; in table: cut any; in table: expect key next to theirs"), "2652", "51"),
        ("cards 8; pattern a b c d; cut any; bury 3 under 1..4; deal 1 onto pocket; \
            bury 1..3 under 1..3; discard 1 or 2; cut 7; under down; \
            expect top matches top of pocket", "576", "0"),
        ("cards 10; repeat 0..4; either; cut any; or; turn over 2; end; end; deal all onto a b; \
            in a: turn over all; put a on b; in b: expect 5 face up", "16105", "0"),
        ("cards 10; repeat 9; deal all and replace; milk; deal all and replace; end; \
            expect same order", "1", "0"),
    ];
    for (moves, cases, failing) in tricks {
        let report = report(moves, "");
        assert_eq!([&report["cases"], &report["failing"]], [cases, failing], "{moves}");
    }
}

#[test]
fn gaps_and_cribs_work_with_piles() {
    let force = "cards 52; note ? as force; let n = 10..19; deal n onto table; \
        deal digits of n from table onto aside; expect top of aside is force";
    assert_eq!(report(force, "")["solutions"], json!([{"asked": {}, "gaps": [10]}]));
    let crib = "cards 4; ask n = 1..2; look at n; deal 4 onto a b; in ? a or b: expect bottom";
    let rows = json!([{"asked": {"n": 1}, "gaps": ["a"]}, {"asked": {"n": 2}, "gaps": ["b"]}]);
    assert_eq!(report(crib, "")["solutions"], rows);
    let shown = "cards 3; deal 2 onto a; in a: show ace; show two; in a: show three";
    assert_eq!(report(shown, "")["stack"], json!(["three", "ace", "two"]));
    let reveal = json("gergonne --reveal deal 5 onto table; put table on packet");
    assert_eq!(reveal["target"], 5);
}

#[test]
fn a_mistake_with_a_pile_is_marked() {
    for (moves, word, reason) in [
        ("deal 2 onto table; put tabel on packet", "tabel", "never gets a card"),
        ("deal 2 onto a; put a on a", "a", "onto itself"),
        ("let a = 2; deal 2 onto a", "a", "never two"),
        ("deal 2 onto a; note 1 as a", "a", "never two"),
        ("deal 2 onto top", "top", "name of a pile"),
        ("deal 2 onto a; in a: repeat 2; milk; end", "repeat", "one-line"),
        ("look at 1; cut position of theirs", "position", "only for a claim"),
        ("either; milk; end", "end", "only one way"),
        ("if top is red; cut ?; end", "?", "let k = ?"),
    ] {
        is_refused(&format!("cards 9; {moves}"), word, reason);
    }
}

#[test]
fn piles_and_names_have_their_limits() {
    let piles = |piles| format!("cards 99; deal all onto 1..{piles}; expect size of 1 = 2");
    assert_eq!(report(&piles(63), "")["holds"], true);
    is_refused(&piles(64), "1..64", "at most 64 piles");
    let names = |names| {
        (1..=names).fold("cards 52".to_owned(), |text, it| format!("{text}; note {it} as c{it}"))
    };
    assert_eq!(report(&format!("{}; expect 30 is c30", names(30)), "")["holds"], true);
    is_refused(&names(31), "c31", "at most 30");
    let digits = |deep| format!("cards 9; expect {}19 = 1", "digits of ".repeat(deep));
    assert_eq!(report(&digits(8), "")["holds"], true);
    is_refused(&digits(9), "digits", "8 deep");
    is_refused("cards 9; for n in 2..100002; end", "2..100002", "at most 100,000");
}

#[test]
fn a_loop_that_may_never_end_is_refused() {
    for (before, until, round) in [
        ("cut 0", "top is face up", "cut 1"),
        ("look at 2", "top is theirs", "cut 1 or 4"),
        ("look at 2", "top is theirs", "either; cut 1; or; cut 0; end"),
        ("deal 2 onto a", "size of a = 0", "put a on b; put b on a"),
    ] {
        let moves = format!("cards 4; {before}; repeat until {until}; {round}; end");
        is_refused(&moves, &format!("repeat until {until}"), "for ever");
    }
    let back = "cards 4; repeat until 1 left; deal 1 onto a; put a on packet; end";
    is_refused(back, "repeat until 1 left", "never end");
    let ending = "cards 4; look at any; repeat until top is theirs; cut 1; end; expect top";
    assert_eq!(report(ending, "")["cases"], "4");
}

#[test]
fn a_deal_is_said_to_start_a_pile_only_if_that_is_sure_to_be_empty() {
    for (before, starts) in [
        ("repeat 2; cut 1; end", true),
        ("deal 1 onto a; repeat 2; cut 1; end", false),
        ("either; deal 1 onto a; or; cut 1; end", false),
    ] {
        let report = report(&format!("cards 9; {before}; deal 2 onto a"), "");
        let last = report["steps"].as_array().unwrap().last().unwrap()["text"].as_str().unwrap();
        assert_eq!(last.contains("to start"), starts, "{before}: {last}");
    }
}
