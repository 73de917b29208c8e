//! A verdict says no more than was proved, and a failure names what is to blame.

use serde_json::json;

use crate::common::*;
use crate::routine::{report, reporting, sheet, told};

#[test]
fn a_verdict_says_how_many_cases_make_a_claim() {
    let some = "cards 8; look at 1; cut any; if top is theirs; expect 1; end";
    assert_eq!(report(some, "")["claiming"], "1");
    let page = told(some, "").out;
    says(&page, &["only 1 of the 8 makes a claim"]);
    assert!(!page.contains("It works") && !sheet(some, "text").out.contains("in every case"));
    says(
        &told("cards 52; if top is hearts; expect top is red; end", "").out,
        &["no claim at all about 75 times in 100"],
    );
    let filled = "cards 8; look at 1; cut ? 0..1; either; expect 1; or; milk; or; monge; end";
    says(&told(filled, "").out, &["Only 1 of its 3 cases makes a claim"]);
    let all = "cards 8; look at 1; cut any; if top is theirs; expect 1; else; expect not 1; end";
    says(&told(all, "").out, &["It works in all 8 cases"]);
}

#[test]
fn a_starting_order_comes_from_one_deck() {
    for (moves, holds) in [
        ("cards 52; cut 0 or 26; show AS", false),
        ("cards 52; cut 0..3; show ace", true),
        ("cards 52; cut 0..4; show ace", false),
        ("cards 52; cut any; show red", false),
        ("cards 52; stack AS; cut 1; show AS", false),
        ("cards 52; stack AS on bottom; show AS", false),
        ("cards 52; stack AS; show AS", true),
        ("cards 52; show AS; show AH; show AD; show AC; show ace", false),
        ("cards 104; cut 0 or 26; show AS", true),
        ("cards 8; pattern AS 2H; cut 0 or 2; show AS", true),
        ("cards 9; cut any; show a", true),
    ] {
        assert_eq!(report(moves, "")["holds"], holds, "{moves}");
    }
    says(&told("cards 52; cut 0 or 26; show AS", "").out, &["used up all the aces of spades"]);
    let gaps = report("cards 4; either; cut 0; or; cut 4; end; show AS; cut ? 0..1; show AS", "");
    assert_eq!(gaps["solutions"], json!([]));
}

#[test]
fn a_failure_names_the_place_and_the_cards() {
    for (moves, reason) in [
        (
            "cards 2; stack jack queen; show queen",
            r#"top card of the packet should be "queen", but it is "jack""#,
        ),
        (
            "cards 3; cut 0 or 1; show a; show b",
            r#"should be "b", but it started 2nd, and another case needs that card to be "a""#,
        ),
        (
            "cards 9; note 1 as key; look at 5; expect key next to theirs",
            "the key card is 1st in the packet, and their card is 5th in the packet",
        ),
        (
            "cards 9; stack AS KH QD; expect top next to 3",
            "top card (AS) is 1st in the packet, and the 3rd card from the top (QD) is 3rd",
        ),
    ] {
        says(&told(moves, "").out, &[reason]);
    }
}

#[test]
fn a_failure_mentions_a_pile_that_is_never_used() {
    let moves = "cards 9; look at 1; deal 4 onto a; deal 3 from a onto the others";
    says(
        &told(&format!("{moves}; expect 1"), "").out,
        &["Cards go to the others pile, which is never used."],
    );
    assert!(!told(&format!("{moves}; expect top of a"), "").out.contains("never used"));
}

#[test]
fn a_word_in_a_sum_is_still_spelled() {
    for (moves, step) in [
        ("expect 'magic' + 1", "M-A-G-I-C. You turn over the next card after the last letter"),
        ("let w = 'magic'; expect w + 1", "M-A-G-I-C"),
        ("cut 'ace' + 2", "A-C-E. You move one card for each letter, and 2 more,"),
        ("expect 'magical' - 1", r#"7 (the letters of "magical"), less 1"#),
        ("let n = 'magic' + 1; expect n", r#"5 (the letters of "magic"), plus 1"#),
    ] {
        says(&told(&format!("cards 9; look at 6; {moves}"), "").out, &[step]);
    }
}

#[test]
fn an_ordinal_and_a_ligature_are_spelled_as_they_are_said() {
    assert_eq!(report("cards 9; look at 5; expect 'cœur'", "")["holds"], true);
    assert_eq!(report("cards 20; look at 11; expect '21st'", "")["holds"], true);
    assert_eq!(json("gergonne --spell 21st")["target"], 11);
}

#[test]
fn a_performance_that_can_fail_says_so() {
    for flags in ["", "--own-cards"] {
        let line = format!("perform routine {flags} --moves");
        let run = finish(&mut command(&line, &["cards 9; look at any; expect 1"]), b"");
        says(&run.out, &["not certain: it works about 11 times in 100"]);
        let run = finish(&mut command(&line, &["cards 9; look at 1; expect 1"]), b"");
        assert!(!run.out.contains("certain"));
    }
}

/// Time is for the benchmark. Here the cap on processor time only turns a hang into a failure.
#[cfg(unix)]
#[test]
#[ignore = "spends much of the budget, which is slow in a debug build"]
fn a_very_long_statement_or_block_is_answered_or_refused() {
    let numbers =
        |range: std::ops::Range<u32>| Vec::from_iter(range.map(|it| it.to_string())).join(" or ");
    for (moves, code) in [
        (format!("either\n{}cut 2\nend\nexpect 9", "cut 1\nor\n".repeat(40_000)), 1),
        (format!("cut {}\nexpect 1", numbers(0..100_000)), 1),
        (format!("expect {} = {}", numbers(0..50_000), numbers(50_000..100_000)), 1),
        (String::from_iter((0..30_000).map(|it| format!("ask n{it} = 1..2\n"))) + "cut ?", 2),
    ] {
        let mut capped = under("ulimit -v 1000000 2>/dev/null; ulimit -t 100");
        let run = reporting(
            capped.args(["routine", "-"]),
            format!("cards 9\nlook at 1\n{moves}").as_bytes(),
        );
        assert_eq!(run.code, code, "{moves:.40}: {}", run.err);
    }
}
