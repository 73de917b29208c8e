//! One way back to the start from every state, so that a failure comes with its choices.
//!
//! Cases that began alike share their links, so the trail grows by a link for each new state.

use super::Routine;
use super::amount::{Freedom, Value};
use super::statement::{Action, Verb};

/// An amount of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Spot {
    pub at: usize,
    pub index: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Chosen {
    pub spot: Spot,
    pub value: Value,
}

/// Those of a statement's `values` that the spectator chose.
pub fn choices(routine: &Routine, at: usize, values: &[Value]) -> impl Iterator<Item = Chosen> {
    let amounts = routine.statements[at].amounts.iter().zip(values).enumerate();
    amounts
        .filter(|(_, (amount, _))| amount.freedom == Freedom::Choice)
        .map(move |(index, (_, &value))| Chosen { spot: Spot { at, index }, value })
}

/// The latest link of one case, if it has made a choice.
pub type Link = Option<u32>;

#[derive(Default)]
pub struct Trail(Vec<(Link, Chosen)>);

impl Trail {
    pub fn extend(&mut self, from: Link, choices: impl Iterator<Item = Chosen>) -> Link {
        choices.fold(from, |before, chosen| {
            self.0.push((before, chosen));
            Some(self.0.len() as u32 - 1)
        })
    }

    /// In the order made.
    pub fn choices(&self, mut link: Link) -> Vec<Chosen> {
        let mut choices = Vec::new();
        while let Some(latest) = link {
            let chosen;
            (link, chosen) = self.0[latest as usize];
            choices.push(chosen);
        }
        choices.reverse();
        choices
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<(Link, Chosen)>()
    }
}

/// A choice as the spectator sees it, for whom a whole riffle is one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Decision {
    Value(Value),
    /// The packet afterwards, with each card called by its position before the line.
    Order(Vec<u16>),
}

pub fn decisions(routine: &Routine, choices: &[Chosen]) -> Vec<(Spot, Decision)> {
    let mut decisions = Vec::new();
    for &Chosen { spot, value } in choices {
        let Value::Laid { from, to, held, cards } = value else {
            decisions.push((spot, Decision::Value(value)));
            continue;
        };
        if to == 0 {
            let mut order: Vec<_> = (1..=cards).collect();
            if let Action::Move(Verb::DealAndRiffle) = routine.statements[spot.at - 1].action {
                order[..held.into()].reverse();
            }
            decisions.push((spot, Decision::Order(order)));
        }
        if let Some((_, Decision::Order(order))) = decisions.last_mut() {
            order[to.into()..=from.into()].rotate_right(1);
        }
    }
    decisions
}
