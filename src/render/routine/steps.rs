//! A routine as numbered steps.

use std::collections::HashSet;

use super::layout::{Heading, Item, layout};
use super::wording::{Voice, Wording, times};
use crate::core::routine::Routine;
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{Action, Block, Move, Side, Value};
use crate::render::page::script::{self, Step};
use crate::render::page::text::Tone;

pub struct Steps {
    pub steps: Vec<Step>,
    /// For each step, its statement.
    pub ats: Vec<usize>,
    /// For each statement, the number of its step, or of the next.
    pub numbers: Vec<String>,
    /// How many of the steps are done before anyone is watching.
    pub set_up: usize,
}

impl Steps {
    pub fn of(routine: &Routine, voice: Voice) -> Self {
        let items = layout(routine, 0..routine.statements.len(), 0);
        let first = |item: &Item| item.body.clone().next().unwrap_or(item.covers.start);
        let ats = Vec::from_iter(items.iter().map(first));
        let blank = |item: &Item| Step { depth: item.depth, ..Step::you("") };
        let (mut steps, mut numbers) = (
            script::numbered(items.iter().map(blank)),
            vec![String::new(); routine.statements.len()],
        );
        for (item, step) in items.iter().zip(&steps).rev() {
            numbers[item.covers.clone()].fill(step.number.clone());
        }
        for at in (1..numbers.len()).rev() {
            if numbers[at - 1].is_empty() {
                numbers[at - 1] = numbers[at].clone();
            }
        }
        let mut told = HashSet::new();
        for (index, item) in items.iter().enumerate() {
            let mut wording = |at: usize| {
                let lesson = lesson(routine, at);
                let mut wording = Wording::new(routine, at, voice);
                (wording.numbers, wording.is_told) =
                    (&numbers, lesson.is_some_and(|it| !told.insert(it)));
                wording
            };
            let heading = item.heading.map(|heading| match heading {
                Heading::Of(at) => wording(at).heading(),
                Heading::Way(way) => format!("Way {way}"),
                Heading::Times(rounds) => times(rounds as i64),
            });
            let inside = steps[index + 1..].iter().take_while(|step| step.depth > item.depth);
            let doing =
                doing(routine, voice, ats[index], &ats[index + 1..][..inside.clone().count()]);
            let below = inside.filter(|step| step.depth == item.depth + 1);
            let below = Vec::from_iter(below.map(|step| &step.number));
            let is_either = matches!(
                (item.heading, &routine.statements[item.covers.start].action),
                (Some(Heading::Of(_)), Action::Block(Block::Either { .. }, _))
            );
            let one = if is_either { "one of " } else { "" };
            let body =
                in_one_breath(Vec::from_iter(item.body.clone().map(|at| wording(at).text())));
            let text = match (heading, body, &below[..]) {
                (None, body, _) => body.unwrap_or_default(),
                (Some(heading), Some(body), _) if body.contains(". ") => {
                    format!("{heading}, {doing} all of this: {}", lowered(&body))
                }
                (Some(heading), Some(body), _) => format!("{heading}: {}", lowered(&body)),
                (Some(heading), _, []) => format!("{heading}: {doing} nothing."),
                (Some(heading), _, [only]) => format!("{heading}, {doing} step {only}:"),
                (Some(heading), _, [first, last]) => {
                    format!("{heading}, {doing} {one}steps {first} and {last}:")
                }
                (Some(heading), _, [first, .., last]) => {
                    format!("{heading}, {doing} {one}steps {first} to {last}:")
                }
            };
            let actor = if routine.analysis.actor(ats[index]) == Actor::They {
                script::Actor::They
            } else {
                script::Actor::You
            };
            let tone = match &routine.statements[ats[index]].action {
                _ if item.heading.is_some() => Tone::Plain,
                Action::Words(..) => Tone::Spoken,
                action if action.is_preparation() => Tone::Secret,
                _ => Tone::Plain,
            };
            let notes = if voice == Voice::Performer { item.notes.clone() } else { Vec::new() };
            steps[index] =
                Step { actor, text, tone, say: item.say.clone(), notes, ..steps[index].clone() };
        }
        let is_set_up = |&(&at, step): &(&usize, &Step)| {
            step.say.is_empty() && step.depth == 0 && is_set_up(&routine.statements[at].action)
        };
        Self { set_up: ats.iter().zip(&steps).take_while(is_set_up).count(), steps, ats, numbers }
    }
}

/// The kind of move that is explained the first time, and only named after that.
fn lesson(routine: &Routine, at: usize) -> Option<(&'static str, Option<Value>)> {
    match routine.statements[at].action.as_move()? {
        Move::Faro { way } => Some(("faro", way.fixed().copied().map(Value::Way))),
        Move::Milk => Some(("milk", None)),
        Move::Cut { count, from: Side::Top } => {
            let is_plain = !matches!(count.constant(), Some(Value::Word { .. } | Value::Number(1)));
            (is_plain && !count.is_any() && !routine.may_wrap(at)).then_some(("cut", None))
        }
        Move::DealOnto { count, .. }
        | Move::DealAndDrop { count }
        | Move::DealAndReplace { count }
        | Move::DealAndRiffle { count } => {
            (count.constant() != Some(Value::Number(1))).then_some(("deal", None))
        }
        _ => None,
    }
}

/// Who does the steps `inside` the block at `at`.
fn doing(routine: &Routine, voice: Voice, at: usize, inside: &[usize]) -> &'static str {
    let is_done = |at: &&usize| {
        !matches!(routine.statements[**at].action, Action::Block(..) | Action::Else(_))
    };
    let does = |actor| inside.iter().filter(is_done).any(|&at| routine.analysis.actor(at) == actor);
    match (does(Actor::You), does(Actor::They)) {
        _ if voice != Voice::Performer => "you do",
        (true, true) => "you and they do",
        (false, is_theirs) if is_theirs || routine.analysis.actor(at) == Actor::They => "they do",
        _ => "you do",
    }
}

/// "You put A on B, then C on D." What the sentences open and end with is said once.
fn in_one_breath(texts: Vec<String>) -> Option<String> {
    let first = texts.first()?;
    let words = if first.contains(" turn over ") { 3 } else { 2 };
    let opening = String::from_iter(first.split_inclusive(' ').take(words));
    let ending = first.rfind(": ").map_or(".", |at| &first[at..]);
    let middle = |text: &String| {
        let middle = text.strip_prefix(&opening)?.strip_suffix(ending)?;
        (!text.contains(". ") && !middle.contains(": ")).then(|| middle.to_owned())
    };
    Some(match texts.iter().map(middle).collect::<Option<Vec<_>>>() {
        Some(middles) if middles.len() > 1 => {
            opening + &middles.join(", then ") + &ending.replacen(": ", ": each time, ", 1)
        }
        _ => texts.join(" "),
    })
}

fn is_set_up(action: &Action) -> bool {
    matches!(action, Action::Cards(_)) || action.is_preparation()
}

/// A sentence as it goes on after a colon.
fn lowered(text: &str) -> String {
    if text.starts_with("I ") { text.to_owned() } else { text[..1].to_lowercase() + &text[1..] }
}
