//! The one budget that bounds the time and the memory of a proof or a search.
//!
//! Work is counted, never timed, so a routine gets the same answer on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A unit is about the work of following one card through one move.
pub const WORK: u64 = 200_000_000;
/// The bytes of cases that may be in hand at once.
pub const MEMORY: usize = 300_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Work,
    Moves,
    /// A round of `repeat until` discarded nothing.
    Endless,
    /// A gap was met in a loop that other cases have left.
    SecretLoop,
}

/// A limit, and the statement that is to blame for passing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Overrun {
    pub limit: Limit,
    pub at: usize,
}

/// The work done so far, which another thread may watch.
#[derive(Clone, Default)]
pub struct Spent(Arc<AtomicU64>);

impl Spent {
    pub fn percent(&self) -> u64 {
        (self.0.load(Relaxed) / (WORK / 100)).min(100)
    }
}

pub struct Budget {
    spent: Spent,
    work: u64,
    /// The bytes that a search holds, besides the cases that it is proving.
    pub kept: usize,
}

impl Budget {
    pub fn new(spent: Spent) -> Self {
        Self { spent, work: WORK, kept: 0 }
    }

    /// For work that can be done without.
    pub fn slight() -> Self {
        Self { work: WORK / 4, ..Self::new(Spent::default()) }
    }

    /// Whether it stretches to `work` more, with `bytes` of cases in hand.
    #[must_use]
    pub fn spend(&mut self, work: u64, bytes: usize) -> bool {
        let spent = self.spent.0.load(Relaxed).saturating_add(work);
        self.spent.0.store(spent, Relaxed);
        spent <= self.work && self.kept.saturating_add(bytes) <= MEMORY
    }

    /// Whether so many things could be tried at all.
    pub fn could_try(&self, count: u64) -> bool {
        count <= self.work / 16
    }
}
