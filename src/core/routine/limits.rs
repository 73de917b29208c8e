//! The limits, and the one budget that bounds the time and the memory of a proof or a search.
//!
//! Work is counted, never timed, so a routine gets the same answer on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::error::{RunError, RunErrorKind};

pub const MOST_BYTES: usize = 1 << 20;
pub const MOST_CARDS: usize = 1000;
pub const MOST_PILES: usize = 64;
pub const MOST_MOVES: u32 = 100_000;
pub const DEEPEST_BLOCK: usize = 8;
pub const LARGEST_NUMBER: i64 = 1_000_000_000_000_000;

/// A unit is about the work of following one card through one move.
const WORK: u64 = 200_000_000;
/// The bytes that may be in hand at once.
const MEMORY: usize = 300_000_000;
/// What it costs to take one case one way, besides its cards.
pub const TURN: u64 = 14;

/// The share of the budget that is spent, which another thread may watch.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU64>);

impl Progress {
    pub fn percent(&self) -> u64 {
        (self.0.load(Relaxed) / (WORK / 100)).min(100)
    }
}

pub struct Budget {
    progress: Progress,
    work: u64,
    spent: u64,
    /// The bytes that a search holds, besides the cases that it is proving.
    pub kept: usize,
    /// The new cases that the statement in hand has made, and which it is.
    growth: (u64, usize),
    /// The same for the statement that has made most.
    widest: (u64, usize),
}

impl Default for Budget {
    fn default() -> Self {
        let progress = Progress::default();
        Self { progress, work: WORK, spent: 0, kept: 0, growth: (0, 0), widest: (0, 0) }
    }
}

impl Budget {
    #[cfg(test)]
    pub fn of(work: u64) -> Self {
        Self { work, ..Self::default() }
    }

    pub fn watched(progress: Progress) -> Self {
        Self { progress, ..Self::default() }
    }

    /// A new budget, of this share of the size.
    pub fn share(&self, percent: u64) -> Self {
        Self { progress: self.progress.clone(), work: self.work * percent / 100, ..Self::default() }
    }

    pub fn begin(&mut self, at: usize) {
        self.growth = (0, at);
        self.progress.0.store(self.spent, Relaxed);
    }

    /// Notes that a case splits so many `ways`, and refuses at once what could never be paid for.
    pub fn branch(&mut self, ways: u64) -> Result<(), RunError> {
        self.growth.0 = self.growth.0.saturating_add(ways.saturating_sub(1));
        if self.growth.0 > self.widest.0 {
            self.widest = self.growth;
        }
        if ways <= self.work / TURN { Ok(()) } else { Err(self.error()) }
    }

    /// Pays for `work`, with `bytes` of cases in hand.
    pub fn spend(&mut self, work: u64, bytes: usize) -> Result<(), RunError> {
        self.spent = self.spent.saturating_add(work);
        let is_within = self.spent <= self.work && self.kept.saturating_add(bytes) <= MEMORY;
        if is_within { Ok(()) } else { Err(self.error()) }
    }

    fn error(&self) -> RunError {
        let (_, at) = if self.widest.0 > 0 { self.widest } else { self.growth };
        RunError { at, kind: RunErrorKind::Work }
    }
}
