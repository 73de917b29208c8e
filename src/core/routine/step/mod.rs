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
mod show;
mod sum;
mod values;

use std::cell::Cell;
use std::collections::BTreeSet;

pub use case::Case;
pub use options::{Options, Run};
use read::Reader;
pub use show::StartingOrder;

use super::Routine;
use super::error::{CaseError, Evidence, RunErrorKind};
use super::syntax::{
    Action, AnyOperand, Block, CardRef, Freedom, Kind, Move, OperandId, PileName, Tags, Value,
};
use super::table::{Face, Location, Mixing, Table, Trace, Weight};
use crate::core::pass::Dealing;

/// What all the cases of a routine share.
pub struct Rules<'a> {
    pub routine: &'a Routine,
    pub timing: MixTiming,
    pub order: StartingOrder,
    pub trace: Option<Trace>,
    /// Work that only the rules know of, for a driver to pay.
    pub work: u64,
    /// The same, while a case is being read.
    reading: Cell<u64>,
    /// The cuts that have been of more cards than their pile had.
    pub wraps: BTreeSet<usize>,
    /// Whether the cases that have come to a claim are kept apart from the others.
    pub tracks_claims: bool,
}

/// When the order of a mix is decided. The answer is the same in each; the work is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MixTiming {
    /// When it is read.
    Late,
    /// At once, which is less work if many choices follow and few cards are told apart.
    Early,
    /// Early for each mix that a choice follows, and late for one that none does.
    Mixed,
    /// At once, with every card told apart and nothing forgotten.
    Real,
}

pub enum Choices {
    /// The spectator's, each as likely as any other.
    Free(OperandId, Options),
    Gap(OperandId, Options),
    /// The cut of a riffle: how likely each number of cards is, from 0 up.
    Chance(Vec<f64>),
    /// What the card there is, by `Rules::cards`.
    Card(Location),
    /// Nothing is left to decide. With whether its claim is true, if it has one.
    Ready(bool),
    Finished,
}

#[derive(Clone, Copy, Debug)]
pub enum Choice {
    Value(Value),
    Card(Location, usize),
    Act(bool),
    /// The card that they only thought of turns out to be the one there.
    Theirs(Location),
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
    pub fn new(routine: &'a Routine, timing: MixTiming) -> Self {
        Self {
            routine,
            timing,
            order: Vec::new(),
            trace: None,
            work: 0,
            reading: Cell::new(0),
            wraps: BTreeSet::new(),
            tracks_claims: false,
        }
    }

    /// For one case, which notes all that it decides about its cards.
    pub fn tracing(routine: &'a Routine, timing: MixTiming, order: &StartingOrder) -> Self {
        Self { order: order.clone(), trace: Some(Trace::default()), ..Self::new(routine, timing) }
    }

    pub fn start(&self) -> Case {
        let table = Table::new(self.routine.vocabulary.piles.len());
        let deck = &self.routine.analysis.deck;
        let stock = if self.timing == MixTiming::Real { deck.whole() } else { Default::default() };
        Case { table, stock, ..Case::default() }
    }

