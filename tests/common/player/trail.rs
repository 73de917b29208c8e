//! How things stood after each statement of a case. It is kept only if the routine is `watched`.

use std::collections::BTreeMap;

use super::amounts::number;
use super::{Player, Routine, Table};

/// A free choice, by its line and by how many came before it on that line.
pub type Choice = (usize, usize);

pub struct Moment {
    /// For a block, the line of its `end`.
    pub line: usize,
    pub table: Table,
    pub names: BTreeMap<String, i64>,
    pub choices: BTreeMap<Choice, i64>,
}

impl Routine<'_> {
    pub fn watched(mut self) -> Self {
        self.is_watched = true;
        self
    }
}

impl Player<'_> {
    pub fn record(&mut self, line: usize) {
        if !self.routine.is_watched {
            return;
        }
        let mut choices = BTreeMap::new();
        for (line, value) in &self.choices {
            let before = choices.range((*line, 0)..(line + 1, 0)).count();
            choices.insert((*line, before), number(value));
        }
        let numbers = self.names.iter().filter(|(name, _)| !self.face_names.contains(*name));
        let names = numbers.map(|(&name, value)| (name.to_owned(), number(value))).collect();
        self.case.trail.push(Moment { line, table: self.table.clone(), names, choices });
    }
}

impl Table {
    /// From the top, if the card is in that pile. `theirs` says which card only if they have one.
    pub fn position(&self, card: &str, pile: &str) -> Option<i64> {
        let start = match (self.named.get(card), &self.theirs[..]) {
            (Some(start), _) => start,
            (None, [start]) if card == "theirs" => start,
            _ => return None,
        };
        let index = self.piles.get(pile)?.iter().position(|card| card.start == *start)?;
        Some(index as i64 + 1)
    }
}
