//! What one line of a routine says. docs/routines.md has the words, which can never change.
//!
//! A routine is a flat list of statements. A block and its `end` point at each other.
//!
//! Whatever gives a move or a claim its meaning matches on it with no `_` arm. So the compiler
//! lists every edit that a new one needs.

mod amount;
mod claim;
mod face;
mod kind;
mod moves;
mod operand;
mod pack;
mod sets;
mod value;
mod vocabulary;

pub use amount::{Alternative, Amount, CardRef, Count, PositionRef, Sign, Sum, Term};
pub use claim::{Claim, Grouping, Test};
pub use face::{Aspect, FaceRef, FaceTerm};
pub use kind::Kind;
pub use moves::{Move, Pickup, Swapped};
pub use operand::{AnyOperand, Freedom, Operand, OperandId, PileName, PileRef, Settled, WayRef};
pub use pack::Pack;
pub use sets::{CardSet, PileSet, Secrets, Tags};
pub use value::{Side, Value, Way};
pub use vocabulary::{Declaration, Mark, Name, PileId, Vocabulary, WordId, folded};

#[derive(Clone, Debug)]
pub struct Statement {
    pub line: usize,
    /// As it was typed, with no comment.
    pub text: String,
    /// The comments above it and after it.
    pub note: String,
    /// The pile in the hands, by `in`, `from` or `of`. Otherwise it is the packet.
    pub hand: PileRef,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub enum Action {
    Words(Words, String),
    Cards(Count),
    Pack(Pack),
    Courts(i64),
    Pattern(Vec<Mark>),
    /// `None` is any card.
    Stack(Vec<Option<Mark>>, Side),
    /// `look at` and `note`: the card there gets these tags.
    Remember(PositionRef, Tags),
    Let(Name, Given),
    Ask(Name, Given),
    Move(Move),
    Show(Shown),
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
    /// The author's own sentence for the statements after it.
    Step(Doer),
}

/// The word that opens such a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Doer {
    They,
    You,
    Secretly,
}

/// What a name is given.
#[derive(Clone, Debug)]
pub enum Given {
    Amount(Amount),
    Pile(PileRef),
    Face(FaceRef),
}

/// What `show` says that a card is.
#[derive(Clone, Copy, Debug)]
pub enum Shown {
    Word(Value),
    Named(Name),
}

/// Loops keep their counts under names of their own.
#[derive(Clone, Debug)]
pub enum Block {
    Repeat {
        rounds: Count,
        left: Name,
    },
    UntilLeft {
        cards: Count,
        floor: Name,
        before: Name,
    },
    Until(Claim),
    For {
        name: Name,
        round: Name,
        words: Vec<Value>,
    },
    If(Claim),
    /// The ways are numbered from 1.
    Either {
        way: Amount,
    },
}

/// A statement's operands, but for the pile in the hands and the piles that cards go to.
type OwnOperands<'a> = [Option<AnyOperand<'a>>; 4];

const NO_OPERANDS: OwnOperands = [None; 4];

fn one<'a>(operand: impl Into<AnyOperand<'a>>) -> OwnOperands<'a> {
    [Some(operand.into()), None, None, None]
}

fn two<'a>(first: impl Into<AnyOperand<'a>>, second: impl Into<AnyOperand<'a>>) -> OwnOperands<'a> {
    [Some(first.into()), Some(second.into()), None, None]
}

impl Statement {
    /// In the order in which they are settled, which is that of their ids.
    pub fn operands(&self) -> impl Iterator<Item = AnyOperand<'_>> {
        (0..).map_while(|index| self.operand(index))
    }

    #[inline]
    pub fn operand(&self, index: usize) -> Option<AnyOperand<'_>> {
        let Some(after_hand) = index.checked_sub(1) else { return Some((&self.hand).into()) };
        let own = self.action.operands();
        let target =
            || self.targets().get(after_hand - own.iter().flatten().count()).map(Into::into);
        let operand = own.get(after_hand).copied().flatten().or_else(target);
        operand.inspect(|it| debug_assert_eq!(it.id().index, index))
    }

    pub fn amounts(&self) -> impl Iterator<Item = &Amount> {
        self.action.operands().into_iter().flatten().filter_map(AnyOperand::amount)
    }

    pub fn gaps(&self) -> impl Iterator<Item = AnyOperand<'_>> {
        self.operands().filter(|operand| operand.freedom() == Freedom::Gap)
    }

    pub fn choices(&self) -> impl Iterator<Item = AnyOperand<'_>> {
        self.operands().filter(|operand| operand.freedom() == Freedom::Choice)
    }

    pub fn has_gap(&self) -> bool {
        self.gaps().next().is_some()
    }

    pub fn has_choice(&self) -> bool {
        self.choices().next().is_some()
    }

    /// The piles that its cards go to.
    pub fn targets(&self) -> &[PileRef] {
        self.action.as_move().map_or(&[], Move::targets)
    }
}

impl Action {
    fn operands(&self) -> OwnOperands<'_> {
        match self {
            Self::Cards(count)
            | Self::Block(
                Block::Repeat { rounds: count, .. } | Block::UntilLeft { cards: count, .. },
                _,
            ) => one(count),
            Self::Remember(position, _) => one(position),
            Self::Let(_, given) | Self::Ask(_, given) => one(given.operand()),
            Self::Move(movement) => movement.operands(),
            Self::Expect(claim) | Self::Block(Block::If(claim) | Block::Until(claim), _) => {
                claim.test.operands()
            }
            Self::Block(Block::Either { way }, _) => one(way),
            Self::Words(..)
            | Self::Pack(_)
            | Self::Courts(_)
            | Self::Pattern(_)
            | Self::Stack(..)
            | Self::Show(_)
            | Self::Block(Block::For { .. }, _)
            | Self::Else(_)
            | Self::End(_) => NO_OPERANDS,
        }
    }

    pub fn as_move(&self) -> Option<&Move> {
        if let Self::Move(movement) = self { Some(movement) } else { None }
    }

    /// Whether it is only said, or settled once for all, and so is never done with the cards.
    pub fn is_declaration(&self) -> bool {
        matches!(self, Self::Words(..) | Self::Pack(_) | Self::Courts(_))
    }

    pub fn is_claim(&self) -> bool {
        matches!(self, Self::Expect(_) | Self::Show(_))
    }

    pub fn moves_cards(&self) -> bool {
        matches!(self, Self::Move(_) | Self::Show(_))
    }

    /// Whether it is a set-up or a glimpse, which the spectator must not see.
    pub fn is_preparation(&self) -> bool {
        matches!(self, Self::Pattern(_) | Self::Stack(..))
            || matches!(self, Self::Remember(_, tags) if !tags.meets(Tags::THEIRS))
    }

    pub fn shrinks(&self) -> bool {
        self.as_move().is_some_and(Move::shrinks) || matches!(self, Self::Show(_))
    }

    pub fn mixes(&self) -> bool {
        self.as_move().is_some_and(Move::mixes)
    }

    pub fn asks_which_pile(&self) -> bool {
        self.as_move().is_some_and(Move::asks_which_pile)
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

impl Given {
    pub fn operand(&self) -> AnyOperand<'_> {
        match self {
            Self::Amount(amount) => amount.into(),
            Self::Pile(pile) => pile.into(),
            Self::Face(face) => AnyOperand::Face(face),
        }
    }
}

impl Block {
    pub fn is_loop(&self) -> bool {
        !matches!(self, Self::If(_) | Self::Either { .. })
    }
}
