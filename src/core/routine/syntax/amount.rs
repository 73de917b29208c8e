//! Numbers as they are written: `3`, `"ace" + 1`, `2 or 5..7`, `?`.
//!
//! An amount is a list of ranges whose ends are sums. A `Count` and a `PositionRef` each hold one,
//! but are read by different rules of grammar, and no statement can take the one for the other.

use std::ops::Deref;

use super::{Freedom, Kind, Name, Operand, OperandId, PileName, Side, Tags, Value, WordId};

pub type Amount = Operand<Alternative>;

/// How many cards, piles or rounds.
#[derive(Clone, Debug)]
pub struct Count(pub Amount);

impl Deref for Count {
    type Target = Amount;

    fn deref(&self) -> &Amount {
        &self.0
    }
}

/// Which card of the pile in the hands, counted from 1 at one side.
#[derive(Clone, Debug)]
pub struct PositionRef {
    pub number: Amount,
    pub side: Side,
}

/// One card, which nobody picks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardRef {
    Tagged(Tags),
    At { position: Term, side: Side, pile: PileName },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Number(i64),
    Word {
        letters: i64,
        id: WordId,
    },
    Name(Name),
    /// The cards now in the hands.
    All,
    /// The piles that this operand deals.
    AllPiles(OperandId),
    Size(PileName),
    Digits(Box<Term>),
    ValueOf(Box<CardRef>),
    CountOf(Kind, PileName),
    PositionOf(Box<CardRef>),
}

impl Term {
    /// Its value, if it is a number or a word.
    pub fn constant(&self) -> Option<Value> {
        match *self {
            Self::Number(number) => Some(Value::Number(number)),
            Self::Word { letters, id } => Some(Value::Word { letters, id }),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sum {
    pub first: Term,
    pub rest: Vec<(Sign, Term)>,
}

impl From<Term> for Sum {
    fn from(first: Term) -> Self {
        Self { first, rest: Vec::new() }
    }
}

impl Sum {
    /// A word on its own stays a word. `too_large` is the error for a total that overflows.
    pub fn value<E>(
        &self,
        known: impl Fn(&Term) -> Result<Value, E>,
        too_large: impl Fn() -> E,
    ) -> Result<Value, E> {
        self.rest.iter().try_fold(known(&self.first)?, |total, (sign, term)| {
            let numbers = total.number().zip(known(term)?.number());
            let total = numbers.and_then(|(total, number)| match sign {
                Sign::Plus => total.checked_add(number),
                Sign::Minus => total.checked_sub(number),
            });
            total.map(Value::Number).ok_or_else(&too_large)
        })
    }

    /// Its value, if that is the same in every routine.
    pub fn constant(&self) -> Option<Value> {
        self.value(|term| term.constant().ok_or(()), || ()).ok()
    }

    pub fn number(&self) -> Option<i64> {
        self.constant()?.number()
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        [&self.first].into_iter().chain(self.rest.iter().map(|(_, term)| term))
    }
}

/// What stands between two `or`s: one value, or a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub first: Sum,
    pub last: Option<Sum>,
}

impl Alternative {
    pub fn one_to(last: Term) -> Self {
        Self { first: Term::Number(1).into(), last: Some(last.into()) }
    }

    /// Its one term, if that is all there is to it.
    pub fn term(&self) -> Option<&Term> {
        (self.last.is_none() && self.first.rest.is_empty()).then_some(&self.first.first)
    }

    pub fn sums(&self) -> impl Iterator<Item = &Sum> {
        [&self.first].into_iter().chain(&self.last)
    }
}

impl From<Term> for Alternative {
    fn from(term: Term) -> Self {
        Self { first: term.into(), last: None }
    }
}

impl Amount {
    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.among.iter().flat_map(Alternative::sums).flat_map(Sum::terms)
    }

    /// Its sum, if nobody picks.
    pub fn sum(&self) -> Option<&Sum> {
        self.fixed().map(|only| &only.first)
    }

    pub fn constant(&self) -> Option<Value> {
        self.sum()?.constant()
    }

    /// Its one term, if that is all there is to it.
    pub fn term(&self) -> Option<&Term> {
        self.fixed()?.term()
    }

    pub fn is_all(&self) -> bool {
        matches!(self.term(), Some(Term::All | Term::AllPiles(_)))
    }

    pub fn is_any(&self) -> bool {
        let [Alternative { first, last: Some(last) }] = &self.among[..] else { return false };
        self.freedom == Freedom::Choice
            && *first == Term::Number(1).into()
            && last.rest.is_empty()
            && matches!(last.first, Term::All | Term::AllPiles(_))
    }
}
