//! What an operand comes to in one case.

use super::{CardSet, PileId, WordId};

/// Values sort as solutions are listed.
///
/// No part is aligned to less than four bytes: one packed against the tag makes every copy slow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(i64),
    Word {
        letters: i64,
        id: WordId,
    },
    Way(Way),
    Pile(PileId),
    /// A card, a suit or a colour.
    Face(CardSet),
}

impl Value {
    /// A word counts its letters.
    pub fn number(self) -> Option<i64> {
        match self {
            Self::Number(number) | Self::Word { letters: number, .. } => Some(number),
            Self::Way(_) | Self::Pile(_) | Self::Face(_) => None,
        }
    }

    pub fn pile(self) -> Option<PileId> {
        if let Self::Pile(pile) = self { Some(pile) } else { None }
    }
}

/// The two ways to faro, and the two ways to gather in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))] // See `Value`.
pub enum Way {
    Out,
    In,
    Left,
    Right,
}

impl Way {
    pub fn keyword(self) -> &'static str {
        ["out", "in", "left", "right"][self as usize]
    }
}

/// An end of a pile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
}

impl Side {
    pub fn other(self) -> Self {
        if self == Self::Top { Self::Bottom } else { Self::Top }
    }

    pub fn keyword(self) -> &'static str {
        if self == Self::Top { "top" } else { "bottom" }
    }
}
