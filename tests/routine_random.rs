//! Random routines, held to a player who plays every case and tries every filling.

use std::collections::BTreeSet;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;
use serde_json::{Value, json};

use crate::common::player::{Case, Chooser, all_work, every_case, play, solutions};
use crate::common::*;
use crate::routine::{report, told};

/// `#` stands for an amount. The names `n` and `w` are given by every routine.
const MOVES: &str = "cut #/cut # from bottom/deal # and drop/deal # and replace/turn over #/\
    bury # under #/discard ~/discard ~ from bottom/faro in/faro out/milk/monge/monge under/\
    deal # piles face up and gather from left/deal # piles face down and gather from right/\
    deal # piles face down and gather from left/deal # piles face up and gather from right/\
    deal 3 piles face up and gather theirs at ~/deal 2 piles face down and gather theirs at ~/\
    deal # piles face down and gather theirs at 2/deal 2 piles face up and keep pile ~/\
    deal 2 piles face down and keep theirs/repeat ~; cut #; turn over 2; end/\
    for w in ace 2 six; cut w; deal # and drop; end/repeat 2; let k = ~; cut k; milk; cut k+n; end";
const RARE: &str = "deal # and riffle/shuffle ~/shuffle 3/faro in or out/down under/under down/\
    tantalizer/deal 3 piles face down and gather from left or right/show ace/show two/\
    for w in ace two; cut w; show w; end/repeat until 3 left; cut 1; discard 1 or 2; end/\
    repeat 0..2; repeat n; monge; end; deal 2 and drop; end/expect any";
const CLAIMS: &str = "expect #/expect 1..4/expect 2..all/expect reversed/expect groups of 2/\
    expect groups of 3/expect matching groups of 2/expect 0 or 2 face up/cut 0";
const FIXED: &str = "1/2/3/4/2/3/\"of\"/top/all/all-1/n/n+1/all-n";
const CHOICES: &str = "1..3/2 or 4/any/\"as\" or \"de\"/n..all-3/0..1";
const SMALL: &str = "1/2/1/2/1 or 2/0..2";

fn seeded(cases: u32) -> ProptestConfig {
    let (rng_seed, failure_persistence) = (RngSeed::Fixed(9), None);
    ProptestConfig { cases, rng_seed, failure_persistence, ..Default::default() }
}

/// One of a list, with `amounts` for each `#`, and a small amount for each `~`.
fn one_of(list: &str, amounts: &str) -> impl Strategy<Value = String> + use<> {
    let item = |list: &str| select(list.split('/').map(str::to_owned).collect::<Vec<_>>());
    (item(list), item(amounts), item(amounts), item(SMALL)).prop_map(|(text, one, other, small)| {
        text.replacen('#', &one, 1).replace('#', &other).replace('~', &small)
    })
}

fn routine() -> impl Strategy<Value = String> {
    let amounts = format!("{FIXED}/{CHOICES}");
    let line = prop_oneof![3 => one_of(MOVES, &amounts), 1 => one_of(RARE, &amounts)];
    let start = "let n = ~; pattern a b c; look at #/pattern a b; let n = 2; look at #";
    let parts = (3..9, one_of(start, &amounts), prop::collection::vec(line, 1..4));
    (parts, one_of(CLAIMS, FIXED)).prop_map(|((cards, start, lines), claim)| {
        format!("cards {cards}; {start}; {}; {claim}", lines.join("; "))
    })
}

fn routine_with_gaps() -> impl Strategy<Value = String> {
    let gapped = "cut ?/deal ? and drop/deal ?0..3 and replace/faro ?out or in/discard ?0..2/\
        bury ?1..2 under ?1..3/repeat ?0..2; faro ?out or in; end/repeat 2; cut ?1..3; milk; end/\
        deal 3 piles face up and gather theirs at ?/deal ?2..3 piles face down and keep pile ?/\
        let g = ?; deal g and drop; cut g/for w in ace 2; deal w and drop; cut ?0..2; end/\
        repeat 2; let k = ?1..2; cut k; end/cut 1 or 2/deal 2..3 and drop/monge/cut n";
    let start = "let n = 1/ask n = 1..3/let n = 1 or 2";
    let lines = prop::collection::vec(one_of(gapped, FIXED), 1..3);
    let look = one_of("look at #", "1/2/n/?/1 or 3/bottom/any");
    let claim = one_of("cut ?0..1; expect #", "1/n/?/2..3/all");
    (4..8, one_of(start, FIXED), look, lines, claim).prop_map(
        |(cards, start, look, lines, claim)| {
            format!("cards {cards}; {start}; {look}; {}; {claim}", lines.join("; "))
        },
    )
}

/// The line where a case fails, when the cards start in this order.
fn fails_at(case: &Case, stack: &Value) -> Option<usize> {
    let wrong = case.shown.iter().find(|(start, word, _)| stack[start] != **word);
    wrong.map(|&(.., line)| line).or(case.failed_at)
}

