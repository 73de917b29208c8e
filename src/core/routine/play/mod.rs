//! One case, by a list of choices, a seed or a person.
//!
//! `play` is the quick way, which decides no more than it must. A `Performance` has real cards.

mod deck;
mod performance;
mod sample;
mod sights;
mod thought;

pub use performance::{Event, Performance, Played, Script, Turn};
pub use sample::sample;
pub use sights::Sight;

use super::error::{RunError, RunErrorKind};
use super::limits::{Budget, MOST_MOVES, TURN};
use super::step::{Case, Choice, Choices, Rules, Stop};
use super::syntax::Value;
use super::table::Weight;
use crate::core::random::Random;

pub enum Outcome {
    Works(Case),
    Fails,
    /// `pick` had nothing to say.
    Abandoned,
}

/// `pick` answers every choice, and is told of each statement that is ready.
pub fn play(
    rules: &mut Rules,
    budget: &mut Budget,
    mut pick: impl FnMut(&Rules, &Case, Choices) -> Option<Choice>,
) -> Result<Outcome, RunError> {
    let mut case = rules.start();
    let mut moves = 0;
    loop {
        let at = case.at;
        let stop = match rules.choices(&mut case) {
            Ok(Choices::Finished) => return Ok(Outcome::Works(case)),
            Ok(choices) => {
                moves +=
                    u32::from(matches!(choices, Choices::Ready(_)) && rules.counts_as_move(&case));
                let Some(choice) = pick(rules, &case, choices) else {
                    return Ok(Outcome::Abandoned);
                };
                rules.apply(&mut case, choice).err()
            }
            Err(stop) => Some(stop),
        };
        let work = TURN / 2 + case.weight() as u64 / 2 + std::mem::take(&mut rules.work);
        let at = at.min(rules.routine.statements.len() - 1);
        budget.spend(work, 0).map_err(|error| RunError { at, ..error })?;
        match stop {
            Some(Stop::Fails(_)) => return Ok(Outcome::Fails),
            Some(Stop::Refused(kind)) => return Err(RunError { at, kind }),
            None if moves > MOST_MOVES => return Err(RunError { at, kind: RunErrorKind::Moves }),
            None => {}
        }
    }
}

/// Each free choice as likely as any other, and each card as likely as it is.
pub fn at_random(
    rules: &Rules,
    case: &Case,
    choices: Choices,
    random: &mut Random,
) -> Option<Choice> {
    Some(match choices {
        Choices::Free(_, options) | Choices::Gap(_, options) => {
            Choice::Value(options.nth(random.below(options.count())))
        }
        Choices::Card(location) if case.table.card(location).is_slot() => {
            let options = rules.cards(case, location);
            rules.charge(2 * TURN + options.iter().map(|(_, weight)| weight.work()).sum::<u64>());
            Choice::Card(location, by_weight(options, random)?)
        }
        Choices::Card(location) => Choice::Card(
            location,
            by_weight(rules.routine.analysis.deck.options(case.stock), random)?,
        ),
        Choices::Chance(chances) => {
            rules.charge(chances.len() as u64 / 2);
            Choice::Value(Value::Number(by_chance(chances.into_iter().enumerate(), random)? as i64))
        }
        Choices::Ready(holds) => Choice::Act(holds),
        Choices::Finished => return None,
    })
}

fn by_weight(
    options: impl IntoIterator<Item = (usize, Weight)>,
    random: &mut Random,
) -> Option<usize> {
    by_chance(options.into_iter().map(|(option, weight)| (option, weight.chance())), random)
}

fn by_chance(options: impl Iterator<Item = (usize, f64)>, random: &mut Random) -> Option<usize> {
    let mut left = random.below(1 << 53) as f64 / (1u64 << 53) as f64;
    let mut last = None;
    for (option, chance) in options {
        left -= chance;
        last = Some(option);
        if left < 0.0 {
            break;
        }
    }
    last
}
