//! Plain facts about a whole routine. They are asked for at every step, and so are found once.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, Alternative, Aspect, Block, FaceTerm, Given, Mark, Move, Name, Pack, Statement, Sum,
    Term, Value,
};

/// What a name or a choice can stand for.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Sort {
    #[default]
    Number,
    Word,
    WordOrNumber,
    Pile,
    Face(Aspect),
}

impl From<Value> for Sort {
    fn from(value: Value) -> Self {
        match value {
            Value::Number(_) => Self::Number,
            Value::Word { .. } | Value::Way(_) | Value::Face(_) => Self::Word,
            Value::Pile(_) => Self::Pile,
        }
    }
}

impl FromIterator<Self> for Sort {
    fn from_iter<I: IntoIterator<Item = Self>>(sorts: I) -> Self {
        let either = |one, next| if one == next { one } else { Self::WordOrNumber };
        sorts.into_iter().reduce(either).unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Summary {
    /// The fewest and the most that it can start with.
    pub cards: (usize, usize),
    pub pack: Pack,
    pub courts: Option<i64>,
    pub has_gaps: bool,
    pub claims: bool,
    pub turns_cards: bool,
    pub asks: Vec<Name>,
    /// The marks of its first `pattern`.
    pub pattern: Vec<Mark>,
    /// For each name: its sort, and its value if a `let` always gives it the same one.
    pub names: Vec<(Sort, Option<Value>)>,
}

impl Summary {
    pub fn of(routine: &Routine) -> Self {
        let mut summary = Self {
            has_gaps: routine.statements.iter().any(Statement::has_gap),
            claims: routine.any(Action::is_claim),
            turns_cards: routine.any(|action| action.as_move().is_some_and(Move::turns_cards)),
            names: vec![Default::default(); routine.vocabulary.names.len()],
            ..Self::default()
        };
        for statement in &routine.statements {
            match &statement.action {
                Action::Cards(count) => {
                    let ends =
                        || count.among.iter().flat_map(Alternative::sums).filter_map(Sum::number);
                    summary.cards =
                        [ends().min(), ends().max()].map(|end| end.unwrap_or(0) as usize).into();
                }
                Action::Pack(pack) => summary.pack = *pack,
                Action::Courts(value) => summary.courts = Some(*value),
                Action::Pattern(marks) if summary.pattern.is_empty() => {
                    summary.pattern.clone_from(marks)
                }
                Action::Let(name, given) => {
                    summary.names[name.0 as usize] = (summary.sort(given), constant(given))
                }
                Action::Ask(name, given) => {
                    summary.names[name.0 as usize].0 = summary.sort(given);
                    summary.asks.push(*name);
                }
                Action::Block(Block::For { name, words, .. }, _) => {
                    summary.names[name.0 as usize].0 =
                        words.iter().copied().map(Sort::from).collect();
                }
                _ => {}
            }
        }
        summary
    }

    fn sort(&self, given: &Given) -> Sort {
        let of = |one: &Alternative| {
            one.term().and_then(Term::constant).map_or(Sort::Number, Sort::from)
        };
        match given {
            Given::Pile(_) => Sort::Pile,
            Given::Amount(amount) => amount.among.iter().map(of).collect(),
            Given::Face(face) => match face.among[0] {
                FaceTerm::Of(aspect, _) => Sort::Face(aspect),
                FaceTerm::Named(name) => self.names[name.0 as usize].0,
                FaceTerm::Written(_) => Sort::Word,
            },
        }
    }
}

/// A word in a sum is still to be spelled, so that is not taken for its total.
fn constant(given: &Given) -> Option<Value> {
    let is_word = |term: &Term| matches!(term, Term::Word { .. });
    let is_spelled = given
        .operand()
        .amount()
        .is_some_and(|it| it.term().and_then(Term::constant).is_none() && it.terms().any(is_word));
    given.operand().constant().filter(|_| !is_spelled)
}
