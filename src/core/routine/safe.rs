//! The values of each choice with which a failing routine always works.
//!
//! A value is safe if the proof, with that choice held to it, has no failing case. Most values are
//! not, and one failing case shows that of every value in it. So cases are first tried at random,
//! and only what survives is proved. Nothing is called safe without a proof.

use std::collections::{BTreeMap, BTreeSet};

use super::Routine;
use super::amount::Value;
use super::budget::{Budget, Overrun};
use super::options::Options;
use super::outline::Detail;
use super::prover::{Prover, Spectator, every_way};
use super::trail::Spot;
use crate::core::random::{Random, Seed};

/// A choice with more values than this gets no advice.
const MOST_VALUES: u64 = 2000;
const RANDOM_TRIES: usize = 3;

#[derive(Clone, Debug)]
pub struct Safe {
    pub spot: Spot,
    /// Ascending, as are the others.
    pub values: Vec<Value>,
    pub others: Vec<Value>,
    /// Whether a choice that is made several times must be the same each time.
    pub must_not_vary: bool,
}

/// The values that each choice has been seen to offer.
#[derive(Default)]
pub struct Offered(BTreeMap<Spot, BTreeSet<Value>>, Option<(Spot, Options)>);

impl Offered {
    /// A spectator who chooses every way.
    pub fn note(&mut self, spot: Spot, options: Options) -> Options {
        let is_new = self.1.as_ref().is_none_or(|last| (last.0, &last.1) != (spot, &options));
        if is_new {
            let values = options.values().take(MOST_VALUES as usize + 1);
            let seen = self.0.entry(spot).or_default();
            let room = (MOST_VALUES as usize + 1).saturating_sub(seen.len());
            seen.extend(values.filter(|value| room > 0 && !matches!(value, Value::Laid { .. })));
            self.1 = Some((spot, options.clone()));
        }
        every_way(spot, options)
    }
}

/// For as many of the choices as a slight budget allows.
pub fn safe_values(routine: &Routine, offered: Offered) -> Vec<Safe> {
    let mut adviser = Adviser {
        routine,
        detail: Detail::needed_by(routine),
        budget: Budget::slight(),
        random: Random::new(Seed(1)),
        unsafe_values: BTreeSet::new(),
    };
    let choices = offered.0.into_iter().filter(|(_, all)| all.len() as u64 <= MOST_VALUES);
    choices.map_while(|(spot, all)| adviser.advise(spot, all).ok()).flatten().collect()
}

struct Adviser<'a> {
    routine: &'a Routine,
    detail: Detail,
    budget: Budget,
    random: Random,
    unsafe_values: BTreeSet<(Spot, Value)>,
}

impl Adviser<'_> {
    fn advise(&mut self, spot: Spot, all: BTreeSet<Value>) -> Result<Option<Safe>, Overrun> {
        let (mut values, mut others) = (Vec::new(), Vec::new());
        for value in all {
            if self.is_safe(spot, value)? { &mut values } else { &mut others }.push(value);
        }
        if values.is_empty() {
            return Ok(None);
        }
        let mut among_them = |here, options: Options| match here == spot {
            true => options.among(&values),
            false => options,
        };
        let must_not_vary = !self.holds(&mut among_them)?;
        Ok(Some(Safe { spot, values, others, must_not_vary }))
    }

    fn is_safe(&mut self, spot: Spot, value: Value) -> Result<bool, Overrun> {
        for tried in 0..=RANDOM_TRIES {
            if self.unsafe_values.contains(&(spot, value)) {
                return Ok(false);
            }
            let mut random = Random::new(Seed(self.random.below(u64::MAX)));
            let mut spectator = |here, options: Options| match here == spot {
                true => options.only(value),
                false if tried < RANDOM_TRIES => options.nth(random.below(options.count())),
                false => options,
            };
            if !self.holds(&mut spectator)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Notes each choice that a failing case made in only one way.
    fn holds(&mut self, spectator: Spectator) -> Result<bool, Overrun> {
        let mut prover = Prover::new(self.routine, self.detail, &mut self.budget);
        while prover.failure.is_none() && prover.next().is_some() {
            prover.step(super::amount::NO_VALUES, spectator)?;
        }
        let Some(failure) = prover.failure else { return Ok(prover.packets().next().is_some()) };
        // With `show`, a case may fail only in the company of others.
        if !self.detail.starts {
            let mut made = BTreeMap::new();
            for chosen in failure.choices {
                let only = made.entry(chosen.spot).or_insert(Some(chosen.value));
                *only = only.filter(|&value| value == chosen.value);
            }
            let constant = made.into_iter().filter_map(|(spot, only)| Some((spot, only?)));
            self.unsafe_values.extend(constant);
        }
        Ok(false)
    }
}
