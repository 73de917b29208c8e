//! A claim as a clause.

use std::cmp::Ordering;

use super::Wording;
use crate::core::routine::syntax::{Claim, Grouping, Kind, Test, Value};
use crate::render::phrase::when;

impl Wording<'_> {
    /// "the top card is red".
    pub(super) fn clause(&mut self, claim: &Claim) -> String {
        let (hand, not, theirs) = (self.hand(), when(claim.is_negated, "not "), self.theirs());
        let plain = match &claim.test {
            Test::At(side) => {
                return format!("{} is {not}{theirs}", self.position(1, *side, "card"));
            }
            Test::Is(card, kind @ (Kind::FaceUp | Kind::FaceDown)) => {
                let is_up = (*kind == Kind::FaceUp) != claim.is_negated;
                return format!(
                    "{} is face {}",
                    self.card(card),
                    if is_up { "up" } else { "down" }
                );
            }
            Test::Is(card, kind) => {
                return format!("{} is {not}{}", self.card(card), self.kind(*kind).0);
            }
            Test::NextTo(one, other) => {
                return format!("{} is {not}next to {}", self.card(one), self.card(other));
            }
            Test::Matches(one, other) => {
                return format!(
                    "{} and {} {}match",
                    self.card(one),
                    self.card(other),
                    when(claim.is_negated, "do not ")
                );
            }
            Test::Compare(ordering) => {
                if let (Some((pile, cards)), Some(bound)) =
                    (self.operand(1).term().and_then(|it| self.holding(it)), self.bound(claim))
                {
                    let is_one = bound.ends_with(" 1") && cards.ends_with("cards");
                    return format!(
                        "{pile} has {bound} {}",
                        &cards[..cards.len() - usize::from(is_one)]
                    );
                }
                let is_plain = self.value(2).is_some() && self.known.is_empty()
                    || self.operand(2).fixed().is_none();
                let relation = match ordering {
                    Ordering::Less => "less than ",
                    Ordering::Greater => "more than ",
                    Ordering::Equal
                        if is_plain
                            || self.operand(2).constant().is_some()
                            || self.is_secret(2) =>
                    {
                        ""
                    }
                    Ordering::Equal => "the same as ",
                };
                let (one, other) = (self.compared(1), self.compared(2));
                return format!("{one}{} is {not}{relation}{other}", when(one.contains(", "), ","));
            }
            Test::Reversed if self.routine.analysis.looks > 1 => format!(
                "{} cards alone face the other way from the rest of {hand}",
                self.spectator().own
            ),
            Test::Reversed => format!("{theirs} alone faces the other way from the rest of {hand}"),
            Test::Together => format!("{} cards lie together in {hand}", self.spectator().own),
            Test::SameOrder => {
                format!("{hand} has all the cards, in the order in which they began")
            }
            Test::FaceUp if self.operand(1).fixed().is_none() && !self.operand(1).is_gap() => {
                format!(
                    "the number of face-up cards in {hand} is {}",
                    self.options(self.operand(1))
                )
            }
            Test::FaceUp => format!("{hand} has just {} face up", self.many(1, "card")),
            Test::Groups(grouping) => {
                let are =
                    if *grouping == Grouping::Matching { "all match" } else { "are all different" };
                let cards = self.many(1, "card");
                format!("in {hand}, taken {cards} at a time from the top, each group's cards {are}")
            }
        };
        when(claim.is_negated, "it is not so that ") + &plain
    }

    /// "exactly 2", "at least 2", of a comparison with a plain number.
    fn bound(&self, claim: &Claim) -> Option<String> {
        let number = self.operand(2).constant().and(self.value(2));
        let (Test::Compare(ordering), Some(Value::Number(number))) = (&claim.test, number) else {
            return None;
        };
        let relation = match (ordering, claim.is_negated) {
            (Ordering::Equal, false) if number == 0 => return Some("no".to_owned()),
            (Ordering::Equal, false) => "exactly",
            (Ordering::Equal, true) => "more or fewer than",
            (Ordering::Less, false) => "fewer than",
            (Ordering::Less, true) => "at least",
            (Ordering::Greater, false) => "more than",
            (Ordering::Greater, true) => "at most",
        };
        Some(format!("{relation} {number}"))
    }

    /// Whether an operand would give away a card that the performer has noted.
    fn is_secret(&self, index: usize) -> bool {
        let described = self.options(self.operand(index));
        self.faces.iter().any(|(_, face)| described.contains(face))
    }

    pub(super) fn compared(&self, index: usize) -> String {
        let amount = self.operand(index);
        match self.known.get(index).filter(|_| amount.fixed().is_some() || amount.is_gap()) {
            _ if self.blank == Some(index) => "___".to_owned(),
            Some(value)
                if self.is_secret(index) || amount.is_gap() || amount.constant().is_some() =>
            {
                value.number().to_string()
            }
            Some(value)
                if self.blank.is_none()
                    && !self.is_secret(3 - index)
                    && self.operand(3 - index).constant().is_none() =>
            {
                format!("{} ({})", self.options(amount), value.number())
            }
            _ if amount.is_gap() => super::amounts::ENTRY.to_owned(),
            _ => self.options(amount),
        }
    }
}
