//! The cases that have not failed, as different states that each wait at some statement.
//!
//! The earliest statement always goes next. So cases that leave a loop early wait at its end for
//! the others, and merge with them there.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use indexmap::map::Entry;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::outline::{Outline, Tracked};
use super::state::State;
use super::trail::Link;
use crate::core::position::Position;

/// The cases that reach one state.
pub struct Reach {
    pub cases: BigUint,
    /// The choices of the first of them.
    pub link: Link,
    /// The most moves that any has made.
    pub moves: u32,
    /// What the two took when they were added.
    bytes: u32,
}

/// In the order first reached, so that the first case to fail has the earliest choices.
type States = IndexMap<State, Reach, FxBuildHasher>;

#[derive(Default)]
pub struct Waiting {
    states: BTreeMap<usize, States>,
    /// Of the states that have been added and not released.
    pub bytes: usize,
}

impl Waiting {
    /// Adds `cases` that have made `moves`. `link` is called only if their state is new.
    pub fn add(
        &mut self,
        at: usize,
        state: State,
        cases: &BigUint,
        moves: u32,
        link: impl FnOnce() -> Link,
    ) {
        match self.states.entry(at).or_default().entry(state) {
            Entry::Occupied(met) => {
                let met = met.into_mut();
                met.cases += cases;
                met.moves = met.moves.max(moves);
            }
            Entry::Vacant(new) => {
                let bytes = bytes(new.key()) + cases.bits() as usize / 4;
                self.bytes += bytes;
                new.insert(Reach {
                    cases: cases.clone(),
                    link: link(),
                    moves,
                    bytes: bytes as u32,
                });
            }
        }
    }

    pub fn earliest(&self) -> Option<usize> {
        self.states.keys().next().copied()
    }

    /// Each of these still counts towards `bytes` until it is released.
    pub fn take_earliest(&mut self) -> Option<(usize, States)> {
        self.states.pop_first()
    }

    pub fn release(&mut self, reach: &Reach) {
        self.bytes -= reach.bytes as usize;
    }

    pub fn is_in_step(&self) -> bool {
        self.states.len() == 1
    }

    pub fn all(&self) -> impl Iterator<Item = (&State, &Reach)> {
        self.states.values().flatten()
    }

    pub fn packets(&self) -> impl Iterator<Item = &Outline> {
        self.all().map(|(state, _)| &state.packet)
    }

    /// Where their card can be.
    pub fn positions(&self) -> BTreeSet<Position> {
        let mut positions = BTreeSet::new();
        positions.extend(self.packets().flat_map(Outline::theirs).map(Tracked::position));
        positions
    }

    pub fn cases(&self) -> BigUint {
        self.all().map(|(_, reach)| &reach.cases).sum()
    }
}

/// With its place in a table that is half full, and the allocator's share.
pub fn bytes(state: &State) -> usize {
    2 * size_of::<(State, Reach)>() + 64 + state.size() * size_of::<Tracked>()
}