    /// On the way it settles the operands that nobody picks.
    pub fn choices(&mut self, case: &mut Case) -> Result<Choices, Stop> {
        let next = self.next(case);
        self.work += self.reading.take();
        match next {
            Ok(choices) => Ok(choices),
            Err(read::Halt::Stop(stop)) => Err(stop),
            Err(read::Halt::Undecided(location)) => {
                self.sweep(case, location);
                Ok(Choices::Card(location))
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
        let unsettled = case.settled.next()..self.routine.analysis.operands[case.at];
        for operand in unsettled.filter_map(|index| statement.operand(index)) {
            self.work += operand.written().len() as u64 / 8;
            let reader = Reader::new(self, case);
            let value = match operand.freedom() {
                Freedom::Fixed => reader.fixed(operand)?,
                // It has no one value, and is read with its claim.
                Freedom::AnyOf => Value::Number(0),
                Freedom::Choice => {
                    return Ok(Choices::Free(operand.id(), reader.offered(operand)?));
                }
                Freedom::Chance => {
                    return Ok(Choices::Chance(halves(case.table[case.hand()].size())));
                }
                Freedom::Gap => return Ok(Choices::Gap(operand.id(), reader.offered(operand)?)),
            };
            case.settled.push(value);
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

    /// The card that a case would have to be named as, if it waits at a gap for that.
    pub fn face_to_name(&self, case: &Case) -> Option<Value> {
        let face = self.routine.statements[case.at].operand(case.settled.next())?;
        matches!(face, AnyOperand::Face(_)).then(|| Reader::new(self, case).fixed(face).ok())?
    }

    pub fn is_at_gap(&self, case: &Case) -> bool {
        let next = self.routine.statements[case.at].operand(case.settled.next());
        next.is_some_and(|operand| operand.freedom() == Freedom::Gap)
    }

    /// Where a card lies that a statement which is ready has read.
    pub fn location(&self, case: &Case, card: &CardRef) -> Option<Location> {
        Reader::new(self, case).location(card).ok()
    }

    /// The same for those that it has counted.
    pub fn cards_of_kind(&self, case: &Case, kind: Kind, pile: PileName) -> Vec<Location> {
        let reader = Reader::new(self, case);
        let Ok(pile) = reader.pile(pile) else { return Vec::new() };
        let all = (0..case.table[pile].size()).map(|index| Location { pile, index });
        all.filter(|&it| reader.is(it, case.table.card(it), kind).is_ok_and(|is| is)).collect()
    }

    /// The cards that a statement which is ready will mix.
    pub fn mixing(&self, case: &Case) -> Option<Mixing> {
        case.table.mixing(self.routine.statements[case.at].action.as_move()?, &case.settled)
    }

    /// How a statement which is ready will deal the pile in the hands, if it deals it all out.
    pub fn dealing(&self, case: &Case) -> Option<Dealing> {
        let Move::DealPiles { piles, deal, .. } =
            self.routine.statements[case.at].action.as_move()?
        else {
            return None;
        };
        let piles = case.settled.number(piles).try_into().ok()?;
        Dealing::of_any_depth(case.table[case.hand()].size() as u64, piles, *deal)
    }

    /// The card that `value` would make theirs, if the choice in hand is of their one card.
    pub fn looked_at(&self, case: &Case, choice: OperandId, value: Value) -> Option<Location> {
        match &self.routine.statements[case.at].action {
            Action::Remember(position, Tags::THEIRS) if position.number.id == choice => {
                case.table.location(case.hand(), value.number()?, position.side).ok()
            }
            _ => None,
        }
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

    /// Adds to the work of the next turn.
    pub fn charge(&self, work: u64) {
        self.reading.set(self.reading.get() + work);
    }

    /// The options for an undecided card: the number of each, and how likely it is. There are none
    /// if the cards taken for the stack so far have left nothing for the rest of it.
    pub fn cards(&self, case: &Case, location: Location) -> Vec<(usize, Weight)> {
        match case.table.card(location).is_slot() {
            true => case.table.options(location).into_iter().map(|it| (it.0, it.2)).collect(),
            false => self.routine.analysis.deck.options(case.stock).collect(),
        }
    }

    /// After a mix, returns how many cases each one has become.
    pub fn apply(&mut self, case: &mut Case, choice: Choice) -> Result<Option<Weight>, Stop> {
        match choice {
            Choice::Value(value) => {
                let operand = OperandId { at: case.at, index: case.settled.next() };
                let kept = self.routine.analysis.kept_choices.iter().find(|kept| kept.0 == operand);
                kept.into_iter().for_each(|&(_, name)| case.set(name, value));
                case.settled.push(value)
            }
            Choice::Theirs(location) => {
                case.table.retag(location, Tags::THEIRS, Tags::THEIRS, &mut self.trace)
            }
            Choice::Act(holds) => return self.act(case, holds),
            Choice::Card(location, option) => {
                let mut card = case.table.card(location);
                let deck = &self.routine.analysis.deck;
                if card.is_slot() {
                    case.table.lay(location, option, &mut self.trace);
                } else if deck.draw(&mut case.stock, option) {
                    card.face = Face::Drawn(option as u8);
                    case.table[location.pile].set(location.index, card);
                    self.trace
                        .iter_mut()
                        .for_each(|it| it.drawn.push((card.id, deck.classes[option])));
                    self.rename_values(case);
                }
                self.sort(case);
            }
        }
        Ok(None)
    }
}

/// The chance of each number of heads in so many tosses. So Gilbert, Shannon and Reeds cut a deck.
fn halves(cards: usize) -> Vec<f64> {
    let next = |chance: &mut f64, heads: usize| {
        let after = *chance * (cards - heads) as f64 / (heads + 1) as f64;
        Some(std::mem::replace(chance, after))
    };
    (0..=cards).scan(0.5f64.powi(cards as i32), next).collect()
}
