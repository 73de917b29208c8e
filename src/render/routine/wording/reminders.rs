//! What the proof needs of one of the author's steps, so that no sentence can hide it: the limits of
//! each free choice, and each card to note, thing to learn and use of the crib.

use std::ops::Range;

use indexmap::IndexSet;

use super::{Voice, Wording};
use crate::core::routine::syntax::{
    Action, Amount, AnyOperand, Block, CardRef, Freedom, Given, Move, Pickup, Tags, Words,
};
use crate::render::phrase::{capitalised, joined, list};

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
    let whose = capitalised(sentence.chooser().own);
    let noun = if limits.len() == 1 { "choice" } else { "choices" };
    let mut all = Vec::from_iter(
        (!limits.is_empty()).then(|| format!("{whose} {noun}: {}.", joined(limits, "; "))),
    );
    if sentence.voice == Voice::Performer {
        all.extend(held.iter().filter_map(Wording::noting));
        let learned = Vec::from_iter(held.iter().filter_map(Wording::learned));
        all.extend((!learned.is_empty()).then(|| format!("You learn {}.", list(learned, "and"))));
        let has_gap = held.iter().any(|it| it.statement().has_gap());
        all.extend(
            has_gap.then(|| {
                "Use the crib: the row for what you have learned, from the left.".to_owned()
            }),
        );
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
        let options = self.options(amount);
        let is_cut = matches!(self.statement().action, Action::Move(Move::Cut { .. }));
        Some(match self.role(choice) {
            Role::Way => return None,
            Role::Position if amount.is_any() => return None,
            Role::Cards if amount.is_any() && is_cut => return None,
            Role::Cards if amount.is_any() => "at least 1 card".to_owned(),
            Role::Cards => format!("{options} cards"),
            Role::CardsAbove => format!("below {options} cards"),
            Role::Piles => format!("{options} piles"),
            Role::Times => format!("{options} times"),
            Role::Position => format!("position {options}"),
            Role::Pile => format!("pile {options}"),
            Role::Number => options,
        })
    }

    fn noting(&self) -> Option<String> {
        let Action::Remember(position, tags) = &self.statement().action else { return None };
        let mut wording = self.clone();
        let card = wording.card_at(position);
        let first = String::from_iter(wording.sentences.iter().map(|it| capitalised(it) + ". "));
        (!tags.meets(Tags::THEIRS))
            .then(|| format!("{first}Note {card}: that is {}.", self.card(&CardRef::Tagged(*tags))))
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
