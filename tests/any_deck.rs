//! Every deck that a person can hold, against the dealer and a search that knows no formula.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use crate::common::*;

/// For each place, where the dealer takes each position in one pass.
fn moves(cards: usize, piles: usize, face_up: bool) -> Vec<Vec<usize>> {
    let moved = |place| {
        (1..=cards)
            .map(|start| dealer::perform(cards, face_up, &[(piles, place)], start).1)
            .collect()
    };
    (1..=piles).map(moved).collect()
}

fn after(positions: &BTreeSet<usize>, moves: &[usize]) -> BTreeSet<usize> {
    positions.iter().map(|position| moves[position - 1]).collect()
}

/// Tries every place at every pass, forwards, until each target has been reached.
fn fewest_passes(cards: usize, moves: &[Vec<usize>]) -> BTreeMap<usize, usize> {
    let mut fewest = BTreeMap::new();
    let mut level = HashSet::from([(1..=cards).collect()]);
    for passes in 1..=10 {
        level = level
            .iter()
            .flat_map(|positions| moves.iter().map(|moves| after(positions, moves)))
            .collect();
        for target in level.iter().filter(|positions| positions.len() == 1).flatten() {
            fewest.entry(*target).or_insert(passes);
        }
        if fewest.len() == cards {
            break;
        }
    }
    fewest
}

fn plans(flags: &str) -> Vec<Vec<usize>> {
    let sheet = output(&format!("sheet gergonne {flags} --format csv"));
    sheet.lines().skip(1).map(|line| numbers(line.rsplit(',').next().unwrap())).collect()
}

fn every_deck(deal: &str) {
    for (cards, piles) in
        (4..=80).flat_map(|cards| (2..=13.min(cards / 2)).map(move |piles| (cards, piles)))
    {
        let moves = moves(cards, piles, deal == "face-up");
        let fewest = fewest_passes(cards, &moves);
        let plans = plans(&format!("--cards {cards} --piles {piles} --deal {deal}"));
        assert_eq!(plans.len(), cards);
        for (target, places) in (1..).zip(plans) {
            let ends = places.iter().fold((1..=cards).collect(), |positions, place| {
                after(&positions, &moves[place - 1])
            });
            assert_eq!(
                (ends, places.len()),
                (BTreeSet::from([target]), fewest[&target]),
                "{cards} cards, {piles} piles"
            );
        }
    }
}

#[test]
fn face_up_plans_land_every_card_and_none_is_shorter() {
    every_deck("face-up");
}

#[test]
fn face_down_plans_land_every_card_and_none_is_shorter() {
    every_deck("face-down");
}

#[test]
fn every_array_that_can_be_held_lands_every_card() {
    let arrays = (2..=10usize)
        .flat_map(|base| (1..6).flat_map(move |rows| (1..6).map(move |cols| (base, rows, cols))));
    for (base, rows, cols) in arrays.filter(|&(base, rows, cols)| base.pow(rows + cols) <= 100) {
        for deal in DEALS {
            let sheet = json(&format!(
                "sheet gergonne --base {base} --rows {rows} --cols {cols} --deal {deal}"
            ));
            assert_eq!(sheet.as_array().unwrap().len(), base.pow(rows + cols));
            for (target, plan) in (1..).zip(sheet.as_array().unwrap()) {
                assert_eq!(
                    (dealt_ends(plan), passes(plan).len() as u32),
                    (vec![target], 1 + rows.div_ceil(cols))
                );
            }
        }
    }
}

#[test]
fn the_known_counts_of_passes() {
    for deal in DEALS {
        let taking = |deck: &str, passes| {
            let plans = (1..).zip(plans(&format!("--cards {deck} --deal {deal}")));
            plans
                .filter(|(_, places)| places.len() == passes)
                .map(|(target, _)| target)
                .collect::<Vec<usize>>()
        };
        assert_eq!(taking("21", 3), [1, 4, 7, 8, 11, 14, 15, 18, 21]);
        for (deck, fewest, counts) in [
            ("21", 3, [9, 12]),
            ("52", 4, [30, 22]),
            ("52 --piles 4", 3, [16, 36]),
            ("52 --piles 5", 3, [50, 2]),
            ("52 --piles 6", 3, [52, 0]),
            ("52 --piles 4,13", 2, [52, 0]),
        ] {
            assert_eq!(
                [fewest, fewest + 1].map(|passes| taking(deck, passes).len()),
                counts,
                "{deck}"
            );
        }
    }
}
