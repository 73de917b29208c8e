//! A claim as a clause.

use std::cmp::Ordering;

use super::amounts::ENTRY;
use super::{Wording, described};
use crate::core::routine::syntax::{
    Amount, AnyOperand, Claim, Count, FaceRef, FaceTerm, Grouping, Kind, Test, Value,
};
use crate::render::phrase::when;

impl Wording<'_> {
    /// "the top card is red".
    pub(super) fn clause(&mut self, claim: &Claim) -> String {
        let hand = self.hand();
        let not = when(claim.is_negated, "not ");
        let denied = when(claim.is_negated, "it is not so that ");
        match &claim.test {
            Test::At(position) => format!("{} is {not}{}", self.card_at(position), self.theirs()),
            Test::Is(card, kind @ (Kind::FaceUp | Kind::FaceDown)) => {
                let is_up = (*kind == Kind::FaceUp) != claim.is_negated;
                format!("{} is face {}", self.card(card), if is_up { "up" } else { "down" })
            }
            Test::Is(card, kind) => format!("{} is {not}{}", self.card(card), self.kind(*kind).0),
            Test::Named(face) => format!("{} is {}", self.named_card(face), self.name_for(face)),
            Test::SameFace(one, other @ FaceTerm::Written(_)) => {
                format!("{} is {not}{}", self.face(one), self.face(other))
            }
            Test::SameFace(one, other) => {
                format!("{} is {not}the same as {}", self.face(one), self.face(other))
            }
            Test::NextTo(one, other) => {
                format!("{} is {not}next to {}", self.card(one), self.card(other))
            }
            Test::Matches(one, other) => {
                let not = when(claim.is_negated, "do not ");
                format!("{} and {} {not}match", self.card(one), self.card(other))
            }
            Test::Compare { left, ordering, right } => {
                self.comparison(left, *ordering, right, claim)
            }
            Test::Reversed => format!("{denied}{} of {hand}", self.reversed()),
            Test::Together => denied + &self.together(&hand),
            Test::SameOrder(_) => denied + &same_order(&hand),
            Test::FaceUp(cards) => denied + &self.face_up(cards, &hand),
            Test::Groups { grouping, size } => {
                let are =
                    if *grouping == Grouping::Matching { "all match" } else { "are all different" };
                let cards = self.many(size, "card");
                format!(
                    "{denied}in {hand}, taken {cards} at a time from the top, each group's cards {are}"
                )
            }
        }
    }

    pub(super) fn named_card(&self, face: &FaceRef) -> String {
        match &face.among[0] {
            FaceTerm::Of(_, card) => self.card(card),
            other => self.face(other),
        }
    }

    pub(super) fn name_for(&self, face: &FaceRef) -> String {
        match self.value(AnyOperand::Face(face)) {
            Some(Value::Face(card)) => described(card).0,
            _ if self.blank.is_some() => "___".to_owned(),
            _ => format!("the card that is {ENTRY}"),
        }
    }

    pub(super) fn reversed(&self) -> String {
        match self.routine.analysis.looks > 1 {
            true => {
                format!("{} cards alone face the other way from the rest", self.spectator().own)
            }
            false => format!("{} alone faces the other way from the rest", self.theirs()),
        }
    }

    pub(super) fn together(&self, pile: &str) -> String {
        format!("{} cards lie together in {pile}", self.spectator().own)
    }

    pub(super) fn face_up(&mut self, cards: &Count, pile: &str) -> String {
        match cards.fixed().is_some() || cards.is_gap() {
            true => format!("{pile} has just {} face up", self.many(cards, "card")),
            false => format!("the number of face-up cards in {pile} is {}", self.options(cards)),
        }
    }

    fn comparison(
        &self,
        left: &Amount,
        ordering: Ordering,
        right: &Amount,
        claim: &Claim,
    ) -> String {
        if let Some((pile, cards)) = left.term().and_then(|it| self.holding(it))
            && let Some(Value::Number(number)) = right.constant().and(self.value(right))
        {
            let is_one = number == 1 && cards.ends_with("cards");
            let cards = if is_one { cards.trim_end_matches('s') } else { &cards };
            return format!("{pile} has {} {cards}", bound(ordering, number, claim));
        }
        let is_plain = self.value(right).is_some() && !self.is_one_case()
            || right.fixed().is_none()
            || right.constant().is_some()
            || self.gives_away(right);
        let relation = match ordering {
            Ordering::Less => "less than ",
            Ordering::Greater => "more than ",
            Ordering::Equal if is_plain => "",
            Ordering::Equal => "the same as ",
        };
        let one = self.compared(left, right);
        let other = self.compared(right, left);
        let not = when(claim.is_negated, "not ");
        format!("{one}{} is {not}{relation}{other}", when(one.contains(", "), ","))
    }

    /// Whether an amount would give away a card that the performer has noted.
    fn gives_away(&self, amount: &Amount) -> bool {
        let described = self.options(amount);
        self.faces.iter().any(|(_, face)| described.contains(face))
    }

    /// One side of a comparison.
    pub(super) fn compared(&self, amount: &Amount, other: &Amount) -> String {
        let known = self.known.get(amount.id).and_then(Value::number);
        match known.filter(|_| amount.fixed().is_some() || amount.is_gap()) {
            _ if self.is_blank(amount) => "___".to_owned(),
            Some(number)
                if self.gives_away(amount) || amount.is_gap() || amount.constant().is_some() =>
            {
                number.to_string()
            }
            Some(number)
                if self.blank.is_none()
                    && !self.gives_away(other)
                    && other.constant().is_none() =>
            {
                format!("{} ({number})", self.options(amount))
            }
            _ if amount.is_gap() => ENTRY.to_owned(),
            _ => self.options(amount),
        }
    }
}

pub fn same_order(pile: &str) -> String {
    format!("{pile} has all the cards, in the order in which they began")
}

/// "exactly 2", "at least 2".
fn bound(ordering: Ordering, number: i64, claim: &Claim) -> String {
    let relation = match (ordering, claim.is_negated) {
        (Ordering::Equal, false) if number == 0 => return "no".to_owned(),
        (Ordering::Equal, false) => "exactly",
        (Ordering::Equal, true) => "more or fewer than",
        (Ordering::Less, false) => "fewer than",
        (Ordering::Less, true) => "at least",
        (Ordering::Greater, false) => "more than",
        (Ordering::Greater, true) => "at most",
    };
    format!("{relation} {number}")
}
