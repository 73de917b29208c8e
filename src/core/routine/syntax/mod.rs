//! What one line of a routine says. docs/routines.md has the words, which can never change.
//!
//! A routine is a flat list of statements. A block and its `end` point at each other.

mod amount;
mod kind;
mod vocabulary;

use std::cmp::Ordering;

pub use amount::*;
pub use kind::{CardSet, Kind, Piles, Tags};
pub use vocabulary::{Label, Mark, Name, Naming, PileId, Vocabulary, folded};

use crate::core::pass::Deal;

#[derive(Clone, Debug)]
pub struct Statement {
    pub line: usize,
    /// As it was typed, with no comment.
    pub text: String,
    /// The comments above it and after it.
    pub note: String,
    pub action: Action,
    /// In the order in which they are settled. The first is always the pile in the hands.
    pub operands: Vec<Amount>,
}

#[derive(Clone, Debug)]
pub enum Action {
    Words(Words, String),
    Cards,
    Courts(i64),
    Pattern(Vec<Mark>),
    /// `None` is any card.
    Stack(Vec<Option<Mark>>, Side),
    /// `look at` and `note`.
    Tag(Tags, Side),
    Let(Name),
    Ask(Name),
    Move(Verb),
    Show(Term),
    Expect(Claim),
    /// With where each of its parts closes: at any `else` or `or`, and last at its `end`.
    Block(Block, Vec<usize>),
    /// `else` or `or`, with where its block opens.
    Else(usize),
    End(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Words {
    Title,
    Effect,
    Say,
}

/// The end of a pile that an amount is counted from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Top,
    Bottom,
}

/// Loops keep their counts under names of their own.
#[derive(Clone, Debug)]
pub enum Block {
    Repeat { left: Name },
    UntilLeft { floor: Name, before: Name },
    Until(Claim),
    For { name: Name, round: Name, words: Vec<Value> },
    If(Claim),
    Either,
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
    DealOnto,
    CutOnto(Side),
    Put(Side),
    Riffle,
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
pub struct Claim {
    pub test: Test,
    pub is_negated: bool,
}

#[derive(Clone, Debug)]
pub enum Test {
    At(Side),
    Reversed,
    FaceUp,
    Together,
    Groups(Grouping),
    SameOrder,
    Is(CardRef, Kind),
    Matches(CardRef, CardRef),
    NextTo(CardRef, CardRef),
    Compare(Ordering),
}

/// How the marks within each group are claimed to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grouping {
    Different,
    Matching,
}

impl Statement {
    pub fn has_gap(&self) -> bool {
        self.operands.iter().any(Amount::is_gap)
    }

    pub fn has_choice(&self) -> bool {
        self.operands.iter().any(|operand| operand.freedom == Freedom::Choice)
    }

    /// The operands that say where its cards go.
    pub fn targets(&self) -> &[Amount] {
        match self.action {
            Action::Move(Verb::DealOnto | Verb::CutOnto(_)) => &self.operands[2..],
            Action::Move(Verb::Put(_) | Verb::Riffle) => &self.operands[1..],
            _ => &[],
        }
    }
}

impl Action {
    pub fn is_claim(&self) -> bool {
        matches!(self, Self::Expect(_) | Self::Show(_))
    }

    pub fn moves_cards(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Show(_))
    }

    /// Whether the spectator must not know of it.
    pub fn is_secret(&self) -> bool {
        matches!(self, Self::Pattern(_) | Self::Stack(..))
            || matches!(self, Self::Tag(tags, _) if !tags.meets(Tags::THEIRS))
    }

    pub fn shrinks(&self) -> bool {
        matches!(self, Self::Move(verb) if verb.shrinks()) || matches!(self, Self::Show(_))
    }

    pub fn mixes(&self) -> bool {
        matches!(self, Self::Move(Verb::DealAndRiffle | Verb::Shuffle | Verb::Riffle))
    }

    /// Whether the spectator has to say which pile holds their card.
    pub fn asks_which_pile(&self) -> bool {
        matches!(self, Self::Move(Verb::Piles(_, Pickup::TheirsAt | Pickup::KeepTheirs)))
    }

    pub fn claim(&self) -> Option<&Claim> {
        match self {
            Self::Expect(claim) | Self::Block(Block::If(claim) | Block::Until(claim), _) => {
                Some(claim)
            }
            _ => None,
        }
    }
}

impl Verb {
    /// Whether cards can leave the pile in the hands.
    pub fn shrinks(self) -> bool {
        use Verb::*;
        matches!(
            self,
            Discard(_)
                | DownUnder
                | UnderDown
                | Tantalizer
                | DealOnto
                | CutOnto(_)
                | Put(_)
                | Riffle
        ) || matches!(self, Piles(_, Pickup::KeepPile | Pickup::KeepTheirs))
    }
}

impl Block {
    pub fn is_loop(&self) -> bool {
        !matches!(self, Self::If(_) | Self::Either)
    }
}
