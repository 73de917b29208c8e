//! A claim as a clause, and the steps that show it to be so.

use std::cmp::Ordering;

use super::cards::cited;
use super::{Voice, Wording};
use crate::core::routine::syntax::{CardRef, Claim, Freedom, Grouping, Kind, Term, Test};
use crate::render::phrase::when;

impl Wording<'_> {
    /// "the top card is red".
    pub(super) fn clause(&mut self, claim: &Claim) -> String {
        let (hand, not, theirs) = (self.hand(), when(claim.is_negated, "not "), self.theirs());
        let plain = match &claim.test {
            Test::At(side) => {
                return format!("{} is {not}{theirs}", self.position(1, *side, "card"));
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
                return format!("{} is {not}{relation}{}", self.compared(1), self.compared(2));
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
                format!(
                    "when {hand} is taken from the top in groups of {}, the cards of each group {are}",
                    self.many(1, "card")
                )
            }
        };
        when(claim.is_negated, "it is not so that ") + &plain
    }

    /// Whether an operand would give away a card that the performer has noted.
    fn is_secret(&self, index: usize) -> bool {
        let described = self.options(self.operand(index));
        self.faces.iter().any(|(_, face)| described.contains(face))
    }

    fn compared(&self, index: usize) -> String {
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

    pub(super) fn expecting(&mut self, claim: &Claim) {
        let is_last = self.at > self.routine.analysis.last_move;
        let can_turn = is_last
            && self.voice != Voice::Alone
            && !claim.is_negated
            && !self.routine.turns_cards();
        let (card, is) = match &claim.test {
            Test::At(side) if can_turn && self.operand(1).freedom != Freedom::AnyOf => {
                (self.position(1, *side, "card"), self.theirs())
            }
            Test::Is(card @ CardRef::At { .. }, kind @ (Kind::Word(_) | Kind::Tagged(_)))
                if can_turn =>
            {
                (self.card(card), self.kind(*kind).0)
            }
            _ => {
                let clause = self.clause(claim);
                return match self.voice {
                    Voice::Performer => self.we(format!(
                        "show that {clause}{}",
                        when(!is_last, ", and leave the cards as they were")
                    )),
                    _ => self.add(clause),
                };
            }
        };
        self.we(format!("turn over {card}: it is {is}"));
    }

    pub(super) fn showing(&mut self, word: &Term) {
        self.we(format!("turn up the top card{}, and put it aside", self.of_hand()));
        match (self.constant(word), word) {
            _ if self.voice != Voice::Performer => {}
            (Some(word), _) => self.add(format!("it is the {}", cited(self.routine, word))),
            (_, &Term::Name(name)) => {
                self.add(format!("it is the card that {} names", self.name(name)))
            }
            _ => {}
        }
    }
}
