//! The values that an operand can take in one case. A range is never written out, however long.

use std::collections::BTreeSet;
use std::slice;

use crate::core::routine::syntax::Value;

/// One value of any sort, or the numbers from the first to the second.
pub type Run = (Value, i64);

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Options {
    /// Most operands, which so need no list.
    Single(Run),
    Several(Vec<Run>),
}

impl From<Value> for Options {
    fn from(value: Value) -> Self {
        Self::Single((value, value.number()))
    }
}

fn count(&(first, last): &Run) -> u64 {
    last.abs_diff(first.number()).saturating_add(1)
}

fn nth(&(first, _): &Run, index: u64) -> Value {
    if index == 0 { first } else { Value::Number(first.number().saturating_add_unsigned(index)) }
}

impl Options {
    /// Each once, ascending.
    pub fn of(values: impl Iterator<Item = Value>) -> Self {
        let values = Vec::from_iter(BTreeSet::from_iter(values));
        let runs = values.chunk_by(|&one, &next| {
            matches!(one, Value::Number(_)) && next == Value::Number(one.number() + 1)
        });
        Self::Several(runs.map(|run| (run[0], run[run.len() - 1].number())).collect())
    }

    pub fn runs(&self) -> &[Run] {
        match self {
            Self::Single(run) => slice::from_ref(run),
            Self::Several(runs) => runs,
        }
    }

    pub fn count(&self) -> u64 {
        self.runs().iter().map(count).fold(0, u64::saturating_add)
    }

    /// In the order written.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.runs().iter().flat_map(|run| (0..count(run)).map(|index| nth(run, index)))
    }

    /// `index` is below the count.
    pub fn nth(&self, mut index: u64) -> Value {
        let is_within = |run: &&Run| index.checked_sub(count(run)).map(|it| index = it).is_none();
        let run = self.runs().iter().find(is_within);
        nth(run.expect("there are that many"), index)
    }

    pub fn has(&self, value: Value) -> bool {
        self.runs().iter().any(|&(first, last)| match (first, value) {
            (Value::Number(first), Value::Number(number)) => (first..=last).contains(&number),
            _ => first == value,
        })
    }

    /// Narrowed to `value`, or to nothing if it is not among them.
    pub fn only(&self, value: Value) -> Self {
        if self.has(value) { value.into() } else { Self::Several(Vec::new()) }
    }

    pub fn filter(&self, is_kept: impl Fn(&Value) -> bool) -> Self {
        Self::Several(self.values().filter(is_kept).map(|it| (it, it.number())).collect())
    }

    /// Whether it has a number from `low` to `high`.
    pub fn meets(&self, low: i64, high: i64) -> bool {
        self.runs().iter().any(|&(first, last)| first.number() <= high && low <= last)
    }
}
