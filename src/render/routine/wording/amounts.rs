//! An amount as a number in words.

use super::Wording;
use super::cards::{cited, said};
use super::names::Sort;
use crate::core::routine::syntax::{
    Action, Alternative, Amount, PileId, Sign, Sum, Term, Value, Verb,
};
use crate::render::phrase::{joined, list};

pub const ENTRY: &str = "the next entry in the crib's row";

impl Wording<'_> {
    /// A name that always has one value is told as that value.
    pub(super) fn constant(&self, term: &Term) -> Option<Value> {
        match *term {
            Term::Value(value) => Some(value),
            Term::Name(name) => self.routine.constant(name),
            _ => None,
        }
    }

    /// What an operand comes to, in this case or in all.
    pub(super) fn value(&self, index: usize) -> Option<Value> {
        let always =
            || self.operand(index).fixed()?.value(|term| self.constant(term).ok_or(()), || ()).ok();
        self.known.get(index).copied().or_else(always).filter(|_| self.blank != Some(index))
    }

    /// As a number.
    pub(super) fn term(&self, term: &Term) -> String {
        let is_piles = matches!(self.statement().action, Action::Move(Verb::Piles(..)))
            && self
                .statement()
                .operands
                .get(2)
                .is_some_and(|which| which.terms().any(|it| std::ptr::eq(it, term)));
        let (fewest, most) = self.routine.cards();
        match (self.constant(term), term) {
            (Some(word @ Value::Word { letters, .. }), _) => {
                format!("{letters} (the letters of {})", cited(self.routine, word))
            }
            (Some(value), _) => said(self.routine, value),
            (_, &Term::Name(name)) => match self.sort(term) {
                Sort::Word => format!("the number of letters in {}", self.name(name)),
                Sort::WordOrNumber => format!(
                    "{} (a word counts its letters, and a number is itself)",
                    self.name(name)
                ),
                _ => self.name(name),
            },
            (_, Term::Digits(number)) => format!("the sum of the digits of {}", self.term(number)),
            (_, Term::ValueOf(card)) => format!("the value of {}", self.card(card)),
            (_, Term::Position(card)) => format!("the position of {}", self.card(card)),
            (_, Term::Size(_) | Term::Count(..)) => {
                self.counted(term).unwrap_or_default().replacen("the", "the number of", 1)
            }
            _ if is_piles => "the number of piles".to_owned(),
            _ if self.at < self.routine.analysis.first_shrink
                && fewest == most
                && self.value(0) == Some(Value::Pile(PileId::PACKET)) =>
            {
                most.to_string()
            }
            _ => format!("the number of cards in {}", self.hand()),
        }
    }

    /// "the red cards in pile A", if the term is their number.
    pub(super) fn counted(&self, term: &Term) -> Option<String> {
        self.holding(term).map(|(pile, cards)| format!("the {cards} in {pile}"))
    }

    /// "pile A" and "red cards".
    pub(super) fn holding(&self, term: &Term) -> Option<(String, String)> {
        match term {
            Term::Size(pile) => Some((self.pile(pile), "cards".to_owned())),
            Term::Count(kind, pile) => Some((self.pile(pile), self.kind(*kind).1)),
            _ => None,
        }
    }

    pub(super) fn sum(&self, sum: &Sum) -> String {
        let signed = |(sign, term): &(Sign, Term)| {
            format!("{} {}", if *sign == Sign::Plus { "plus" } else { "less" }, self.term(term))
        };
        let first = self.term(&sum.first);
        let parting = if first.contains(' ') || sum.rest.len() > 1 { ", " } else { " " };
        joined([first].into_iter().chain(sum.rest.iter().map(signed)), parting)
    }

    /// All that it may be: "3 to 5", "2 or 5".
    pub(super) fn options(&self, amount: &Amount) -> String {
        let end = |sum: &Sum| {
            if sum.rest.is_empty() { self.sum(sum) } else { format!("({})", self.sum(sum)) }
        };
        let alternative =
            |it: &Alternative| match (it.term().and_then(|term| self.constant(term)), &it.last) {
                (Some(word), _)
                    if amount.fixed().is_none() && self.sort_of(amount) != Sort::WordOrNumber =>
                {
                    cited(self.routine, word)
                }
                (_, None) => self.sum(&it.first),
                (_, Some(last)) => format!("{} to {}", end(&it.first), end(last)),
            };
        list(amount.alternatives.iter().map(alternative), "or")
    }
}
