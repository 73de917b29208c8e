//! A same-place trick as it was asked for, made valid or told what would be.

use super::PileTrick;
use super::catalogue::Catalogue;
use crate::core::bounds::Quantity;
use crate::core::deck::{self, Deck, ListError, Listed};
use crate::core::ending::MAX_PILES;
use crate::core::error::RequestError;
use crate::core::pass::Handling;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{PlaceName, Position, Span};
use crate::core::reveal::Reveal;

#[derive(Clone, Debug)]
pub struct Request {
    pub cards: u64,
    pub piles: u64,
    pub place: PlaceName,
    pub handling: Handling,
    pub reveal: Reveal,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PilesError {
    Unsettled {
        passes: usize,
        end: Span,
        needed: usize,
    },
    /// The reveal does not find the card where this trick ends. It does in `nearest`.
    EndsElsewhere {
        given: Box<PileTrick>,
        reveal: Reveal,
        target: Position,
        nearest: Vec<PileTrick>,
    },
}

impl Request {
    pub fn trick(&self) -> Result<PileTrick, RequestError<PilesError>> {
        Quantity::Piles.within(self.piles, 0..=MAX_PILES)?;
        let deck = Deck { cards: self.cards, piles: vec![self.piles] };
        Ok(PileTrick::new(Listed::Place.passes(&deck.dealings(self.handling)?, &[self.place])?[0]))
    }
}

impl PileTrick {
    /// The same in just this many passes, if the last pile then settles the position.
    pub fn in_passes(self, passes: u64) -> Result<Self, RequestError<PilesError>> {
        let passes = Quantity::Passes.within(passes, 1..=MAX_PASSES as u64)? as usize;
        let after = |passes| Plan::new(vec![self.pass; passes]).ending();
        let needed = (passes..).find(|&passes| after(passes).is_settled()).unwrap_or(passes);
        if needed > passes {
            let end = after(passes).span();
            return Err(RequestError::Own(PilesError::Unsettled { passes, end, needed }));
        }
        Ok(Self { passes, ending: after(passes), ..self })
    }

    pub fn ends_with(self, reveal: &Reveal) -> Result<(), RequestError<PilesError>> {
        let own = self.pass.dealing;
        let targets = match reveal {
            // A name that is too long for this deck may suit a larger one.
            Reveal::Name(name) => vec![Position::from_index(name.cards() - 1)],
            _ => reveal.targets(own.cards())?,
        };
        if reveal.suits(self.end(), &targets) {
            return Ok(());
        }
        let usual = Catalogue::usual(0..=52, own.handling());
        let suited = Catalogue { reveal: reveal.clone(), one_position: true, ..usual };
        let mut nearest: Vec<_> = suited.tricks().collect();
        nearest.sort_by_key(|other| {
            let dealing = other.pass.dealing;
            (dealing.piles() != own.piles(), other.passes, dealing.cards().abs_diff(own.cards()))
        });
        nearest.truncate(2);
        let given = self.into();
        let reveal = reveal.clone();
        let target = targets[0];
        Err(RequestError::Own(PilesError::EndsElsewhere { given, reveal, target, nearest }))
    }

    /// Where their card lay before the first pass, from the pile named in each.
    pub fn start_for(self, named: &[u64]) -> Result<Position, ListError> {
        deck::identify(self.pass.dealing, self.passes, named, |piles| self.plan().start_for(piles))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;
    use crate::core::testing::{dealt_ends, name_of, position};

    fn trick(cards: u64) -> PileTrick {
        let place = PlaceName::Middle;
        let handling = Deal::FaceUp.into();
        Request { cards, piles: 3, place, handling, reveal: Reveal::Count }.trick().unwrap()
    }

    #[test]
    fn other_numbers_of_passes_are_taken_once_the_last_pile_settles_it() {
        assert_eq!(
            trick(21).in_passes(5).map(|trick| (trick.passes, trick.end())),
            Ok((5, Span::at(position(11))))
        );
        assert_eq!(
            trick(21).in_passes(4).map(|trick| trick.ending.before),
            Ok(Span::at(position(11)))
        );
        assert_eq!(trick(24).in_passes(4), Ok(trick(24)));
        assert!(matches!(
            trick(21).in_passes(1),
            Err(RequestError::Own(PilesError::Unsettled { passes: 1, needed: 3, .. }))
        ));
    }

    #[test]
    fn a_name_of_another_length_gets_a_trick_that_ends_on_it() {
        let spells = |cards, letters| trick(cards).ends_with(&name_of(letters));
        assert_eq!([spells(21, 11), spells(24, 12)], [Ok(()), Ok(())]);
        assert!(spells(24, 13).is_err());
        for letters in (3..=20).filter(|&letters| letters != 11) {
            let Err(RequestError::Own(PilesError::EndsElsewhere { nearest, .. })) =
                spells(21, letters)
            else {
                panic!()
            };
            for other in &nearest {
                assert_eq!(dealt_ends(other.plan().passes()), [position(letters as u64)]);
            }
            assert!(letters != 8 || nearest[0] == trick(15));
        }
    }

    #[test]
    fn the_known_answers() {
        assert_eq!(trick(21).start_for(&[1, 2, 3]), Ok(position(19)));
        assert!(trick(21).start_for(&[1, 1, 1]).is_err());
    }
}