fn check_proof(routine: &str) {
    let (report, cases) = (report(routine, ""), every_case(routine, |_, _, _| None));
    assert_eq!(report["holds"], all_work(&cases), "{report}");
    let stack = &report["stack"];
    if let Some(failure) = report["counterexample"].as_object() {
        let mut choices = failure["choices"].as_array().unwrap().iter();
        let case = play(routine, &mut |_, line, _| {
            choices.next().inspect(|it| assert_eq!(it["line"], line)).map(|it| it["value"].clone())
        });
        assert_eq!(
            (json!(fails_at(&case, stack)), choices.next()),
            (failure["line"].clone(), None)
        );
    }
    // A case ends at a wrong card, and the player, who has no stack, would have gone on.
    if cases.iter().any(|case| fails_at(case, stack) != case.failed_at) {
        return;
    }
    let (ended, failed): (Vec<_>, Vec<_>) = cases.iter().partition(|case| case.failed_at.is_none());
    let theirs = |case: &&Case| -> Vec<usize> {
        (1..).zip(&case.packet).filter(|(_, card)| card.is_theirs).map(|(at, _)| at).collect()
    };
    let positions: BTreeSet<_> = ended.iter().flat_map(theirs).collect();
    assert_eq!(
        [&report["cases"], &report["failing"], &report["positions"]],
        [&json!(cases.len().to_string()), &json!(failed.len().to_string()), &json!(positions)]
    );
    let shown: BTreeSet<_> = cases.iter().flat_map(|case| &case.shown).map(|it| it.0).collect();
    let named = stack.as_array().into_iter().flatten().filter(|card| !card.is_null());
    assert_eq!(named.count(), shown.len());
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn the_proof_agrees_with_playing_every_case(routine in routine()) {
        check_proof(&routine);
    }
}

proptest! {
    #![proptest_config(seeded(120))]

    #[test]
    fn the_search_agrees_with_trying_every_filling(routine in routine_with_gaps()) {
        let (report, is_crib) = (report(&routine, "--limit 7"), routine.contains("ask"));
        let (mut found, mut unsolved) = (Vec::new(), Vec::new());
        for heard in 1..=if is_crib { 3 } else { 1 } {
            let asked = if is_crib { json!({"n": heard}) } else { json!({}) };
            let all = solutions(&routine, heard, &[]);
            unsolved.extend(all.is_empty().then(|| asked.clone()));
            found.extend(all.iter().take(7).map(|gaps| json!({"asked": asked, "gaps": gaps})));
        }
        assert_eq!((&report["solutions"], &report["holds"]), (&json!(found), &json!(unsolved.is_empty())));
        if is_crib {
            assert_eq!(report["unsolved"], json!(unsolved));
        } else if let Some(first) = found.first() {
            let finished = self::report(report["finished"].as_str().unwrap(), "");
            let cases = every_case(&routine, |_, met, _| Some(first["gaps"][met - 1].clone()));
            assert_eq!((&finished["holds"], &finished["cases"]), (&json!(true), &json!(cases.len().to_string())));
        }
    }

    #[test]
    fn advice_names_just_the_values_that_never_fail(
        cards in 5..10,
        before in one_of(MOVES, FIXED),
        choice in one_of("cut #/deal # and drop/bury 2 under #", "0..3/1..4/2..5"),
        after in one_of("deal # and drop/cut #", "2 or 3/3..4/1"),
        claim in one_of("expect #", "1..4/2..5/3..all"),
    ) {
        let routine = format!("cards {cards}; let n = 2; look at 2; {choice}; {after}; {before}; {claim}");
        let works_with = |value: &usize| {
            let range = choice.split(' ').find(|word| word.contains("..")).unwrap();
            all_work(&every_case(&routine.replacen(range, &value.to_string(), 1), |_, _, _| None))
        };
        let range = numbers(choice.trim_start_matches("bury 2"));
        let safe: Vec<_> = (range[0]..=range[1]).filter(works_with).collect();
        let page = flowed(&told(&routine, "--explain").out);
        let advice = page.split_once("whenever line 4 is ").map(|(_, rest)| rest.split('.').next().unwrap());
        let advised = advice.map_or(Vec::new(), |advice| match numbers(advice)[..] {
            [first] if advice.ends_with("more") => (first..=range[1]).collect(),
            [last] if advice.ends_with("less") => (range[0]..=last).collect(),
            _ => numbers(advice),
        });
        assert_eq!(advised, if safe.len() == 4 { Vec::new() } else { safe }, "{page}");
    }
}

#[test]
fn every_move_takes_every_card_where_the_player_does() {
    let moves = MOVES.split('/').chain(RARE.split('/')).filter(|it| !it.contains([';', '~']));
    for (next, cards) in moves.flat_map(|next| [1, 2, 7, 8].map(|cards| (next, cards))) {
        let next = next.replace('#', "3");
        check_proof(&format!("cards {cards}; look at 1 or bottom; {next}; expect 1..2"));
    }
}

#[test]
fn claims_about_several_cards_agree_with_the_player() {
    for claim in ["together", "matching groups of 2", "matching groups of 3", "2"] {
        for looks in ["look at any; look at 2", "look at 1; look at any; look at 3"] {
            let moves = "discard 0..1; deal any and riffle";
            check_proof(&format!("cards 6; pattern a a b; {looks}; {moves}; expect {claim}"));
        }
    }
}

#[test]
fn the_player_can_tell_a_wrong_routine() {
    let works = |routine| {
        all_work(&every_case(routine, |who, _, _| (who == Chooser::Aloud).then(|| json!(1))))
    };
    assert!(works("cards 9; look at 3; deal 3..9 and drop; deal 2 and drop; expect 5"));
    assert!(!works("cards 9; look at 3; deal 2..9 and drop; deal 2 and drop; expect 5"));
    assert!(!works("cards 3; cut 1 or 2; show ace; show two"));
}
