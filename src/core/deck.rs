//! Cards, piles, places and answers as they were asked for, made valid or told what would be.

use super::cards::MAX_HELD;
use super::pass::{Deal, Dealing, DealingError, Handling, MAX_CARDS, Pass, Stack};
use super::position::{Pile, PlaceName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub cards: u64,
    /// One count, or one for each pass.
    pub piles: Vec<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct DeckError {
    pub error: DealingError,
    pub given: Deck,
    pub nearest: Vec<Deck>,
}

impl Deck {
    pub fn dealings(self, handling: Handling) -> Result<Vec<Dealing>, DeckError> {
        let dealings = self.piles.iter().map(|&piles| Dealing::new(self.cards, piles, handling));
        let dealings: Result<_, _> = dealings.collect();
        dealings.map_err(|error| DeckError { error, nearest: self.nearest(), given: self })
    }

    /// With as many cards and other piles, then with as many piles and more cards.
    fn nearest(&self) -> Vec<Self> {
        let with = |cards: u64| {
            let cards = if cards > MAX_CARDS { MAX_HELD } else { cards.max(4) };
            Self {
                cards,
                piles: self.piles.iter().map(|&piles| piles.clamp(2, cards / 2)).collect(),
            }
        };
        let most_piles = self.piles.iter().copied().fold(2, u64::max);
        let enough =
            most_piles.checked_mul(2).filter(|cards| (self.cards..=MAX_HELD).contains(cards));
        let mut decks: Vec<_> = [self.cards].into_iter().chain(enough).map(with).collect();
        decks.dedup();
        decks
    }
}

/// What cannot be done standing up.
#[derive(Debug, PartialEq, Eq)]
pub struct HandlingError;

impl Handling {
    /// The same with no table, which makes two piles and turns nothing over.
    pub fn in_hands(self, piles: &[u64]) -> Result<Self, HandlingError> {
        let is_possible = self == Deal::FaceUp.into() && piles.iter().all(|&piles| piles == 2);
        is_possible.then_some(Self { stack: Stack::InHands, ..self }).ok_or(HandlingError)
    }

    /// When none are asked for.
    pub fn usual_piles(self) -> u64 {
        if self.is_in_hands() { 2 } else { 3 }
    }

    pub fn is_in_hands(self) -> bool {
        self.stack == Stack::InHands
    }
}

/// What a list of numbers in a request stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Listed {
    /// The one place of a same-place trick.
    Place,
    Places,
    Done,
    PilesNamed,
    RowsNamed,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ListErrorKind {
    /// This item is not from 1 to `last`.
    NoSuch {
        item: u64,
        last: u64,
    },
    /// It counts from 0, and would read like this from 1.
    FromZero(Vec<u64>),
    Length {
        given: usize,
        passes: usize,
    },
    TooLong {
        given: usize,
    },
    /// Piles that no one card could have been in.
    NoCard,
}

/// It offers no other list, since a list tells what somebody said or did.
#[derive(Debug, PartialEq, Eq)]
pub struct ListError {
    pub list: Listed,
    pub kind: ListErrorKind,
}

impl Listed {
    pub fn error(self, kind: ListErrorKind) -> ListError {
        ListError { list: self, kind }
    }

    /// The indexes of `items`, each a number and the highest that it may be.
    pub fn indexes(
        self,
        items: impl Iterator<Item = (u64, u64)> + Clone,
    ) -> Result<Vec<u64>, ListError> {
        let numbers = items.clone().map(|(item, _)| item);
        match items.clone().find(|(item, last)| !(1..=*last).contains(item)) {
            None => Ok(numbers.map(|number| number - 1).collect()),
            Some(_) if items.clone().all(|(item, last)| item < last) => {
                Err(self.error(ListErrorKind::FromZero(numbers.map(|index| index + 1).collect())))
            }
            Some((item, last)) => Err(self.error(ListErrorKind::NoSuch { item, last })),
        }
    }

    /// Fails unless there is one for each pass.
    pub fn one_each(self, given: usize, passes: usize) -> Result<(), ListError> {
        let error = self.error(ListErrorKind::Length { given, passes });
        if given == passes { Ok(()) } else { Err(error) }
    }

    /// The places, one for each dealing in turn.
    pub fn passes(self, dealings: &[Dealing], names: &[PlaceName]) -> Result<Vec<Pass>, ListError> {
        let asked = dealings.iter().cycle().zip(names);
        let numbers = asked.clone().map(|(next, name)| (name.number(next.piles()), next.piles()));
        self.indexes(numbers).map_err(|error| match error.kind {
            // A word such as "middle" means the same however its neighbours are counted.
            ListErrorKind::FromZero(_)
                if names.iter().any(|name| !matches!(name, PlaceName::Number(_))) =>
            {
                self.error(ListErrorKind::NoSuch { item: 0, last: dealings[0].piles() })
            }
            _ => error,
        })?;
        Ok(asked.filter_map(|(dealing, &name)| dealing.gathered_as(name)).collect())
    }
}

/// What `find` makes of the piles that a spectator named, one in each of `passes` deals.
pub fn identify<T>(
    dealing: Dealing,
    passes: usize,
    numbers: &[u64],
    find: impl Fn(&[Pile]) -> Option<T>,
) -> Result<T, ListError> {
    let list = Listed::PilesNamed;
    list.one_each(numbers.len(), passes)?;
    let indexes = list.indexes(numbers.iter().map(|&number| (number, dealing.piles())))?;
    let named: Vec<_> = indexes.into_iter().map(Pile::from_index).collect();
    find(&named).ok_or(list.error(ListErrorKind::NoCard))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::face_up;

    #[test]
    fn the_nearest_decks_can_be_dealt() {
        let nearest = |cards, piles: &[u64]| -> Vec<_> {
            let error =
                Deck { cards, piles: piles.to_vec() }.dealings(Deal::FaceUp.into()).unwrap_err();
            assert!(
                error.nearest.iter().all(|deck| deck.clone().dealings(Deal::FaceUp.into()).is_ok())
            );
            error.nearest.into_iter().map(|deck| (deck.cards, deck.piles)).collect()
        };
        assert_eq!(nearest(9, &[3, 5]), [(9, vec![3, 4]), (10, vec![3, 5])]);
        assert_eq!([nearest(0, &[2]), nearest(9, &[1])], [[(4, vec![2])], [(9, vec![2])]]);
        assert_eq!(nearest(u64::MAX, &[u64::MAX]), [(104, vec![52])]);
        assert_eq!(nearest(9, &[53]), [(9, vec![4])]);
    }

    #[test]
    fn a_bad_list_is_told_why() {
        let fits = |named: &[Pile]| (named[0].number() + named[1].number() == 5).then_some(());
        let error = |numbers: &[u64]| identify(face_up(9, 3), 2, numbers, fits).err();
        assert_eq!(error(&[2, 3]), None);
        for (numbers, why) in [
            (&[2][..], ListErrorKind::Length { given: 1, passes: 2 }),
            (&[0, 3], ListErrorKind::NoSuch { item: 0, last: 3 }),
            (&[1, 4], ListErrorKind::NoSuch { item: 4, last: 3 }),
            (&[2, 0], ListErrorKind::FromZero(vec![3, 1])),
            (&[3, 3], ListErrorKind::NoCard),
        ] {
            assert_eq!(error(numbers), Some(Listed::PilesNamed.error(why)));
        }
    }
}
