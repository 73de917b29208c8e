//! What the program says as the spectator of a routine, and what it asks the learner.

use super::show::{Sight, piles};
use super::steps::Steps;
use super::wording::{Voice, Wording, cited, said};
use super::{case, needs};
use crate::core::cards::Card;
use crate::core::routine::Routine;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::practice::Task;
use crate::core::routine::syntax::{Action, Settled, Side, Value};
use crate::core::routine::table::Table;
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::phrase::{count, joined, ordinal};

pub struct Rehearsal<'a> {
    routine: &'a Routine,
    steps: Steps,
}

pub fn set_up(routine: &Routine) -> String {
    format!(
        "{}: {}.",
        super::title(routine).unwrap_or("A routine".to_owned()),
        needs::cards(routine)
    )
}

/// What they say in a round.
pub fn topic<'a>(routine: &Routine, events: impl Iterator<Item = &'a Event>) -> String {
    let heard = events.filter_map(|event| match &routine.statements[event.at].action {
        Action::Ask(_, given) => event.settled.get(given.operand().id()),
        _ => None,
    });
    match joined(heard.map(|value| cited(routine, value)), " and ") {
        heard if heard.is_empty() => "the whole routine".to_owned(),
        heard => format!("the round with {heard}"),
    }
}

impl<'a> Rehearsal<'a> {
    pub fn new(routine: &'a Routine) -> Self {
        Self { routine, steps: Steps::of(routine, Voice::Performer) }
    }

    fn wording(&self, at: usize) -> Wording<'_> {
        let mut wording = Wording::new(self.routine, at, Voice::Performer);
        (wording.numbers, wording.is_told) = (&self.steps.numbers, true);
        wording
    }

    /// A step with nothing to ask. Of their own steps, you learn only what they say aloud.
    pub fn told(&self, event: &Event, is_theirs: bool) -> Page {
        let (mut page, action) = (Page::default(), &self.routine.statements[event.at].action);
        let is_seen = !is_theirs || matches!(action, Action::Ask(..));
        let wording =
            self.wording(event.at).given(if is_seen { &event.settled } else { Settled::NONE });
        page.item(0, format!("{}.", self.steps.numbers[event.at]), wording.text());
        page
    }

    /// The cards, for a number that is worked out from them.
    pub fn table(&self, deck: &[Card], table: &Table) -> Page {
        let mut page = Page::default();
        piles(&mut page, self.routine, Sight::Faces, deck, [None, Some(table)]);
        page
    }

    pub fn question(&self, event: &Event, task: &Task) -> Question {
        let (number, statement) =
            (&self.steps.numbers[event.at], &self.routine.statements[event.at]);
        let text = |wording: Wording| {
            if matches!(statement.action, Action::Block(..)) {
                format!("{}, you do what comes next.", wording.heading())
            } else {
                wording.text()
            }
        };
        match task {
            &Task::Operand(operand, answer) => {
                // The piles that the cards go to give nothing away.
                let is_only = statement.operands().count() == statement.targets().len() + 2
                    && statement.action.moves_cards()
                    && !statement.has_gap();
                let given =
                    if is_only { event.settled.clone() } else { event.settled.before(operand) };
                let mut wording = self.wording(event.at).given(&given);
                wording.blank = Some(operand);
                let (what, form) = match answer {
                    Value::Way(_) => ("Which way", "in or out, or left or right"),
                    Value::Pile(_) => ("Which pile", "the name of a pile"),
                    Value::Word { .. } => ("Which word", "the word, or its number of letters"),
                    Value::Number(_) => ("Which number", "a number"),
                };
                Question::new(format!("{number}. {} {what}?", text(wording)), form)
                    .hinting(text(self.wording(event.at)))
            }
            Task::SetUp(first, cards) => {
                let which = match cards.len() {
                    1 => format!("is the {} card", ordinal(*first as u64 + 1)),
                    count if *first == 0 => format!("are the first {count} cards"),
                    count => {
                        format!("are the {count} cards from the {} on", ordinal(*first as u64 + 1))
                    }
                };
                let end = match statement.action {
                    Action::Stack(_, Side::Bottom) => "stack on the bottom",
                    _ => "set-up",
                };
                let hint = format!("It starts with {}.", said(self.routine, cards[0]));
                Question::new(
                    format!("{number}. What {which} of the {end}, from the top down?"),
                    format!("{}, with spaces or commas between", count(cards.len(), "card")),
                )
                .hinting(hint)
            }
        }
    }

    /// Nothing, unless this case fails however well it is done.
    pub fn ending(&self, played: &Played) -> Page {
        let mut page = Page::default();
        if played.failure.is_some() {
            page.text(format!(
                "This time the trick fails, through no fault of yours: {}.",
                case::failure(self.routine, played)
            ));
        }
        page
    }

    pub fn lesson(&self, event: &Event, task: &Task) -> String {
        match task {
            Task::Operand(_, answer) => format!(
                "It is {}, by step {}.",
                cited(self.routine, *answer),
                self.steps.numbers[event.at]
            ),
            Task::SetUp(_, cards) => format!(
                "It is: {}.",
                joined(cards.iter().map(|&card| said(self.routine, card)), " ")
            ),
        }
    }
}
