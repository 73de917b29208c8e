//! Moves that end another trick, in words.

use super::faults::overrun;
use super::{case, steps};
use crate::core::routine::MOST_CARDS;
use crate::core::routine::finish::{Finish, NoPosition, Obstacle, Played};
use crate::core::routine::prover::Failure;
use crate::core::routine::statement::Action;
use crate::core::routine::trail::{Decision, Spot, decisions};
use crate::render::phrase::{capitalised, count, grouped, joined, nth, quoted};
use crate::render::refusal::Refusal;

/// Sentences for each move or whole loop, with no step numbers. They do not say where it ends.
pub fn steps(finish: &Finish) -> Vec<String> {
    between(finish, 0, finish.claim())
}

/// What was done in one step of a performance, and what the spectator chose.
pub fn played<T>(finish: &Finish, played: &Played<T>) -> String {
    let step = between(finish, played.at, finish.last_of(played.at) + 1).concat();
    match &played.decisions[..] {
        [] => step,
        made => format!("{step} {}.", capitalised(&choices(finish, made))),
    }
}

/// It is no answer, unless the moves are past a limit.
pub fn no_position(finish: &Finish, NoPosition { cards, obstacle }: &NoPosition) -> Refusal {
    let (routine, cards) = (&finish.routine, count(*cards, "card"));
    let case = |failure: &Failure| {
        let made = decisions(routine, &failure.choices);
        let (mishap, statement) = (case::mishap(routine, failure), &routine.statements[failure.at]);
        let at = match failure.at == finish.claim() {
            true => "at the end".to_owned(),
            false => format!("at {}", quoted(&statement.text)),
        };
        match made.is_empty() {
            true => format!("{at} {mishap}"),
            false => format!("if {}, {at} {mishap}", choices(finish, &made)),
        }
    };
    let why = match obstacle {
        Obstacle::TooManyCards => {
            let most = grouped(MOST_CARDS as u64);
            return Refusal::bad_input(format!(
                "moves are played on at most {most} cards, not {cards}."
            ));
        }
        Obstacle::Overrun(limit) => return overrun(routine, *limit),
        Obstacle::Impossible(failure) => capitalised(&case(failure)),
        Obstacle::Depends { start, suited, failure } if suited.is_empty() => {
            format!("From {}, for one, {}", nth(*start), case(failure))
        }
        Obstacle::Depends { start, suited, failure } => format!(
            "If {}, their card must start {}. But from there, {}",
            choices(finish, &decisions(routine, suited)),
            nth(*start),
            case(failure)
        ),
    };
    Refusal::no_answer(format!(
        "with {cards}, no position always ends on top after these moves. {why}."
    ))
}

fn choices(finish: &Finish, made: &[(Spot, Decision)]) -> String {
    const MOST: usize = 12;
    let each = made.iter().take(MOST).map(|(spot, it)| case::choosing(&finish.routine, *spot, it));
    joined(each.chain((made.len() > MOST).then(|| "more".to_owned())), ", then ")
}

fn between(finish: &Finish, mut at: usize, end: usize) -> Vec<String> {
    let mut all = Vec::new();
    while at < end {
        let (statement, last) = (&finish.routine.statements[at], finish.last_of(at));
        let step = steps::sentences(&finish.routine, statement, "This round");
        all.push(match statement.action {
            Action::Loop { .. } => format!(
                "{}: {} That is one round.",
                step.trim_end_matches('.'),
                between(finish, at + 1, last).join(" ")
            ),
            _ => step,
        });
        at = last + 1;
    }
    all
}
