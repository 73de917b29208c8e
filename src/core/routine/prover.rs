//! Every case at once.
//!
//! Cases with equal states have the same future, so it is enough to follow one of them and count
//! how many it stands for. The prover keeps the different states that wait at each statement, and
//! takes each through each choice there. The work is lines × states × choices, though the number of
//! cases is a product over the lines.
//!
//! The earliest statement that has states waiting always goes next. So cases that leave a loop
//! early wait at its end for the others, and merge with them there.

use std::collections::{BTreeMap, BTreeSet};

use indexmap::IndexMap;
use indexmap::map::Entry;
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use super::amount::{Freedom, NO_VALUES, Value, Values};
use super::budget::{Budget, Limit, Overrun};
use super::claims::{Mishap, StartingOrder};
use super::options::Options;
use super::outline::{Detail, Outline, Tracked};
use super::state::{Setting, State};
use super::statement::{Action, Verb};
use super::trail::{Chosen, Link, Spot, Trail};
use super::{MOST_MOVES, Routine};
use crate::core::position::Position;

/// Narrows a spectator's options, so that only some cases are followed, or only one.
pub type Spectator<'a> = &'a mut dyn FnMut(Spot, Options) -> Options;

pub fn every_way(_: Spot, options: Options) -> Options {
    options
}

pub fn first_way(_: Spot, options: Options) -> Options {
    options.nth(0)
}

/// The cases that reach one state.
#[derive(Clone)]
struct Reach {
    cases: BigUint,
    /// The choices of the first of them.
    link: Link,
    /// The most moves that any has made.
    moves: u32,
}

/// In the order first reached, so that the first case to fail has the earliest choices.
type States = IndexMap<State, Reach, FxBuildHasher>;

#[derive(Clone, Debug)]
pub struct Failure {
    pub choices: Vec<Chosen>,
    pub at: usize,
    pub values: Values,
    pub mishap: Mishap,
    /// As it was when the statement was reached.
    pub packet: Outline,
}

/// States that all wait at one statement: all that the rest of a proof depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Snapshot {
    pub at: usize,
    pub(super) states: Vec<State>,
    pub order: StartingOrder,
}

pub struct Prover<'a> {
    pub(super) setting: Setting<'a>,
    pub budget: &'a mut Budget,
    waiting: BTreeMap<usize, States>,
    /// Those of the states that wait, and of those that are being taken through a statement.
    bytes: usize,
    trail: Trail,
    /// The most new cases that one statement has made, and that statement.
    widest: (u64, usize),
    pub failing: BigUint,
    pub failure: Option<Failure>,
}

/// One state on its way through a statement.
struct Arrival<'a> {
    at: usize,
    state: &'a State,
    reach: &'a Reach,
    work: u64,
}

impl<'a> Prover<'a> {
    pub fn new(routine: &'a Routine, detail: Detail, budget: &'a mut Budget) -> Self {
        let mut prover = Self {
            setting: Setting { routine, detail, order: Vec::new() },
            budget,
            waiting: BTreeMap::new(),
            bytes: 0,
            trail: Trail::default(),
            widest: (0, 0),
            failing: BigUint::ZERO,
            failure: None,
        };
        prover.start_with(State::default());
        prover
    }

    pub(super) fn start_with(&mut self, state: State) {
        self.resume(&Snapshot { at: 0, states: vec![state], order: Vec::new() }, 0);
    }

    /// Forgets every case, and goes on from `snapshot`, where `moves` have been made.
    pub fn resume(&mut self, snapshot: &Snapshot, moves: u32) {
        let reach = Reach { cases: 1u8.into(), link: None, moves };
        let states = snapshot.states.iter().map(|state| (state.clone(), reach.clone()));
        self.waiting.clear();
        self.waiting.insert(snapshot.at, states.collect());
        self.bytes = snapshot.states.iter().map(bytes).sum();
        self.setting.order.clone_from(&snapshot.order);
        (self.trail, self.failing, self.failure) = Default::default();
    }

    /// With the most moves that any case has made. `None` unless all wait at one statement.
    pub fn snapshot(&self) -> Option<(Snapshot, u32)> {
        let (&at, waiting) = self.waiting.first_key_value().filter(|_| self.waiting.len() == 1)?;
        let mut states: Vec<_> = waiting.keys().cloned().collect();
        states.sort();
        let moves = waiting.values().map(|reach| reach.moves).max()?;
        Some((Snapshot { at, states, order: self.setting.order.clone() }, moves))
    }

    /// The statement that goes next, until every case has failed or reached the end.
    pub fn next(&self) -> Option<usize> {
        self.waiting.keys().next().copied().filter(|&at| at < self.setting.routine.statements.len())
    }

    /// Goes to the end, filling the gaps from `gaps`. `watch` is called after each statement.
    pub fn run(
        &mut self,
        gaps: &[Value],
        spectator: Spectator,
        watch: &mut dyn FnMut(usize, &Self),
    ) -> Result<(), Overrun> {
        let mut gaps = gaps.iter();
        while let Some(at) = self.next() {
            let mut filling = NO_VALUES;
            let statement = &self.setting.routine.statements[at];
            statement.gaps().zip(&mut gaps).for_each(|(index, &gap)| filling[index] = gap);
            self.step(filling, spectator)?;
            watch(at, self);
        }
        Ok(())
    }

