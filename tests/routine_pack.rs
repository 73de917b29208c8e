//! Packs, sums, riffles and the naming of cards, held to values that were worked out apart.

use serde_json::{Value, json};

use crate::routine::{is_refused, report};
use crate::routine_random::{check_proof, check_search};

const FIVE_SPECTATORS: &str = "8C AC 2C 4C AS 2D 5C 3S 6D 4S AH 3D 7C 7S 7H 6H \
    4H 8H AD 3C 6C 5S 3H 7D 6S 5H 2H 5D 2S 4D 8S 8D";

/// It must be worked out, and not sampled.
#[track_caller]
fn has_chance(moves: &str, chance: f64, margin: f64) {
    let report = report(moves, "");
    assert_eq!(report.get("plays"), None, "{moves}");
    assert_eq!(report["holds"], chance == 1.0, "{moves}");
    assert!((report["chance"].as_f64().unwrap() - chance).abs() <= margin, "{moves}: {report}");
}

#[track_caller]
fn has_exactly(moves: &str, chance: f64) {
    has_chance(moves, chance, 1e-12);
}

#[test]
fn five_colours_name_five_cards() {
    let moves = format!(
        r#"cards 32; stack {FIVE_SPECTATORS}
        they "Cut the deck, and five of you take a card each."
          cut any
          look at 1 as ann; look at 2 as bob; look at 3 as cy; look at 4 as di; look at 5 as ed
          deal 5 onto hands
        they "Stand up if your card is red."
          ask p = colour of ann; ask q = colour of bob; ask r = colour of cy
          ask s = colour of di; ask t = colour of ed
        you "Name all five cards."
          expect ann is ?; expect bob is ?; expect cy is ?; expect di is ?; expect ed is ?"#
    );
    let crib = report(&moves, "");
    assert_eq!([&crib["holds"], &crib["performable"]], [true, true]);
    let rows = crib["solutions"].as_array().unwrap();
    assert_eq!(rows.len(), 32);
    for cut in 0..32 {
        let cards = Vec::from_iter(FIVE_SPECTATORS.split(' ').cycle().skip(cut).take(5));
        let colours = cards.iter().map(|it| if it.ends_with(['H', 'D']) { "red" } else { "black" });
        let asked = Value::from_iter(["p", "q", "r", "s", "t"].into_iter().zip(colours));
        assert!(rows.contains(&json!({"asked": asked, "gaps": cards})), "{cards:?}");
    }
}

#[test]
fn a_row_that_two_cards_fit_is_unsolved() {
    let moves = "cards 3; stack AS 4H 7S; cut any; ask seen = suit of bottom; expect top is ?";
    let crib = report(moves, "");
    assert_eq!(crib["solutions"], json!([{"asked": {"seen": "hearts"}, "gaps": ["7S"]}]));
    assert_eq!(crib["unsolved"], json!([{"seen": "spades"}]));
    check_search(moves);
}

#[test]
fn a_short_pack_has_its_own_odds() {
    let halves = "cards 32; cut 16 onto a; expect count of red in a = count of black in packet";
    has_exactly(&format!("pack 32; {halves}"), 1.0);
    has_chance(halves, 0.22, 0.005);
    has_exactly("pack 32; cards 32; expect 1 matches 2", 1.0 / 31.0);
    has_exactly("cards 32; pack 32; expect 1 matches 2", 1.0 / 31.0);
}

#[test]
fn each_pack_has_its_cards_and_its_values() {
    for (pack, lowest, total) in
        [(24, 9, 224), (32, 7, 284), (36, 6, 308), (40, 2, 220), (52, 2, 364)]
    {
        let start = format!("pack {pack}; cards {pack}");
        has_exactly(&format!("{start}; expect sum of packet = {total}"), 1.0);
        has_exactly(&format!("{start}; expect value of top <= {lowest}"), 8.0 / f64::from(pack));
    }
    has_exactly("pack 40; cards 3; stack JS QH KC; expect sum of packet = 8 + 9 + 10", 1.0);
    has_exactly("pack 40; cards 40; courts count 1; expect sum of packet = 124", 1.0);
}

