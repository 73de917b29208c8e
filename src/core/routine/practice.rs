//! What the performer of a routine must know or work out, a statement at a time.

use super::analyse::Actor;
use super::play::Event;
use super::report::Report;
use super::syntax::{
    Action, AnyOperand, CardSet, Freedom, OperandId, Secrets, Term, Value, folded,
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
    /// Some cards of the set-up, from this index on.
    SetUp(usize, Vec<Value>),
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
        let runs =
            set_up.chunk_by(|one, next| one.is_some() && next.is_some()).scan(0, |end, run| {
                *end += run.len();
                Some((*end - run.len(), Vec::from_iter(run.iter().flatten().copied())))
            });
        let set_up =
            runs.filter(|(_, run)| !run.is_empty()).take(MOST_ASKED).map(|(first, run)| {
                let skipped =
                    random.below(run.len().saturating_sub(MOST_ASKED) as u64 + 1) as usize;
                Task::SetUp(
                    first + skipped,
                    run.into_iter().skip(skipped).take(MOST_ASKED).collect(),
                )
            });
        let knowledge = &routine.analysis.knowledge[event.at];
        let is_asked = |operand: AnyOperand, value: Value| match operand.freedom() {
            Freedom::Gap => true,
            Freedom::Choice | Freedom::AnyOf => false,
            _ if operand.amount().is_some_and(|it| it.is_all()) || value.pile().is_some() => false,
            _ if matches!(statement.action, Action::Cards(_)) => value != Value::Number(52),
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
        let mut operands = Vec::from_iter(statement.operands().filter_map(task));
        // The one side of a comparison gives the other.
        if statement.action.is_claim() && operands.len() > 1 {
            operands.remove(0);
        }
        operands.into_iter().chain(set_up).collect()
    }

    /// Whether `typed` is a way to say `wanted`: the word, its letters, or the same cards.
    pub fn is_said(&self, typed: &str, wanted: Value) -> bool {
        let vocabulary = &self.0.performed().vocabulary;
        let text = vocabulary.text(wanted);
        folded(&text) == folded(typed.trim_matches(['"', '\'']))
            || CardSet::named(typed).is_some_and(|cards| Some(cards) == CardSet::named(&text))
    }
}
