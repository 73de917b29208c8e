//! What the performer of a routine must know or work out, a statement at a time.

use super::analyse::Actor;
use super::play::Event;
use super::report::Report;
use super::syntax::{
    Action, AnyOperand, CardSet, Claim, Doer, Freedom, OperandId, Secrets, Term, Test, Value,
    folded,
};
use crate::core::practice::{Mode, Topics};
use crate::core::random::{Random, Seed};

/// Of a longer set-up, a round asks for so many cards.
const MOST_ASKED: usize = 13;

/// Each round is one case.
pub struct Drill(pub Report);

#[derive(Clone, PartialEq, Eq)]
pub enum Task {
    /// With what it comes to.
    Operand(OperandId, Value),
    /// One card of the set-up, by its index there, with any card that is set up just above it.
    SetUp { index: usize, above: Option<Value>, card: Value },
}

impl Topics for Drill {
    type Topic = Seed;

    fn draw(&self, _: u64, random: &mut Random) -> Seed {
        Seed(random.below(u64::MAX))
    }

    /// Only a crib has much to ask that one round does not.
    fn usual_rounds(&self, mode: Mode) -> u64 {
        if self.0.crib().is_some() { mode.usual_rounds() } else { 1 }
    }
}

impl Drill {
    pub fn tasks(&self, event: &Event, random: &mut Random) -> Vec<Task> {
        let routine = self.0.performed();
        let statement = &routine.statements[event.at];
        let marked = |mark| routine.vocabulary.marked(mark).0;
        let set_up: Vec<_> = match &statement.action {
            Action::Pattern(marks) => marks.iter().map(|&mark| Some(marked(mark))).collect(),
            Action::Stack(marks, _) => marks.iter().map(|mark| mark.map(marked)).collect(),
            Action::Cards(_) => self.0.order().cloned().unwrap_or_default(),
            _ => Vec::new(),
        };
        let skipped =
            random.below(set_up.iter().flatten().count().saturating_sub(MOST_ASKED) as u64 + 1);
        let card = |index: usize| {
            let above = index.checked_sub(1).and_then(|above| set_up[above]);
            Some(Task::SetUp { index, above, card: set_up[index]? })
        };
        let cards = (0..set_up.len()).filter_map(card).skip(skipped as usize).take(MOST_ASKED);
        let knowledge = &routine.analysis.knowledge[event.at];
        let is_asked = |operand: AnyOperand, value: Value| match operand.freedom() {
            Freedom::Gap => true,
            Freedom::Choice | Freedom::AnyOf | Freedom::Chance => false,
            _ if operand.amount().is_some_and(|it| it.is_all()) || value.pile().is_some() => false,
            // The numbers of their steps are in what you say.
            _ if matches!(statement.action, Action::Cards(_))
                || routine.analysis.doer(event.at) == Some(Doer::They) =>
            {
                false
            }
            // Of a comparison, you work out only what you tell them of their card.
            _ if matches!(
                statement.action.claim(),
                Some(Claim { test: Test::Compare { .. }, .. })
            ) =>
            {
                let is_theirs = |secrets: &Secrets| secrets.meets(Secrets::THEIR_CARD);
                knowledge.operands.iter().any(is_theirs)
                    && !is_theirs(&knowledge.operands[operand.id().index])
            }
            _ if matches!(operand, AnyOperand::Face(_)) => false,
            _ if operand.constant().is_some() => {
                value != Value::Number(1) || statement.action.is_preparation()
            }
            _ => {
                let mut terms = operand.amount().into_iter().flat_map(|it| it.terms());
                knowledge.actor == Actor::You
                    && !knowledge.operands[operand.id().index].meets(Secrets::THEIRS)
                    && !terms.any(|term| matches!(term, Term::PositionOf(_)))
            }
        };
        let is_tested =
            matches!(statement.action, Action::Block(..)) && statement.action.claim().is_some();
        let task = |operand: AnyOperand| {
            let value = event.settled.get(operand.id())?;
            (!is_tested && is_asked(operand, value)).then_some(Task::Operand(operand.id(), value))
        };
        statement.operands().filter_map(task).chain(cards).collect()
    }

    /// Whether `typed` is a way to say `wanted`: the word, its letters, or the same cards.
    pub fn is_said(&self, typed: &str, wanted: Value) -> bool {
        let vocabulary = &self.0.performed().vocabulary;
        let text = vocabulary.text(wanted);
        folded(&text) == folded(typed.trim_matches(['"', '\'']))
            || CardSet::named(typed).is_some_and(|cards| Some(cards) == CardSet::named(&text))
    }
}
