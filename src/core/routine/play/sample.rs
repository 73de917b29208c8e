//! Random plays, for a routine that is past the budget. The seeds are fixed, and so is the answer.

use std::collections::BTreeSet;

use rayon::prelude::*;

use super::{Outcome, at_random, play};
use crate::core::position::Position;
use crate::core::random::{Random, Seed};
use crate::core::routine::Routine;
use crate::core::routine::error::{RunError, RunErrorKind};
use crate::core::routine::limits::Budget;
use crate::core::routine::step::{Choice, MixTiming, Rules, StartingOrder};
use crate::core::routine::syntax::{PileId, Tags};

const PLAYS: u64 = 200_000;
/// Fewer say too little to be worth printing, unless one fails.
const FEWEST_PLAYS: u64 = 100;

#[derive(Default)]
pub struct Sample {
    pub plays: u64,
    pub working: u64,
    /// Those of the working plays that came to no claim.
    pub silent: u64,
    pub positions: BTreeSet<Position>,
    /// The choices of the first to fail.
    pub failure: Option<Vec<Choice>>,
    pub order: StartingOrder,
}

/// `None` if even single plays are too much work.
pub fn sample(routine: &Routine, budget: &Budget) -> Result<Option<Sample>, RunError> {
    // Plays that `show` cards must all agree on one order.
    let batches = if routine.analysis.shows { 1 } else { 10 };
    let batch =
        |seed| batch(routine, Seed(seed), PLAYS / batches, &mut budget.share(150 / batches));
    let mut all = Sample::default();
    for one in (0..batches).into_par_iter().map(batch).collect::<Vec<_>>() {
        let one = one?;
        all.positions.extend(one.positions);
        all = Sample {
            plays: all.plays + one.plays,
            working: all.working + one.working,
            silent: all.silent + one.silent,
            failure: all.failure.or(one.failure),
            order: one.order,
            ..all
        };
    }
    Ok((all.plays >= FEWEST_PLAYS || all.failure.is_some()).then_some(all))
}

fn batch(
    routine: &Routine,
    seed: Seed,
    plays: u64,
    budget: &mut Budget,
) -> Result<Sample, RunError> {
    let mut rules = Rules::new(routine, MixTiming::Late);
    rules.tracks_claims = true;
    let mut random = Random::new(seed);
    let mut sample = Sample::default();
    let mut picks = Vec::new();
    while sample.plays < plays {
        picks.clear();
        let outcome = play(&mut rules, budget, |rules, case, choices| {
            let choice = at_random(rules, case, choices, &mut random);
            picks.extend(choice.filter(|choice| !matches!(choice, Choice::Act(_))));
            choice
        });
        match outcome {
            Err(RunError { kind: RunErrorKind::Work, .. }) => break,
            Err(error) => return Err(error),
            Ok(Outcome::Abandoned) => continue,
            Ok(Outcome::Fails) => _ = sample.failure.get_or_insert_with(|| picks.clone()),
            Ok(Outcome::Works(case)) => {
                let theirs = case.table[PileId::PACKET].tagged(Tags::THEIRS);
                sample.positions.extend(theirs.map(|index| Position::from_index(index as u64)));
                sample.working += 1;
                sample.silent += u64::from(!case.has_claimed);
            }
        }
        sample.plays += 1;
    }
    Ok(Sample { order: rules.order, ..sample })
}
