//! Every case at once.
//!
//! Equal cases have the same future, so it is enough to follow one of them and count how many it
//! stands for. The prover keeps the different cases before each statement, and takes each through
//! each choice there. So the work is lines × cases kept × choices, though the number of cases is a
//! product over the lines.

mod frontier;
#[cfg(test)]
mod tests;

use std::collections::{BTreeSet, HashMap};

use frontier::Frontier;
pub use frontier::{Layer, Reach, bytes};

use super::Routine;
use super::error::{RunError, RunErrorKind};
use super::limits::{Budget, MOST_MOVES, TURN};
use super::step::{Case, Choice, Choices, MixTiming, Options, Rules, Stop};
use super::syntax::{Action, Block, OperandId, PileId, Tags, Value};
use crate::core::position::Position;

/// Narrows a spectator's options, so that only some cases are followed.
pub type Spectator<'a> = &'a mut dyn FnMut(OperandId, Options) -> Options;

pub fn every_way(_: OperandId, options: Options) -> Options {
    options
}

/// Cases that go no further wait under these keys, after every statement.
const PARKED: usize = usize::MAX - 1;
const FINISHED: usize = usize::MAX;

pub struct Prover<'a> {
    pub rules: Rules<'a>,
    pub budget: &'a mut Budget,
    /// Whether cases wait after an `ask`, as they always do before a gap.
    pub listens: bool,
    pub failing: Reach,
    /// The choices of the first case to fail.
    pub failure: Option<Vec<Choice>>,
    pub is_claimed: bool,
    pub has_drawn: bool,
    frontier: Frontier,
    /// The earliest statement at which a case is parked.
    parked: usize,
    /// Those that have been made since a case was taken from the frontier.
    picks: Vec<Choice>,
    spare: Vec<Case>,
    /// For the end of each `repeat until`: how often cases came there, and those of an earlier time.
    rounds: HashMap<usize, (u64, Vec<Case>)>,
}

impl<'a> Prover<'a> {
    pub fn new(routine: &'a Routine, timing: MixTiming, budget: &'a mut Budget) -> Self {
        let mut prover = Self {
            rules: Rules::new(routine, timing),
            budget,
            listens: false,
            failing: Reach::default(),
            failure: None,
            is_claimed: false,
            has_drawn: false,
            frontier: Frontier::default(),
            parked: PARKED,
            picks: Vec::new(),
            spare: Vec::new(),
            rounds: HashMap::new(),
        };
        prover.restart([prover.rules.start()], 0);
        prover
    }

    /// Forgets every case, and goes on from these, which have made so many `moves`.
    pub fn restart(&mut self, cases: impl IntoIterator<Item = Case>, moves: u32) {
        self.frontier = Frontier::default();
        self.failing = Reach::default();
        self.failure = None;
        self.rounds.clear();
        self.parked = PARKED;
        self.picks.clear();
        let reach = Reach { cases: 1u8.into(), moves, ..Reach::default() };
        cases
            .into_iter()
            .for_each(|mut case| _ = self.frontier.add(case.at, &mut case, &reach, 1.0, &[]));
    }

    /// The statement that goes next, until every case has failed, finished or been parked.
    pub fn next(&self) -> Option<usize> {
        self.frontier.earliest().filter(|&at| at < PARKED && at <= self.parked)
    }

    pub fn run(&mut self, spectator: Spectator) -> Result<(), RunError> {
        while self.step(spectator)? {}
        Ok(())
    }

    /// The same, but only up to the first failure. Returns whether there was none.
    pub fn holds(&mut self, spectator: Spectator) -> Result<bool, RunError> {
        while self.failure.is_none() && self.step(spectator)? {}
        Ok(self.failure.is_none())
    }

