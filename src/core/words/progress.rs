//! How far a search has come, for another thread to watch.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Each phase goes through the words that can lead a set once, and may end early.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Counting,
    Listing,
    /// Looking for sets that have at most this many words in common.
    Varying {
        shared: usize,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Status {
    pub phase: Phase,
    /// Steps that are finished, so it stays below `total` while the phase has work to do.
    pub done: usize,
    pub total: usize,
}

#[derive(Default)]
pub struct Progress(Mutex<Option<Status>>);

impl Progress {
    /// `None` until the search begins.
    pub fn status(&self) -> Option<Status> {
        *self.lock()
    }

    pub(super) fn set(&self, phase: Phase, done: usize, total: usize) {
        *self.lock() = Some(Status { phase, done, total });
    }

    pub(super) fn advance(&self) {
        self.lock().iter_mut().for_each(|status| status.done += 1);
    }

    fn lock(&self) -> MutexGuard<'_, Option<Status>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
