//! What makes a case fail: a move that cannot be made, or a claim that is false.

use super::amount::{Label, Value};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mishap {
    NoCards,
    BelowZero(i64),
    /// With the number that the move needs.
    TooFewCards(u64),
    NoSuchPosition(i64),
    CannotDeal {
        piles: i64,
    },
    NoSuchPile {
        pile: i64,
        piles: u64,
    },
    /// A range with nothing in it, a gap filled from outside its range, or a sum that overflows.
    NoValue,
    /// Their card has left the packet.
    Gone,
    Elsewhere,
    /// Only one of their cards is left to lie next to another.
    Alone,
    Apart,
    NotReversed,
    FaceUp {
        found: usize,
    },
    EmptyGroups,
    /// The group that starts at this index has the mark twice.
    Repeats {
        start: usize,
        mark: Label,
    },
    Differs {
        start: usize,
        mark: Label,
        other: Label,
    },
    OtherCard {
        found: Value,
        wanted: Value,
    },
    /// A round of `repeat until` left as many cards as it found, so it could do so for ever.
    Endless,
}
