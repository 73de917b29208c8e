//! One case, between two decisions.
//!
//! It holds all that the rest of the routine can depend on, and forgets all else. So cases that
//! are equal have the same future, and cases with the same future are mostly equal.

use crate::core::routine::syntax::{Name, PileId, Settled, Value};
use crate::core::routine::table::Table;
use crate::core::routine::table::deck::Stock;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// The statement that it has come to.
    pub at: usize,
    pub table: Table,
    /// The operands of that statement.
    pub settled: Settled,
    /// How many cards a claim has checked, or a mix has still to lay.
    pub(super) cursor: u16,
    /// In the order of their numbers, so that equal names make equal lists.
    pub(super) names: Vec<(Name, Value)>,
    pub stock: Stock,
    /// Whether it has come to a claim, if the rules keep track.
    pub has_claimed: bool,
}

impl Case {
    /// A clone that reuses its memory.
    pub fn copy(&mut self, other: &Self) {
        self.at = other.at;
        self.cursor = other.cursor;
        self.stock = other.stock;
        self.has_claimed = other.has_claimed;
        self.table.copy(&other.table);
        self.settled.clone_from(&other.settled);
        self.names.clone_from(&other.names);
    }

    /// What it costs to keep or to copy, in cards.
    pub fn weight(&self) -> usize {
        self.table.weight() + 2 * self.names.len()
    }

    pub fn hand(&self) -> PileId {
        self.settled.hand()
    }

    pub fn get(&self, name: Name) -> Option<Value> {
        self.names.binary_search_by_key(&name, |it| it.0).ok().map(|found| self.names[found].1)
    }

    pub(super) fn set(&mut self, name: Name, value: Value) {
        match self.names.binary_search_by_key(&name, |it| it.0) {
            Ok(found) => self.names[found].1 = value,
            Err(room) => self.names.insert(room, (name, value)),
        }
    }
}
