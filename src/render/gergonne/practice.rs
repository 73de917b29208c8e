//! The words of a Gergonne exercise.

use super::{explain, rule};
use crate::core::gergonne::Setup;
use crate::core::gergonne::practice::targeting::{Hint, Miss, Targeting};
use crate::core::gergonne::practice::{PlacesRound, Topic};
use crate::core::pass::Pass;
use crate::core::plan::Plan;
use crate::core::position::{Pile, Position};
use crate::core::slips::Slip;
use crate::render::change::{Change, without};
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::phrase::{self, capitalised, count, joined, nth, when};
use crate::render::practice::{how_far, table, where_to};
use crate::render::{ending, slips};

pub fn set_up(setup: &Setup) -> String {
    let made = phrase::place_marks(&setup.done);
    let done = when(!made.is_empty(), &format!(" Already made: {made}."));
    let next = when(setup.takes_next(), " The next card will do.");
    format!("{}.{next}{done}", phrase::set_up(setup.schedule.dealings()))
}

/// The deal, if there is a table, and the question about it.
pub fn places(setup: &Setup, round: &Targeting) -> (Page, Question) {
    let (scene, question) = match round.piles() {
        Some(piles) => {
            let pass = round.made.len() + 1;
            let passes = round.plan.passes().len();
            let caption = format!(
                "Pass {pass} of {passes}. I want my card {}. It is in pile {}.",
                nth(round.target),
                piles.named
            );
            (table(&piles, caption), where_to(piles.dealing))
        }
        None => {
            let which = if round.made.is_empty() {
                "Places, first pass first"
            } else {
                "The remaining places"
            };
            let prompt = format!("Target {}. {which}?", round.target);
            (Page::default(), Question::new(prompt, "a place for each pass, like t m b or 1 2 3"))
        }
    };
    (scene, question.hinting_in_turn(hints(setup, round)))
}

/// A step of the rule at a time, or with no rule a place at a time.
fn hints(setup: &Setup, round: &Targeting) -> Vec<String> {
    let Hint::Remaining(passes, working) = round.hint() else {
        let lost =
            "No places can make sure of the target now. Finish the round to see where it was lost.";
        return vec![lost.to_owned()];
    };
    let place = |(number, &pass): (usize, &Pass)| {
        format!("In pass {number} my pile goes {}.", phrase::place(pass))
    };
    let mut hints: Vec<_> = match setup.rule.as_ref().zip(working) {
        Some((rule, working)) => {
            let sums = rule::sums(rule, &working).into_iter();
            let steps = sums.map(|sum| format!("{} {}.", sum.asked, capitalised(&sum.worked)));
            steps.chain(rule::spare(rule)).chain([rule::places(rule, &working)]).collect()
        }
        None => (round.made.len() + 1..).zip(&passes).map(place).collect(),
    };
    hints[0] = format!("{} to go. {}", count(passes.len(), "pass"), hints[0]);
    hints
}

pub fn which_card(setup: &Setup, round: &Targeting, last_pile: Pile) -> Question {
    let by_rule = setup.rule.as_ref().filter(|rule| rule.key().is_some()).zip(round.by_the_rule());
    let by_rule = by_rule
        .map(|(rule, (_, working))| format!("The key is {}. {}", working.key, rule::ending(rule)));
    let answer = ends(&Plan::new(round.made.clone()));
    how_far(Some(last_pile)).hinting_in_turn(by_rule.into_iter().chain([answer]).collect())
}

pub fn ends(plan: &Plan) -> String {
    format!("These places end {}.", ending::brief(plan.ending()))
}

fn places_left(setup: &Setup, plan: &Plan) -> String {
    phrase::place_marks(setup.remaining(plan))
}

/// The slip if it is a usual one, where the target was lost, and the rule's sums for it.
pub fn lesson(setup: &Setup, round: &Targeting, miss: &Miss) -> String {
    let slip = round.slip().map(|slip| match slip {
        Slip::OtherDeal => {
            format!(
                "Those are the places for dealing {}.",
                phrase::deal(setup.dealing().deal().other())
            )
        }
        _ => slips::what_happened(slip, &round.plan),
    });
    let sums = setup.rule.as_ref().zip(round.sums()).map(|(rule, sums)| rule::worked(rule, &sums));
    joined(slip.into_iter().chain([lost(setup, miss)]).chain(sums), " ")
}

fn lost(setup: &Setup, miss: &Miss) -> String {
    let places = |plan| places_left(setup, plan);
    match miss {
        Miss::Lost { pass, given, span, better } => {
            let right = Plan::new(better.passes()[..*pass].to_vec());
            let why = when(right != *better, ", and from there no places make sure of the target");
            format!(
                "It was lost in pass {pass}: my pile {} left the card {}{why}. With my pile {} \
                 it would have been {}. These places work: {}.",
                phrase::place(*given),
                phrase::span(*span),
                phrase::place(right.ending().last),
                phrase::span(right.end()),
                places(better)
            )
        }
        Miss::TooFewPasses(plan) => {
            format!("That is too few passes for this target. These places work: {}.", places(plan))
        }
    }
}

pub fn watching(plan: &Plan, round: &PlacesRound) -> (Page, Question) {
    let places = phrase::places(plan.passes(), ", then ");
    let caption = format!(
        "I stacked. My pile went {places} (places {}).",
        phrase::place_numbers(plan.passes(), ",")
    );
    let scene = match &round.piles {
        Some(piles) => table(piles, format!("That was the last deal. {caption}")),
        None => Page::saying(caption),
    };
    let before =
        format!("Before the last pass my card was {}.", phrase::span(plan.ending().before));
    let mut hints = explain::reading(plan).unwrap_or(vec![before]);
    hints.extend((plan.end().width() > 1).then(|| ends(plan)));
    (scene, how_far(Some(round.last_pile)).hinting_in_turn(hints))
}

pub fn topic(setup: &Setup, topic: &Topic) -> String {
    match topic {
        Topic::Target(target, plan) => format!("target {target} ({})", places_left(setup, plan)),
        Topic::Places(plan) => {
            format!("places {} ({})", phrase::place_marks(plan.passes()), phrase::span(plan.end()))
        }
    }
}

/// The same exercise, on these topics alone. One list of places is all that a command can hold.
pub fn drill(topics: &[Topic]) -> Change {
    let fresh = without(&["seed", "rounds"]);
    let mut targets: Vec<Position> = Vec::new();
    for topic in topics {
        match topic {
            Topic::Target(target, _) => targets.push(*target),
            Topic::Places(plan) => {
                return fresh
                    .set("places", phrase::place_numbers(plan.passes(), ","))
                    .without(&["done"]);
            }
        }
    }
    // Between numbers of three digits, a comma would look like a thousands mark.
    let numbers = targets.iter().map(|target| target.number());
    if numbers.clone().all(|number| number < 100) {
        fresh.set("target", joined(numbers, ","))
    } else {
        fresh.set_all("target", numbers)
    }
}
