//! A same-place trick as it was asked for, made valid or told what would be.

use super::PileTrick;
use super::catalogue::Catalogue;
use crate::core::bounds::{OutOfBounds, Quantity, TooBig};
use crate::core::deck::{self, Deck, DeckError, ListError, Listed};
use crate::core::ending::MAX_PILES;
use crate::core::pass::Handling;
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{PlaceName, Position, Span};

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub cards: u64,
    pub piles: u64,
    pub place: PlaceName,
    pub handling: Handling,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PilesError {
    Bounds(OutOfBounds),
    Deck(DeckError),
    List(ListError),
    TooBig(TooBig),
    Unsettled {
        passes: usize,
        end: Span,
        needed: usize,
    },
    /// The trick does not always end on a name's last letter. `nearest` does.
    EndsElsewhere {
        given: Box<PileTrick>,
        letters: u64,
        nearest: Option<Box<PileTrick>>,
    },
}

impl Request {
    pub fn trick(self) -> Result<PileTrick, PilesError> {
        Quantity::Piles.within(self.piles, 0..=MAX_PILES).map_err(PilesError::Bounds)?;
        let deck = Deck { cards: self.cards, piles: vec![self.piles] };
        let dealings = deck.dealings(self.handling).map_err(PilesError::Deck)?;
        let passes = Listed::Place.passes(&dealings, &[self.place]).map_err(PilesError::List)?;
        Ok(PileTrick::new(passes[0]))
    }
}

impl PileTrick {
    /// The same in just this many passes, if the last pile then settles the position.
    pub fn in_passes(self, passes: u64) -> Result<Self, PilesError> {
        let passes = Quantity::Passes
            .within(passes, 1..=MAX_PASSES as u64)
            .map_err(PilesError::Bounds)? as usize;
        let after = |passes| Plan::new(vec![self.pass; passes]).ending();
        let needed = (passes..).find(|&passes| after(passes).is_settled()).unwrap_or(passes);
        if needed > passes {
            return Err(PilesError::Unsettled { passes, end: after(passes).span(), needed });
        }
        Ok(Self { passes, ending: after(passes), ..self })
    }

    /// Fails unless the trick always ends on the last of this many letters.
    pub fn spells(self, letters: u64) -> Result<(), PilesError> {
        let position = Position::from_index(letters - 1);
        if self.end() == Span::at(position) {
            return Ok(());
        }
        let (own, handling) = (self.pass, self.pass.dealing.handling());
        let all = Catalogue::usual(0..=letters.max(52), handling);
        let distance = |other: &PileTrick| {
            let dealing = other.pass.dealing;
            (
                dealing.piles() != own.dealing.piles(),
                other.passes,
                dealing.cards().abs_diff(own.dealing.cards()),
            )
        };
        let nearest = Catalogue { position: Some(position), one_position: true, ..all }
            .tricks()
            .min_by_key(distance);
        Err(PilesError::EndsElsewhere {
            given: self.into(),
            letters,
            nearest: nearest.map(Box::new),
        })
    }

    /// Where their card lay before the first pass, from the pile named in each.
    pub fn start_for(self, named: &[u64]) -> Result<Position, ListError> {
        let (plan, dealing) = (self.plan(), self.pass.dealing);
        deck::identify(
            dealing,
            self.passes,
            named,
            |piles| plan.start_for(piles),
            plan.piles_named(dealing.whole().first),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;
    use crate::core::testing::{dealt_ends, position};

    fn trick(cards: u64) -> PileTrick {
        Request { cards, piles: 3, place: PlaceName::Middle, handling: Deal::FaceUp.into() }
            .trick()
            .unwrap()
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
            Err(PilesError::Unsettled { passes: 1, needed: 3, .. })
        ));
    }

    #[test]
    fn a_name_of_another_length_gets_a_trick_that_ends_on_it() {
        assert_eq!(trick(21).spells(11), Ok(()));
        for letters in (3..=20).filter(|&letters| letters != 11) {
            let Err(PilesError::EndsElsewhere { nearest: Some(nearest), .. }) =
                trick(21).spells(letters)
            else {
                panic!()
            };
            assert_eq!(dealt_ends(nearest.plan().passes()), [position(letters)]);
            assert!(letters != 8 || *nearest == trick(15));
        }
    }

    #[test]
    fn the_known_answers() {
        assert_eq!(trick(21).start_for(&[1, 2, 3]), Ok(position(19)));
        assert!(trick(21).start_for(&[1, 1, 1]).is_err());
    }
}
