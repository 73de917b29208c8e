//! The values of each choice with which a failing routine always works.
//!
//! A value is safe if the proof, with that choice held to it, has no failing case. Most values are
//! not, and one failing case shows that of every value in it. So cases are first played at random,
//! and only what survives is proved. Nothing is called safe without a proof.

use std::collections::{BTreeMap, BTreeSet};

use super::Routine;
use super::error::RunError;
use super::limits::Budget;
use super::play::{Outcome, at_random, play};
use super::prove::Prover;
use super::step::{Choice, Choices, MixTiming, Options, Rules};
use super::syntax::{OperandId, Value};
use crate::core::random::{Random, Seed};

/// No advice is given once the choices have offered so many values.
const MOST_VALUES: u64 = 1_000_000;
const RANDOM_TRIES: usize = 3;

#[derive(Clone, Debug)]
pub struct Safe {
    pub operand: OperandId,
    /// Ascending, as are the others.
    pub values: Vec<Value>,
    pub others: Vec<Value>,
    /// Whether a choice that is made several times must be the same each time.
    pub must_not_vary: bool,
}

/// The values that each choice has been seen to offer.
#[derive(Default)]
pub struct Offered {
    values: BTreeMap<OperandId, (Option<Options>, BTreeSet<Value>)>,
    count: u64,
}

impl Offered {
    /// A spectator who chooses every way.
    pub fn note(&mut self, operand: OperandId, options: Options) -> Options {
        let (latest, all) = self.values.entry(operand).or_default();
        if self.count <= MOST_VALUES && latest.as_ref() != Some(&options) {
            self.count = self.count.saturating_add(options.count());
            all.extend(options.values().take_while(|_| self.count <= MOST_VALUES));
            *latest = Some(options.clone());
        }
        options
    }
}

/// For as many of the choices as the budget allows.
pub fn safe_values(
    routine: &Routine,
    timing: MixTiming,
    offered: Offered,
    budget: Budget,
) -> Vec<Safe> {
    let mut adviser = Adviser {
        routine,
        timing,
        budget,
        random: Random::new(Seed(1)),
        unsafe_values: BTreeSet::new(),
    };
    let choices = offered.values.into_iter().filter(|_| offered.count <= MOST_VALUES);
    choices.map_while(|(operand, (_, all))| adviser.advise(operand, all).ok()).flatten().collect()
}

struct Adviser<'a> {
    routine: &'a Routine,
    timing: MixTiming,
    budget: Budget,
    random: Random,
    unsafe_values: BTreeSet<(OperandId, Value)>,
}

impl Adviser<'_> {
    fn advise(
        &mut self,
        operand: OperandId,
        all: BTreeSet<Value>,
    ) -> Result<Option<Safe>, RunError> {
        let mut values = Vec::new();
        let mut others = Vec::new();
        for value in all {
            for _ in 0..RANDOM_TRIES {
                self.try_at_random(operand, value)?;
            }
            let is_safe = !self.unsafe_values.contains(&(operand, value))
                && self.holds(operand, |it| it.only(value))?;
            if is_safe { &mut values } else { &mut others }.push(value);
        }
        if values.is_empty() {
            return Ok(None);
        }
        let must_not_vary = !self
            .holds(operand, |options| options.filter(|it| values.binary_search(it).is_ok()))?;
        Ok(Some(Safe { operand, values, others, must_not_vary }))
    }

    /// If the case fails, a choice that it made in only one way is not safe that way.
    fn try_at_random(&mut self, operand: OperandId, value: Value) -> Result<(), RunError> {
        if self.unsafe_values.contains(&(operand, value)) {
            return Ok(());
        }
        let mut made = BTreeMap::new();
        let outcome = play(
            &mut Rules::new(self.routine, MixTiming::Late),
            &mut self.budget,
            |rules, case, choices| {
                let Choices::Free(here, options) = choices else {
                    return at_random(rules, case, choices, &mut self.random);
                };
                let chosen = if here == operand {
                    value
                } else {
                    options.nth(self.random.below(options.count()))
                };
                let only = made.entry(here).or_insert(Some(chosen));
                *only = only.filter(|&only| only == chosen);
                options.has(chosen).then_some(Choice::Value(chosen))
            },
        );
        if let Outcome::Fails = outcome? {
            self.unsafe_values.insert((operand, value));
            self.unsafe_values
                .extend(made.into_iter().filter_map(|(here, only)| Some((here, only?))));
        }
        Ok(())
    }

    /// Whether it holds, in at least one case, with that choice so narrowed.
    fn holds(
        &mut self,
        operand: OperandId,
        narrow: impl Fn(&Options) -> Options,
    ) -> Result<bool, RunError> {
        let mut prover = Prover::new(self.routine, self.timing, &mut self.budget);
        let holds = prover
            .holds(&mut |here, options| if here == operand { narrow(&options) } else { options })?;
        Ok(holds && prover.cases().next().is_some() && prover.is_claimed == self.routine.claims())
    }
}
