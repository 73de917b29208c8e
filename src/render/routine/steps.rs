//! A routine as numbered steps.

use std::collections::HashSet;

use super::layout::{Heading, Item, Layout};
use super::wording::{Voice, Wording, reminders, times};
use crate::core::routine::Routine;
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{Action, Block, Doer, Move, Side, Value, Way, Words};
use crate::render::page::script::{self, Step};
use crate::render::page::text::Tone;
use crate::render::phrase::verbatim;

pub struct Steps {
    pub steps: Vec<Step>,
    /// For each step, its statement.
    pub ats: Vec<usize>,
    /// For each step, how many of its first notes are ours, and say what the proof needs.
    pub reminders: Vec<usize>,
    /// For each statement, the number of its step, or of the next.
    pub numbers: Vec<String>,
    /// How many of the steps are done before anyone is watching.
    pub set_up: usize,
}

impl Steps {
    pub fn of(routine: &Routine, voice: Voice) -> Self {
        let items = Layout { routine, voice }.items(0..routine.statements.len(), 0);
        let ats = Vec::from_iter(items.iter().map(|item| item.body.unwrap_or(item.covers.start)));
        let mut steps =
            script::numbered(items.iter().map(|item| Step { depth: item.depth, ..Step::you("") }));
        let numbers = numbers(routine, &items, &steps);
        let mut teller = Teller { routine, voice, numbers: &numbers, told: HashSet::new() };
        let mut counts = Vec::new();
        for (index, item) in items.into_iter().enumerate() {
            let at = ats[index];
            let inside =
                steps[index + 1..].iter().take_while(|step| step.depth > item.depth).count();
            let (text, tone) = match &routine.statements[at].action {
                Action::Words(Words::Step(doer), sentence) => {
                    let opens_speech = voice == Voice::Performer && item.say.is_empty();
                    authored(*doer, sentence, opens_speech)
                }
                action => {
                    let below = index + 1..=index + inside;
                    (teller.text(&item, &steps[below.clone()], &ats[below]), tone(&item, action))
                }
            };
            let mut notes = reminders(&teller.wording(at), item.covers);
            counts.push(notes.len());
            notes.extend(item.notes.into_iter().filter(|_| voice == Voice::Performer));
            let actor = match routine.analysis.actor(at) {
                Actor::They => script::Actor::They,
                Actor::You => script::Actor::You,
            };
            steps[index] = Step { actor, text, tone, say: item.say, notes, ..steps[index].clone() };
        }
        let is_set_up = |&(&at, step): &(&usize, &Step)| {
            step.say.is_empty() && step.depth == 0 && is_set_up(&routine.statements[at].action)
        };
        let set_up = ats.iter().zip(&steps).take_while(is_set_up).count();
        Self { steps, ats, reminders: counts, numbers, set_up }
    }
}

/// Where two items cover a statement, it belongs to the one that covers fewer.
fn numbers(routine: &Routine, items: &[Item], steps: &[Step]) -> Vec<String> {
    let mut numbers = vec![String::new(); routine.statements.len()];
    let mut widest_first = Vec::from_iter(items.iter().zip(steps).rev());
    widest_first.sort_by_key(|(item, _)| std::cmp::Reverse(item.covers.len()));
    for (item, step) in
        widest_first.iter().filter(|(item, _)| !matches!(item.heading, Some(Heading::Way(1))))
    {
        numbers[item.covers.clone()].fill(step.number.clone());
    }
    // The first way starts at its `either`, which is the step above it.
    for (item, step) in
        widest_first.iter().filter(|(item, _)| matches!(item.heading, Some(Heading::Way(1))))
    {
        numbers[item.covers.start + 1..item.covers.end].fill(step.number.clone());
    }
    for at in (1..numbers.len()).rev() {
        if numbers[at - 1].is_empty() {
            numbers[at - 1] = numbers[at].clone();
        }
    }
    numbers
}

fn authored(doer: Doer, sentence: &str, opens_speech: bool) -> (String, Tone) {
    let sentence = verbatim(sentence);
    match doer {
        Doer::They if opens_speech => (format!("Say \"{sentence}\""), Tone::Spoken),
        Doer::They => (format!("\"{sentence}\""), Tone::Spoken),
        Doer::You => (sentence, Tone::Plain),
        Doer::Secretly => (format!("In secret: {sentence}"), Tone::Secret),
    }
}