#[test]
fn what_a_pack_lacks_is_refused() {
    is_refused("pack 32; cards 33", "cards", "fewer cards");
    is_refused("pack 33; cards 9", "33", "24, 32, 36, 40");
    is_refused("pack 32; cards 9; stack AS 6H", "stack", "not in the pack");
    is_refused("pack 40; cards 9; stack ten on bottom", "stack", "not in the pack");
    is_refused("cards 9; cut 1; pack 32", "pack", "Move it up");
}

#[test]
fn the_sum_of_the_rest_tells_the_missing_card() {
    has_exactly(
        "pack 40; cards 40; look at top; deal 1 onto pocket; \
        expect 220 - sum of packet = value of theirs",
        1.0,
    );
}

#[test]
fn a_sum_that_depends_on_a_red_card_has_a_counterexample_that_fails() {
    check_proof(
        "pack 24; cards 24; \
        stack any red any 9C 9H 9S 9D 10C 10H 10S JC JH JS JD QC QH QS QD KC KH KS AC AH; \
        look at 1; deal 3 onto a; swap 1 and top of a; \
        expect (sum of packet + value of theirs) mod 2 = 0",
    );
}

#[test]
fn a_riffle_has_the_odds_of_gilbert_shannon_and_reeds() {
    has_exactly("cards 6; riffle; expect same order", 7.0 / 64.0);
    has_chance("cards 52; look at top; riffle; expect 1..10", 0.999023, 1e-6);
    let any_cut = "cards 52; look at top; cut any onto a; riffle a into packet; expect 1..10";
    has_chance(any_cut, 0.927, 1e-3);
}

#[test]
#[ignore = "is slow in a debug build"]
fn seven_riffles_leave_the_top_card_a_little_too_likely() {
    has_chance("cards 52; look at top; repeat 7; riffle; end; expect 1", 0.023396, 1e-6);
}

#[test]
fn two_halves_never_match_in_value_about_one_time_in_five() {
    let moves = "cards 52; deal 26 onto a; repeat 26; expect value of top of a != value of top; \
        in a: discard 1; discard 1; end";
    has_chance(moves, 0.2102142332, 1e-10);
}

/// The values change names as the second card is drawn, and the first must change with them.
#[test]
fn two_values_are_equal_one_time_in_seventeen_whichever_is_read_first() {
    for (one, other) in [("1", "2"), ("top", "top of a"), ("theirs", "bottom")] {
        for (one, other) in [(one, other), (other, one)] {
            let start = "cards 4; look at 1; deal 1 onto a; expect value of";
            has_exactly(&format!("{start} {one} = value of {other}"), 1.0 / 17.0);
            has_exactly(&format!("{start} {one} != value of {other}"), 16.0 / 17.0);
        }
    }
}

#[test]
fn the_new_words_are_still_names() {
    let all = "cards 12; let pack = 3; let sum = 2; let mod = 1; let you = 4; look at 11; \
        cut pack; cut sum; cut mod; cut you; expect 1";
    has_exactly(all, 1.0);
    check_proof(all);
    for word in "they you secretly pack sum mod swap riffle face suit colour color".split(' ') {
        for moves in [
            "let _ = 2; look at 2 * _ + 1; cut _; deal _ onto a; expect 1",
            "let _ = 2; look at _; expect _; expect _ = 2; expect 1 + _ = _ + 1",
            "look at 1; deal 2 onto _; expect size of _ = 2; put _ on packet; expect 2",
            "note 3 as _; cut 2; expect top is _; expect _ next to 2; expect position of _ = 1",
            "look at 6; for _ in 2 3; cut _; end; expect 1",
        ] {
            // No pile was ever called "face", because of "deal 2 onto face down".
            if word != "face" || !moves.contains("onto _") {
                has_exactly(&format!("cards 9; {}", moves.replace('_', word)), 1.0);
            }
        }
    }
}
