//! The values of each choice with which a failing routine always works.
//!
//! A value is safe if the proof, with that choice held to it, has no failing case. Most values are
//! not, and one failing case shows that of every value in it. So cases are first tried at random,
//! and only what survives is proved. Nothing is called safe without a proof.

use std::collections::{BTreeMap, BTreeSet};

use super::Routine;
use super::amount::{NO_VALUES, Value};
use super::budget::{Budget, Overrun};
use super::options::Options;
use super::outline::Detail;
use super::prover::{Failure, Prover, Spectator};
use super::trail::Spot;
use crate::core::random::{Random, Seed};

/// No advice is given once the choices have offered so many values.
const MOST_VALUES: u64 = 1_000_000;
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

/// The values that each choice has been seen to offer, apart from riffles and shuffles.
#[derive(Default)]
pub struct Offered {
    values: BTreeMap<Spot, (Options, BTreeSet<Value>)>,
    count: u64,
}

impl Offered {
    /// A spectator who chooses every way.
    pub fn note(&mut self, spot: Spot, options: Options) -> Options {
        let is_mix = matches!(options.values().next(), Some(Value::Laid { .. }));
        if is_mix || self.count > MOST_VALUES {
            return options;
        }
        let (latest, all) = self.values.entry(spot).or_insert((Options::NONE, BTreeSet::new()));
        if *latest != options {
            self.count = self.count.saturating_add(options.count());
            all.extend(options.values().take_while(|_| self.count <= MOST_VALUES));
            latest.clone_from(&options);
        }
        options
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
    let choices = offered.values.into_iter().filter(|_| offered.count <= MOST_VALUES);
    choices.map_while(|(spot, (_, all))| adviser.advise(spot, all).ok()).flatten().collect()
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
        if self.unsafe_values.contains(&(spot, value)) {
            return Ok(false);
        }
        let mut random = Random::new(Seed(self.random.below(u64::MAX)));
        for _ in 0..RANDOM_TRIES {
            let mut at_random = |here, options: Options| match here == spot {
                true => options.only(value),
                false => options.nth(random.below(options.count())),
            };
            if self.prove(&mut at_random)? == Trial::Fails {
                return Ok(false);
            }
        }
        self.holds(&mut |here, options| if here == spot { options.only(value) } else { options })
    }

    fn holds(&mut self, spectator: Spectator) -> Result<bool, Overrun> {
        self.prove(spectator).map(|outcome| outcome == Trial::Holds)
    }

    fn prove(&mut self, spectator: Spectator) -> Result<Trial, Overrun> {
        let mut prover = Prover::new(self.routine, self.detail, &mut self.budget);
        while prover.failure.is_none() && prover.next().is_some() {
            prover.step(NO_VALUES, spectator)?;
        }
        Ok(match (prover.failure, prover.waiting.earliest()) {
            (Some(failure), _) => {
                self.learn_from(failure);
                Trial::Fails
            }
            (None, Some(_)) => Trial::Holds,
            (None, None) => Trial::NoCase,
        })
    }

    /// A choice that the case made in only one way is not safe that way. With `show`, though, a
    /// case may fail only in the company of others.
    fn learn_from(&mut self, failure: Failure) {
        let mut made = BTreeMap::new();
        for chosen in failure.choices.into_iter().filter(|_| !self.detail.starts) {
            let only = made.entry(chosen.spot).or_insert(Some(chosen.value));
            *only = only.filter(|&value| value == chosen.value);
        }
        self.unsafe_values.extend(made.into_iter().filter_map(|(spot, only)| Some((spot, only?))));
    }
}

#[derive(PartialEq, Eq)]
enum Trial {
    Holds,
    Fails,
    /// The value that a choice was held to was not on offer.
    NoCase,
}
