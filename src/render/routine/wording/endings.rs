//! A claim as a step: what is turned over, spread or counted, and what everyone then sees.

use std::cmp::Ordering;

use super::cards::{cited, said};
use super::{Voice, Wording};
use crate::core::routine::analyse::Actor;
use crate::core::routine::syntax::{
    Action, CardRef, Claim, Freedom, Grouping, Kind, Tags, Term, Test, Value,
};
use crate::render::phrase::list;

/// More marks than this are not listed again at the end.
const MOST_MARKS: usize = 4;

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
        if !is_last && self.known.is_empty() {
            self.we("leave the cards as they were");
        }
    }

    /// What you tell of their card, before they show it.
    fn announced(&self, claim: &Claim) -> Option<String> {
        let theirs = CardRef::Tagged(Tags::THEIRS);
        let is_value =
            |index| matches!(self.operand(index).term(), Some(Term::ValueOf(it)) if **it == theirs);
        let is_yours = self.routine.analysis.actors[self.at] == Actor::You;
        match &claim.test {
            _ if claim.is_negated || !is_yours || self.voice == Voice::Alone => None,
            Test::Is(card, kind @ Kind::Word(_)) if *card == theirs => {
                Some(format!("that {} is {}", self.theirs(), self.kind(*kind).0))
            }
            Test::Compare(Ordering::Equal) if is_value(1) || is_value(2) => {
                let value = self.compared(if is_value(1) { 2 } else { 1 });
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
            Test::At(side) if self.operand(1).freedom != Freedom::AnyOf => (
                format!("{turn} {}", self.position(1, *side, "card")),
                format!("it is {}", self.theirs()),
            ),
            Test::Is(_, Kind::FaceUp | Kind::FaceDown) | Test::At(_) => return None,
            Test::Is(card, kind) => {
                let turn = if matches!(card, CardRef::At { .. }) { turn } else { "show" };
                (format!("{turn} {}", self.card(card)), format!("it is {}", self.kind(*kind).0))
            }
            Test::Matches(one, other) => {
                let (one, other) = (self.card(one), self.card(other));
                let of = other.rfind(" of ").map_or("", |at| &other[at..]);
                let one = one.strip_suffix(of).unwrap_or(&one);
                (format!("show {one} and {other}"), "the two match".to_owned())
            }
            Test::Reversed | Test::FaceUp => {
                let seen = self.clause(claim).replace(&format!(" of {hand}"), "");
                (format!("spread {hand}"), seen.replace(&hand, "it"))
            }
            Test::Together | Test::SameOrder => (
                format!("spread {hand} to show the faces"),
                self.clause(claim).replace(&hand, "it"),
            ),
            Test::NextTo(..) => {
                ("spread the cards to show the faces".to_owned(), self.clause(claim))
            }
            Test::Groups(grouping) => (
                format!("{turn} {} at a time from the top{}", self.many(1, "card"), self.of_hand()),
                self.groups(*grouping),
            ),
            Test::Compare(ordering) => {
                let counted = |index| self.counted(self.operand(index).term()?);
                match (counted(1)?, counted(2), self.known) {
                    (one, Some(other), known) if ordering.is_eq() && self.blank.is_none() => {
                        let number = known.get(1).map(|it| format!(", {}", it.number()));
                        (
                            format!("count {one}, and {other}"),
                            format!("the two numbers are the same{}", number.unwrap_or_default()),
                        )
                    }
                    _ => return None,
                }
            }
        })
    }

    fn groups(&self, grouping: Grouping) -> String {
        let (routine, size) = (self.routine, self.value(1));
        let group = if size == Some(Value::Number(2)) { "pair" } else { "group" };
        let marks = routine.statements.iter().find_map(|statement| match &statement.action {
            Action::Pattern(marks) if size == Some(Value::Number(marks.len() as i64)) => {
                Some(marks)
            }
            _ => None,
        });
        match (grouping, marks) {
            (Grouping::Matching, _) => format!("the cards of each {group} match"),
            (_, Some(marks)) if marks.len() <= MOST_MARKS => {
                let marks = marks.iter().map(|&it| said(routine, routine.vocabulary.marked(it).0));
                format!("every {group} has one each of {}", list(marks, "and"))
            }
            _ => format!("no {group} has two of a kind"),
        }
    }

    pub(super) fn showing(&mut self, word: &Term) {
        self.we(format!("turn up the top card{}, and put it aside", self.of_hand()));
        match (self.constant(word), word) {
            _ if self.voice != Voice::Performer => {}
            (Some(word), _) => self.add(format!("it is the {}", cited(self.routine, word))),
            (_, &Term::Name(name)) => {
                self.add(format!("it is the card named by {}", self.name(name)))
            }
            _ => {}
        }
    }
}
