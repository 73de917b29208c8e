//! A statement where a search can go several ways: one with a gap, or an `ask`.
//!
//! It keeps the states that wait there, so that each way can start from them afresh.

use std::vec;

use indexmap::IndexSet;
use rustc_hash::FxBuildHasher;

use super::amount::{NO_VALUES, Values};
use super::budget::{Limit, Overrun};
use super::claims::StartingOrder;
use super::prover::{Prover, every_way};
use super::state::State;
use super::statement::{Action, Statement};
use super::waiting::bytes;

/// All that the rest of a proof depends on.
#[derive(PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub at: usize,
    /// Sorted, so that equal sets are equal lists.
    states: Vec<State>,
    order: StartingOrder,
}

pub struct Junction {
    pub snapshot: Snapshot,
    /// The way that is being tried.
    pub taken: Values,
    pub ways: usize,
    untried: vec::IntoIter<Values>,
    moves: u32,
    bytes: usize,
}

pub fn is_junction(statement: &Statement) -> bool {
    statement.has_gap() || matches!(statement.action, Action::Ask(_))
}

/// Proves as far as the next junction, if there is one, or until `is_enough`.
pub fn advance(prover: &mut Prover, is_enough: fn(&Prover) -> bool) -> Result<(), Overrun> {
    let statements = &prover.setting.routine.statements;
    while prover.next().is_some_and(|at| !is_junction(&statements[at])) && !is_enough(prover) {
        prover.step(NO_VALUES, &mut every_way)?;
    }
    Ok(())
}

impl Snapshot {
    pub fn of(prover: &mut Prover, at: usize) -> Result<Self, Overrun> {
        if !prover.waiting.is_in_step() {
            return Err(Overrun { limit: Limit::SecretLoop, at });
        }
        let mut states: Vec<_> = prover.waiting.all().map(|(state, _)| state.clone()).collect();
        states.sort();
        let snapshot = Self { at, states, order: prover.setting.order.clone() };
        prover.spend(snapshot.price()).map(|()| snapshot)
    }

    pub fn bytes(&self) -> usize {
        self.states.iter().map(bytes).sum::<usize>() + size_of_val(&self.order[..])
    }

    /// Of copying it, and looking it up.
    fn price(&self) -> u64 {
        24 + self.bytes() as u64 / 12
    }
}

impl Junction {
    /// `snapshot` is of the prover as it stands.
    pub fn new(snapshot: Snapshot, prover: &mut Prover) -> Result<Self, Overrun> {
        let moves = prover.waiting.all().map(|(_, reach)| reach.moves).max().unwrap_or(0);
        let ways = ways(&snapshot, prover)?;
        let bytes = snapshot.bytes() + ways.capacity() * size_of::<Values>();
        prover.budget.kept += bytes;
        Ok(Self {
            snapshot,
            taken: NO_VALUES,
            ways: ways.len(),
            untried: ways.into_iter(),
            moves,
            bytes,
        })
    }

    /// Takes the prover through the statement by the next way, unless all have been tried.
    pub fn take_next(&mut self, prover: &mut Prover) -> Result<bool, Overrun> {
        let Some(way) = self.untried.next() else { return Ok(false) };
        let Snapshot { at, states, order } = &self.snapshot;
        self.taken = way;
        prover.restart(*at, states, self.moves);
        prover.setting.order.clone_from(order);
        prover.spend(self.snapshot.price())?;
        match prover.setting.routine.statements[*at].has_gap() {
            true => prover.step(way, &mut every_way)?,
            false => prover.step(NO_VALUES, &mut |_, options| options.only(way[0]))?,
        }
        Ok(true)
    }

    pub fn leave(self, prover: &mut Prover) -> Snapshot {
        prover.budget.kept -= self.bytes;
        self.snapshot
    }
}

/// Anything that any case may say, in the order written; or the fillings, in dictionary order. A
/// filling has to suit every case, so it is enough to try those that suit the first.
fn ways(snapshot: &Snapshot, prover: &mut Prover) -> Result<Vec<Values>, Overrun> {
    let (at, statement) = (snapshot.at, &prover.setting.routine.statements[snapshot.at]);
    let is_ask = !statement.has_gap();
    let mut ways = IndexSet::<_, FxBuildHasher>::default();
    for state in snapshot.states.iter().take(if is_ask { usize::MAX } else { 1 }) {
        let mut options = |index, first, known: usize| {
            let options = state.options(statement, index, first);
            let count = options.count().min(u32::MAX.into());
            let paid = prover.budget.spend(6 * count, (known + count as usize).saturating_mul(128));
            paid.map(|()| options).map_err(|overrun| Overrun { at, ..overrun })
        };
        for first in options(0, NO_VALUES[0], ways.len())?.values() {
            for second in options(1, first, ways.len())?.values() {
                let mut way = if is_ask { [first; 2] } else { NO_VALUES };
                statement.gaps().for_each(|index| way[index] = [first, second][index]);
                ways.insert(way);
            }
        }
    }
    let mut ways = Vec::from_iter(ways);
    if !is_ask {
        ways.retain(|way| way.iter().all(|value| value.number() >= 0));
        ways.sort_by_key(|way| way.map(|value| (value.number(), value)));
    }
    Ok(ways)
}
