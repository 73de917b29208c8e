//! Whether a routine holds, and if not, what would mend it.

use num_bigint::BigUint;

use super::amounts::{cited, said};
use super::{case, gaps};
use crate::core::position::{Position, Span};
use crate::core::routine::Routine;
use crate::core::routine::amount::{Freedom, Value};
use crate::core::routine::safe::Safe;
use crate::core::routine::statement::{Action, Claim, Statement};
use crate::core::routine::study::{Finding, Proof, Study};
use crate::render::phrase::{self, capitalised, grouped, joined, list, quoted, when};
use crate::render::sheet::Passage;

/// The choices that get advice. One is usually enough to mend a trick.
const MOST_ADVICE: usize = 12;

/// One sentence, and what follows from it.
pub fn verdict(study: &Study) -> (String, Vec<Passage<'static>>) {
    let routine = &study.routine;
    let (headline, mut details) = match &study.finding {
        Finding::Proof(proof) => (headline(routine, proof), Vec::new()),
        Finding::Gaps { solutions, limit, .. } => gaps::verdict(routine, solutions, *limit),
    };
    details.extend(study.failure().into_iter().flat_map(|failure| case::failing(routine, failure)));
    if let Finding::Proof(proof) = &study.finding {
        details.extend(proof.safe.iter().take(MOST_ADVICE).map(|safe| advice(routine, safe)));
        details.extend(ending(routine, proof));
    }
    (headline, details.into_iter().map(Passage::text).collect())
}

fn headline(routine: &Routine, Proof { cases, failing, .. }: &Proof) -> String {
    let (is_one, all) = (*cases == 1u8.into(), large(cases));
    let works = if routine.claims() { "It works" } else { "Every move can be made" };
    match (*failing == BigUint::ZERO, is_one) {
        (true, true) => format!("{works}. There is just 1 case."),
        (true, false) => format!("{works} in all {all} cases."),
        (false, true) => "It fails. There is just 1 case:".to_owned(),
        (false, false) if *failing == 1u8.into() => format!("It fails in 1 of {all} cases:"),
        (false, false) => format!("It fails in {} of {all} cases. Here is one:", large(failing)),
    }
}

/// Exact, while it fits on a line.
fn large(number: &BigUint) -> String {
    let digits = number.to_string();
    match digits.parse() {
        Ok(small) => grouped(small),
        Err(_) if digits.len() < 76 => digits,
        Err(_) => format!("about {}.{} x 10^{}", &digits[..1], &digits[1..3], digits.len() - 1),
    }
}

fn advice(routine: &Routine, Safe { spot, values, others, must_not_vary }: &Safe) -> String {
    let statement = &routine.statements[spot.at];
    let choices = |other: &Statement| {
        let is_beside = other.line == statement.line && !matches!(other.action, Action::Mix);
        other.amounts.iter().filter(|it| is_beside && it.freedom == Freedom::Choice).count()
    };
    let choice = match routine.statements.iter().map(choices).sum() {
        1usize => format!("line {}", statement.line),
        _ => {
            let which =
                if choices(statement) == 2 { ["first ", "second "][spot.index] } else { "" };
            format!("the {which}choice of {} at line {}", quoted(&statement.text), statement.line)
        }
    };
    let is_numbers = values.iter().all(|value| matches!(value, Value::Number(_)));
    let runs = runs(values.iter().map(|value| value.number()));
    let is_open = |first, last| first < last && !others.is_empty();
    let described = match runs[..] {
        _ if !is_numbers => list(values.iter().map(|&it| cited(&routine.vocabulary, it)), "or"),
        [(first, last)] if is_open(first, last) && others.iter().all(|it| it.number() < first) => {
            format!("{first} or more")
        }
        [(first, last)] if is_open(first, last) && others.iter().all(|it| it.number() > last) => {
            format!("{last} or less")
        }
        _ => list(runs.iter().flat_map(|&run| run_of_numbers(run)), "or"),
    };
    match (must_not_vary, others.is_empty()) {
        (true, _) if routine.shows() => {
            format!(
                "It works if {choice} is fixed at one value, for a stack to match: {described}."
            )
        }
        (true, true) => format!("It works whenever {choice} is the same each time."),
        (true, false) => {
            format!("It works whenever {choice} is {described}, and the same each time.")
        }
        (false, _) => format!("It works whenever {choice} is {described}."),
    }
}

fn run_of_numbers((first, last): (i64, i64)) -> Vec<String> {
    match last - first {
        0 | 1 => (first..=last).map(|number| number.to_string()).collect(),
        _ => vec![format!("{first} to {last}")],
    }
}

/// The first and last of each unbroken run in an ascending list.
fn runs(numbers: impl Iterator<Item = i64>) -> Vec<(i64, i64)> {
    let numbers: Vec<_> = numbers.collect();
    numbers.chunk_by(|one, next| one + 1 == *next).map(|run| (run[0], run[run.len() - 1])).collect()
}

/// "5th", "1st to 4th, 7th or 9th".
pub fn positions(positions: &[Position]) -> String {
    let runs = positions.chunk_by(|one, next| one.number() == next.index());
    let spans = runs.flat_map(|run| match *run {
        [first, _, .., last] => vec![Span::between(first, last)],
        _ => run.iter().copied().map(Span::at).collect(),
    });
    list(spans.map(phrase::span), "or")
}

/// Where their card can end, unless the last line says so.
fn ending(routine: &Routine, proof: &Proof) -> Option<String> {
    let is_claimed = matches!(routine.statements.last()?.action, Action::Claim(Claim::At(_)));
    let card = if routine.looks_again { "each of their cards" } else { "their card" };
    let card = capitalised(&(when(proof.failure.is_some(), "in the other cases ") + card));
    match (&proof.positions[..], proof.can_lose_it) {
        _ if is_claimed || !routine.looks() || proof.failing == proof.cases => None,
        ([], _) => Some(format!("{card} has left the packet by the end.")),
        (all, true) => Some(format!("{card} ends {}, or has left the packet.", positions(all))),
        (all, false) => Some(format!("{card} ends {}.", positions(all))),
    }
}

/// The cards of the starting order, from the top, if there is one that serves.
pub fn stacked(study: &Study) -> Option<Vec<String>> {
    let vocabulary = &study.routine.vocabulary;
    let card = |card: &Option<Value>| card.map_or("any card".to_owned(), |it| said(vocabulary, it));
    Some(study.order().filter(|_| study.holds())?.iter().map(card).collect())
}

pub fn stack(study: &Study) -> Vec<Passage<'static>> {
    let Some(cards) = stacked(study) else { return Vec::new() };
    vec![
        Passage::Heading("The starting order".to_owned()),
        Passage::text(format!("Face down, from the top: {}.", joined(&cards, ", "))),
        spread(&cards),
    ]
}

pub fn spread(cards: &[String]) -> Passage<'static> {
    let cards = joined(cards.iter().rev(), ", ");
    Passage::text(format!("In a face-up spread, from the card that is wholly in view: {cards}."))
}
