//! A routine as numbered steps. What repeats is told once, and a block of one step is one step.

use std::collections::HashSet;
use std::ops::Range;

use super::comment;
use super::wording::{Voice, Wording, times};
use crate::core::routine::Routine;
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{Action, Amount, Block, Value, Verb, Words};
use crate::render::page::isolated;
use crate::render::phrase::defused;
use crate::render::script::{self, Step};

pub struct Steps {
    pub steps: Vec<Step>,
    /// For each step, its statement.
    pub ats: Vec<usize>,
    /// For each statement, the number of its step, or of the next.
    pub numbers: Vec<String>,
    /// How many of the steps are done before anyone is watching.
    pub set_up: usize,
}

#[derive(Clone, Copy)]
enum Heading {
    /// Of the block or the `else` at this statement.
    Of(usize),
    /// One of the ways of an `either`, from 1.
    Way(usize),
    Times(usize),
}

#[derive(Default)]
struct Item {
    heading: Option<Heading>,
    /// The statements that it stands for. With no `body`, the steps below it are its body.
    covers: Range<usize>,
    body: Option<usize>,
    depth: usize,
    say: Vec<String>,
    notes: Vec<String>,
}

impl Steps {
    pub fn of(routine: &Routine, voice: Voice) -> Self {
        let items = layout(routine, 0..routine.statements.len(), 0);
        let ats = Vec::from_iter(items.iter().map(|item| item.body.unwrap_or(item.covers.start)));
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
                let kind = match (
                    &routine.statements[at].action,
                    routine.statements[at].operands.get(1),
                ) {
                    (Action::Move(Verb::Faro | Verb::Milk), way) => Some(way.map(Amount::constant)),
                    (Action::Move(Verb::Cut(_)), Some(cards))
                        if !cards.is_any() && cards.constant() != Some(Value::Number(1)) =>
                    {
                        Some(Some(Some(Value::Number(0))))
                    }
                    _ => None,
                };
                let mut wording = Wording::new(routine, at, voice);
                (wording.numbers, wording.is_told) =
                    (&numbers, kind.is_some_and(|kind| !told.insert(kind)));
                wording
            };
            let heading = item.heading.map(|heading| match heading {
                Heading::Of(at) => wording(at).heading(),
                Heading::Way(way) => format!("Way {way}"),
                Heading::Times(rounds) => times(rounds as i64),
            });
            let below = steps[index + 1..].iter().take_while(|step| step.depth > item.depth);
            let below = Vec::from_iter(
                below.filter(|step| step.depth == item.depth + 1).map(|step| &step.number),
            );
            let is_either = matches!(
                (item.heading, &routine.statements[item.covers.start].action),
                (Some(Heading::Of(_)), Action::Block(Block::Either, _))
            );
            let (doing, one) =
                (wording(ats[index]).doing(), if is_either { "one of " } else { "" });
            let text = match (heading, item.body, &below[..]) {
                (None, ..) => wording(ats[index]).text(),
                (Some(heading), Some(body), _) => {
                    format!("{heading}: {}", lowered(&wording(body).text()))
                }
                (Some(heading), _, []) => format!("{heading}: {doing} nothing."),
                (Some(heading), _, [only]) => format!("{heading}, {doing} step {only}:"),
                (Some(heading), _, [first, last]) => {
                    format!("{heading}, {doing} {one}steps {first} and {last}:")
                }
                (Some(heading), _, [first, .., last]) => {
                    format!("{heading}, {doing} {one}steps {first} to {last}:")
                }
            };
            let actor = if routine.analysis.actors[ats[index]] == Actor::They {
                script::Actor::They
            } else {
                script::Actor::You
            };
            let notes = if voice == Voice::Performer { item.notes.clone() } else { Vec::new() };
            steps[index] =
                Step { actor, text, say: item.say.clone(), notes, ..steps[index].clone() };
        }
        let is_set_up = |&(&at, step): &(&usize, &Step)| {
            step.say.is_empty() && step.depth == 0 && is_set_up(&routine.statements[at].action)
        };
        Self { set_up: ats.iter().zip(&steps).take_while(is_set_up).count(), steps, ats, numbers }
    }
}

fn is_set_up(action: &Action) -> bool {
    matches!(action, Action::Cards) || action.is_secret()
}

/// A sentence as it goes on after a colon.
fn lowered(text: &str) -> String {
    if text.starts_with("I ") { text.to_owned() } else { text[..1].to_lowercase() + &text[1..] }
}

fn layout(
    routine: &Routine,
    Range { start: mut at, end }: Range<usize>,
    depth: usize,
) -> Vec<Item> {
    let (statements, mut items, mut next) =
        (&routine.statements, Vec::<Item>::new(), Item::default());
    while at < end {
        let statement = &statements[at];
        next.notes.extend(comment(&statement.note));
        let again = items.last_mut().filter(|last| {
            let is_same = last.body.is_some_and(|body| {
                statements[body].text == statement.text && last.covers.end == at
            });
            is_same
                && next.notes.is_empty()
                && statement.action.moves_cards()
                && !matches!(last.heading, Some(Heading::Of(_) | Heading::Way(_)))
        });
        match (&statement.action, again) {
            (Action::Words(Words::Say, text), _) => next.say.push(isolated(defused(text))),
            (Action::Words(..) | Action::Courts(_), _) => {}
            (&Action::Let(name), _) if routine.constant(name).is_some() => {}
            (Action::Block(block, parts), _) => {
                let is_either = matches!(block, Block::Either);
                let own = Item {
                    heading: Some(Heading::Of(at)),
                    covers: at..at + 1,
                    depth,
                    ..std::mem::take(&mut next)
                };
                let mut own = Some(own);
                items.extend(own.take_if(|_| is_either));
                for (way, (start, &end)) in
                    (1..).zip([at].into_iter().chain(parts.clone()).zip(parts))
                {
                    let (heading, depth) = if is_either {
                        (Heading::Way(way), depth + 1)
                    } else {
                        (Heading::Of(start), depth)
                    };
                    let mut part = own.take().unwrap_or(Item {
                        heading: Some(heading),
                        covers: start..start + 1,
                        depth,
                        ..Item::default()
                    });
                    let notes = [start, end]
                        .into_iter()
                        .filter(|&it| it != at && (it == start || it == routine.end_of(at)));
                    part.notes.extend(notes.filter_map(|it| comment(&statements[it].note)));
                    let mut body = layout(routine, start + 1..end, depth + 1);
                    if let [only] = &mut body[..]
                        && only.heading.is_none()
                        && only.say.is_empty()
                    {
                        part.notes.append(&mut only.notes);
                        (part.body, part.covers.end, body) = (only.body, end, Vec::new());
                    }
                    items.extend([part].into_iter().chain(body));
                }
            }
            (_, Some(last)) => {
                (last.covers.end, last.heading) =
                    (at + 1, Some(Heading::Times(last.covers.len() + 1)))
            }
            _ => items.push(Item {
                covers: at..at + 1,
                body: Some(at),
                depth,
                ..std::mem::take(&mut next)
            }),
        }
        at = routine.end_of(at) + 1;
    }
    // Last words are a step of their own.
    let last_said = next.say.pop().and_then(|_| {
        (0..end).rfind(|&at| matches!(statements[at].action, Action::Words(Words::Say, _)))
    });
    match (last_said, items.last_mut()) {
        (Some(at), _) => items.push(Item { covers: at..end, body: Some(at), depth, ..next }),
        (None, Some(last)) => last.notes.append(&mut next.notes),
        (None, None) => {}
    }
    items
}
