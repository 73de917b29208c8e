//! The ways to fill the gaps so that no case fails.
//!
//! The performer does not know which case they are in, so a gap has one value for all of them. The
//! search is so over sets of states: it fills a gap, proves as far as the next, and drops the
//! branch at its first failing case. Values are tried in order, so solutions come in dictionary
//! order.
//!
//! Two ways to fill the earlier gaps that reach the same snapshot have the same futures. So a
//! snapshot that led to no solution is remembered and never explored again, which makes 13^12
//! fillings a thousand snapshots.
//!
//! What the performer hears splits the cases, and each part is searched by itself.

use std::collections::BTreeSet;
use std::vec;

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use super::Routine;
use super::amount::{NO_VALUES, Value, Values};
use super::budget::{Budget, Limit, Overrun};
use super::claims::StartingOrder;
use super::options::Options;
use super::outline::Detail;
use super::prover::{Failure, Prover, Snapshot, bytes, every_way};
use super::statement::Action;
use crate::core::position::Position;

/// After so many fillings, it is the gaps that have used up the budget and not the choices.
const MANY_TRIES: u64 = 1000;

#[derive(Clone, Debug)]
pub struct Solution {
    pub asked: Vec<Value>,
    pub gaps: Vec<Value>,
    pub order: StartingOrder,
}

#[derive(Default)]
pub struct Solutions {
    pub found: Vec<Solution>,
    /// What may be heard that has no solution.
    pub unsolved: Vec<Vec<Value>>,
    /// Where their card can end, under any solution found.
    pub positions: BTreeSet<Position>,
    /// A case that fails before it meets a gap.
    pub failure: Option<Failure>,
    /// Why the search is unfinished, if it is.
    pub overrun: Option<Overrun>,
}

/// Up to `limit` solutions for each thing that may be heard.
pub fn search(routine: &Routine, limit: usize, budget: &mut Budget) -> Solutions {
    let mut search = GapSearch {
        routine,
        prover: Prover::new(routine, Detail::needed_by(routine), budget),
        limit,
        dead_ends: FxHashSet::default(),
        tries: 0,
        solutions: Solutions::default(),
    };
    let overrun = search.hear_all().err();
    Solutions { overrun, ..search.solutions }
}

struct GapSearch<'a> {
    routine: &'a Routine,
    prover: Prover<'a>,
    limit: usize,
    dead_ends: FxHashSet<Snapshot>,
    tries: u64,
    solutions: Solutions,
}

/// A statement with gaps or an `ask`, and the values that are still to be tried there.
struct Junction {
    snapshot: Snapshot,
    moves: u32,
    untried: vec::IntoIter<Values>,
    tried: Values,
    /// How many solutions were known on arriving.
    found_before: usize,
    bytes: usize,
}

