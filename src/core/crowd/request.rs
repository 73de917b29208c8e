//! A crowd's deck and answers as they were given, made valid or told why not.

use super::{Answer, Crowd};
use crate::core::bounds::Quantity;
use crate::core::deck::{self, Deck, ListError};
use crate::core::error::RequestError;
use crate::core::pass::Deal;
use crate::core::position::Pile;

const MOST_CARDS: u64 = 10_000;

pub struct Request {
    pub cards: u64,
    pub piles: u64,
    pub deal: Deal,
}

/// What one of several spectators, from 1, named is at fault.
#[derive(Debug, PartialEq, Eq)]
pub struct SpectatorError(pub usize, pub ListError);

impl Request {
    pub fn crowd(self) -> Result<Crowd, RequestError<SpectatorError>> {
        let cards = Quantity::Cards.within(self.cards, 4..=MOST_CARDS)?;
        Ok(Crowd::new(Deck { cards, piles: vec![self.piles] }.dealings(self.deal.into())?[0]))
    }
}

impl Crowd {
    /// For each spectator in turn. A list with all the answers of several is taken as theirs.
    pub fn answers_to(
        &self,
        lists: &[Vec<u64>],
    ) -> Result<Vec<Answer>, RequestError<SpectatorError>> {
        let spectators = lists.iter().flat_map(|list| match list.len() % self.passes {
            0 => list.chunks(self.passes),
            _ => list.chunks(list.len()),
        });
        let is_alone = spectators.clone().count() == 1;
        let answer = |(spectator, numbers)| {
            let find = |named: &[Pile]| self.answer(named).cloned();
            let whose = |error| RequestError::Own(SpectatorError(spectator, error));
            let found = deck::identify(self.dealing, self.passes, numbers, find);
            found.map_err(|error| if is_alone { error.into() } else { whose(error) })
        };
        (1..).zip(spectators).map(answer).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::face_up;

    #[test]
    fn the_spectator_whose_answers_fit_no_card_is_named() {
        let crowd = Crowd::new(face_up(8, 3));
        for lists in [&[vec![1, 1], vec![3, 3]][..], &[vec![1, 1, 3, 3]]] {
            let error = crowd.answers_to(lists).err();
            assert!(matches!(error, Some(RequestError::Own(SpectatorError(2, _)))));
        }
        assert!(matches!(crowd.answers_to(&[vec![1, 1, 3]]), Err(RequestError::List(_))));
    }
}
