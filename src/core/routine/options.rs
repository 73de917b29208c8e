//! The values that an amount can take in one case. A range is never written out, however long.

use std::slice;

use super::amount::{Alternative, Operand, Value};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Stretch {
    One(Value),
    Numbers { first: i64, last: i64 },
}

impl Stretch {
    /// `None` for an empty range.
    pub fn of(alternative: &Alternative, known: impl Fn(Operand) -> Option<Value>) -> Option<Self> {
        let first = alternative.first.value(&known)?;
        let Some(last) = &alternative.last else { return Some(Self::One(first)) };
        let (first, last) = (first.number(), last.value(known)?.number());
        (first <= last).then_some(Self::Numbers { first, last })
    }

    fn count(self) -> u64 {
        match self {
            Self::One(_) => 1,
            Self::Numbers { first, last } => last.abs_diff(first).saturating_add(1),
        }
    }

    fn nth(self, index: u64) -> Value {
        match self {
            Self::One(value) => value,
            Self::Numbers { first, .. } => Value::Number(first.saturating_add_unsigned(index)),
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub enum Options {
    /// Most amounts, which so need no list.
    Single(Stretch),
    Several(Vec<Stretch>),
}

impl From<Value> for Options {
    fn from(value: Value) -> Self {
        Self::Single(Stretch::One(value))
    }
}

impl Options {
    pub const NONE: Self = Self::Several(Vec::new());

    fn stretches(&self) -> &[Stretch] {
        match self {
            Self::Single(stretch) => slice::from_ref(stretch),
            Self::Several(stretches) => stretches,
        }
    }

    pub fn count(&self) -> u64 {
        self.stretches().iter().fold(0, |count, stretch| count.saturating_add(stretch.count()))
    }

    /// In the order written.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        let all = |&stretch: &Stretch| (0..stretch.count()).map(move |index| stretch.nth(index));
        self.stretches().iter().flat_map(all)
    }

    /// Narrowed to the one at `index`.
    pub fn nth(&self, mut index: u64) -> Self {
        for stretch in self.stretches() {
            match index.checked_sub(stretch.count()) {
                Some(later) => index = later,
                None => return stretch.nth(index).into(),
            }
        }
        Self::NONE
    }

    /// Narrowed to `value`, or to nothing if it is not among them.
    pub fn only(&self, value: Value) -> Self {
        let has = |stretch: &Stretch| match (*stretch, value) {
            (Stretch::One(one), _) => one == value,
            (Stretch::Numbers { first, last }, Value::Number(n)) => (first..=last).contains(&n),
            (Stretch::Numbers { .. }, _) => false,
        };
        if self.stretches().iter().any(has) { value.into() } else { Self::NONE }
    }

    /// Narrowed to those in a sorted list.
    pub fn among(&self, sorted: &[Value]) -> Self {
        let kept = self.values().filter(|value| sorted.binary_search(value).is_ok());
        Self::Several(kept.map(Stretch::One).collect())
    }

    pub fn has_number(&self, number: i64) -> bool {
        self.stretches().iter().any(|stretch| match *stretch {
            Stretch::One(one) => one.number() == number,
            Stretch::Numbers { first, last } => (first..=last).contains(&number),
        })
    }
}
