//! A dealer who knows no formula and moves one card at a time. Every number here counts from 1.

use std::collections::{BTreeMap, BTreeSet};

/// The number of piles, and the place for the pile that is named.
pub type Pass = (usize, usize);

/// Deals and gathers once. Returns the new packet, top first, and the pile that was named.
pub fn pass<T: Clone + PartialEq>(
    packet: &[T],
    chosen: &T,
    face_up: bool,
    (piles, place): Pass,
) -> (Vec<T>, usize) {
    let mut table = deal(packet, piles);
    let (named, _) = find(&table, chosen);
    let theirs = table.remove(named - 1);
    table.insert(place - 1, theirs);
    (stack(table, face_up), named)
}

/// The same, but the piles are stacked face up, from left to right, and the stack is turned over.
pub fn pass_stacked_face_up<T: Clone + PartialEq>(
    packet: &[T],
    chosen: &T,
    face_up: bool,
    (piles, place): Pass,
) -> (Vec<T>, usize) {
    let mut table = deal(packet, piles);
    if !face_up {
        table.iter_mut().for_each(|pile| pile.reverse());
    }
    let (named, _) = find(&table, chosen);
    let theirs = table.remove(named - 1);
    table.insert(piles - place, theirs);
    // What lay on the table is now the top of the packet.
    (table.concat(), named)
}

/// Each pile is listed from the table upwards.
pub fn deal<T: Clone>(packet: &[T], piles: usize) -> Vec<Vec<T>> {
    let mut table = vec![Vec::new(); piles];
    for (card, pile) in packet.iter().zip((0..piles).cycle()) {
        table[pile].push(card.clone());
    }
    table
}

/// The pile that holds a card, and its turn among the cards dealt there.
pub fn find<T: PartialEq>(table: &[Vec<T>], card: &T) -> (usize, usize) {
    let turn = |pile: &Vec<T>| pile.iter().position(|other| other == card);
    (1..).zip(table).find_map(|(number, pile)| Some((number, turn(pile)? + 1))).unwrap()
}

/// Turns face-up piles over, and stacks them with the first on top.
pub fn stack<T>(mut table: Vec<Vec<T>>, face_up: bool) -> Vec<T> {
    if face_up {
        table.iter_mut().for_each(|pile| pile.reverse());
    }
    table.into_iter().flat_map(|pile| pile.into_iter().rev()).collect()
}

/// Performs for the card that starts at `start`. Returns the last pile named, and its position.
pub fn perform(cards: usize, face_up: bool, passes: &[Pass], start: usize) -> (usize, usize) {
    let mut packet: Vec<usize> = (1..=cards).collect();
    let mut named = 0;
    for &next in passes {
        (packet, named) = pass(&packet, &start, face_up, next);
    }
    (named, packet.iter().position(|&card| card == start).unwrap() + 1)
}

/// Every position where some starting card ends.
pub fn ends(cards: usize, face_up: bool, passes: &[Pass]) -> Vec<usize> {
    let ends = (1..=cards).map(|start| perform(cards, face_up, passes, start).1);
    ends.collect::<BTreeSet<_>>().into_iter().collect()
}

/// Repeats a pass until another would rule out no position and the last pile named tells which it
/// is. Returns the number of passes and every (last pile, position) that can happen.
pub fn repeat_until_settled(
    cards: usize,
    face_up: bool,
    pass: Pass,
) -> (usize, Vec<(usize, usize)>) {
    let mut passes = vec![pass];
    loop {
        let outcomes: BTreeSet<_> =
            (1..=cards).map(|start| perform(cards, face_up, &passes, start)).collect();
        let piles: BTreeSet<_> = outcomes.iter().map(|&(pile, _)| pile).collect();
        let now = ends(cards, face_up, &passes);
        passes.push(pass);
        if piles.len() == outcomes.len() && now == ends(cards, face_up, &passes) {
            return (passes.len() - 1, outcomes.into_iter().collect());
        }
    }
}

/// Looks over a grid for each pair's cards, as a spectator does: the rows to name, and the cells.
/// Panics if two pairs would be named alike.
pub fn sightings<T: Ord>(grid: &[Vec<T>]) -> BTreeMap<Vec<usize>, Vec<[usize; 2]>> {
    let mut pairs: BTreeMap<&T, Vec<[usize; 2]>> = BTreeMap::new();
    for (row, cards) in (1..).zip(grid) {
        for (column, pair) in (1..).zip(cards) {
            pairs.entry(pair).or_default().push([row, column]);
        }
    }
    let mut sightings = BTreeMap::new();
    for cells in pairs.into_values() {
        let rows: BTreeSet<_> = cells.iter().map(|&[row, _]| row).collect();
        let rival = sightings.insert(rows.into_iter().collect(), cells);
        assert_eq!(rival, None, "two pairs lie in the same rows");
    }
    sightings
}
