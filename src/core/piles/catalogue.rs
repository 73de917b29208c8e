//! Every same-place trick within some bounds, made one at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::RangeInclusive;

use super::PileTrick;
use crate::core::pass::{Dealing, Handling};
use crate::core::position::{Place, PlaceName, Position, Span};
use crate::core::reveal::Reveal;

#[derive(Clone, Debug)]
pub struct Catalogue {
    pub cards: RangeInclusive<u64>,
    pub piles: RangeInclusive<u64>,
    pub handling: Handling,
    pub uneven: bool,
    pub place: Option<PlaceName>,
    pub most_passes: Option<u64>,
    /// Keeps the tricks that can end here.
    pub position: Option<Position>,
    /// Keeps the tricks that it suits.
    pub reveal: Reveal,
    pub one_position: bool,
}

impl Catalogue {
    /// Quintero's bounds but for the cards: 3 to 7 even piles, and every place. The hands
    /// alone make only 2.
    pub fn usual(cards: RangeInclusive<u64>, handling: Handling) -> Self {
        Self {
            cards,
            piles: if handling.is_in_hands() { 2..=2 } else { 3..=7 },
            handling,
            uneven: false,
            place: None,
            most_passes: None,
            position: None,
            reveal: Reveal::Count,
            one_position: false,
        }
    }

    /// How many set-ups `tricks` will look at, found without looking at them.
    pub fn set_ups(&self) -> u64 {
        let for_piles = |(cards, piles): (u64, u64)| {
            let decks = (self.cards.end() - cards) / self.step(piles) + 1;
            let places = self.places(piles);
            decks.saturating_mul(places.end - places.start)
        };
        self.smallest_decks().map(for_piles).fold(0, u64::saturating_add)
    }

    /// By cards, then piles, then place.
    pub fn tricks(&self) -> impl Iterator<Item = PileTrick> {
        let mut next_decks: BinaryHeap<_> = self.smallest_decks().map(Reverse).collect();
        let dealings = std::iter::from_fn(move || {
            let Reverse((cards, piles)) = next_decks.pop()?;
            let larger = cards + self.step(piles);
            next_decks.extend(self.cards.contains(&larger).then_some(Reverse((larger, piles))));
            Dealing::new(cards, piles, self.handling).ok()
        });
        let passes = dealings.flat_map(|dealing| {
            self.places(dealing.piles())
                .map(move |index| dealing.gathered_at(Place::from_index(index)).as_stacked())
        });
        let mut cards = 0;
        let mut targets = Vec::new();
        passes.map(PileTrick::new).filter(move |trick| {
            if cards != trick.pass.dealing.cards() {
                cards = trick.pass.dealing.cards();
                targets = self.reveal.targets::<()>(cards).unwrap_or_default();
            }
            self.most_passes.is_none_or(|most| trick.passes as u64 <= most)
                && self.position.is_none_or(|position| trick.end().covers(Span::at(position)))
                && (!self.one_position || trick.end().single().is_some())
                && self.reveal.suits(trick.end(), &targets)
        })
    }

    /// (cards, piles) for each pile count that has any set-up.
    fn smallest_decks(&self) -> impl Iterator<Item = (u64, u64)> {
        let smallest =
            |piles: u64| (2 * piles).max(*self.cards.start()).next_multiple_of(self.step(piles));
        let decks = self.piles.clone().map(move |piles| (smallest(piles), piles));
        decks
            .filter(|&(cards, piles)| self.cards.contains(&cards) && !self.places(piles).is_empty())
    }

    fn step(&self, piles: u64) -> u64 {
        if self.uneven { 1 } else { piles }
    }

    fn places(&self, piles: u64) -> std::ops::Range<u64> {
        match self.place {
            None => 0..piles,
            Some(name) => name.among(piles).map_or(0..0, |place| place.index()..place.number()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;
    use crate::core::testing::position;

    fn quintero(deal: Deal) -> Catalogue {
        Catalogue::usual(4..=52, deal.into())
    }

    #[test]
    fn there_are_225_tricks_and_most_have_one_position() {
        for (deal, with_one) in [(Deal::FaceUp, 187), (Deal::FaceDown, 177)] {
            let all = quintero(deal);
            assert_eq!((all.set_ups(), all.tricks().count()), (225, 225));
            assert_eq!(Catalogue { one_position: true, ..all }.tricks().count(), with_one);
        }
    }

    #[test]
    fn filters_narrow_and_widen_it() {
        let listed = |catalogue: Catalogue| {
            let key = |trick: PileTrick| (trick.pass.dealing.cards(), trick.pass.dealing.piles());
            (catalogue.set_ups(), catalogue.tricks().map(key).collect::<Vec<_>>())
        };
        let all = quintero(Deal::FaceUp);
        let sixth = Catalogue {
            cards: 13..=15,
            uneven: true,
            place: Some(PlaceName::Number(6)),
            ..all.clone()
        };
        assert_eq!(listed(sixth), (5, vec![(13, 6), (14, 6), (14, 7), (15, 6), (15, 7)]));
        assert_eq!(listed(Catalogue { cards: 4..=7, ..all.clone() }), (3, vec![(6, 3); 3]));
        let middle = Catalogue { piles: 3..=3, place: Some(PlaceName::Middle), ..all };
        assert_eq!(
            listed(Catalogue { position: Some(position(13)), ..middle.clone() }).1,
            [(24, 3)]
        );
        assert_eq!(listed(Catalogue { most_passes: Some(2), ..middle }).1, [(6, 3), (9, 3)]);
    }
}
