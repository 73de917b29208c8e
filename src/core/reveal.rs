//! How the card is shown, once a plan has put it where it belongs.

use super::bounds::{OutOfBounds, Quantity};
use super::position::{Position, Span};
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
}

impl Reveal {
    /// Where the card must lie in a packet of this many. `None` if anywhere will do.
    pub fn target(&self, cards: u64) -> Result<Option<Position>, OutOfBounds> {
        match self {
            Self::Count => Ok(None),
            Self::Number(number) => Quantity::Target.in_packet(*number, cards).map(Some),
            Self::Name(name) => Quantity::Letters.in_packet(name.cards(), cards).map(Some),
        }
    }

    /// Whether it finds a card that ends anywhere in `end`, of one or two positions. A count can
    /// turn up its last card or the next, so it takes the position after the target too.
    pub fn suits(&self, end: Span, cards: u64) -> bool {
        self.target(cards).is_ok_and(|target| target.is_none_or(|target| target == end.first))
    }
}
