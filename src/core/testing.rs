//! What the unit tests share: the naive dealer in this module's types, and sets of inputs.

#[path = "../../tests/common/dealer.rs"]
pub mod dealer;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::gergonne::Aim;
use super::gergonne::request::Request;
use super::pass::{Deal, Dealing, Pass};
use super::plan::Plan;
use super::position::{Place, PlaceName, Position, Span};
use super::random::{Random, Seed};
use super::reveal::Reveal;
use super::spelling::Spelling;

#[path = "../../tests/common/seeded.rs"]
mod seeded;
pub use seeded::seeded;

pub fn any_deal() -> impl Strategy<Value = Deal> {
    prop_oneof![Just(Deal::FaceUp), Just(Deal::FaceDown)]
}

pub fn position(number: u64) -> Position {
    Position::from_index(number - 1)
}

pub fn names(numbers: &[u64]) -> Vec<PlaceName> {
    numbers.iter().copied().map(PlaceName::Number).collect()
}

pub fn name_of(letters: usize) -> Reveal {
    Reveal::Name(Spelling::new(&"x".repeat(letters)).unwrap())
}

pub fn random() -> Random {
    Random::new(Seed(3))
}

pub fn face_up(cards: u64, piles: u64) -> Dealing {
    Dealing::new(cards, piles, Deal::FaceUp).unwrap()
}

pub fn small_dealings(most_cards: u64, most_piles: u64) -> impl Iterator<Item = Dealing> {
    (2..=most_piles)
        .flat_map(move |piles| (2 * piles..=most_cards).map(move |cards| face_up(cards, piles)))
        .flat_map(|dealing| [dealing, dealing.with_other_deal()])
}

pub fn passes_of(dealing: Dealing) -> impl Iterator<Item = Pass> {
    (0..dealing.piles()).map(move |index| dealing.gathered_at(Place::from_index(index)))
}

pub fn spans_of(dealing: Dealing) -> impl Iterator<Item = Span> {
    let Span { first, last } = dealing.whole();
    let from = move |first| Span { first, last }.positions().map(move |last| Span { first, last });
    Span { first, last }.positions().flat_map(from)
}

/// Every list of places for these dealings, in dictionary order.
pub fn every_plan(dealings: &[Dealing]) -> Vec<Plan> {
    let lists = dealings.iter().fold(vec![vec![]], |lists: Vec<Vec<Pass>>, &dealing| {
        let longer =
            |list: Vec<Pass>| passes_of(dealing).map(move |pass| [&list[..], &[pass]].concat());
        lists.into_iter().flat_map(longer).collect()
    });
    lists.into_iter().map(Plan::new).collect()
}

/// The cards, the deal and the passes, as the dealer takes them.
pub fn hands(passes: &[Pass]) -> (usize, bool, Vec<dealer::Pass>) {
    let dealing = passes[0].dealing;
    let passes =
        passes.iter().map(|pass| (pass.dealing.piles() as usize, pass.place.number() as usize));
    (dealing.cards() as usize, dealing.deal() == Deal::FaceUp, passes.collect())
}

pub fn dealt_to(passes: &[Pass], start: Position) -> Position {
    let (cards, face_up, passes) = hands(passes);
    position(dealer::perform(cards, face_up, &passes, start.number() as usize).1 as u64)
}

pub fn dealt_ends(passes: &[Pass]) -> Vec<Position> {
    let (cards, face_up, passes) = hands(passes);
    dealer::ends(cards, face_up, &passes).into_iter().map(|end| position(end as u64)).collect()
}

/// Where the dealer's cards end, if the pile named last always tells which position it is.
pub fn settled_ends(passes: &[Pass]) -> Option<Span> {
    let (cards, face_up, passes) = hands(passes);
    let seen: BTreeSet<_> =
        (1..=cards).map(|start| dealer::perform(cards, face_up, &passes, start)).collect();
    let piles: BTreeSet<_> = seen.iter().map(|&(pile, _)| pile).collect();
    let ends = seen.iter().map(|&(_, end)| Span::at(position(end as u64)));
    ends.reduce(Span::joined).filter(|_| piles.len() == seen.len())
}

/// The dealer's pass, but with the rightmost of the other piles highest.
pub fn with_others_reversed(
    packet: &[usize],
    chosen: &usize,
    face_up: bool,
    (piles, place): dealer::Pass,
) -> (Vec<usize>, usize) {
    let mut table = dealer::deal(packet, piles);
    let (named, _) = dealer::find(&table, chosen);
    let theirs = table.remove(named - 1);
    table.reverse();
    table.insert(place - 1, theirs);
    (dealer::stack(table, face_up), named)
}

/// The plain request for a deck dealt face up.
pub fn request(cards: u64, piles: &[u64]) -> Request {
    Request {
        cards: Some(cards),
        piles: piles.to_vec(),
        powers: [None; 3],
        handling: Deal::FaceUp.into(),
        passes: None,
        aim: Aim::Exact,
        by_rule: false,
        done: Vec::new(),
    }
}
