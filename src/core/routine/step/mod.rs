//! The whole meaning of the language, as two functions.
//!
//! `choices` says what a case is waiting for, and `apply` gives it one answer. A statement waits
//! for each operand that someone picks, and for each card that it reads and that is not yet
//! decided. Then it is ready, and is carried out.

mod act;
mod case;
mod claims;
mod options;
mod read;

use std::collections::BTreeSet;

pub use case::Case;
pub use options::Options;
use read::Reader;

use super::Routine;
use super::error::{CaseError, Evidence, RunErrorKind};
use super::syntax::{Action, Block, Freedom, Tags, Value};
use super::table::{Face, Place, Table, Trace, Weight};

/// What each card must be at the start, from the top, as far as any has been shown.
pub type StartingOrder = Vec<Option<Value>>;

/// What all the cases of a routine share.
pub struct Rules<'a> {
    pub routine: &'a Routine,
    pub mode: Mode,
    pub order: StartingOrder,
    pub trace: Option<Trace>,
    /// Work that only the rules know of, for a driver to pay.
    pub work: u64,
    /// The cuts that have been of more cards than their pile had.
    pub wraps: BTreeSet<usize>,
}

/// When the order of a mix is decided. The answer is the same in each; the work is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// When it is read.
    Late,
    /// At once, which is less work if many choices follow and few cards are told apart.
    Early,
    /// Early for each mix that a choice follows, and late for one that none does.
    Mixed,
    /// At once, with every card told apart and nothing forgotten.
    Real,
}

/// An operand of a statement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Operand {
    pub at: usize,
    pub index: usize,
}

pub enum Choices {
    /// The spectator's, each as likely as any other.
    Free(Operand, Options),
    Gap(Operand, Options),
    /// What the card there is, by `Rules::cards`.
    Card(Place),
    /// Nothing is left to decide. With whether its claim is true, if it has one.
    Ready(bool),
    Finished,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Value(Value),
    Card(Place, usize),
    Act(bool),
}

/// Why a case goes no further.
#[derive(Clone, Copy, Debug)]
pub enum Stop {
    Fails(CaseError),
    Refused(RunErrorKind),
}

impl From<CaseError> for Stop {
    fn from(error: CaseError) -> Self {
        Self::Fails(error)
    }
}

impl<'a> Rules<'a> {
    pub fn new(routine: &'a Routine, mode: Mode) -> Self {
        Self { routine, mode, order: Vec::new(), trace: None, work: 0, wraps: BTreeSet::new() }
    }

    pub fn start(&self) -> Case {
        let (table, deck) =
            (Table::new(self.routine.vocabulary.piles.len()), &self.routine.analysis.deck);
        let stock = if self.mode == Mode::Real { deck.whole() } else { Default::default() };
        Case { table, stock, ..Case::default() }
    }

    /// On the way it settles the operands that nobody picks.
    pub fn choices(&mut self, case: &mut Case) -> Result<Choices, Stop> {
        match self.next(case) {
            Ok(choices) => Ok(choices),
            Err(read::Halt::Stop(stop)) => Err(stop),
            Err(read::Halt::Undecided(place)) => {
                self.sweep(case, place);
                Ok(Choices::Card(place))
            }
        }
    }

    fn next(&mut self, case: &mut Case) -> read::Read<Choices> {
        let Some(statement) = self.routine.statements.get(case.at) else {
            return Reader::new(self, case).locate(Tags::THEIRS).map(|()| Choices::Finished);
        };
        if statement.action.mixes() && case.cursor > 0 {
            Reader::new(self, case).laid(case.hand(), case.cursor.into())?;
            return Ok(Choices::Ready(true));
        }
        while let Some(amount) = statement.operands.get(case.operands.len()) {
            let reader = Reader::new(self, case);
            let operand = Operand { at: case.at, index: case.operands.len() };
            let value = match amount.freedom {
                Freedom::Fixed => reader.sum(&amount.alternatives[0].first)?,
                Freedom::AnyOf => Value::Number(0),
                Freedom::Choice => return Ok(Choices::Free(operand, reader.offered(amount)?)),
                Freedom::Gap => return Ok(Choices::Gap(operand, reader.offered(amount)?)),
            };
            case.operands.push(value);
            self.work += amount.written.len() as u64 / 8;
        }
        let reader = Reader::new(self, case);
        let (holds, evidence) = match statement.action.claim() {
            Some(claim) => reader.claim(claim)?,
            None => reader.cards_needed(&statement.action).map(|()| (true, Evidence::Hand))?,
        };
        match statement.action {
            Action::Expect(_) if !holds => Err(CaseError::False(evidence).into()),
            _ => Ok(Choices::Ready(holds)),
        }
    }

    pub fn is_at_gap(&self, case: &Case) -> bool {
        let operands = &self.routine.statements[case.at].operands;
        operands.get(case.operands.len()).is_some_and(|operand| operand.is_gap())
    }

    /// What decides the claim of a statement that is ready.
    pub fn evidence(&self, case: &Case) -> Option<Evidence> {
        let claim = self.routine.statements[case.at].action.claim()?;
        Reader::new(self, case).claim(claim).ok().map(|(_, evidence)| evidence)
    }

    /// Whether its statement counts towards the limit on moves. A round that waits for a claim does.
    pub fn counts_as_move(&self, case: &Case) -> bool {
        let action = self.routine.statements.get(case.at).map(|statement| &statement.action);
        case.cursor == 0
            && matches!(action, Some(Action::Move(_) | Action::Block(Block::Until(_), _)))
    }

    /// The options for an undecided card: the number of each, and how likely it is. There are none
    /// if the cards taken for the stack so far have left nothing for the rest of it.
    pub fn cards(&self, case: &Case, place: Place) -> Vec<(usize, Weight)> {
        match case.table.card(place).is_slot() {
            true => case.table.options(place).into_iter().map(|it| (it.0, it.2)).collect(),
            false => self.routine.analysis.deck.options(case.stock).collect(),
        }
    }

    /// After a mix, returns how many cases each one has become.
    pub fn apply(&mut self, case: &mut Case, choice: Choice) -> Result<Option<Weight>, Stop> {
        match choice {
            Choice::Value(value) => case.operands.push(value),
            Choice::Act(holds) => return self.act(case, holds),
            Choice::Card(place, option) => {
                let (mut card, deck) = (case.table.card(place), &self.routine.analysis.deck);
                if card.is_slot() {
                    case.table.lay(place, option, &mut self.trace);
                } else if deck.draw(&mut case.stock, option) {
                    card.face = Face::Drawn(option as u8);
                    case.table[place.pile].set(place.index, card);
                    self.trace
                        .iter_mut()
                        .for_each(|it| it.drawn.push((card.id, deck.classes[option])));
                }
                self.sort(case);
            }
        }
        Ok(None)
    }
}
