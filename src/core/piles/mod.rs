//! The same place at every pass: the 21-card trick and its relatives, after Quintero.
//!
//! Repeating one pass shrinks the span to one or two positions. Two still make a trick once the
//! pile named last settles which.

pub mod catalogue;
pub mod listing;
pub mod practice;
pub mod report;
pub mod request;

use super::ending::Ending;
use super::pass::Pass;
use super::plan::Plan;
use super::position::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileTrick {
    pub pass: Pass,
    pub passes: usize,
    pub ending: Ending,
}

impl PileTrick {
    /// With as many passes as it takes for the ending to be settled and to stop changing.
    pub fn new(pass: Pass) -> Self {
        let mut trick =
            Self { pass, passes: 1, ending: Ending { before: pass.dealing.whole(), last: pass } };
        while pass.image(trick.end()) != trick.end() || !trick.ending.is_settled() {
            trick.ending.before = trick.end();
            trick.passes += 1;
        }
        trick
    }

    pub fn plan(&self) -> Plan {
        Plan::new(vec![self.pass; self.passes])
    }

    pub fn end(&self) -> Span {
        self.ending.span()
    }

    /// For a trick with two positions: the nearest deck that ends in one with the same piles, place
    /// and deal, and then the nearest that also keeps even piles even.
    pub fn simpler_decks(&self) -> Vec<Self> {
        let dealing = self.pass.dealing;
        let steps = [Some(1), dealing.is_even().then_some(dealing.piles())].into_iter().flatten();
        let steps = steps.filter(|_| self.end().single().is_none());
        let mut decks: Vec<_> =
            steps.filter_map(|step| self.nearest_with_one_position(step)).collect();
        decks.dedup();
        decks
    }

    /// Of two decks equally near, the smaller: cards are easier to remove than to find.
    fn nearest_with_one_position(&self, step: u64) -> Option<Self> {
        let dealing = self.pass.dealing;
        (1..=dealing.piles())
            .flat_map(|steps| {
                [dealing.cards().saturating_sub(steps * step), dealing.cards() + steps * step]
            })
            .filter_map(|cards| dealing.resized(cards, dealing.piles()))
            .map(|other| Self::new(other.gathered_at(self.pass.place)))
            .find(|other| other.end().single().is_some())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::ending::Outcome;
    use crate::core::position::{Place, Position};
    use crate::core::testing::{dealer, face_up, hands, passes_of, small_dealings};

    #[test]
    fn passes_positions_and_endings_are_the_dealers() {
        for pass in small_dealings(26, 7).flat_map(passes_of) {
            let trick = PileTrick::new(pass);
            let (cards, face_up, passes) = hands(&[pass]);
            let (count, outcomes) = dealer::repeat_until_settled(cards, face_up, passes[0]);
            assert_eq!(trick.passes, count, "{pass:?}");
            let mut positions: Vec<_> = outcomes.iter().map(|&(_, at)| at as u64).collect();
            positions.sort();
            positions.dedup();
            assert_eq!(
                trick.end().positions().map(Position::number).collect::<Vec<_>>(),
                positions
            );
            let listed = |ending: Outcome| {
                let position = ending.position.number() as usize;
                ending.piles().map(move |pile| (pile.number() as usize, position))
            };
            let endings: Vec<_> = trick.ending.choices().into_iter().flat_map(listed).collect();
            assert_eq!(endings, if positions.len() == 1 { vec![] } else { outcomes }, "{pass:?}");
        }
    }

    #[test]
    fn the_nearest_deck_with_one_position() {
        let nearest = |cards| {
            let trick = PileTrick::new(face_up(cards, 3).gathered_at(Place::from_index(1)));
            trick.simpler_decks().iter().map(|other| other.pass.dealing.cards()).collect::<Vec<_>>()
        };
        assert_eq!([24, 23, 21, 6].map(nearest), [vec![22, 21], vec![22], vec![], vec![8, 9]]);
    }
}
