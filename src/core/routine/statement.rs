//! What one line of a routine says. docs/routines.md has the words, which can never change.
//!
//! A routine is a flat list of these. A loop and its `end` point at each other.

use super::amount::{Amount, Freedom, Label, Name, Operand, Value};
use crate::core::pass::Deal;

#[derive(Clone, Debug)]
pub struct Statement {
    pub line: usize,
    /// As it was typed, with no comment.
    pub text: String,
    pub action: Action,
    /// In the order written, which is the order in which they are chosen.
    pub amounts: Vec<Amount>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Cards,
    Pattern(Vec<Label>),
    LookAt(Side),
    Let(Name),
    Ask(Name),
    Loop {
        rounds: Rounds,
        end: usize,
    },
    End {
        start: usize,
    },
    Move(Verb),
    /// Follows every riffle and shuffle, and is met once for each card that there is a choice of.
    Mix,
    Claim(Claim),
}

/// The end of the packet that an amount is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
}

#[derive(Clone, Debug)]
pub enum Rounds {
    Counted {
        left: Name,
    },
    /// `before` is the number of cards when the round began.
    Until {
        floor: Name,
        before: Name,
    },
    For {
        name: Name,
        round: Name,
        words: Vec<Value>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verb {
    Cut(Side),
    Discard(Side),
    DealAndDrop,
    DealAndReplace,
    DealAndRiffle,
    Shuffle,
    TurnOver,
    Bury,
    Faro,
    Milk,
    /// With the side that the second card goes to.
    Monge(Side),
    DownUnder,
    UnderDown,
    Tantalizer,
    Piles(Deal, Pickup),
}

/// What becomes of the piles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pickup {
    TheirsAt,
    InOrder,
    KeepPile,
    KeepTheirs,
}

#[derive(Clone, Debug)]
pub enum Claim {
    At(Side),
    Reversed,
    FaceUp,
    Together,
    Groups(Marks),
    Show(Operand),
}

/// How the marks within each group are claimed to be.
#[derive(Clone, Copy, Debug)]
pub enum Marks {
    Different,
    Matching,
}

impl Statement {
    pub fn has_gap(&self) -> bool {
        self.gaps().next().is_some()
    }

    /// The indexes of the amounts that are gaps.
    pub fn gaps(&self) -> impl Iterator<Item = usize> {
        (0..self.amounts.len()).filter(|&index| self.amounts[index].freedom == Freedom::Gap)
    }
}

impl Verb {
    /// Whether an `Action::Mix` follows it.
    pub fn mixes(self) -> bool {
        matches!(self, Self::DealAndRiffle | Self::Shuffle)
    }
}

impl Action {
    pub fn can_discard(&self) -> bool {
        use {Pickup::*, Verb::*};
        matches!(
            self,
            Self::Claim(Claim::Show(_))
                | Self::Move(Discard(_) | DownUnder | UnderDown | Tantalizer)
                | Self::Move(Piles(_, KeepPile | KeepTheirs))
        )
    }

    /// Whether the spectator has to say which pile holds their card.
    pub fn asks_which_pile(&self) -> bool {
        matches!(self, Self::Move(Verb::Piles(_, Pickup::TheirsAt | Pickup::KeepTheirs)))
    }
}
