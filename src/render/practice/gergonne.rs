//! The words of a Gergonne exercise.

use super::{how_far, table, where_to};
use crate::core::gergonne::{Aim, Setup, columns};
use crate::core::plan::Plan;
use crate::core::position::{Pile, Position};
use crate::core::practice::gergonne::targeting::{Hint, Lesson, Targeting};
use crate::core::practice::gergonne::{Topic, Watching};
use crate::render::cards::Faces;
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::phrase::{self, count, joined, nth, when};
use crate::render::refusal::{Change, without};
use crate::render::{ending, explain, rule};

pub fn set_up(setup: &Setup) -> String {
    let made = phrase::place_marks(&setup.done);
    let done = when(!made.is_empty(), &format!(" Already made: {made}."));
    let next = when(setup.aim == Aim::OrNext, " The next card will do.");
    format!("{}.{next}{done}", phrase::set_up(setup.schedule.dealings()))
}

/// The deal, if there is a table, and the question about it.
pub fn places(faces: Faces, setup: &Setup, round: &Targeting) -> (Page, Question) {
    let (scene, question) = match round.piles() {
        Some(piles) => {
            let (pass, passes) = (round.made.len() + 1, round.plan.passes().len());
            let caption = format!(
                "Pass {pass} of {passes}. I want my card {}. It is in pile {}.",
                nth(round.target),
                piles.named
            );
            (table(faces, &piles, caption), where_to(piles.dealing))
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
    let hint = match round.hint() {
        Hint::Lost => {
            "No places can make sure of the target now. Finish the round to see where it was lost."
                .to_owned()
        }
        Hint::Remaining(passes, working) => {
            let next = format!(
                "{} to go. In the next, my pile goes {}.",
                count(passes.len(), "pass"),
                phrase::place(passes[0])
            );
            match setup.rule.as_ref().zip(working) {
                Some((rule, working)) => format!(
                    "{next}\nThe rule: {}\n{}",
                    rule::counts(rule).join(" "),
                    rule::worked(rule, &working)
                ),
                None => next,
            }
        }
    };
    (scene, question.hinting(hint))
}

pub fn which_card(setup: &Setup, round: &Targeting, last_pile: Pile) -> Question {
    let by_rule = setup.rule.as_ref().zip(round.by_the_rule());
    let by_rule = by_rule.and_then(|(rule, (_, working))| {
        Some(format!("The key is {}. {}", working.next_piles, rule::use_of_key(rule)?))
    });
    how_far(Some(last_pile))
        .hinting(by_rule.unwrap_or_else(|| ends(&Plan::new(round.made.clone()))))
}

pub fn ends(plan: &Plan) -> String {
    format!("These places end {}.", ending::brief(plan.ending()))
}

fn places_left(setup: &Setup, plan: &Plan) -> String {
    phrase::place_marks(&plan.passes()[setup.done.len()..])
}

pub fn lesson(setup: &Setup, lesson: &Lesson) -> String {
    let places = |plan| places_left(setup, plan);
    match lesson {
        Lesson::Lost { pass, given, span, better } => {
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
        Lesson::TooFewPasses(plan) => {
            format!("That is too few passes for this target. These places work: {}.", places(plan))
        }
    }
}

pub fn watching(faces: Faces, plan: &Plan, round: &Watching) -> (Page, Question) {
    let places = phrase::places(plan.passes(), ", then ");
    let caption = format!(
        "I stacked. My pile went {places} (places {}).",
        phrase::place_numbers(plan.passes(), ",")
    );
    let scene = match &round.piles {
        Some(piles) => table(faces, piles, format!("That was the last deal. {caption}")),
        None => Page::saying(caption),
    };
    let hint = match columns::read(plan) {
        Some(reading) => explain::reading_steps(&reading, plan).join(" "),
        None => format!("Before the last pass my card was {}.", phrase::span(plan.ending().before)),
    };
    let choice = when(plan.end().width() > 1, &format!(" {}", ends(plan)));
    (scene, how_far(Some(round.last_pile)).hinting(hint + &choice))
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
