//! Why a request cannot stand: one of the errors that every trick can have, or one of its own.

use super::bounds::BoundsError;
use super::deck::{DeckError, ListError};
use super::routine::reveal::RevealError;

#[derive(Debug, PartialEq, Eq)]
pub enum RequestError<Own> {
    Bounds(BoundsError),
    Deck(DeckError),
    List(ListError),
    /// Those of a reveal bring no card to the top for sure.
    Moves(Box<RevealError>),
    Own(Own),
}

impl<Own> From<BoundsError> for RequestError<Own> {
    fn from(error: BoundsError) -> Self {
        Self::Bounds(error)
    }
}

impl<Own> From<DeckError> for RequestError<Own> {
    fn from(error: DeckError) -> Self {
        Self::Deck(error)
    }
}

impl<Own> From<ListError> for RequestError<Own> {
    fn from(error: ListError) -> Self {
        Self::List(error)
    }
}
