//! One statement in a magician's words. The page, the card and the dialogues all come here.

mod amounts;
mod blocks;
mod cards;
mod claims;
mod counts;
mod endings;
mod moves;
mod names;
mod piles;
mod reminders;
mod set_up;
mod some_cards;

pub use blocks::times;
pub use cards::{as_a_card, cited, described, said, speech};
pub use piles::pile_name;
pub use reminders::{Role, reminders};

use crate::core::routine::Routine;
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{
    Action, AnyOperand, OperandId, Settled, Statement, Tags, Value,
};
use crate::render::phrase::{capitalised, joined, when};

/// Who reads it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Performer,
    /// While the program performs.
    Spectator,
    /// Someone who makes every move, at the program's word.
    Alone,
}

#[derive(Clone, Copy)]
struct Person {
    subject: &'static str,
    own: &'static str,
}

const I: Person = Person { subject: "I", own: "my" };
const YOU: Person = Person { subject: "you", own: "your" };
const THEY: Person = Person { subject: "they", own: "their" };

#[derive(Clone)]
pub struct Wording<'a> {
    pub routine: &'a Routine,
    pub at: usize,
    pub voice: Voice,
    /// The number of each statement's step, where steps have numbers.
    pub numbers: &'a [String],
    /// Whether a move of its kind has been explained already.
    pub is_told: bool,
    /// In one case, what the operands came to. They are then given, and not how to find them.
    pub known: &'a Settled,
    /// The operand to leave out, for a learner to supply.
    pub blank: Option<OperandId>,
    /// The faces of the named cards, where their names are the performer's secret.
    pub faces: &'a [(Tags, String)],
    sentences: Vec<String>,
    /// Whether the last sentence only prepares for what is done next.
    is_open: bool,
    has_spelled: bool,
}

impl<'a> Wording<'a> {
    pub fn new(routine: &'a Routine, at: usize, voice: Voice) -> Self {
        Self {
            routine,
            at,
            voice,
            numbers: &[],
            is_told: false,
            known: Settled::NONE,
            blank: None,
            faces: &[],
            sentences: Vec::new(),
            is_open: false,
            has_spelled: false,
        }
    }

    pub fn given(self, known: &'a Settled) -> Self {
        Self { known, ..self }
    }

    /// Whole sentences. A block has a `heading` instead.
    pub fn text(mut self) -> String {
        let hand = &self.statement().hand;
        if hand.fixed().is_none() && !self.is_one_case() {
            self.first(format!("take {}", self.piles(hand)));
        }
        match &self.statement().action {
            Action::Cards(count) => self.taking_cards(count),
            Action::Pattern(marks) => self.arranging(marks),
            Action::Stack(marks, side) => self.stacking(marks, *side),
            Action::Move(movement) => self.moving(movement),
            Action::Expect(claim) => self.expecting(claim),
            Action::Show(shown) => self.showing(*shown),
            Action::Let(name, given) | Action::Ask(name, given) => self.naming(*name, given),
            Action::Remember(position, tags) => self.remembering(position, *tags),
            Action::Words(_, text) => self.sentences.push(self.saying(text)),
            Action::Pack(_)
            | Action::Courts(_)
            | Action::Block(..)
            | Action::Else(_)
            | Action::End(_) => {}
        }
        let ended = |text: &String| {
            let has_stop =
                text.strip_suffix('"').is_some_and(|said| said.ends_with(['.', '?', '!']));
            capitalised(text) + &when(!has_stop, ".")
        };
        joined(self.sentences.iter().map(ended), " ")
    }

    fn saying(&self, text: &str) -> String {
        when(self.voice == Voice::Performer, "Say ") + &cards::spoken(text)
    }

    fn statement(&self) -> &'a Statement {
        &self.routine.statements[self.at]
    }

    fn is_one_case(&self) -> bool {
        self.known.next() > 0
    }

    fn is_blank<'o>(&self, operand: impl Into<AnyOperand<'o>>) -> bool {
        self.blank == Some(operand.into().id())
    }

    /// What an operand comes to, in this case or in all.
    fn value<'o>(&self, operand: impl Into<AnyOperand<'o>>) -> Option<Value> {
        let operand = operand.into();
        let always = || match operand {
            AnyOperand::Amount(amount) => {
                amount.sum()?.value(&|term| self.constant(term).ok_or(()), &|| ()).ok()
            }
            AnyOperand::Pile(pile) => self.constant_pile(*pile.fixed()?).map(Value::Pile),
            AnyOperand::Way(_) | AnyOperand::Face(_) => operand.constant(),
        };
        let is_spelled = operand.amount().is_some_and(|amount| self.is_sum_with_word(amount));
        self.known
            .get(operand.id())
            .or_else(always)
            .filter(|_| !self.is_blank(operand) && !is_spelled)
    }

    fn spectator(&self) -> Person {
        if self.voice == Voice::Performer { THEY } else { YOU }
    }

    fn performer(&self) -> Person {
        if self.voice == Voice::Performer { YOU } else { I }
    }

    fn actor(&self) -> Person {
        match (self.routine.analysis.actor(self.at), self.voice) {
            (Actor::You, Voice::Performer | Voice::Spectator) => self.performer(),
            _ => self.spectator(),
        }
    }

    /// Whoever makes its free choices.
    fn chooser(&self) -> Person {
        if self.routine.analysis.doer(self.at).is_some() { self.actor() } else { self.spectator() }
    }

    /// Adds a sentence about whoever does the step.
    fn we(&mut self, doing: impl AsRef<str>) {
        let subject = self.actor().subject;
        let is_open = std::mem::take(&mut self.is_open);
        match self.sentences.last_mut().filter(|_| is_open) {
            Some(last) => *last += &format!(", then {}", doing.as_ref()),
            None => self.sentences.push(format!("{subject} {}", doing.as_ref())),
        }
    }

    /// Opens a sentence, which the next `we` goes on with.
    fn first(&mut self, doing: impl AsRef<str>) {
        self.we(doing);
        self.is_open = true;
    }

    fn add(&mut self, sentence: impl Into<String>) {
        self.sentences.push(sentence.into());
    }
}
