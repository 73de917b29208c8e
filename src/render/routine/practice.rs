//! What the program says as the spectator of a routine, and what it asks the learner.

use std::ops::RangeInclusive;

use indexmap::IndexSet;

use super::show::{Sight, piles};
use super::steps::Steps;
use super::wording::{Voice, Wording, as_a_card, cited, speech};
use super::{case, needs};
use crate::core::cards::Card;
use crate::core::random::Random;
use crate::core::routine::Routine;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::practice::Task;
use crate::core::routine::syntax::{Action, Doer, Settled, Side, Value, Words};
use crate::core::routine::table::Table;
use crate::core::spelling::{number_in_words, ordinal_in_words};
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::page::script::Step;
use crate::render::page::text::toned;
use crate::render::phrase::{joined, ordinal, verbatim, when};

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
        wording.numbers = &self.steps.numbers;
        wording.is_told = true;
        wording
    }

    /// What is said, or one of the author's steps.
    pub fn words(&self, at: usize) -> Page {
        let mut page = Page::default();
        match (&self.routine.statements[at].action, self.steps.ats.iter().position(|&it| it == at))
        {
            (Action::Words(Words::Say, text), _) => page.text(format!("Say {}", speech(text))),
            (_, Some(index)) => {
                let Step { number, tone, text, .. } = &self.steps.steps[index];
                page.item(0, format!("{number}."), toned(*tone, text));
            }
            _ => {}
        }
        page
    }

    /// The step at `at` among two that come later, with their numbers and its own. `None` for the last.
    pub fn what_next(
        &self,
        at: usize,
        random: &mut Random,
    ) -> Option<(Question, RangeInclusive<u64>, u64)> {
        let right = self.cue(at)?;
        let later = (at + 1..self.routine.statements.len()).filter_map(|later| self.cue(later));
        let mut cues =
            Vec::from_iter(IndexSet::<_>::from_iter(later.filter(|cue| *cue != right).take(4)));
        while cues.len() > 2 {
            cues.remove(random.below(cues.len() as u64) as usize);
        }
        let place = random.below(cues.len() as u64 + 1);
        cues.insert(place as usize, right);
        let listed = String::from_iter(
            (1..).zip(&cues).map(|(number, cue): (u8, _)| format!("\n{number}: {cue}")),
        );
        let question = Question::new(
            format!("What comes next?{listed}\nWhich?"),
            format!("1 to {}", cues.len()),
        );
        (cues.len() > 1).then_some((question, 1..=cues.len() as u64, place + 1))
    }

    /// The opening of a sentence. One of yours hides its numbers, which are asked for next.
    fn cue(&self, at: usize) -> Option<String> {
        const MOST_WORDS: usize = 9;
        let Action::Words(Words::Step(doer), sentence) = &self.routine.statements[at].action else {
            return None;
        };
        let is_number = |word: &str| {
            let word = word.trim_matches(|c: char| !c.is_alphanumeric()).to_lowercase();
            word.contains(|c: char| c.is_ascii_digit())
                || number_in_words(&word).or(ordinal_in_words(&word)) > Some(1)
        };
        let words = sentence.split_whitespace().take(MOST_WORDS);
        let words =
            words.map(|word| if *doer != Doer::They && is_number(word) { "___" } else { word });
        let more = when(sentence.split_whitespace().count() > MOST_WORDS, " ...");
        let opening = verbatim(&joined(words, " ")) + &more;
        Some(if *doer == Doer::They { format!("Say \"{opening}\"") } else { opening })
    }

    pub fn lesson_of_order(&self, at: usize) -> String {
        format!("It is step {}.", self.steps.numbers[at])
    }

    /// A step with nothing to ask. Of their own steps, you learn only what they say aloud.
    pub fn told(&self, event: &Event, is_theirs: bool) -> Page {
        let mut page = Page::default();
        let action = &self.routine.statements[event.at].action;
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
        let number = &self.steps.numbers[event.at];
        let statement = &self.routine.statements[event.at];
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
                    Value::Face(_) => ("Which card", "a card, such as 7S or seven of spades"),
                    Value::Number(_) => ("Which number", "a number"),
                };
                Question::new(format!("{number}. {} {what}?", text(wording)), form)
                    .hinting(text(self.wording(event.at)))
            }
            Task::SetUp { index, above, .. } => {
                let part = match statement.action {
                    Action::Stack(_, Side::Bottom) => "stack on the bottom",
                    _ => "set-up",
                };
                let after = above.map(|it| format!(", after {}", as_a_card(self.routine, it)));
                let nth = ordinal(*index as u64 + 1);
                Question::new(
                    format!(
                        "{number}. Which card is {nth} in the {part}{}?",
                        after.unwrap_or_default()
                    ),
                    "one card, such as 7S, queen or red",
                )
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
            Task::SetUp { card, .. } => format!("It is {}.", as_a_card(self.routine, *card)),
        }
    }
}
