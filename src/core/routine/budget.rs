//! The one budget that bounds the time and the memory of a proof or a search.
//!
//! Work is counted, never timed, so a routine gets the same answer on every machine.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// A unit is about the work of following one card through one move.
const WORK: u64 = 200_000_000;
/// The bytes that may be in hand at once.
const MEMORY: usize = 300_000_000;

/// What things cost, set so that a unit takes about as long whatever it is spent on.
pub mod price {
    use num_bigint::BigUint;

    use crate::core::routine::amount::Amount;
    use crate::core::routine::state::State;
    use crate::core::routine::statement::{Action, Statement, Verb};

    pub const STEP: u64 = 24;
    pub const NEW_STATE: u64 = 14;
    pub const FOLLOWING: u64 = 14;

    pub fn of_amount(amount: &Amount) -> u64 {
        2 + amount.written.len() as u64 / 4
    }

    /// Copying a state, moving its cards, finding its equal, and adding up their cases.
    pub fn of_following(statement: &Statement, states: [&State; 2], cases: &BigUint) -> u64 {
        let size = states[0].size().max(states[1].size());
        let cards = match statement.action {
            Action::Move(Verb::Piles(..)) => 4 * size,
            Action::Move(Verb::TurnOver) if size > 1 => size + states[0].packet.cards(),
            _ => size,
        };
        FOLLOWING + cards as u64 + cases.bits() / 512
    }
}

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
    #[cfg(test)]
    pub fn all_but(work: u64) -> Self {
        Self(Arc::new((WORK - work).into()))
    }

    pub fn percent(&self) -> u64 {
        (self.0.load(Relaxed) / (WORK / 100)).min(100)
    }
}

pub struct Budget {
    spent: Spent,
    work: u64,
    /// The bytes that a search holds, besides the cases that it is proving.
    pub kept: usize,
    /// The new cases that the statement in hand has made, and which it is.
    growth: (u64, usize),
    /// The same for the statement that has made most.
    widest: Option<(u64, usize)>,
}

impl Budget {
    pub fn new(spent: Spent) -> Self {
        Self { spent, work: WORK, kept: 0, growth: (0, 0), widest: None }
    }

    /// For work that can be done without.
    pub fn slight() -> Self {
        Self { work: WORK / 4, ..Self::default() }
    }

    pub fn begin(&mut self, at: usize) {
        self.growth = (0, at);
        self.owe(price::STEP);
    }

    /// Notes that a case splits so many `ways`, and refuses at once what could never be paid for.
    pub fn branch(&mut self, ways: u64) -> Result<(), Overrun> {
        self.growth.0 = self.growth.0.saturating_add(ways.saturating_sub(1));
        if self.growth.0 > self.widest.map_or(0, |(most, _)| most) {
            self.widest = Some(self.growth);
        }
        if ways <= self.work / price::FOLLOWING { Ok(()) } else { Err(self.overrun()) }
    }

    /// Work that is counted now, and refused if need be by the next `spend`.
    pub fn owe(&mut self, work: u64) {
        self.spent.0.store(self.spent.0.load(Relaxed).saturating_add(work), Relaxed);
    }

    /// Pays for `work`, with `bytes` of cases in hand.
    pub fn spend(&mut self, work: u64, bytes: usize) -> Result<(), Overrun> {
        self.owe(work);
        let is_within =
            self.spent.0.load(Relaxed) <= self.work && self.kept.saturating_add(bytes) <= MEMORY;
        if is_within { Ok(()) } else { Err(self.overrun()) }
    }

    fn overrun(&self) -> Overrun {
        Overrun { limit: Limit::Work, at: self.widest.unwrap_or(self.growth).1 }
    }
}

impl Default for Budget {
    fn default() -> Self {
        Self::new(Spent::default())
    }
}
