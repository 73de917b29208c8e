//! One case, between two decisions.
//!
//! It holds all that the rest of the routine can depend on, and forgets all else. So cases that
//! are equal have the same future, and cases with the same future are mostly equal.

use crate::core::routine::syntax::{Name, PileId, Value};
use crate::core::routine::table::Table;
use crate::core::routine::table::deck::Stock;

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Case {
    /// The statement that it has come to.
    pub at: usize,
    pub table: Table,
    /// Those of the statement that are settled so far.
    pub operands: Vec<Value>,
    /// How many cards a claim has checked, or a mix has still to lay.
    pub(super) cursor: u16,
    /// In the order of their numbers, so that equal names make equal lists.
    pub(super) names: Vec<(Name, Value)>,
    pub stock: Stock,
}

impl Case {
    /// A clone that reuses its memory.
    pub fn copy(&mut self, other: &Self) {
        (self.at, self.cursor, self.stock) = (other.at, other.cursor, other.stock);
        self.table.copy(&other.table);
        self.operands.clone_from(&other.operands);
        self.names.clone_from(&other.names);
    }

    /// What it costs to keep or to copy, in cards.
    pub fn weight(&self) -> usize {
        self.table.weight() + 2 * self.names.len()
    }

    pub fn hand(&self) -> PileId {
        self.operands.first().map_or(PileId::PACKET, |hand| hand.pile())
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
