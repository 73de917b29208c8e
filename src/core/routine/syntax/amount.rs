//! Operands as they are written: `3`, `"ace" + 1`, `2 or 5..7`, `left or right`, `?`.
//!
//! They all have one shape, a list of ranges whose ends are sums. They differ in who picks.

use std::ops::Range;

use super::{Kind, Label, Name, PileId, Side, Tags};

/// The two ways to faro, and the two ways to gather in order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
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

/// What an operand comes to in one case. Values sort as solutions are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(i64),
    Word { letters: i64, label: Label },
    Way(Way),
    Pile(PileId),
}

impl Value {
    pub fn number(self) -> i64 {
        match self {
            Self::Number(number) | Self::Word { letters: number, .. } => number,
            Self::Way(_) | Self::Pile(_) => 0,
        }
    }

    pub fn pile(self) -> PileId {
        if let Self::Pile(pile) = self { pile } else { PileId::PACKET }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Value(Value),
    Name(Name),
    /// The cards now in the hands; or the piles, where one of a deal's piles is meant.
    All,
    /// The pile in the hands.
    Hand,
    Size(Box<Term>),
    Digits(Box<Term>),
    ValueOf(Box<CardRef>),
    Count(Kind, Box<Term>),
    Position(Box<CardRef>),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardRef {
    Tagged(Tags),
    At { position: Term, side: Side, pile: Term },
}

impl Term {
    pub const PACKET: Self = Self::Value(Value::Pile(PileId::PACKET));

    pub fn number(number: i64) -> Self {
        Self::Value(Value::Number(number))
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
            let (total, number) = (total.number(), known(term)?.number());
            let total = match sign {
                Sign::Plus => total.checked_add(number),
                Sign::Minus => total.checked_sub(number),
            };
            total.map(Value::Number).ok_or_else(&too_large)
        })
    }

    /// Its value, if that is the same in every routine.
    pub fn constant(&self) -> Option<Value> {
        self.value(|term| if let Term::Value(it) = term { Ok(*it) } else { Err(()) }, || ()).ok()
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
        Self { first: Term::number(1).into(), last: Some(last.into()) }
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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// There is one value.
    Fixed,
    /// The spectator picks, so every value must work.
    Choice,
    /// Nobody picks. In a claim such as `expect 12 or 13`, any value will do.
    AnyOf,
    /// We pick, so one value must work.
    Gap,
}

#[derive(Clone, Debug)]
pub struct Amount {
    pub freedom: Freedom,
    pub alternatives: Vec<Alternative>,
    /// Where it is in the statement's text.
    pub written: Range<usize>,
}

impl Amount {
    /// Their choice, unless there is only one value.
    pub fn among(alternatives: Vec<Alternative>, written: Range<usize>) -> Self {
        let is_fixed = matches!(alternatives[..], [Alternative { last: None, .. }]);
        let freedom = if is_fixed { Freedom::Fixed } else { Freedom::Choice };
        Self { freedom, alternatives, written }
    }

    pub fn is_gap(&self) -> bool {
        self.freedom == Freedom::Gap
    }

    pub fn gap_if(self, is_gap: bool) -> Self {
        Self { freedom: if is_gap { Freedom::Gap } else { self.freedom }, ..self }
    }

    /// One that is understood, and not written.
    pub fn implied(term: Term) -> Self {
        Self::among(vec![term.into()], 0..0)
    }

    pub fn terms(&self) -> impl Iterator<Item = &Term> {
        self.alternatives.iter().flat_map(Alternative::sums).flat_map(Sum::terms)
    }

    /// Its sum, if nobody picks.
    pub fn fixed(&self) -> Option<&Sum> {
        (self.freedom == Freedom::Fixed).then(|| &self.alternatives[0].first)
    }

    pub fn constant(&self) -> Option<Value> {
        self.fixed()?.constant()
    }

    /// Its one term, if that is all there is to it.
    pub fn term(&self) -> Option<&Term> {
        self.fixed().and(self.alternatives[0].term())
    }

    pub fn is_any(&self) -> bool {
        self.freedom == Freedom::Choice && self.alternatives == [Alternative::one_to(Term::All)]
    }
}
