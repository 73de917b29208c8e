//! The amounts in a routine, as they are written: `3`, `"ace" + 1`, `2 or 5..7`, `?`.
//!
//! They all have one shape, a list of ranges whose ends are sums. They differ in who picks.

use std::ops::Range;

/// A word of the routine's `Vocabulary`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Label(pub u32);

/// A name of the routine's `Vocabulary`. Loops keep their counts under names of their own.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub u32);

impl Name {
    /// How many cards there were at the start.
    pub const CARDS: Self = Self(0);
}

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

/// What an amount comes to in one case. Values sort as solutions are listed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Value {
    Number(i64),
    Word {
        letters: i64,
        label: Label,
    },
    Way(Way),
    /// In a riffle or a shuffle of `cards`, with `held` in hand, the card at index `from` comes
    /// next, at index `to`.
    Laid {
        from: u16,
        to: u16,
        held: u16,
        cards: u16,
    },
}

impl Value {
    pub fn number(self) -> i64 {
        match self {
            Self::Number(number) | Self::Word { letters: number, .. } => number,
            Self::Way(_) | Self::Laid { .. } => 0,
        }
    }
}

/// The values of a statement's amounts. None has more than two.
pub type Values = [Value; 2];
pub const NO_VALUES: Values = [Value::Number(0); 2];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operand {
    Value(Value),
    Name(Name),
    /// The cards now in the packet; or the piles, where a pile is meant.
    All,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Formula {
    pub first: Operand,
    pub rest: Vec<(Sign, Operand)>,
}

impl From<Operand> for Formula {
    fn from(first: Operand) -> Self {
        Self { first, rest: Vec::new() }
    }
}

impl Formula {
    /// `None` if `known` lacks an operand, or the total overflows. A word on its own stays a word.
    pub fn value(&self, known: impl Fn(Operand) -> Option<Value>) -> Option<Value> {
        self.rest.iter().try_fold(known(self.first)?, |total, &(sign, operand)| {
            let (total, number) = (total.number(), known(operand)?.number());
            let total = match sign {
                Sign::Plus => total.checked_add(number),
                Sign::Minus => total.checked_sub(number),
            };
            total.map(Value::Number)
        })
    }

    /// Its value, if that is the same in every routine.
    pub fn constant(&self) -> Option<Value> {
        self.value(|operand| if let Operand::Value(value) = operand { Some(value) } else { None })
    }

    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        [self.first].into_iter().chain(self.rest.iter().map(|&(_, operand)| operand))
    }
}

/// What stands between two `or`s: one value, or a range.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alternative {
    pub first: Formula,
    pub last: Option<Formula>,
}

impl Alternative {
    pub fn one_to(last: Operand) -> Self {
        Self { first: Operand::Value(Value::Number(1)).into(), last: Some(last.into()) }
    }

    pub fn sums(&self) -> impl Iterator<Item = &Formula> {
        [&self.first].into_iter().chain(&self.last)
    }
}

impl From<Operand> for Alternative {
    fn from(operand: Operand) -> Self {
        Self { first: operand.into(), last: None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Freedom {
    /// There is one value.
    Fixed,
    /// The spectator picks, so every value must work.
    Choice,
    /// Nobody picks. In a claim such as `expect 12 or 13`, any value will do.
    Either,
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
    pub fn operands(&self) -> impl Iterator<Item = Operand> {
        self.alternatives.iter().flat_map(Alternative::sums).flat_map(Formula::operands)
    }
}
