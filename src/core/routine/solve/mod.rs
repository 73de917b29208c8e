//! The ways to fill the gaps so that no case fails.
//!
//! The performer does not know which case they are in, so a gap has one value for all of them. The
//! search is therefore over sets of cases: it fills a gap, proves as far as the next, and drops the
//! branch at its first failing case. Values are tried in order, so solutions come in dictionary
//! order. An `ask` parts the set by what is heard, and each part is filled by itself.
//!
//! Two ways to fill the earlier gaps that reach the same set have the same futures. So a set that
//! led to no solution is remembered and never explored again, and 13^12 fillings come to a thousand
//! sets.

mod memory;

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use memory::{CaseId, Fate, Memory, Snapshot};
use rustc_hash::FxBuildHasher;

use super::Routine;
use super::error::{RunError, RunErrorKind};
use super::limits::{Budget, MOST_MOVES, TURN};
use super::prove::{Layer, Prover, Spectator, bytes};
use super::step::{Choice, Choices, MixTiming, StartingOrder};
use super::syntax::Value;
use crate::core::position::Position;

/// After so many fillings, it is the gaps that have used up the budget and not the choices.
const MANY_TRIES: u64 = 100;
/// What one row of a crib has met may serve the next, up to so many bytes.
const CARRIED: usize = 30_000_000;

#[derive(Clone, Debug, Default)]
pub struct Solution {
    pub asked: Vec<Value>,
    pub gaps: Vec<Value>,
    pub order: StartingOrder,
}

#[derive(Default)]
pub struct Solutions {
    pub found: Vec<Solution>,
    /// What may be heard that has no solution. It stops short if no case gets to the next `ask`.
    pub unsolved: Vec<Vec<Value>>,
    /// For such a row, two cards that would both have to be named at one gap, if that is why.
    pub rivals: BTreeMap<Vec<Value>, [Value; 2]>,
    /// Where their card can end, under any solution found.
    pub positions: BTreeSet<Position>,
    /// The choices of a case that fails before it meets a gap or an `ask`.
    pub failure: Option<Vec<Choice>>,
    /// As far as it was shown by then.
    pub order: StartingOrder,
    /// Whether some filling had no failing case, but reached no claim.
    pub dodges_claims: bool,
    pub wraps: BTreeSet<usize>,
    /// Why the search is unfinished, if it is.
    pub error: Option<RunError>,
}

/// The cases that wait at a gap, with the most moves that any has made.
type Waiting = (Vec<CaseId>, u32);

/// A gap that is being tried.
struct Branch {
    snapshot: Snapshot,
    moves: u32,
    /// The last is the one in use.
    values: Vec<Value>,
    /// How many solutions were known on reaching it.
    known: usize,
}

struct Solver<'a> {
    prover: Prover<'a>,
    spectator: Spectator<'a>,
    limit: usize,
    memory: Memory,
    solutions: Solutions,
}

/// Up to `limit` solutions for each thing that may be heard.
pub fn solve<'a>(
    routine: &'a Routine,
    timing: MixTiming,
    limit: usize,
    spectator: Spectator<'a>,
    budget: &'a mut Budget,
) -> Solutions {
    let mut solver = Solver {
        prover: Prover::new(routine, timing, budget),
        spectator,
        limit,
        memory: Memory::default(),
        solutions: Solutions::default(),
    };
    solver.prover.listens = true;
    let error = solver.hear_all().err();
    Solutions { error, wraps: solver.prover.rules.wraps, ..solver.solutions }
}

