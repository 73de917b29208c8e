//! What the proof needs of one of the author's steps, so that no sentence can hide it: the limits of
//! each free choice, and each card to note, thing to learn and use of the crib.

use std::ops::Range;

use indexmap::IndexSet;

use super::{Voice, Wording, said};
use crate::core::routine::syntax::{
    Action, Amount, AnyOperand, Block, CardRef, Freedom, Given, Move, Pickup, Tags, Words,
};
use crate::render::phrase::{capitalised, joined, list, when};

/// What a choice is of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Cards,
    CardsAbove,
    Piles,
    Times,
    Position,
    Number,
    Pile,
    Way,
}

impl Role {
    /// `amount` is such as "3" or "1 to 4".
    fn of(self, amount: &str) -> String {
        let plural = when(amount != "1", "s");
        match self {
            Self::Cards => format!("{amount} card{plural}"),
            Self::CardsAbove => format!("a place {amount} card{plural} down"),
            Self::Piles => format!("{amount} pile{plural}"),
            Self::Times => format!("{amount} round{plural}"),
            Self::Position => format!("position {amount}"),
            Self::Pile => format!("pile {amount}"),
            Self::Number | Self::Way => amount.to_owned(),
        }
    }
}

/// `covers` are the statements after that of `sentence`, of which it may hold some.
pub fn reminders(sentence: &Wording, covers: Range<usize>) -> Vec<String> {
    let routine = sentence.routine;
    if !matches!(sentence.statement().action, Action::Words(Words::Step(_), _)) {
        return Vec::new();
    }
    let step = |at: usize| routine.analysis.knowledge[at].step;
    let held = covers.filter(|&at| step(at) == step(sentence.at));
    let held = Vec::from_iter(held.map(|at| Wording { at, ..sentence.clone() }));
    let limits =
        held.iter().flat_map(|it| it.statement().choices().filter_map(|choice| it.limit(choice)));
    let limits = IndexSet::<_>::from_iter(limits);
    let mut all = Vec::new();
    if !limits.is_empty() {
        // Not "they may choose": a range often stands for the letters of a word.
        all.push(format!("Allowed: {}.", joined(limits, ", and ")));
    }
    if sentence.voice == Voice::Performer {
        // The reminder comes after the whole sentence, and so says when the card lies there.
        let moves = |part: &[Wording]| part.iter().any(|it| it.statement().action.moves_cards());
        for (index, wording) in held.iter().enumerate() {
            let time = match (moves(&held[..index]), moves(&held[index..])) {
                (_, false) => "Note",
                (false, true) => "Before any card moves, note",
                (true, true) => "Part of the way through, note",
            };
            all.extend(wording.noting(time));
        }
        let learned = Vec::from_iter(held.iter().filter_map(Wording::learned));
        all.extend((!learned.is_empty()).then(|| format!("You learn {}.", list(learned, "and"))));
        let has_gap = held.iter().any(|it| it.statement().has_gap());
        all.extend(has_gap.then(|| "Use the crib.".to_owned()));
    }
    all
}

impl Wording<'_> {
    pub fn role(&self, choice: AnyOperand) -> Role {
        let is = |operand: &Amount| operand.id == choice.id();
        match (choice, &self.statement().action) {
            (AnyOperand::Pile(_), _) => Role::Pile,
            (AnyOperand::Way(_) | AnyOperand::Face(_), _) => Role::Way,
            (_, Action::Block(Block::Either { .. }, _)) => Role::Way,
            (_, Action::Block(Block::Repeat { .. }, _)) => Role::Times,
            (_, Action::Let(..) | Action::Ask(..)) => Role::Number,
            (_, Action::Remember(..) | Action::Move(Move::Swap(_))) => Role::Position,
            (_, Action::Move(Move::Bury { under, .. })) if is(under) => Role::CardsAbove,
            (_, Action::Move(Move::DealPiles { piles, .. })) if is(piles) => Role::Piles,
            (_, Action::Move(Move::DealPiles { pickup: Pickup::KeepPile(_), .. })) => Role::Pile,
            (_, Action::Move(Move::DealPiles { .. })) => Role::Position,
            _ => Role::Cards,
        }
    }

    fn is_cut(&self) -> bool {
        matches!(self.statement().action, Action::Move(Move::Cut { .. }))
    }

    /// `None` where anything goes.
    fn limit(&self, choice: AnyOperand) -> Option<String> {
        let amount = match choice {
            AnyOperand::Amount(amount) => amount,
            AnyOperand::Pile(pile) => return Some(self.pile_options(pile)),
            AnyOperand::Way(way) => {
                return Some(list(way.among.iter().map(|way| way.keyword()), "or"));
            }
            AnyOperand::Face(_) => return None,
        };
        match self.role(choice) {
            Role::Way => None,
            Role::Position if amount.is_any() => None,
            Role::Cards if amount.is_any() => (!self.is_cut()).then(|| "1 card or more".to_owned()),
            role => Some(role.of(&self.options(amount))),
        }
    }

    /// What is chosen, or read from the crib, in the case that is given.
    pub fn chosen(&self) -> Vec<String> {
        let statement = self.statement();
        let told = |operand: AnyOperand| {
            let value = said(self.routine, self.known.get(operand.id())?);
            Some(match (operand, self.role(operand)) {
                (AnyOperand::Amount(_), Role::Way) => format!("way {value}"),
                (AnyOperand::Amount(_), Role::Cards) if self.is_cut() => {
                    format!("a cut of {value}")
                }
                (AnyOperand::Amount(_), role) => role.of(&value),
                _ => value,
            })
        };
        statement.choices().chain(statement.gaps()).filter_map(told).collect()
    }

    fn noting(&self, verb: &str) -> Option<String> {
        let Action::Remember(position, tags) = &self.statement().action else { return None };
        let mut wording = self.clone();
        let card = wording.card_at(position);
        let first = String::from_iter(wording.sentences.iter().map(|it| capitalised(it) + ". "));
        (!tags.meets(Tags::THEIRS)).then(|| {
            format!("{first}{verb} {card}: that is {}.", self.card(&CardRef::Tagged(*tags)))
        })
    }

    fn learned(&self) -> Option<String> {
        let Action::Ask(_, given) = &self.statement().action else { return None };
        Some(match given {
            _ if given.operand().freedom() == Freedom::Choice => "what is chosen".to_owned(),
            Given::Amount(amount) => self.options(amount),
            Given::Pile(pile) => self.pile_options(pile),
            Given::Face(face) => self.face(&face.among[0]),
        })
    }
}
