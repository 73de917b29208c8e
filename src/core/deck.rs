//! Cards, piles, places and answers as they were asked for, made valid or told what would be.

use super::pass::{Dealing, DealingError, Handling, MAX_CARDS, Pass};
use super::position::{Pile, PlaceName};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deck {
    pub cards: u64,
    /// One count, or one for each pass.
    pub piles: Vec<u64>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct DeckError {
    pub fault: DealingError,
    pub given: Deck,
    pub nearest: Vec<Deck>,
}

impl Deck {
    pub fn dealings(self, handling: Handling) -> Result<Vec<Dealing>, DeckError> {
        let dealings = self.piles.iter().map(|&piles| Dealing::new(self.cards, piles, handling));
        let dealings: Result<_, _> = dealings.collect();
        dealings.map_err(|fault| DeckError { fault, nearest: self.nearest(), given: self })
    }

    /// With as many cards and other piles, then with as many piles and more cards.
    fn nearest(&self) -> Vec<Self> {
        let with = |cards: u64| {
            let cards = cards.clamp(4, MAX_CARDS);
            Self {
                cards,
                piles: self.piles.iter().map(|&piles| piles.clamp(2, cards / 2)).collect(),
            }
        };
        let most_piles = self.piles.iter().copied().fold(2, u64::max);
        let enough =
            most_piles.checked_mul(2).filter(|cards| (self.cards..=MAX_CARDS).contains(cards));
        let mut decks: Vec<_> = [self.cards].into_iter().chain(enough).map(with).collect();
        decks.dedup();
        decks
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
pub enum ListFault {
    /// This item is not from 1 to `last`.
    NoSuch {
        item: u64,
        last: u64,
    },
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

#[derive(Debug, PartialEq, Eq)]
pub struct ListError {
    pub list: Listed,
    pub fault: ListFault,
    pub nearest: Vec<u64>,
}

impl Listed {
    /// The indexes of `items`, each a number and the highest that it may be.
    pub fn indexes(
        self,
        items: impl Iterator<Item = (u64, u64)> + Clone,
    ) -> Result<Vec<u64>, ListError> {
        let nearest: Vec<_> = items.clone().map(|(item, last)| item.clamp(1, last)).collect();
        match items.zip(&nearest).find(|((item, _), nearest)| item != *nearest) {
            Some(((item, last), _)) => {
                Err(ListError { list: self, fault: ListFault::NoSuch { item, last }, nearest })
            }
            None => Ok(nearest.iter().map(|number| number - 1).collect()),
        }
    }

    /// Fails unless there is a number for each pass. A short list is made up with ones.
    pub fn one_each(self, numbers: &[u64], passes: usize) -> Result<(), ListError> {
        if numbers.len() == passes {
            return Ok(());
        }
        let mut nearest = numbers.to_vec();
        nearest.resize(passes, 1);
        Err(ListError {
            list: self,
            fault: ListFault::Length { given: numbers.len(), passes },
            nearest,
        })
    }

    /// The places, one for each dealing in turn.
    pub fn passes(self, dealings: &[Dealing], names: &[PlaceName]) -> Result<Vec<Pass>, ListError> {
        let asked = dealings.iter().cycle().zip(names);
        self.indexes(
            asked.clone().map(|(dealing, name)| (name.number(dealing.piles()), dealing.piles())),
        )?;
        Ok(asked.filter_map(|(dealing, &name)| dealing.gathered_as(name)).collect())
    }
}

/// What `find` makes of the piles that a spectator named, one in each of `passes` deals.
pub fn identify<T>(
    dealing: Dealing,
    passes: usize,
    numbers: &[u64],
    find: impl Fn(&[Pile]) -> Option<T>,
    sure_to_fit: Vec<Pile>,
) -> Result<T, ListError> {
    let list = Listed::PilesNamed;
    list.one_each(numbers, passes)?;
    let indexes = list.indexes(numbers.iter().map(|&number| (number, dealing.piles())))?;
    let named: Vec<_> = indexes.into_iter().map(Pile::from_index).collect();
    find(&named).ok_or_else(|| {
        let changed = |pass: usize, pile| {
            [&named[..pass], &[Pile::from_index(pile)], &named[pass + 1..]].concat()
        };
        let mut one_changed = (0..passes)
            .rev()
            .flat_map(|pass| (0..dealing.piles()).map(move |pile| changed(pass, pile)));
        let nearest = one_changed.find(|other| find(other).is_some()).unwrap_or(sure_to_fit);
        ListError {
            list,
            fault: ListFault::NoCard,
            nearest: nearest.iter().map(|pile| pile.number()).collect(),
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;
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
        assert_eq!(nearest(u64::MAX, &[u64::MAX]), [(MAX_CARDS, vec![MAX_CARDS / 2])]);
    }

    #[test]
    fn a_bad_list_gets_the_nearest_good_one() {
        let fits = |named: &[Pile]| (named[0].number() + named[1].number() == 5).then_some(());
        let nearest = |numbers: &[u64], find: &dyn Fn(&[Pile]) -> Option<()>| {
            let fault =
                identify(face_up(9, 3), 2, numbers, find, vec![Pile::from_index(2); 2]).err();
            fault.map(|fault| fault.nearest)
        };
        assert_eq!(nearest(&[2, 3], &fits), None);
        assert_eq!(
            [nearest(&[2], &fits), nearest(&[0, 4], &fits)],
            [Some(vec![2, 1]), Some(vec![1, 3])]
        );
        assert_eq!(
            [nearest(&[3, 3], &fits), nearest(&[1, 2], &fits)],
            [Some(vec![3, 2]), Some(vec![3, 2])]
        );
        assert_eq!(nearest(&[1, 1], &fits), Some(vec![3, 3]));
    }
}
