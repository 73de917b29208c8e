//! What may follow `expect`, `if` and `repeat until`. A claim is about the pile in the hands.

use std::cmp::Ordering;

use super::{
    Amount, AnyOperand, CardRef, Count, FaceRef, FaceTerm, Kind, NO_OPERANDS, OwnOperands,
    PositionRef, Term, one, two,
};

#[derive(Clone, Debug)]
pub struct Claim {
    pub test: Test,
    pub is_negated: bool,
}

#[derive(Clone, Debug)]
pub enum Test {
    /// Their card is there.
    At(PositionRef),
    Reversed,
    FaceUp(Count),
    Together,
    Groups {
        grouping: Grouping,
        size: Count,
    },
    /// With the number of cards at the start.
    SameOrder(Term),
    Is(CardRef, Kind),
    /// `expect CARD is ?`: a gap, which must come to the face of that card.
    Named(FaceRef),
    /// The first is the second, or one of the cards that it stands for.
    SameFace(FaceTerm, FaceTerm),
    Matches(CardRef, CardRef),
    NextTo(CardRef, CardRef),
    Compare {
        left: Amount,
        ordering: Ordering,
        right: Amount,
    },
}

/// How the marks within each group are claimed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Different,
    Matching,
}

impl Test {
    pub(super) fn operands(&self) -> OwnOperands<'_> {
        match self {
            Self::At(position) => one(position),
            Self::FaceUp(count) | Self::Groups { grouping: _, size: count } => one(count),
            Self::Compare { left, ordering: _, right } => two(left, right),
            Self::Named(face) => one(AnyOperand::Face(face)),
            Self::Reversed
            | Self::Together
            | Self::SameOrder(_)
            | Self::Is(..)
            | Self::SameFace(..)
            | Self::Matches(..)
            | Self::NextTo(..) => NO_OPERANDS,
        }
    }
}
