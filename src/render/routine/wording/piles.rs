//! Piles in words.

use super::Wording;
use super::cards::said;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{PileId, PileName, PileRef, Value};
use crate::render::phrase::{list, when};

/// "the deck", "pile 2", "pile A", "the left pile".
pub fn pile_name(routine: &Routine, pile: PileId) -> String {
    let name = said(routine, Value::Pile(pile));
    match pile {
        PileId::PACKET if routine.is_whole_pack() => "the deck".to_owned(),
        PileId::PACKET => "the packet".to_owned(),
        _ if name.chars().count() == 1 || name.contains(|c: char| c.is_ascii_digit()) => {
            format!("pile {}", name.to_uppercase())
        }
        _ if name == "pile" => "the pile".to_owned(),
        _ => format!("the {name} pile"),
    }
}

impl Wording<'_> {
    /// The pile that the statement works on.
    pub(super) fn hand(&self) -> String {
        let hand = &self.statement().hand;
        match (self.value(hand).and_then(Value::pile), hand.fixed()) {
            (Some(pile), _) => pile_name(self.routine, pile),
            (_, Some(&pile)) => self.pile(pile),
            _ => "that pile".to_owned(),
        }
    }

    /// " of the left pile", or nothing if there is only the packet.
    pub(super) fn of_hand(&self) -> String {
        when(self.routine.vocabulary.piles.len() > 1, &format!(" of {}", self.hand()))
    }

    pub(super) fn constant_pile(&self, pile: PileName) -> Option<PileId> {
        match pile {
            PileName::Pile(pile) => Some(pile),
            PileName::Named(name) => self.routine.constant(name)?.pile(),
            PileName::Hand => None,
        }
    }

    pub(super) fn pile(&self, pile: PileName) -> String {
        match (self.constant_pile(pile), pile) {
            (Some(pile), _) => pile_name(self.routine, pile),
            (_, PileName::Named(name)) => self.name(name),
            _ => self.hand(),
        }
    }

    /// Whether it is sure to have no cards yet, or none any more.
    pub(super) fn is_empty(&self, pile: &PileRef) -> bool {
        pile.constant().is_some_and(|pile| self.routine.analysis.empty[self.at].has(pile))
    }

    /// All that it may be: "pile A or pile B".
    pub(super) fn pile_options(&self, pile: &PileRef) -> String {
        list(pile.among.iter().map(|&pile| self.pile(pile)), "or")
    }

    pub(super) fn piles(&self, pile: &PileRef) -> String {
        match self.value(pile).and_then(Value::pile) {
            Some(pile) => pile_name(self.routine, pile),
            None if pile.is_gap() => format!("the pile named by {}", super::amounts::ENTRY),
            None if pile.fixed().is_some() => self.pile_options(pile),
            None => format!("{} ({} choice)", self.pile_options(pile), self.chooser().own),
        }
    }
}
