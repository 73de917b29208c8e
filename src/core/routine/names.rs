//! The names that one case still needs, and its loops, which count with names of their own.
//!
//! A name is forgotten after its last use, so that cases which differed only in it become one.

use super::amount::{Amount, Name, Operand, Value};
use super::mishap::Mishap;
use super::moves::counted;
use super::options::{Options, Stretch};
use super::statement::Rounds;
use super::vocabulary::Vocabulary;

/// In the order of their numbers, so that equal names make equal lists.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Names(Vec<(Name, Value)>);

impl Names {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn set(&mut self, name: Name, value: Value) {
        match self.0.binary_search_by_key(&name, |&(name, _)| name) {
            Ok(found) => self.0[found].1 = value,
            Err(room) => self.0.insert(room, (name, value)),
        }
    }

    fn get(&self, name: Name) -> Option<Value> {
        self.0.binary_search_by_key(&name, |&(name, _)| name).ok().map(|found| self.0[found].1)
    }

    /// On going to the statement at `next`.
    pub fn forget_used(&mut self, vocabulary: &Vocabulary, next: usize) {
        self.0.retain(|&(name, _)| vocabulary.name(name).last_use >= next);
    }

    pub fn value(&self, operand: Operand, all: i64) -> Option<Value> {
        match operand {
            Operand::Value(value) => Some(value),
            Operand::Name(name) => self.get(name),
            Operand::All => Some(Value::Number(all)),
        }
    }

    pub fn options(&self, amount: &Amount, all: i64) -> Options {
        let stretch = |written| Stretch::of(written, |operand| self.value(operand, all));
        match &amount.alternatives[..] {
            [only] => stretch(only).map_or(Options::NONE, Options::Single),
            several => Options::Several(several.iter().filter_map(stretch).collect()),
        }
    }

    /// A loop's amount is settled once, here. A `for` has none, and so starts at round 0.
    pub fn enter_loop(&mut self, rounds: &Rounds, amount: i64) -> Result<(), Mishap> {
        let (Rounds::Counted { left: name }
        | Rounds::Until { floor: name, .. }
        | Rounds::For { round: name, .. }) = rounds;
        counted(amount).map(|_| self.set(*name, Value::Number(amount)))
    }

    /// Whether there is another round, with so many `cards` left.
    pub fn begin_round(&mut self, rounds: &Rounds, cards: usize) -> Result<bool, Mishap> {
        let count = |name| self.get(name).map_or(0, Value::number);
        let cards = Value::Number(cards as i64);
        Ok(match *rounds {
            Rounds::Counted { left } => {
                let rounds = count(left);
                self.set(left, Value::Number(rounds - 1));
                rounds > 0
            }
            Rounds::Until { before, .. } if self.get(before) == Some(cards) => {
                return Err(Mishap::Endless);
            }
            Rounds::Until { floor, before } => {
                let goes_on = cards.number() > count(floor);
                self.set(before, cards);
                goes_on
            }
            Rounds::For { name, round, ref words } => {
                let done = count(round);
                self.set(round, Value::Number(done + 1));
                words.get(done as usize).map(|&word| self.set(name, word)).is_some()
            }
        })
    }
}
