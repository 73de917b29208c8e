//! How a plan ends, and what the pile named last has to say about it.
//!
//! If no pile of the last deal holds two of the cards that may still be theirs, the pile they name
//! picks one out. That settles where it lies on the table, and where it will be after the gather.

use super::pass::Pass;
use super::position::{Pile, Position, Span};

/// Every pile can have an outcome of its own, and they are all listed.
pub const MAX_PILES: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    /// Where the card may lie before the last pass.
    pub before: Span,
    pub last: Pass,
}

/// What it means when the pile named last is one of `first..=last`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub first: Pile,
    pub last: Pile,
    pub position: Position,
    /// Their card's turn among those dealt to that pile, from 1.
    pub nth_dealt: u64,
}

impl Ending {
    pub fn span(self) -> Span {
        self.last.image(self.before)
    }

    /// Whether every pile that can be named last stands for one card.
    pub fn is_settled(self) -> bool {
        self.before.width() <= self.last.dealing.piles()
    }

    /// Settled, and not by one of more piles than are ever listed.
    pub fn is_nameable(self) -> bool {
        self.is_settled() && (self.span().width() == 1 || self.last.dealing.piles() <= MAX_PILES)
    }

    /// From the leftmost pile. Empty unless the position can be named.
    pub fn outcomes(self) -> Vec<Outcome> {
        let dealing = self.last.dealing;
        let mut outcomes = Vec::new();
        if !self.is_nameable() {
            return outcomes;
        }
        for position in self.span().positions() {
            let sources = self.last.preimage(Span::at(position));
            let Some(sources) = sources.and_then(|span| span.overlap(self.before)) else {
                continue;
            };
            let first = dealing.pile_of(sources.first);
            let last = dealing.pile_of(sources.last);
            let nth_dealt = dealing.nth_dealt(sources.first);
            if first <= last {
                outcomes.push(Outcome { first, last, position, nth_dealt });
            } else {
                // The deal went round to the first pile again among these cards.
                let [leftmost, rightmost] = [0, dealing.piles() - 1].map(Pile::from_index);
                outcomes.push(Outcome { first, last: rightmost, position, nth_dealt });
                outcomes.push(Outcome {
                    first: leftmost,
                    last,
                    position,
                    nth_dealt: nth_dealt + 1,
                });
            }
        }
        outcomes.sort_by_key(|outcome| outcome.first);
        outcomes
    }

    /// The outcomes, when there is more than one position to choose from.
    pub fn choices(self) -> Vec<Outcome> {
        if self.span().width() == 1 { Vec::new() } else { self.outcomes() }
    }

    pub fn position_after(self, last_pile: Pile) -> Option<Position> {
        let holds = |outcome: &Outcome| (outcome.first..=outcome.last).contains(&last_pile);
        self.span().single().or_else(|| Some(self.outcomes().into_iter().find(holds)?.position))
    }

    /// Their card's turn in its pile, if that is the same whichever pile it is.
    pub fn nth_dealt(self) -> Option<u64> {
        let [first, last] =
            [self.before.first, self.before.last].map(|at| self.last.dealing.nth_dealt(at));
        (first == last).then_some(first)
    }
}

impl Outcome {
    pub fn piles(self) -> impl Iterator<Item = Pile> {
        (self.first.index()..=self.last.index()).map(Pile::from_index)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::position::Place;
    use crate::core::testing::{
        dealer, face_up, hands, passes_of, position, small_dealings, spans_of,
    };

    #[test]
    fn the_outcomes_are_what_the_dealer_sees() {
        for last in small_dealings(13, 4).flat_map(passes_of) {
            let (cards, face_up, passes) = hands(&[last]);
            let table = dealer::deal(&Vec::from_iter(1..=cards), passes[0].0);
            let see = |start| {
                let (pile, nth) = dealer::find(&table, &start);
                [pile, dealer::perform(cards, face_up, &passes, start).1, nth]
                    .map(|number| number as u64)
            };
            let all: Vec<_> = (1..=cards).map(see).collect();
            for before in spans_of(last.dealing) {
                let seen: BTreeSet<_> =
                    before.positions().map(|at| all[at.index() as usize]).collect();
                let [piles, ends, turns] =
                    [0, 1, 2].map(|part| BTreeSet::from_iter(seen.iter().map(|one| one[part])));
                let ending = Ending { before, last };
                assert_eq!(ending.is_settled(), piles.len() == seen.len());
                assert_eq!(ending.nth_dealt(), turns.first().copied().filter(|_| turns.len() == 1));
                let listed = |outcome: Outcome| {
                    outcome.piles().map(move |pile| {
                        [pile.number(), outcome.position.number(), outcome.nth_dealt]
                    })
                };
                let listed: Vec<_> = ending.outcomes().into_iter().flat_map(listed).collect();
                assert_eq!(
                    listed,
                    Vec::from_iter(seen.into_iter().filter(|_| ending.is_settled()))
                );
                assert_eq!(ending.choices().is_empty(), listed.is_empty() || ends.len() == 1);
                for [pile, end, _] in listed {
                    assert_eq!(
                        ending.position_after(Pile::from_index(pile - 1)),
                        Some(position(end))
                    );
                }
            }
        }
    }

    #[test]
    fn two_positions_are_listed_only_up_to_the_limit_of_piles() {
        let listed = |piles, width| {
            let before = Span::between(position(piles), position(piles + width - 1));
            let last = face_up(3 * piles, piles).gathered_at(Place::from_index(0));
            (Ending { before, last }.outcomes().len(), Ending { before, last }.is_nameable())
        };
        assert_eq!([listed(MAX_PILES, 2), listed(MAX_PILES + 1, 2)], [(2, true), (0, false)]);
        assert_eq!(
            [listed(MAX_PILES + 1, 1), listed(MAX_PILES + 1, 20_000)],
            [(1, true), (0, false)]
        );
    }
}
