//! How the card is shown, once a plan has put it where it belongs.

use std::rc::Rc;

use super::bounds::Quantity;
use super::error::RequestError;
use super::position::{Position, Span};
use super::routine::reveal::RevealMoves;
use super::spelling::Spelling;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Reveal {
    /// By counting down to wherever it is.
    #[default]
    Count,
    /// At a number that they name.
    Number(u64),
    /// On the last letter of a name.
    Name(Spelling),
    /// On top, or alone, after some moves.
    Moves(Rc<RevealMoves>),
}

impl Reveal {
    /// Where the card must lie in a packet of this many. Nearly always there is just one such
    /// position, and a plain count asks for none.
    pub fn targets<Own>(&self, cards: u64) -> Result<Vec<Position>, RequestError<Own>> {
        Ok(match self {
            Self::Count => Vec::new(),
            Self::Number(number) => vec![Quantity::Target.in_packet(*number, cards)?],
            Self::Name(name) => vec![Quantity::Letters.in_packet(name.cards(), cards)?],
            Self::Moves(moves) => moves.positions(cards).map_err(RequestError::Moves)?,
        })
    }

    /// Whether it finds a card that ends anywhere in `end`, of one or two positions.
    pub fn suits(&self, end: Span, targets: &[Position]) -> bool {
        match self {
            Self::Count => true,
            Self::Moves(_) => end.positions().all(|position| targets.contains(&position)),
            _ => targets == [end.first],
        }
    }

    /// Whether it can as well show the card after its target, as any count can.
    pub fn can_take_next(&self) -> bool {
        !matches!(self, Self::Moves(_))
    }
}