    /// Takes the cases at the next statement through it, or up to a card that it reads.
    pub fn step(&mut self, spectator: Spectator) -> Result<bool, RunError> {
        let Some(at) = self.next() else { return Ok(false) };
        let layer = self.frontier.take(at);
        self.budget.begin(at.min(self.rules.routine.statements.len() - 1));
        self.is_claimed |=
            self.rules.routine.statements.get(at).is_some_and(|it| it.action.is_claim());
        self.check_ends(at, &layer)?;
        for (mut case, mut reach) in layer {
            self.frontier.release(&case, &reach);
            reach.moves += u32::from(self.rules.counts_as_move(&case));
            self.follow(&mut case, &reach, reach.chance, spectator)?;
        }
        self.budget.spend(TURN, 0).map(|()| true)
    }

    fn follow(
        &mut self,
        case: &mut Case,
        reach: &Reach,
        chance: f64,
        spectator: Spectator,
    ) -> Result<(), RunError> {
        let at = case.at;
        let choices = self.rules.choices(case);
        let work = std::mem::take(&mut self.rules.work);
        match choices {
            Ok(Choices::Gap(..)) => return self.park(case, reach, chance, work),
            // A gap with no value to offer cannot be filled, which is for the search to say.
            Err(Stop::Fails(_)) if self.rules.is_at_gap(case) => {
                return self.park(case, reach, chance, work);
            }
            Err(stop) => self.stop(at, stop, reach, chance)?,
            Ok(Choices::Free(operand, options)) => {
                let chance = chance / options.count() as f64;
                let options = spectator(operand, options);
                self.budget.branch(options.count())?;
                self.follow_each(case, reach, options.values().map(|it| (it, chance)), spectator)?;
                return self.budget.spend(work, 0);
            }
            Ok(Choices::Chance(shares)) => {
                self.budget.branch(shares.len() as u64)?;
                let cuts = (0..).map(Value::Number).zip(shares.iter().map(|share| chance * share));
                self.follow_each(case, reach, cuts, spectator)?;
            }
            // Each part goes back to wait, so that equal ones merge before the next card is read.
            Ok(Choices::Card(location)) => {
                let options = self.rules.cards(case, location);
                let is_slot = case.table.card(location).is_slot();
                self.has_drawn |= !is_slot;
                self.budget.branch(options.len() as u64)?;
                let mut next = self.spare.pop().unwrap_or_default();
                for (option, weight) in options {
                    let (cases, work) =
                        if self.has_drawn { Default::default() } else { weight.of(&reach.cases) };
                    next.copy(case);
                    self.picks.push(Choice::Card(location, option));
                    _ = self.rules.apply(&mut next, Choice::Card(location, option));
                    let moves = reach.moves - u32::from(self.rules.counts_as_move(&next));
                    self.wait(
                        at,
                        &mut next,
                        &Reach { cases, moves, ..*reach },
                        chance * weight.chance(),
                        work,
                    )?;
                    self.picks.pop();
                }
                self.spare.push(next);
            }
            Ok(Choices::Ready(_)) if reach.moves > MOST_MOVES => {
                return Err(RunError { at, kind: RunErrorKind::Moves });
            }
            Ok(Choices::Ready(holds)) => {
                let is_heard = self.listens
                    && matches!(self.rules.routine.statements[at].action, Action::Ask(..));
                return match self.rules.apply(case, Choice::Act(holds)) {
                    Err(stop) => self.stop(at, stop, reach, chance),
                    Ok(None) => self.wait(
                        if is_heard { PARKED } else { case.at },
                        case,
                        reach,
                        chance,
                        work,
                    ),
                    Ok(Some(orders)) => {
                        let (cases, more) = orders.of(&reach.cases);
                        self.wait(case.at, case, &Reach { cases, ..*reach }, chance, work + more)
                    }
                };
            }
            Ok(Choices::Finished) => return self.wait(FINISHED, case, reach, chance, work),
        }
        self.budget.spend(TURN + work, 0)
    }

