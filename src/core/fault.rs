//! Why a request cannot stand: one of the faults that every trick can have, or one of its own.

use std::rc::Rc;

use super::bounds::OutOfBounds;
use super::deck::{DeckError, ListError};
use super::routine::finish::{Finish, NoPosition};

#[derive(Debug, PartialEq, Eq)]
pub enum Fault<Own> {
    Bounds(OutOfBounds),
    Deck(DeckError),
    List(ListError),
    /// Those of a reveal bring no card to the top for sure.
    Moves(Rc<Finish>, NoPosition),
    Own(Own),
}

impl<Own> From<OutOfBounds> for Fault<Own> {
    fn from(fault: OutOfBounds) -> Self {
        Self::Bounds(fault)
    }
}

impl<Own> From<DeckError> for Fault<Own> {
    fn from(fault: DeckError) -> Self {
        Self::Deck(fault)
    }
}

impl<Own> From<ListError> for Fault<Own> {
    fn from(fault: ListError) -> Self {
        Self::List(fault)
    }
}
