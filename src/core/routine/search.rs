//! The ways to fill the gaps so that no case fails.
//!
//! The performer does not know which case they are in, so a gap has one value for all of them. The
//! search is therefore over sets of states: it fills a gap, proves as far as the next, and drops
//! the branch at its first failing case. Values are tried in order, so solutions come in dictionary
//! order.
//!
//! Two ways to fill the earlier gaps that reach the same snapshot have the same futures. So a
//! snapshot that led to no solution is remembered and never explored again, and 13^12 fillings come
//! to a thousand snapshots.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use super::Routine;
use super::amount::Value;
use super::budget::{Budget, Limit, Overrun};
use super::claims::StartingOrder;
use super::hearing::{Prospect, hear_all};
use super::junction::{Junction, Snapshot, advance};
use super::outline::Detail;
use super::prover::{Failure, Prover};
use crate::core::position::Position;

/// After so many fillings, it is the gaps that have used up the budget and not the choices.
const MANY_TRIES: u64 = 100;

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
    /// A case that fails before it meets a gap or an `ask`.
    pub failure: Option<Failure>,
    /// Why the search is unfinished, if it is.
    pub overrun: Option<Overrun>,
}

/// Up to `limit` solutions for each thing that may be heard.
pub fn search(routine: &Routine, limit: usize, budget: &mut Budget) -> Solutions {
    let mut prover = Prover::new(routine, Detail::needed_by(routine), budget);
    let mut search = GapSearch::default();
    let outcome = advance(&mut prover, |_| false).and_then(|()| {
        search.solutions.failure = prover.failure.clone();
        hear_all(&mut prover, |prover, asked, prospect| search.row(prover, asked, prospect, limit))
    });
    Solutions { overrun: outcome.err(), ..search.solutions }
}

#[derive(Default)]
struct GapSearch {
    /// The gaps that are filled now, each with how many solutions were known on reaching it.
    path: Vec<(Junction, usize)>,
    dead_ends: FxHashSet<Snapshot>,
    /// The fillings tried for what was last heard.
    tries: u64,
    solutions: Solutions,
}

impl GapSearch {
    fn row(
        &mut self,
        prover: &mut Prover,
        asked: Vec<Value>,
        prospect: Prospect,
        limit: usize,
    ) -> Result<(), Overrun> {
        let known = self.solutions.found.len();
        if prospect == Prospect::Open {
            self.tries = 0;
            self.fill(prover, &asked, known.saturating_add(limit)).map_err(|it| self.blame(it))?;
        }
        if self.solutions.found.len() == known {
            pay_for_row(prover, asked.len())?;
            self.solutions.unsolved.push(asked);
        }
        Ok(())
    }

    /// Depth first, from the first gap, until there are `enough` solutions in all.
    fn fill(&mut self, prover: &mut Prover, asked: &[Value], enough: usize) -> Result<(), Overrun> {
        self.arrive(prover, asked)?;
        while let Some((mut gap, known)) = self.path.pop() {
            if self.solutions.found.len() < enough && gap.take_next(prover)? {
                self.path.push((gap, known));
                self.tries += 1;
                match advance(prover, |prover| prover.failure.is_some()) {
                    // Another filling may let the loop end.
                    Err(Overrun { limit: Limit::Endless, .. }) => {}
                    Ok(()) if prover.failure.is_some() => {}
                    outcome => outcome.and_then(|()| self.arrive(prover, asked))?,
                }
                continue;
            }
            let snapshot = gap.leave(prover);
            if self.solutions.found.len() == known {
                prover.budget.kept += snapshot.bytes();
                self.dead_ends.insert(snapshot);
            }
        }
        Ok(())
    }

    /// At a gap or at the end, with no case failed.
    fn arrive(&mut self, prover: &mut Prover, asked: &[Value]) -> Result<(), Overrun> {
        if let Some(at) = prover.next() {
            let snapshot = Snapshot::of(prover, at)?;
            if !self.dead_ends.contains(&snapshot) {
                self.path.push((Junction::new(snapshot, prover)?, self.solutions.found.len()));
            }
            return Ok(());
        }
        let statements = &prover.setting.routine.statements;
        let filled = self
            .path
            .iter()
            .flat_map(|(gap, _)| statements[gap.snapshot.at].gaps().map(|index| gap.taken[index]));
        let (gaps, order): (Vec<_>, _) = (filled.collect(), prover.setting.order.clone());
        pay_for_row(prover, asked.len() + gaps.len() + order.len())?;
        self.solutions.positions.extend(prover.waiting.positions());
        self.solutions.found.push(Solution { asked: asked.to_vec(), gaps, order });
        Ok(())
    }

    /// The gap with the most ways is the one to narrow.
    fn blame(&self, overrun: Overrun) -> Overrun {
        match (overrun.limit, self.path.iter().max_by_key(|(gap, _)| gap.ways)) {
            (Limit::Work, Some((gap, _))) if self.tries > MANY_TRIES => {
                Overrun { at: gap.snapshot.at, ..overrun }
            }
            _ => overrun,
        }
    }
}

/// For keeping a row of so many `values`, and for writing it out.
fn pay_for_row(prover: &mut Prover, values: usize) -> Result<(), Overrun> {
    prover.budget.kept += 400 + 100 * values;
    prover.spend(100 + 30 * values as u64)
}
