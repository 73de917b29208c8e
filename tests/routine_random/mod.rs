//! Random routines, held to a player who plays every case and tries every filling.

mod check;
mod formulas;
mod grammar;
mod known;
mod sentences;
mod tricks;

use proptest::prelude::*;

use crate::common::player::Routine;
use crate::common::*;
use crate::routine::{report, told};
use check::check_counterexample;
pub use check::{check_proof, check_search};
pub use formulas::check_formulas;
use grammar::{alternatives, written};

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn one_packet_agrees_with_playing_every_case(routine in written("{packet}", "{step}", "{ending}")) {
        check_proof(&routine);
    }

    #[test]
    fn piles_agree_with_playing_every_case(routine in written("{table}", "{table step}", "{table ending}")) {
        check_proof(&routine);
    }

    #[test]
    fn stacked_cards_agree_with_playing_every_case(routine in written("{stacked}", "{real step}", "expect {real claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn sums_agree_with_playing_every_case(routine in written("{reckoned}", "{reckoned step}", "expect {reckoned claim}")) {
        check_proof(&routine);
    }
}

proptest! {
    #![proptest_config(seeded(50))]

    #[test]
    fn riffles_and_swaps_agree_with_playing_every_case(routine in written("{riffled}", "{riffled step}", "{medley ending}")) {
        check_proof(&routine);
    }

    #[test]
    fn the_chance_agrees_with_drawing_from_each_pack(routine in written("{packed}", "{packed step}", "expect {packed claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn values_that_are_only_compared_agree_with_drawing_each(routine in written("{alike}", "{alike step}", "expect {alike claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn a_sum_from_the_packs_total_agrees_with_adding_each_card(routine in written("{whole pack}", "{whole pack step}", "expect {whole pack claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn a_crib_names_the_card_that_the_player_finds(routine in written("{glimpsed}", "{glimpse}", "{naming}")) {
        check_search(&routine);
    }

    #[test]
    fn a_medley_agrees_with_playing_every_case(routine in written("{medley}", "{medley step}", "{medley ending}")) {
        check_proof(&routine);
    }

    #[test]
    fn several_cards_agree_with_playing_every_case(routine in written("{marked}", "{several step}", "{several ending}")) {
        check_proof(&routine);
    }

    #[test]
    fn counted_faces_agree_with_playing_every_case(routine in written("{counted}", "{counted step}", "expect {/not }{counted claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn only_a_loop_that_can_be_endless_is_refused(routine in written("cards {3/4/5}; look at {any/2..3/1 or 3}; {nested step}", "{nudge}", "expect {stop}")) {
        check_proof(&routine);
    }

    #[test]
    fn a_stack_serves_every_case(routine in written("{unstacked}", "{show step}", "{show}")) {
        check_proof(&routine);
    }

    #[test]
    fn the_search_agrees_with_trying_every_filling(routine in written("{heard}", "{gap step}", "{gap ending}")) {
        check_search(&routine);
    }

    #[test]
    fn advice_names_just_the_values_that_never_fail(
        routine in written(
            "cards {5/6/7/8/9}; let n = 2; look at 2; {cut {range}/deal {range} and drop/bury 2 under {range}}",
            "{deal {2 or 3/3..4/1} and drop/cut {2 or 3/3..4/1}/milk/faro in/turn over {fixed}}",
            "expect {1..4/2..5/3..all}",
        ),
    ) {
        let range = routine.split([' ', ';']).find(|word| word.contains("..")).unwrap();
        let works_with = |value: &usize| Routine::moves(&routine.replacen(range, &value.to_string(), 1)).holds();
        let range = numbers(range);
        let safe: Vec<_> = (range[0]..=range[1]).filter(works_with).collect();
        let page = flowed(&told(&routine, "--explain").out);
        let advice = page.split_once("at step 3 is ").map(|(_, rest)| rest.split('.').next().unwrap());
        let advised = advice.map_or(Vec::new(), |advice| match numbers(advice)[..] {
            [first] if advice.ends_with("more") => (first..=range[1]).collect(),
            [last] if advice.ends_with("less") => (range[0]..=last).collect(),
            _ => numbers(advice),
        });
        assert_eq!(advised, if safe.len() == 4 { Vec::new() } else { safe }, "{page}");
    }
}

// The player takes long over these, since it draws real cards.
proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn the_chance_agrees_with_drawing_real_cards(routine in written("{shuffled}", "{chance step}", "expect {chance claim}")) {
        check_proof(&routine);
    }

    #[test]
    fn the_search_agrees_on_piles_and_ways(routine in written("{table heard}", "{table gap step}", "{table gap ending}")) {
        check_search(&routine);
    }

    #[test]
    fn the_search_agrees_where_values_are_only_compared(routine in written("pack 24; cards 3; look at {1/2}; deal 1 onto a", "{alike gap step}", "{alike gap ending}")) {
        check_search(&routine);
    }

    /// These have too many cases for the player. A claim that names a value keeps the values apart,
    /// though it is never reached.
    #[test]
    fn merging_values_changes_no_chance(routine in written("{halves}", "{halves step}", "expect {compared}")) {
        let apart = format!("{routine}; repeat 0; expect value of top = 1; end");
        let [merged, apart] = [&routine, &apart].map(|text| report(text, ""));
        for key in ["holds", "chance", "positions"] {
            prop_assert!(keeps(&apart[key], &merged[key]), "{merged} {apart}");
        }
        check_counterexample(&Routine::moves(&routine), &merged);
    }

    #[test]
    fn the_search_agrees_among_mixes_and_chance(routine in written("{mixed heard}", "{mixed gap step}", "{mixed gap ending}")) {
        check_search(&routine);
    }
}

#[test]
fn every_move_takes_every_card_where_the_player_does() {
    for next in ["move", "their move", "rare move"].into_iter().flat_map(alternatives) {
        let next = next.replace("{n}", "3").replace("{small}", "2");
        // An odd packet and an even one; and in a full run, those too small for most moves.
        for cards in [7, 8, 1, 2].into_iter().take(seeded(20).cases as usize) {
            check_proof(&format!("cards {cards}; look at 1 or bottom; {next}; expect 1..2"));
        }
    }
}

#[test]
fn claims_about_several_cards_agree_with_the_player() {
    for claim in ["together", "matching groups of 2", "matching groups of 3", "2", "reversed"] {
        for looks in ["look at any; look at 2", "look at 1; look at any; look at 3"] {
            let moves = "turn over 0 or 2; discard 0..1; deal any and riffle";
            check_proof(&format!("cards 5; pattern a a b; {looks}; {moves}; expect {claim}"));
        }
    }
}
