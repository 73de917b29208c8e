//! A claim as a step: what is turned over, spread or counted, and what everyone then sees.

use std::cmp::Ordering;

use super::cards::cited;
use super::claims::same_order;
use super::{Voice, Wording};
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{
    Amount, CardRef, Claim, Freedom, Grouping, Kind, Shown, Tags, Term, Test, Value,
};

impl Wording<'_> {
    pub(super) fn expecting(&mut self, claim: &Claim) {
        if let Some(said) = self.announced(claim) {
            return self.we(format!("announce {said}"));
        }
        let is_last = self.at > self.routine.analysis.last_move;
        match self.shown(claim, is_last) {
            Some((doing, seen)) => self.we(format!("{doing}: {seen}")),
            None => {
                let clause = self.clause(claim);
                self.we(format!("show that {clause}"));
            }
        }
        if !is_last && !self.is_one_case() {
            self.we("leave the cards as they were");
        }
    }

    /// What you tell of their card, before they show it.
    fn announced(&self, claim: &Claim) -> Option<String> {
        let theirs = CardRef::Tagged(Tags::THEIRS);
        let is_value =
            |side: &Amount| matches!(side.term(), Some(Term::ValueOf(it)) if **it == theirs);
        let is_yours = self.routine.analysis.actor(self.at) == Actor::You;
        match &claim.test {
            _ if claim.is_negated || !is_yours || self.voice == Voice::Alone => None,
            Test::Is(card, kind @ Kind::Word(_)) if *card == theirs => {
                Some(format!("that {} is {}", self.theirs(), self.kind(*kind).0))
            }
            Test::Compare { left, ordering: Ordering::Equal, right }
                if is_value(left) || is_value(right) =>
            {
                let value = if is_value(left) {
                    self.compared(right, left)
                } else {
                    self.compared(left, right)
                };
                Some(format!("the value of {}: it is {value}", self.theirs()))
            }
            _ => None,
        }
    }

    /// What is done, and what is seen.
    fn shown(&mut self, claim: &Claim, is_last: bool) -> Option<(String, String)> {
        let hand = self.hand();
        // A card may be face up already.
        let turn = if is_last && !self.routine.turns_cards() { "turn over" } else { "show" };
        Some(match &claim.test {
            _ if claim.is_negated => return None,
            Test::At(position) if position.number.freedom != Freedom::AnyOf => {
                (format!("{turn} {}", self.card_at(position)), format!("it is {}", self.theirs()))
            }
            Test::Is(_, Kind::FaceUp | Kind::FaceDown) | Test::At(_) | Test::SameFace(..) => {
                return None;
            }
            Test::Named(face) => (
                format!("name {}, and show it", self.named_card(face)),
                format!("it is {}", self.name_for(face)),
            ),
            Test::Is(card, kind) => {
                let turn = if matches!(card, CardRef::At { .. }) { turn } else { "show" };
                (format!("{turn} {}", self.card(card)), format!("it is {}", self.kind(*kind).0))
            }
            Test::Matches(one, other) => {
                let is_one_pile = self.of_its_pile(one) == self.of_its_pile(other);
                let one = if is_one_pile { self.card_in_its_pile(one) } else { self.card(one) };
                let other = self.card(other);
                (format!("show {one} and {other}"), "the two match".to_owned())
            }
            Test::Reversed => (format!("spread {hand}"), self.reversed()),
            Test::FaceUp(cards) => (format!("spread {hand}"), self.face_up(cards, "it")),
            Test::Together => (format!("spread {hand} to show the faces"), self.together("it")),
            Test::SameOrder(_) => (format!("spread {hand} to show the faces"), same_order("it")),
            Test::NextTo(..) => {
                ("spread the cards to show the faces".to_owned(), self.clause(claim))
            }
            Test::Groups { grouping, size } => (
                format!(
                    "{turn} {} at a time from the top{}",
                    self.many(size, "card"),
                    self.of_hand()
                ),
                match grouping {
                    Grouping::Matching => "the cards of each group match".to_owned(),
                    Grouping::Different => "the cards of each group are all different".to_owned(),
                },
            ),
            Test::Compare { ordering, .. } if ordering.is_ne() || self.blank.is_some() => {
                return None;
            }
            Test::Compare { left, right, .. } => {
                let one = self.counted(left.term()?)?;
                let other = self.counted(right.term()?)?;
                let number = self.known.get(left.id).and_then(Value::number);
                let number = number.map(|number| format!(", {number}")).unwrap_or_default();
                (
                    format!("count {one}, and {other}"),
                    format!("the two numbers are the same{number}"),
                )
            }
        })
    }

    pub(super) fn showing(&mut self, shown: Shown) {
        self.we(format!("turn up the top card{}, and put it aside", self.of_hand()));
        let card = match shown {
            _ if self.voice != Voice::Performer => return,
            Shown::Word(word) => cited(self.routine, word),
            Shown::Named(name) => match self.routine.constant(name) {
                Some(word) => cited(self.routine, word),
                None => format!("card named by {}", self.name(name)),
            },
        };
        self.add(format!("it is the {card}"));
    }
}
