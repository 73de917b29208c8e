//! Every case at once.
//!
//! Cases with equal states have the same future, so it is enough to follow one of them and count
//! how many it stands for. The prover keeps the different states before each statement, and takes
//! each through each choice there. So the work is lines × states × choices, though the number of
//! cases is a product over the lines.

use num_bigint::BigUint;

use super::amount::{Freedom, NO_VALUES, Value, Values};
use super::budget::{Budget, Limit, Overrun, price};
use super::mishap::Mishap;
use super::options::Options;
use super::outline::{Detail, Outline};
use super::state::{Setting, State};
use super::statement::Action;
use super::trail::{Chosen, Spot, Trail, choices};
use super::waiting::{Reach, Waiting};
use super::{MOST_MOVES, Routine};

/// Narrows a spectator's options, so that only some cases are followed, or only one.
pub type Spectator<'a> = &'a mut dyn FnMut(Spot, Options) -> Options;

pub fn every_way(_: Spot, options: Options) -> Options {
    options
}

pub fn first_way(_: Spot, options: Options) -> Options {
    options.nth(0)
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub choices: Vec<Chosen>,
    pub at: usize,
    pub values: Values,
    pub mishap: Mishap,
    /// As it was when the statement was reached.
    pub packet: Outline,
}

pub struct Prover<'a> {
    pub setting: Setting<'a>,
    pub budget: &'a mut Budget,
    pub waiting: Waiting,
    pub failing: BigUint,
    /// The first case to fail.
    pub failure: Option<Failure>,
    trail: Trail,
}

/// One state at one statement.
struct Arrival<'a> {
    at: usize,
    state: &'a State,
    reach: &'a Reach,
    filling: Values,
}

impl<'a> Prover<'a> {
    pub fn new(routine: &'a Routine, detail: Detail, budget: &'a mut Budget) -> Self {
        let setting = Setting { routine, detail, order: Vec::new() };
        let (waiting, failing, failure, trail) = Default::default();
        let mut prover = Self { setting, budget, waiting, failing, failure, trail };
        prover.restart(0, &[State::default()], 0);
        prover
    }

    /// Forgets every case, and goes on from these `states`, which have made so many `moves`.
    pub fn restart(&mut self, at: usize, states: &[State], moves: u32) {
        (self.waiting, self.failing, self.failure, self.trail) = Default::default();
        let one = BigUint::from(1u8);
        states.iter().for_each(|state| self.waiting.add(at, state.clone(), &one, moves, || None));
    }

    /// The statement that goes next, until every case has failed or reached the end.
    pub fn next(&self) -> Option<usize> {
        self.waiting.earliest().filter(|&at| at < self.setting.routine.statements.len())
    }

    /// Goes to the end of a routine that has no gaps.
    pub fn run(&mut self, spectator: Spectator) -> Result<(), Overrun> {
        self.watch(&[], spectator, &mut |_, _| ())
    }

    /// Goes to the end, filling the gaps from `gaps`. `watcher` is called after each statement.
    pub fn watch(
        &mut self,
        gaps: &[Value],
        spectator: Spectator,
        watcher: &mut dyn FnMut(usize, &Self),
    ) -> Result<(), Overrun> {
        let mut gaps = gaps.iter();
        while let Some(at) = self.next() {
            let (mut filling, statement) = (NO_VALUES, &self.setting.routine.statements[at]);
            statement.gaps().zip(&mut gaps).for_each(|(index, &gap)| filling[index] = gap);
            self.step(filling, spectator)?;
            watcher(at, self);
        }
        Ok(())
    }

    /// Takes the states at the next statement through it, with its gaps filled from `filling`.
    pub fn step(&mut self, filling: Values, spectator: Spectator) -> Result<(), Overrun> {
        let Some((at, states)) = self.waiting.take_earliest() else { return Ok(()) };
        self.budget.begin(at);
        for (state, reach) in states {
            let arrival = Arrival { at, state: &state, reach: &reach, filling };
            for first in self.options(&arrival, 0, NO_VALUES, spectator)?.values() {
                for second in self.options(&arrival, 1, [first; 2], spectator)?.values() {
                    self.follow(&arrival, [first, second])?;
                }
            }
            self.waiting.release(&reach);
        }
        Ok(())
    }

    /// The values to follow for the amount at `index`. If it has none at all, the cases fail.
    fn options(
        &mut self,
        arrival: &Arrival,
        index: usize,
        earlier: Values,
        spectator: Spectator,
    ) -> Result<Options, Overrun> {
        let statement = &self.setting.routine.statements[arrival.at];
        let Some(amount) = statement.amounts.get(index) else { return Ok(earlier[1].into()) };
        self.spend(price::of_amount(amount))?;
        let mut options = arrival.state.options(statement, index, earlier[0]);
        if amount.freedom == Freedom::Gap {
            options = options.only(arrival.filling[index]);
        }
        if options.count() == 0 {
            self.fail(arrival, earlier, index, Mishap::NoValue);
        } else if amount.freedom == Freedom::Choice {
            options = spectator(Spot { at: arrival.at, index }, options);
            self.budget.branch(options.count())?;
        }
        Ok(options)
    }

    fn follow(&mut self, arrival: &Arrival, values: Values) -> Result<(), Overrun> {
        let (&Arrival { at, reach, .. }, routine) = (arrival, self.setting.routine);
        let (statement, mut state) = (&routine.statements[at], arrival.state.clone());
        let outcome = state.obey(at, values, &mut self.setting);
        self.spend(price::of_following(statement, [arrival.state, &state], &reach.cases))?;
        let moves = reach.moves + u32::from(matches!(statement.action, Action::Move(_)));
        match outcome {
            Ok(_) if moves > MOST_MOVES => return Err(Overrun { limit: Limit::Moves, at }),
            Err(Mishap::Endless) => return Err(Overrun { limit: Limit::Endless, at }),
            Err(mishap) => self.fail(arrival, values, values.len(), mishap),
            Ok(next) => self.waiting.add(next, state, &reach.cases, moves, || {
                self.budget.owe(price::NEW_STATE);
                self.trail.extend(reach.link, choices(routine, at, &values))
            }),
        }
        Ok(())
    }

    /// The first `settled` of the values were chosen before it failed.
    fn fail(&mut self, arrival: &Arrival, values: Values, settled: usize, mishap: Mishap) {
        let &Arrival { at, state, reach, .. } = arrival;
        self.failing += &reach.cases;
        self.failure.get_or_insert_with(|| {
            let mut all = self.trail.choices(reach.link);
            all.extend(choices(self.setting.routine, at, &values[..settled]));
            Failure { choices: all, at, values, mishap, packet: state.packet.clone() }
        });
    }

    pub fn spend(&mut self, work: u64) -> Result<(), Overrun> {
        self.budget.spend(work, self.waiting.bytes + self.trail.bytes())
    }
}
