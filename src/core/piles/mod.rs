//! The same place at every pass: the 21-card trick and its relatives, after Quintero.
//!
//! Repeating one pass shrinks the span to one or two positions. Two still make a trick once the
//! pile named last tells them apart, which it does when no pile held two of the possible cards.

pub mod catalogue;

use super::pass::{Dealing, Pass};
use super::plan::Plan;
use super::position::{Pile, Position, Span};

/// Every pile can have an ending of its own, and they are all listed.
pub const MAX_PILES: u64 = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PileTrick {
    pub pass: Pass,
    pub passes: usize,
    /// The one or two positions where the card ends.
    pub end: Span,
    before_last_pass: Span,
}

/// When the pile named last is one of `first..=last`, the card is at `position`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Ending {
    pub first: Pile,
    pub last: Pile,
    pub position: Position,
}

impl PileTrick {
    pub fn new(pass: Pass) -> Self {
        let mut before_last_pass = pass.dealing.whole();
        let mut passes = 1;
        loop {
            let end = pass.image(before_last_pass);
            if pass.image(end) == end && before_last_pass.width() <= pass.dealing.piles() {
                return Self { pass, passes, end, before_last_pass };
            }
            before_last_pass = end;
            passes += 1;
        }
    }

    pub fn plan(&self) -> Plan {
        Plan::new(vec![self.pass; self.passes])
    }

    /// From the leftmost pile. Empty when there is one position.
    pub fn endings(&self) -> Vec<Ending> {
        let mut endings = Vec::new();
        if self.end.single().is_some() {
            return endings;
        }
        let dealing = self.pass.dealing;
        for position in self.end.positions() {
            let sources = self.pass.preimage(Span::at(position));
            let Some(sources) = sources.and_then(|span| span.overlap(self.before_last_pass)) else {
                continue;
            };
            let (first, last) = (dealing.pile_of(sources.first), dealing.pile_of(sources.last));
            if first <= last {
                endings.push(Ending { first, last, position });
            } else {
                // The deal went round to the first pile again among these cards.
                let rightmost = Pile::from_index(dealing.piles() - 1);
                endings.push(Ending { first, last: rightmost, position });
                endings.push(Ending { first: Pile::from_index(0), last, position });
            }
        }
        endings.sort_by_key(|ending| ending.first);
        endings
    }

    /// The position that `last_pile` stands for, when there are two.
    pub fn position_after(&self, last_pile: Pile) -> Option<Position> {
        let ending = self
            .endings()
            .into_iter()
            .find(|ending| (ending.first..=ending.last).contains(&last_pile));
        ending.map(|ending| ending.position)
    }

    /// For a trick with two positions: the nearest deck that ends in one with the same piles, place
    /// and deal, and then the nearest that also keeps even piles even.
    pub fn simpler_decks(&self) -> Vec<Self> {
        let dealing = self.pass.dealing;
        let steps = [Some(1), dealing.is_even().then_some(dealing.piles())].into_iter().flatten();
        let steps = steps.filter(|_| self.end.single().is_none());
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
            .filter_map(|cards| Dealing::new(cards, dealing.piles(), dealing.deal()).ok())
            .map(|other| Self::new(other.gathered_at(self.pass.place)))
            .find(|other| other.end.single().is_some())
    }
}

impl Ending {
    pub fn piles(self) -> impl Iterator<Item = Pile> {
        (self.first.index()..=self.last.index()).map(Pile::from_index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::position::Place;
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
            assert_eq!(trick.end.positions().map(Position::number).collect::<Vec<_>>(), positions);
            let listed = |ending: Ending| {
                let position = ending.position.number() as usize;
                ending.piles().map(move |pile| (pile.number() as usize, position))
            };
            let endings: Vec<_> = trick.endings().into_iter().flat_map(listed).collect();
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
