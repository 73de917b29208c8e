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
    /// The cards in the pile that this operand names.
    AllOf(OperandId),
    Size(PileName),
    Digits(Box<Term>),
    ValueOf(Box<CardRef>),
    CountOf(Kind, PileName),
    PositionOf(Box<CardRef>),
    SumOf(PileName),
    Product(Vec<Term>),
    /// The remainder of the first, from 0 to one less than the second.
    Mod(Box<[Term; 2]>),
    Bracketed(Box<Sum>),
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

    /// `known` gives the value of each term that is made of no others. `no_value` is the error for
    /// a number that overflows, or a remainder that there cannot be.
    pub fn value<E>(
        &self,
        known: &impl Fn(&Term) -> Result<Value, E>,
        no_value: &impl Fn() -> E,
    ) -> Result<Value, E> {
        let number = |term: &Term| term.value(known, no_value)?.number().ok_or_else(no_value);
        match self {
            Self::Product(factors) => {
                let times = |product: i64, factor| {
                    product.checked_mul(number(factor)?).ok_or_else(no_value)
                };
                factors.iter().try_fold(1, times).map(Value::Number)
            }
            Self::Mod(terms) => match (number(&terms[0])?, number(&terms[1])?) {
                (number, divisor @ 1..) => Ok(Value::Number(number.rem_euclid(divisor))),
                _ => Err(no_value()),
            },
            Self::Bracketed(sum) => sum.value(known, no_value),
            _ => known(self),
        }
    }

    /// Itself, or those that it is worked out from by arithmetic.
    fn leaves(&self) -> Box<dyn Iterator<Item = &Term> + '_> {
        match self {
            Self::Product(terms) => Box::new(terms.iter().flat_map(Self::leaves)),
            Self::Mod(terms) => Box::new(terms.iter().flat_map(Self::leaves)),
            Self::Bracketed(sum) => Box::new(sum.terms()),
            _ => Box::new([self].into_iter()),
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
    /// As for a term. A word on its own stays a word.
    pub fn value<E>(
        &self,
        known: &impl Fn(&Term) -> Result<Value, E>,
        no_value: &impl Fn() -> E,
    ) -> Result<Value, E> {
        self.rest.iter().try_fold(self.first.value(known, no_value)?, |total, (sign, term)| {
            let numbers = total.number().zip(term.value(known, no_value)?.number());
            let total = numbers.and_then(|(total, number)| match sign {
                Sign::Plus => total.checked_add(number),
                Sign::Minus => total.checked_sub(number),
            });
            total.map(Value::Number).ok_or_else(no_value)
        })
    }

    /// Its value, if that is the same in every routine.
    pub fn constant(&self) -> Option<Value> {
        self.value(&|term| term.constant().ok_or(()), &|| ()).ok()
    }

    pub fn number(&self) -> Option<i64> {
        self.constant()?.number()
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        [&self.first]
            .into_iter()
            .chain(self.rest.iter().map(|(_, term)| term))
            .flat_map(Term::leaves)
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
        matches!(self.term(), Some(Term::All | Term::AllPiles(_) | Term::AllOf(_)))
    }

    pub fn is_any(&self) -> bool {
        let [Alternative { first, last: Some(last) }] = &self.among[..] else { return false };
        self.freedom == Freedom::Choice
            && *first == Term::Number(1).into()
            && last.rest.is_empty()
            && matches!(last.first, Term::All | Term::AllPiles(_) | Term::AllOf(_))
    }
}