fn tone(item: &Item, action: &Action) -> Tone {
    match action {
        _ if item.heading.is_some() => Tone::Plain,
        Action::Words(..) => Tone::Spoken,
        _ if action.is_preparation() => Tone::Secret,
        _ => Tone::Plain,
    }
}

/// Words the steps that the author has not.
struct Teller<'a> {
    routine: &'a Routine,
    voice: Voice,
    numbers: &'a [String],
    /// The kinds of move that have been explained.
    told: HashSet<Lesson>,
}

impl<'a> Teller<'a> {
    fn wording(&self, at: usize) -> Wording<'a> {
        let mut wording = Wording::new(self.routine, at, self.voice);
        wording.numbers = self.numbers;
        wording
    }

    /// `inside` are the steps below it, and `ats` their statements.
    fn text(&mut self, item: &Item, inside: &[Step], ats: &[usize]) -> String {
        let heading = item.heading.map(|heading| match heading {
            Heading::Of(at) => self.wording(at).heading(),
            Heading::Way(way) => format!("Way {way}"),
            Heading::Times(rounds) => times(rounds as i64),
        });
        let body = item.body.map(|at| {
            let mut wording = self.wording(at);
            wording.is_told = lesson(self.routine, at).is_some_and(|it| !self.told.insert(it));
            wording.text()
        });
        let Some(heading) = heading else { return body.unwrap_or_default() };
        let at = item.body.unwrap_or(item.covers.start);
        let doing = self.doing(at, ats);
        let is_either = matches!(
            (item.heading, &self.routine.statements[at].action),
            (Some(Heading::Of(_)), Action::Block(Block::Either { .. }, _))
        );
        let one = if is_either { "one of " } else { "" };
        let below = inside.iter().filter(|step| step.depth == item.depth + 1);
        match (body, &Vec::from_iter(below.map(|step| &step.number))[..]) {
            (Some(body), _) if body.contains(". ") => {
                format!("{heading}, {doing} all of this: {}", lowered(&body))
            }
            (Some(body), _) => format!("{heading}: {}", lowered(&body)),
            (_, []) => format!("{heading}: {doing} nothing."),
            (_, [only]) => format!("{heading}, {doing} step {only}:"),
            (_, [first, last]) => format!("{heading}, {doing} {one}steps {first} and {last}:"),
            (_, [first, .., last]) => format!("{heading}, {doing} {one}steps {first} to {last}:"),
        }
    }

    /// Who does the steps `inside` the block at `at`.
    fn doing(&self, at: usize, inside: &[usize]) -> &'static str {
        let Routine { statements, analysis, .. } = self.routine;
        let is_done =
            |at: &&usize| !matches!(statements[**at].action, Action::Block(..) | Action::Else(_));
        let does = |actor| inside.iter().filter(is_done).any(|&at| analysis.actor(at) == actor);
        match (does(Actor::You), does(Actor::They)) {
            _ if self.voice != Voice::Performer => "you do",
            (true, true) => "you and they do",
            (false, is_theirs) if is_theirs || analysis.actor(at) == Actor::They => "they do",
            _ => "you do",
        }
    }
}

/// A kind of move that is explained the first time, and only named after that.
#[derive(PartialEq, Eq, Hash)]
enum Lesson {
    Faro(Option<Way>),
    Milk,
    Cut,
    Deal,
}

fn lesson(routine: &Routine, at: usize) -> Option<Lesson> {
    match routine.statements[at].action.as_move()? {
        Move::Faro { way } => Some(Lesson::Faro(way.fixed().copied())),
        Move::Milk => Some(Lesson::Milk),
        Move::Cut { count, from: Side::Top } => {
            let is_plain = !matches!(count.constant(), Some(Value::Word { .. } | Value::Number(1)));
            (is_plain && !count.is_any() && !routine.may_wrap(at)).then_some(Lesson::Cut)
        }
        Move::DealOnto { count, .. }
        | Move::DealAndDrop { count }
        | Move::DealAndReplace { count }
        | Move::DealAndRiffle { count } => {
            (count.constant() != Some(Value::Number(1))).then_some(Lesson::Deal)
        }
        _ => None,
    }
}

fn is_set_up(action: &Action) -> bool {
    matches!(action, Action::Cards(_)) || action.is_preparation()
}

/// A sentence as it goes on after a colon.
fn lowered(text: &str) -> String {
    if text.starts_with("I ") { text.to_owned() } else { text[..1].to_lowercase() + &text[1..] }
}