impl GapSearch<'_> {
    fn hear_all(&mut self) -> Result<(), Overrun> {
        // Each `ask`, and whether a case failed on the way to it.
        let mut path: Vec<(Junction, bool)> = Vec::new();
        loop {
            let stop = self.advance(Patience::Patient)?;
            let is_doomed = self.prover.failure.is_some() || path.last().is_some_and(|ask| ask.1);
            if path.is_empty() {
                self.solutions.failure = self.prover.failure.clone();
            }
            if stop.is_some_and(|at| !self.routine.statements[at].has_gap()) {
                path.push((self.junction()?, is_doomed));
            } else {
                let asked: Vec<_> = path.iter().map(|(ask, _)| ask.tried[0]).collect();
                let found_before = self.solutions.found.len();
                if !is_doomed {
                    self.fill(&asked)?;
                }
                if self.solutions.found.len() == found_before {
                    self.keep(0, asked.len())?;
                    self.solutions.unsolved.push(asked);
                }
            }
            loop {
                let Some((ask, _)) = path.last_mut() else { return Ok(()) };
                if let Some([heard, _]) = self.take_next(ask)? {
                    self.prover.step(NO_VALUES, &mut |_, options| options.only(heard))?;
                    break;
                }
                self.prover.budget.kept -= path.pop().map_or(0, |(ask, _)| ask.bytes);
            }
        }
    }

    /// Depth first, from the first gap.
    fn fill(&mut self, asked: &[Value]) -> Result<(), Overrun> {
        let enough = self.solutions.found.len().saturating_add(self.limit);
        let mut path: Vec<Junction> = Vec::new();
        let mut outcome = self.arrive(asked, &mut path);
        while outcome.is_ok() && self.solutions.found.len() < enough {
            let Some(junction) = path.last_mut() else { break };
            outcome = match self.take_next(junction) {
                Ok(Some(filling)) => self.try_filling(filling, asked, &mut path),
                Ok(None) => {
                    path.pop().into_iter().for_each(|junction| self.leave(junction));
                    Ok(())
                }
                Err(overrun) => Err(overrun),
            };
        }
        self.prover.budget.kept -= path.iter().map(|junction| junction.bytes).sum::<usize>();
        outcome.map_err(|overrun| match (overrun.limit, path.last()) {
            (Limit::Work, Some(gap)) if self.tries > MANY_TRIES => {
                Overrun { at: gap.snapshot.at, ..overrun }
            }
            _ => overrun,
        })
    }

    fn try_filling(
        &mut self,
        filling: Values,
        asked: &[Value],
        path: &mut Vec<Junction>,
    ) -> Result<(), Overrun> {
        self.tries += 1;
        self.prover.step(filling, &mut every_way)?;
        match self.advance(Patience::Impatient) {
            // Another filling may end the loop.
            Err(Overrun { limit: Limit::Endless, .. }) => Ok(()),
            Ok(_) if self.prover.failure.is_some() => Ok(()),
            outcome => outcome.and_then(|_| self.arrive(asked, path)),
        }
    }

    /// At a gap or at the end, with no case failed.
    fn arrive(&mut self, asked: &[Value], path: &mut Vec<Junction>) -> Result<(), Overrun> {
        if self.prover.next().is_some() {
            let (snapshot, moves) = self.snapshot()?;
            if !self.dead_ends.contains(&snapshot) {
                path.push(self.junction_at(snapshot, moves)?);
            }
            return Ok(());
        }
        let filled = |junction: &Junction| {
            let tried = junction.tried;
            self.routine.statements[junction.snapshot.at].gaps().map(move |index| tried[index])
        };
        let gaps: Vec<_> = path.iter().flat_map(filled).collect();
        let order = self.prover.setting.order.clone();
        self.keep(0, asked.len() + gaps.len() + order.len())?;
        self.solutions.positions.extend(self.prover.positions());
        self.solutions.found.push(Solution { asked: asked.to_vec(), gaps, order });
        Ok(())
    }

    fn leave(&mut self, junction: Junction) {
        self.prover.budget.kept -= junction.bytes;
        if junction.found_before == self.solutions.found.len() {
            self.prover.budget.kept += snapshot_bytes(&junction.snapshot);
            self.dead_ends.insert(junction.snapshot);
        }
    }

    /// Proves as far as the next gap or `ask`, if there is one.
    fn advance(&mut self, patience: Patience) -> Result<Option<usize>, Overrun> {
        while let Some(at) = self.prover.next() {
            let statement = &self.routine.statements[at];
            let has_given_up = patience == Patience::Impatient && self.prover.failure.is_some();
            if has_given_up || statement.has_gap() || matches!(statement.action, Action::Ask(_)) {
                return Ok(Some(at));
            }
            self.prover.step(NO_VALUES, &mut every_way)?;
        }
        Ok(None)
    }

    fn take_next(&mut self, junction: &mut Junction) -> Result<Option<Values>, Overrun> {
        let Some(values) = junction.untried.next() else { return Ok(None) };
        junction.tried = values;
        self.prover.spend(junction.snapshot.at, snapshot_bytes(&junction.snapshot) as u64 / 12)?;
        self.prover.resume(&junction.snapshot, junction.moves);
        Ok(Some(values))
    }

    fn snapshot(&self) -> Result<(Snapshot, u32), Overrun> {
        let at = self.prover.next().unwrap_or_default();
        self.prover.snapshot().ok_or(Overrun { limit: Limit::SecretLoop, at })
    }

    fn junction(&mut self) -> Result<Junction, Overrun> {
        self.snapshot().and_then(|(snapshot, moves)| self.junction_at(snapshot, moves))
    }

    fn junction_at(&mut self, snapshot: Snapshot, moves: u32) -> Result<Junction, Overrun> {
        let untried = self.candidates(&snapshot)?;
        let bytes = snapshot_bytes(&snapshot) + untried.capacity() * size_of::<Values>();
        self.prover.budget.kept += bytes;
        let (untried, found_before) = (untried.into_iter(), self.solutions.found.len());
        Ok(Junction { snapshot, moves, untried, tried: NO_VALUES, found_before, bytes })
    }

    /// Anything that any case may say, in the order written; or the fillings, in dictionary order.
    /// A filling has to suit every case, so those that suit the first are enough.
    fn candidates(&mut self, snapshot: &Snapshot) -> Result<Vec<Values>, Overrun> {
        let (at, statement) = (snapshot.at, &self.routine.statements[snapshot.at]);
        let is_ask = !statement.has_gap();
        let mut all = IndexSet::<_, rustc_hash::FxBuildHasher>::default();
        for state in snapshot.states.iter().take(if is_ask { usize::MAX } else { 1 }) {
            let mut options = |index, earlier, known: usize| {
                let options: Options = state.options(statement, index, earlier);
                let count = options.count().min(u32::MAX.into());
                let within = self.prover.budget.spend(4 * count, (known + count as usize) * 128);
                if within { Ok(options) } else { Err(Overrun { limit: Limit::Work, at }) }
            };
            for first in options(0, NO_VALUES[0], all.len())?.values() {
                for second in options(1, first, all.len())?.values() {
                    let mut values = if is_ask { [first; 2] } else { NO_VALUES };
                    statement.gaps().for_each(|index| values[index] = [first, second][index]);
                    all.insert(values);
                }
            }
        }
        let mut all = Vec::from_iter(all);
        if !is_ask {
            all.retain(|values| values.iter().all(|value| value.number() >= 0));
            all.sort_by_key(|values| values.map(|value| (value.number(), value)));
        }
        Ok(all)
    }

    /// Pays for a row of the answer, and for writing it out.
    fn keep(&mut self, at: usize, values: usize) -> Result<(), Overrun> {
        self.prover.budget.kept += 400 + 100 * values;
        self.prover.spend(at, 40 + 8 * values as u64)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Patience {
    /// The other cases go on after one has failed.
    Patient,
    Impatient,
}

fn snapshot_bytes(snapshot: &Snapshot) -> usize {
    snapshot.states.iter().map(bytes).sum::<usize>() + size_of_val(&snapshot.order[..])
}
