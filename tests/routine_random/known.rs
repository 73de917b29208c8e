//! The player itself, held to values that were worked out apart from it; and the examples, to it.

use serde_json::{Value, json};

use super::check::{check_counterexample, check_proof};
use crate::common::player::{Routine, Stop, chance};
use crate::common::*;
use crate::routine::report;

pub const KEY: &str = "cards 52; note bottom as key; cut 1..51 onto table; in table: look at top; put packet on table";
const KRUSKAL: &str = "repeat until value of top of table > size of packet; deal value of top of table onto table; end";

#[test]
fn the_player_can_tell_a_wrong_routine() {
    let holds = |routine| Routine::moves(routine).holds();
    assert!(holds("cards 9; look at 3; deal 3..9 and drop; deal 2 and drop; expect 5"));
    assert!(!holds("cards 9; look at 3; deal 2..9 and drop; deal 2 and drop; expect 5"));
    assert!(!holds("cards 3; cut 1 or 2; show ace; show two"));
    assert!(!holds("cards 3; pattern red red red; show black"));
    assert!(!holds("cards 9; look at 3; repeat 0; expect 5; end"));
    assert!(!holds("cards 2; look at 2; down under; expect not reversed"));
}

#[test]
#[ignore = "is slow in a debug build"]
fn the_player_gets_known_counts_and_chances() {
    let force = "title \"No. #1; a force\"\ncards 52\nnote 10 as force # it's; glimpsed\nlet n = 10..19\n\
        deal n onto table\ndeal digits of n from table onto aside\nexpect top of aside is force";
    let torn = "cards 8; pattern a b c d; cut any; bury 3 under 1..4; deal 1 onto pocket; bury 1..3 under 1..3; \
        discard 1 or 2; cut 7; under down; expect top matches top of pocket";
    let riffle = "cards 10; pattern red black; cut any; cut 1..9 onto a; riffle a into packet; expect groups of 2";
    for (text, count, failing, odds) in [
        (force, 10, 0, 1.0),
        (torn, 576, 0, 1.0),
        (
            &format!("{KEY}; in table: cut any; in table: expect key next to theirs"),
            2652,
            51,
            51.0 / 52.0,
        ),
        (riffle, 10220, 4800, 335.0 / 567.0),
    ] {
        let cases = Routine::file(text).every_case(&Value::Null);
        assert_eq!((cases.len(), cases.iter().filter(|it| !it.works()).count()), (count, failing));
        assert!((chance(&cases) - odds).abs() < 1e-9, "{text}");
    }
    for (text, odds) in [
        ("cards 52; expect 1 matches 2", 1.0 / 51.0),
        ("cards 52; stack ace A AS; expect 4 is ace", 1.0 / 49.0),
        ("cards 52; stack red heart; expect 3 is diamond", (13.0 - 13.0 / 25.0) / 50.0),
    ] {
        assert!(
            (chance(&Routine::moves(text).every_case(&Value::Null)) - odds).abs() < 1e-9,
            "{text}"
        );
        check_proof(text);
    }
}

#[test]
fn the_player_finds_known_ways() {
    let way = "either ?; turn over 1; or; turn over 2; or; cut 1; or; cut 2; end";
    let text = format!(
        "cards 4; look at bottom; repeat 2; {way}; end; repeat 2; cut any; turn over 2; end; repeat 3; {way}; end; expect reversed"
    );
    let found = Routine::moves(&text).solutions(&json!({}), 1);
    assert_eq!(found[0]["gaps"], json!([2, 1, 1, 4, 1]));
}

#[test]
fn the_player_counts_letters_as_the_binary_does() {
    let words = "Zoë/Zoe\u{308}/नमस्ते/生日快乐/it's/don’t/10 of hearts/Q♠/K of clubs/R2D2/21/Happy 40/fünf 7/\
        a#b;c/שָׁלוֹם/مـرحبا/Straße/안녕/🎂a/ﬁn/ดีมาก/ラーメン/և/наука";
    for word in words.split('/') {
        check_proof(&format!("cards 20; look at \"{word}\""));
    }
}

#[test]
#[ignore = "is slow in a debug build"]
fn big_routines_agree_with_random_plays() {
    let piles = "cards 52; for p in a b c; deal 14 - value of top onto p; end; discard 10; \
        expect size of packet = value of bottom of a + value of bottom of b + value of bottom of c";
    let faces = "cards 32; turn over 10; shuffle all; cut 10 onto a; in a: turn over all; \
        expect count of face up in a = count of face up in packet";
    for (text, holds) in [
        (piles, true),
        (faces, true),
        ("cards 52; cut 26 onto a; expect count of red in a = count of black in packet", true),
        ("cards 20; pattern red black; cut any; deal any and riffle; expect groups of 2", true),
        ("cards 20; look at top; deal any and riffle; expect 1..12", false),
        ("cards 52; stack ace ace; shuffle 20; expect count of ace in packet < 4", false),
    ] {
        let (routine, report) = (Routine::moves(text), report(text, ""));
        let plays = routine.random_plays(300, 1, &Value::Null);
        assert_eq!((routine.all_work(&plays), &report["holds"]), (holds, &json!(holds)), "{text}");
        assert!((chance(&plays) - report["chance"].as_f64().unwrap()).abs() < 0.1, "{text}");
        check_counterexample(&routine, &report);
    }
}

#[test]
#[ignore = "is slow in a debug build"]
fn the_player_gets_the_odds_of_kruskals_count() {
    let text = format!(
        "cards 52; courts count 5; deal 1..10 onto table; {KRUSKAL}; in table: look at top; \
        deal all from table onto packet; deal 1 onto table; {KRUSKAL}; in table: expect top"
    );
    let plays = Routine::moves(&text).random_plays(400, 1, &Value::Null);
    assert!((0.8..0.9).contains(&chance(&plays)));
}

#[test]
fn every_example_works_when_it_is_played() {
    for name in read::<Vec<String>>(&json("routine")["examples"]) {
        let text = std::fs::read_to_string(format!("src/data/routines/{name}.txt")).unwrap();
        let routine = Routine::file(&text);
        // The binary is asked only for what it must fill in, since some proofs take seconds.
        let first = routine.random_plays(1, 1, &Value::Null).remove(0);
        let report = match matches!(first.stop, Some(Stop::Gap(_))) {
            true => json(&format!("routine --example {name}")),
            false => Value::Null,
        };
        let plays = routine.random_plays(seeded(60).cases as usize, 1, &report);
        match &*name {
            "kruskal" => assert!(plays.iter().all(|play| play.reached_claim)),
            _ => assert!(routine.all_work(&plays), "{name}: {report}"),
        }
    }
}