    /// Takes the states at the next statement through it, with its gaps filled from `filling`.
    pub fn step(&mut self, filling: Values, spectator: Spectator) -> Result<(), Overrun> {
        let Some((at, states)) = self.waiting.pop_first() else { return Ok(()) };
        let statement = &self.setting.routine.statements[at];
        let mut branches = 0u64;
        for (state, reach) in states {
            let work = work(&state, &reach) + statement.text.len() as u64 / 16;
            let arrival = Arrival { at, state: &state, reach: &reach, work };
            let mut options = |prover: &mut Self, index, values: Values| {
                let all = state.options(statement, index, values[0]);
                let freedom = statement.amounts.get(index).map_or(Freedom::Fixed, |it| it.freedom);
                let all = if freedom == Freedom::Gap { all.only(filling[index]) } else { all };
                if all.count() == 0 {
                    prover.fail(&arrival, values, index, Mishap::NoValue);
                } else if freedom == Freedom::Choice {
                    let chosen = spectator(Spot { at, index }, all);
                    branches = branches.saturating_add(chosen.count().saturating_sub(1));
                    if branches > prover.widest.0 {
                        prover.widest = (branches, at);
                    }
                    let is_hopeless = !prover.budget.could_try(chosen.count());
                    return if is_hopeless { Err(prover.over_budget(at)) } else { Ok(chosen) };
                }
                Ok(all)
            };
            self.spend(at, 1)?;
            for first in options(self, 0, NO_VALUES)?.values() {
                self.spend(at, 1)?;
                for second in options(self, 1, [first; 2])?.values() {
                    self.follow(&arrival, [first, second])?;
                }
            }
            self.bytes -= bytes(&state);
        }
        Ok(())
    }

    fn follow(&mut self, arrival: &Arrival, values: Values) -> Result<(), Overrun> {
        let &Arrival { at, reach, work, .. } = arrival;
        let action = &self.setting.routine.statements[at].action;
        let mut state = arrival.state.clone();
        let outcome = state.obey(at, values, &mut self.setting);
        // These go through plain cards too.
        let touches_all = matches!(action, Action::Cards | Action::Pattern(_))
            || matches!(action, Action::Move(Verb::TurnOver)) && self.setting.detail.faces;
        self.spend(at, work + if touches_all { state.packet.cards() as u64 } else { 0 })?;
        let moves = reach.moves + u32::from(matches!(action, Action::Move(_)));
        let next = match outcome {
            Ok(_) if moves > MOST_MOVES => return Err(Overrun { limit: Limit::Moves, at }),
            Ok(next) => next,
            Err(Mishap::Endless) => return Err(Overrun { limit: Limit::Endless, at }),
            Err(mishap) => {
                self.fail(arrival, values, 2, mishap);
                return Ok(());
            }
        };
        match self.waiting.entry(next).or_default().entry(state) {
            Entry::Occupied(mut met) => {
                let met = met.get_mut();
                met.cases += &reach.cases;
                met.moves = met.moves.max(moves);
            }
            Entry::Vacant(new) => {
                self.bytes += bytes(new.key());
                let link =
                    self.trail.extend(reach.link, choices(self.setting.routine, at, &values));
                new.insert(Reach { cases: reach.cases.clone(), link, moves });
            }
        }
        Ok(())
    }

    /// The first `known` of the values were settled before it failed.
    fn fail(&mut self, arrival: &Arrival, values: Values, known: usize, mishap: Mishap) {
        let &Arrival { at, state, reach, .. } = arrival;
        self.failing += &reach.cases;
        self.failure.get_or_insert_with(|| {
            let mut all = self.trail.choices(reach.link);
            all.extend(choices(self.setting.routine, at, &values[..known]));
            Failure { choices: all, at, values, mishap, packet: state.packet.clone() }
        });
    }

    pub fn spend(&mut self, at: usize, work: u64) -> Result<(), Overrun> {
        let within = self.budget.spend(work, self.bytes + self.trail.bytes());
        if within { Ok(()) } else { Err(self.over_budget(at)) }
    }

    fn over_budget(&self, at: usize) -> Overrun {
        Overrun { limit: Limit::Work, at: if self.widest.0 > 0 { self.widest.1 } else { at } }
    }

    /// The packets of the cases that have not failed.
    pub fn packets(&self) -> impl Iterator<Item = &Outline> {
        self.waiting.values().flat_map(States::keys).map(|state| &state.packet)
    }

    /// Where their card lies in those packets.
    pub fn positions(&self) -> BTreeSet<Position> {
        let mut positions = BTreeSet::new();
        positions.extend(self.packets().flat_map(Outline::theirs).map(Tracked::position));
        positions
    }

    /// The cases so far, failed or not.
    pub fn cases(&self) -> BigUint {
        let unfailed = self.waiting.values().flat_map(States::values);
        unfailed.fold(self.failing.clone(), |cases, reach| cases + &reach.cases)
    }
}

/// Those of `values` that the spectator chose.
fn choices(routine: &Routine, at: usize, values: &[Value]) -> impl Iterator<Item = Chosen> {
    let amounts = routine.statements[at].amounts.iter().zip(values).enumerate();
    amounts
        .filter(|(_, (amount, _))| amount.freedom == Freedom::Choice)
        .map(move |(index, (_, &value))| Chosen { spot: Spot { at, index }, value })
}

/// Of copying a state, moving its cards, finding its equal, and adding up their cases.
fn work(state: &State, reach: &Reach) -> u64 {
    16 + state.size() as u64 + reach.cases.bits() / 256
}

/// With its place in a table that is half full, and the allocator's share.
pub(super) fn bytes(state: &State) -> usize {
    2 * size_of::<(State, Reach)>() + 64 + state.size() * size_of::<Tracked>()
}
