//! Piles in words.

use super::Wording;
use super::cards::said;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Amount, PileId, Term, Value, Verb};
use crate::render::phrase::{list, when};

/// "the deck", "pile 2", "pile A", "the left pile".
pub fn pile_name(routine: &Routine, pile: PileId) -> String {
    let name = said(routine, Value::Pile(pile));
    match pile {
        PileId::PACKET if routine.cards() == (52, 52) => "the deck".to_owned(),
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
        match (self.value(0), self.operand(0).term()) {
            (Some(pile), _) => pile_name(self.routine, pile.pile()),
            (_, Some(term)) => self.pile(term),
            _ => "that pile".to_owned(),
        }
    }

    /// " of the left pile", or nothing if there is only the packet.
    pub(super) fn of_hand(&self) -> String {
        when(self.routine.vocabulary.piles.len() > 1, &format!(" of {}", self.hand()))
    }

    pub(super) fn pile(&self, term: &Term) -> String {
        match (self.constant(term), term) {
            (Some(pile), _) => pile_name(self.routine, pile.pile()),
            (_, &Term::Name(name)) => self.name(name),
            _ => self.hand(),
        }
    }

    /// Whether the operand is a pile that is sure to have no cards yet, or none any more.
    pub(super) fn is_empty(&self, index: usize) -> bool {
        let (routine, Some(pile)) = (self.routine, self.operand(index).constant()) else {
            return false;
        };
        let may_be = |term: &Term| self.constant(term).is_none_or(|it| it == pile);
        let is_new = pile.pile() != PileId::PACKET
            && routine.vocabulary.piles[usize::from(pile.pile().0)].at == self.at;
        let (mut at, mut is_empty) = (0, pile.pile() != PileId::PACKET);
        while at < self.at {
            let (statement, end) = (&routine.statements[at], routine.end_of(at));
            // Of an `if` or `either` that the step is in, no other part has been done.
            if let Action::Block(_, parts) = &statement.action
                && end > self.at
                && !routine.is_loop(at)
            {
                at = parts.iter().rfind(|&&part| part < self.at).unwrap_or(&at) + 1;
                continue;
            }
            let targets = routine.statements[at..=end].iter().flat_map(|it| it.targets());
            let takes_all = match statement.action {
                Action::Move(Verb::Put(_) | Verb::Riffle) => true,
                Action::Move(Verb::DealOnto | Verb::CutOnto(_)) => {
                    statement.operands[1].term() == Some(&Term::All)
                }
                _ => false,
            };
            is_empty |= takes_all && statement.operands[0].constant() == Some(pile);
            is_empty &= is_new && end < self.at || !targets.flat_map(Amount::terms).any(may_be);
            at = end + 1;
        }
        is_empty && self.operand(0).constant() != Some(pile)
    }

    /// An operand that is a pile.
    pub(super) fn piles(&self, index: usize) -> String {
        let (amount, they) = (self.operand(index), self.spectator());
        let all = list(amount.terms().map(|term| self.pile(term)), "or");
        match self.value(index) {
            Some(pile) => pile_name(self.routine, pile.pile()),
            None if amount.is_gap() => format!("the pile named by {}", super::amounts::ENTRY),
            None if amount.fixed().is_some() => all,
            None => format!("{all} ({} choice)", they.own),
        }
    }
}