impl Solver<'_> {
    /// Depth first through the `ask`s. Once a case has failed, no gap can mend that row.
    fn hear_all(&mut self) -> Result<(), RunError> {
        let statements = &self.prover.rules.routine.statements;
        let asks = self.prover.rules.routine.asks();
        let mut rows = Vec::new();
        let mut asked = Vec::new();
        let mut is_doomed = false;
        loop {
            self.prover.run(self.spectator)?;
            is_doomed |= self.prover.failure.is_some();
            if asked.is_empty() {
                self.solutions.failure = self.prover.failure.clone();
                self.solutions.order = self.prover.rules.order.clone();
            }
            let parked = self.prover.take_parked()?;
            match asks.get(asked.len()).filter(|_| !parked.is_empty()) {
                Some(&name) => {
                    let mut parts = IndexMap::<_, Layer, FxBuildHasher>::default();
                    for (case, reach) in parked {
                        self.prover.budget.kept += bytes(&case);
                        parts.entry(case.get(name)).or_default().insert(case, reach);
                    }
                    // A choice keeps the order in which it is written.
                    if !statements[self.prover.rules.routine.vocabulary.name(name).at].has_choice()
                    {
                        parts.sort_keys();
                    }
                    let row = |(heard, part): (Option<_>, _)| {
                        (
                            [&asked[..], heard.as_slice()].concat(),
                            part,
                            is_doomed,
                            self.prover.is_claimed,
                        )
                    };
                    self.prover.budget.kept += parts.len() * size_of_val(&asked[..]);
                    rows.extend(parts.into_iter().rev().map(row));
                }
                None => self.row(asked, (!is_doomed).then_some(parked))?,
            }
            let Some((heard, part, was_doomed, was_claimed)) = rows.pop() else { return Ok(()) };
            asked = heard;
            is_doomed = was_doomed;
            self.prover.is_claimed = was_claimed;
            self.prover.budget.kept -= size_of_val(&asked[1..]);
            self.prover.budget.kept -= part.keys().map(bytes).sum::<usize>();
            let moves = most_moves(&part);
            self.prover.restart(part.into_keys(), moves);
        }
    }

    fn row(&mut self, asked: Vec<Value>, parked: Option<Layer>) -> Result<(), RunError> {
        if self.memory.bytes > CARRIED {
            self.memory = Memory::default();
        }
        let known = self.solutions.found.len();
        let mut path = Vec::new();
        let mut tries = 0;
        let outcome =
            parked.map_or(Ok(()), |parked| self.fill(parked, &asked, &mut path, &mut tries));
        // The gap with the most values is the one to narrow.
        let widest =
            path.iter().max_by_key(|gap| gap.values.capacity()).filter(|_| tries > MANY_TRIES);
        outcome.map_err(|error| match widest {
            Some(gap) if error.kind == RunErrorKind::Work => {
                RunError { at: self.memory.case(gap.snapshot.cases[0]).at, ..error }
            }
            _ => error,
        })?;
        if self.solutions.found.len() == known {
            self.pay_for_row(asked.len())?;
            self.solutions.unsolved.push(asked);
        }
        Ok(())
    }

    /// Depth first through the gaps.
    fn fill(
        &mut self,
        parked: Layer,
        asked: &[Value],
        path: &mut Vec<Branch>,
        tries: &mut u64,
    ) -> Result<(), RunError> {
        let enough = self.solutions.found.len().saturating_add(self.limit);
        let waiting = self.remember(parked);
        self.arrive(waiting, asked, path)?;
        while let Some(gap) = path.last_mut() {
            gap.values.pop();
            if gap.values.is_empty() || self.solutions.found.len() >= enough {
                let gap = path.pop().expect("it was the last");
                match self.solutions.found.len() == gap.known {
                    true => _ = self.memory.dead_ends.insert(gap.snapshot),
                    false => self.memory.bytes -= gap.snapshot.bytes(),
                }
                continue;
            }
            *tries += 1;
            match self.try_value(gap) {
                // Another filling may let the loop end.
                Ok(None) | Err(RunError { kind: RunErrorKind::Endless, .. }) => {}
                Ok(Some(waiting)) => self.arrive(waiting, asked, path)?,
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    /// `None` if a case fails before the next gap.
    fn try_value(&mut self, gap: &Branch) -> Result<Option<Waiting>, RunError> {
        let prover = &mut self.prover;
        let memory = &mut self.memory;
        let snapshot = &gap.snapshot;
        let value = gap.values[gap.values.len() - 1];
        let mut next = Vec::new();
        let mut most = gap.moves;
        prover.rules.order.clone_from(&snapshot.order);
        prover.is_claimed = snapshot.is_claimed;
        prover.rules.work += 2 * TURN + snapshot.order.len() as u64 / 4;
        for &id in &snapshot.cases {
            let fate = memory.fate(&mut prover.rules, id, value);
            let work = std::mem::take(&mut prover.rules.work);
            prover.budget.spend(work, memory.bytes)?;
            match fate {
                Fate::Fails => return Ok(None),
                Fate::NeedsProof => break,
                Fate::Reaches { case, moves, claims } => {
                    next.push(case);
                    most = most.max(gap.moves + moves);
                    prover.is_claimed |= claims;
                }
            }
        }
        let is_in_step = next.windows(2).all(|it| memory.case(it[0]).at == memory.case(it[1]).at);
        if next.len() == snapshot.cases.len() && is_in_step && most <= MOST_MOVES {
            return Ok(Some((next, most)));
        }

        let mut cases = Vec::from_iter(snapshot.cases.iter().map(|&id| memory.case(id).clone()));
        for case in &mut cases {
            let work = std::mem::take(&mut prover.rules.work);
            prover.budget.spend(work + 2 * TURN + case.weight() as u64, 0)?;
            if !memory::fill(&mut prover.rules, case, value) {
                return Ok(None);
            }
        }
        prover.restart(cases, gap.moves);
        prover.budget.kept += memory.bytes;
        let holds = prover.holds(self.spectator);
        prover.budget.kept -= memory.bytes;
        let parked = holds?.then(|| prover.take_parked()).transpose()?;
        Ok(parked.map(|parked| self.remember(parked)))
    }

    fn remember(&mut self, parked: Layer) -> Waiting {
        let moves = most_moves(&parked);
        (parked.into_keys().map(|case| self.memory.id(case)).collect(), moves)
    }

    /// At a gap or at the end, with no case failed.
    fn arrive(
        &mut self,
        (mut cases, moves): Waiting,
        asked: &[Value],
        path: &mut Vec<Branch>,
    ) -> Result<(), RunError> {
        let prover = &mut self.prover;
        let known = self.solutions.found.len();
        let order = prover.rules.order.clone();
        let is_claimed = prover.is_claimed;
        if cases.is_empty() && !is_claimed && prover.rules.routine.claims() {
            self.solutions.dodges_claims = true;
        } else if cases.is_empty() {
            let gaps = Vec::from_iter(path.iter().filter_map(|gap| gap.values.last().copied()));
            self.solutions.positions.extend(prover.positions());
            self.pay_for_row(asked.len() + gaps.len() + order.len())?;
            self.solutions.found.push(Solution { asked: asked.to_vec(), gaps, order });
        } else {
            let work = 2 * TURN + (cases.len() + order.len()) as u64;
            prover.budget.spend(work, self.memory.bytes)?;
            cases.sort_unstable();
            cases.dedup();
            let mut faces =
                cases.iter().map_while(|&id| prover.rules.face_to_name(self.memory.case(id)));
            if let Some(first) = faces.next()
                && let Some(other) = faces.find(|&other| other != first)
            {
                self.solutions.rivals.entry(asked.to_vec()).or_insert([first, other]);
                return Ok(());
            }
            let snapshot = Snapshot { cases, order, is_claimed };
            if !self.memory.dead_ends.contains(&snapshot) {
                self.memory.bytes += snapshot.bytes();
                let values = self.values(snapshot.cases[0])?;
                path.push(Branch { snapshot, moves, values, known });
            }
        }
        Ok(())
    }

    /// Descending, and then one more, for `fill` to drop. A filling has to suit every case, so it
    /// is enough to try those that suit one.
    fn values(&mut self, id: CaseId) -> Result<Vec<Value>, RunError> {
        let case = &mut self.memory.case(id).clone();
        let Ok(Choices::Gap(_, options)) = self.prover.rules.choices(case) else {
            return Ok(Vec::new());
        };
        let work = std::mem::take(&mut self.prover.rules.work);
        let count = options.count().min(u32::MAX.into());
        self.prover
            .budget
            .spend(work + 6 * count, count as usize * 128)
            .map_err(|error| RunError { at: case.at, ..error })?;
        let mut values = Vec::from_iter(
            options.values().filter(|value| value.number().is_none_or(|it| it >= 0)),
        );
        values.sort_by_key(|&value| std::cmp::Reverse((value.number(), value)));
        values.dedup();
        values.push(Value::Number(0));
        Ok(values)
    }

    /// For keeping a row of so many `values`, and for writing it out.
    fn pay_for_row(&mut self, values: usize) -> Result<(), RunError> {
        self.prover.budget.kept += 400 + 100 * values;
        self.prover.budget.spend(100 + 30 * values as u64, 0)
    }
}

fn most_moves(cases: &Layer) -> u32 {
    cases.values().map(|reach| reach.moves).max().unwrap_or(0)
}