    /// `values` come with the chance of getting so far.
    fn follow_each(
        &mut self,
        case: &Case,
        reach: &Reach,
        values: impl Iterator<Item = (Value, f64)>,
        spectator: Spectator,
    ) -> Result<(), RunError> {
        let mut next = self.spare.pop().unwrap_or_default();
        for (value, chance) in values {
            next.copy(case);
            self.picks.push(Choice::Value(value));
            _ = self.rules.apply(&mut next, Choice::Value(value));
            self.follow(&mut next, reach, chance, spectator)?;
            self.picks.pop();
        }
        self.spare.push(next);
        Ok(())
    }

    fn park(
        &mut self,
        case: &mut Case,
        reach: &Reach,
        chance: f64,
        work: u64,
    ) -> Result<(), RunError> {
        self.parked = self.parked.min(case.at);
        let moves = reach.moves - u32::from(self.rules.counts_as_move(case));
        self.wait(PARKED, case, &Reach { moves, ..reach.clone() }, chance, work)
    }

    fn wait(
        &mut self,
        key: usize,
        case: &mut Case,
        reach: &Reach,
        chance: f64,
        work: u64,
    ) -> Result<(), RunError> {
        let work = work
            + std::mem::take(&mut self.rules.work)
            + TURN
            + case.weight() as u64
            + reach.cases.bits() / 512;
        let is_new = self.frontier.add(key, case, reach, chance, &self.picks);
        self.budget.spend(work + TURN * u64::from(is_new), self.frontier.bytes)
    }

    fn stop(&mut self, at: usize, stop: Stop, reach: &Reach, chance: f64) -> Result<(), RunError> {
        if let Stop::Refused(kind) = stop {
            return Err(RunError { at, kind });
        }
        self.failing.cases += &reach.cases;
        self.failing.chance += chance;
        self.failure
            .get_or_insert_with(|| [&self.frontier.choices(reach.link)[..], &self.picks].concat());
        self.budget.spend(TURN, 0)
    }

    /// If the same cases come twice to the end of a loop in one visit to it, they always will. It
    /// is enough to remember those of the 1st time, the 2nd, the 4th and so on.
    fn check_ends(&mut self, at: usize, layer: &Layer) -> Result<(), RunError> {
        let statements = &self.rules.routine.statements;
        let Some(&Action::End(start)) = statements.get(at).map(|it| &it.action) else {
            return Ok(());
        };
        self.rounds.retain(|end, _| !(start..at).contains(end));
        if matches!(statements[start].action, Action::Block(Block::Until(_), _)) {
            let (times, earlier) = self.rounds.entry(at).or_default();
            if earlier.len() == layer.len() && earlier.iter().all(|case| layer.contains_key(case)) {
                return Err(RunError { at, kind: RunErrorKind::Endless });
            }
            *times += 1;
            if times.is_power_of_two() && layer.len() < 100_000 {
                *earlier = layer.keys().cloned().collect();
            }
        }
        Ok(())
    }

    /// The cases that have not failed.
    pub fn cases(&self) -> impl Iterator<Item = (&Case, &Reach)> {
        self.frontier.all()
    }

    /// Those that wait at a gap, or after an `ask`. No other may have gone on.
    pub fn take_parked(&mut self) -> Result<Layer, RunError> {
        let parked = self.frontier.take(PARKED);
        let Some((first, _)) = parked.first() else { return Ok(parked) };
        let is_in_step =
            self.frontier.earliest().is_none() && parked.keys().all(|case| case.at == first.at);
        if is_in_step {
            Ok(parked)
        } else {
            Err(RunError { at: first.at, kind: RunErrorKind::GapOutOfStep })
        }
    }

    /// Where their card can lie in the packet.
    pub fn positions(&self) -> BTreeSet<Position> {
        let indexes =
            self.cases().flat_map(|(case, _)| case.table[PileId::PACKET].tagged(Tags::THEIRS));
        indexes.map(|index| Position::from_index(index as u64)).collect()
    }
}
