//! The values that an operand can take in one case. A range is never written out, however long.

use std::collections::BTreeSet;
use std::slice;

use crate::core::routine::syntax::Value;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Run {
    /// From the first to the second.
    Numbers(i64, i64),
    /// A word, a pile or a way.
    Other(Value),
}

impl From<Value> for Run {
    fn from(value: Value) -> Self {
        if let Value::Number(number) = value {
            Self::Numbers(number, number)
        } else {
            Self::Other(value)
        }
    }
}

impl Run {
    /// The least and the most that it counts as.
    pub fn bounds(self) -> Option<(i64, i64)> {
        match self {
            Self::Numbers(first, last) => Some((first, last)),
            Self::Other(value) => value.number().map(|letters| (letters, letters)),
        }
    }

    fn count(self) -> u64 {
        match self {
            Self::Numbers(first, last) => last.abs_diff(first).saturating_add(1),
            Self::Other(_) => 1,
        }
    }

    pub fn nth(self, index: u64) -> Value {
        match self {
            Self::Numbers(first, _) => Value::Number(first.saturating_add_unsigned(index)),
            Self::Other(value) => value,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Options {
    /// Most operands, which so need no list.
    Single(Run),
    Several(Vec<Run>),
}

impl From<Value> for Options {
    fn from(value: Value) -> Self {
        Self::Single(value.into())
    }
}

impl FromIterator<Value> for Options {
    fn from_iter<I: IntoIterator<Item = Value>>(values: I) -> Self {
        Self::Several(values.into_iter().map(Run::from).collect())
    }
}

impl Options {
    pub const NONE: Self = Self::Several(Vec::new());

    /// Each once, ascending.
    pub fn sorted(values: impl Iterator<Item = Value>) -> Self {
        let mut runs = Vec::new();
        for value in BTreeSet::from_iter(values) {
            match (runs.last_mut(), value) {
                (Some(Run::Numbers(_, last)), Value::Number(next)) if next - 1 == *last => {
                    *last = next
                }
                _ => runs.push(value.into()),
            }
        }
        Self::Several(runs)
    }

    pub fn runs(&self) -> &[Run] {
        match self {
            Self::Single(run) => slice::from_ref(run),
            Self::Several(runs) => runs,
        }
    }

    pub fn count(&self) -> u64 {
        self.runs().iter().map(|run| run.count()).fold(0, u64::saturating_add)
    }

    /// In the order written.
    pub fn values(&self) -> impl Iterator<Item = Value> {
        self.runs().iter().flat_map(|run| (0..run.count()).map(|index| run.nth(index)))
    }

    /// `index` is below the count.
    pub fn nth(&self, mut index: u64) -> Value {
        let is_within = |run: &&Run| index.checked_sub(run.count()).map(|it| index = it).is_none();
        let run = self.runs().iter().find(is_within);
        run.expect("there are that many").nth(index)
    }

    pub fn has(&self, value: Value) -> bool {
        self.runs().iter().any(|&run| match (run, value) {
            (Run::Numbers(first, last), Value::Number(number)) => (first..=last).contains(&number),
            _ => run == Run::Other(value),
        })
    }

    /// Narrowed to `value`, or to nothing if it is not among them.
    pub fn only(&self, value: Value) -> Self {
        if self.has(value) { value.into() } else { Self::NONE }
    }

    pub fn filter(&self, is_kept: impl Fn(&Value) -> bool) -> Self {
        self.values().filter(is_kept).collect()
    }

    /// The first and the last of each run.
    pub fn ends(&self) -> Self {
        let ends = |run: &Run| {
            [run.nth(0), run.nth(run.count() - 1)].into_iter().take(run.count() as usize)
        };
        self.runs().iter().flat_map(ends).collect()
    }

    /// The first that is written, as a number.
    pub fn first_number(&self) -> Option<i64> {
        Some(self.runs().first()?.bounds()?.0)
    }

    fn bounds(&self) -> impl Iterator<Item = (i64, i64)> {
        self.runs().iter().filter_map(|run| run.bounds())
    }

    /// Whether it has a number from `low` to `high`.
    pub fn meets(&self, low: i64, high: i64) -> bool {
        self.bounds().any(|(first, last)| first <= high && low <= last)
    }

    /// Whether the two have a number in common.
    pub fn overlaps(&self, other: &Self) -> bool {
        if self.runs().len() == 1 || other.runs().len() == 1 {
            return self.bounds().any(|(first, last)| other.meets(first, last));
        }
        // Taken by their starts, a run overlaps if it starts before the other side has ended.
        let mut runs =
            Vec::from_iter(self.bounds().map(|it| (it, 0)).chain(other.bounds().map(|it| (it, 1))));
        runs.sort_unstable();
        let mut ends = [None; 2];
        runs.into_iter().any(|((first, last), side)| {
            ends[side] = ends[side].max(Some(last));
            ends[1 - side] >= Some(first)
        })
    }

    /// Whether some number of it is below some number of `other`.
    pub fn is_ever_below(&self, other: &Self) -> bool {
        let least = self.bounds().map(|(first, _)| first).min();
        least.is_some_and(|least| other.bounds().any(|(_, last)| least < last))
    }
}
