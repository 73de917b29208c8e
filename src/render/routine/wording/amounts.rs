//! An amount as a number in words.

use super::Wording;
use super::cards::{cited, said};
use crate::core::routine::analyse::Sort;
use crate::core::routine::syntax::{Alternative, Amount, PileId, Sign, Sum, Term, Value};
use crate::render::phrase::{joined, list};

pub const ENTRY: &str = "the next entry in the crib's row";

impl Wording<'_> {
    /// A name that always has one value is told as that value.
    pub(super) fn constant(&self, term: &Term) -> Option<Value> {
        if let Term::Name(name) = *term { self.routine.constant(name) } else { term.constant() }
    }

    /// Such a sum is never told by its total, which would lose the word.
    pub(super) fn is_sum_with_word(&self, amount: &Amount) -> bool {
        let is_word = |term| matches!(self.constant(term), Some(Value::Word { .. }));
        amount.sum().is_some_and(|sum| sum.terms().count() > 1 && sum.terms().any(is_word))
    }

    /// As a number.
    pub(super) fn term(&self, term: &Term) -> String {
        if let Some(word @ Value::Word { letters, .. }) = self.constant(term) {
            return format!("{letters} (the letters of {})", cited(self.routine, word));
        } else if let Some(value) = self.constant(term) {
            return said(self.routine, value);
        }
        match term {
            Term::Number(_) | Term::Word { .. } => unreachable!("it is constant"),
            &Term::Name(name) => match self.routine.sort(name) {
                Sort::Word => format!("the number of letters in {}", self.name(name)),
                Sort::WordOrNumber => format!(
                    "{} (a word counts its letters, and a number is itself)",
                    self.name(name)
                ),
                Sort::Number | Sort::Pile | Sort::Face(_) => self.name(name),
            },
            Term::Digits(number) => format!("the sum of the digits of {}", self.term(number)),
            Term::ValueOf(card) => format!("the value of {}", self.card(card)),
            Term::PositionOf(card) => format!("the position of {}", self.card(card)),
            Term::Size(pile) => format!("the number of cards in {}", self.pile(*pile)),
            Term::CountOf(kind, pile) => {
                format!("the number of {} in {}", self.kind(*kind).1, self.pile(*pile))
            }
            Term::SumOf(pile) => format!("the sum of the values in {}", self.pile(*pile)),
            Term::Product(factors) => joined(factors.iter().map(|it| self.factor(it)), " times "),
            Term::Mod(terms) => {
                format!(
                    "the remainder when {} is divided by {}",
                    self.factor(&terms[0]),
                    self.factor(&terms[1])
                )
            }
            Term::Bracketed(sum) => format!("({})", self.sum(sum)),
            Term::AllOf(_) => "the number of cards in that pile".to_owned(),
            Term::AllPiles(_) => "the number of piles".to_owned(),
            Term::All => {
                let (fewest, most) = self.routine.cards();
                let is_whole = self.at < self.routine.analysis.first_shrink
                    && self.value(&self.statement().hand) == Some(Value::Pile(PileId::PACKET));
                match is_whole && fewest == most {
                    true => most.to_string(),
                    false => format!("the number of cards in {}", self.hand()),
                }
            }
        }
    }

    /// In brackets if what follows could be taken for part of it.
    fn factor(&self, term: &Term) -> String {
        match term {
            Term::Digits(_) => format!("({})", self.term(term)),
            _ => self.term(term),
        }
    }

    /// "the red cards in pile A", if the term is their number.
    pub(super) fn counted(&self, term: &Term) -> Option<String> {
        self.holding(term).map(|(pile, cards)| format!("the {cards} in {pile}"))
    }

    /// "pile A" and "red cards".
    pub(super) fn holding(&self, term: &Term) -> Option<(String, String)> {
        match term {
            Term::Size(pile) => Some((self.pile(*pile), "cards".to_owned())),
            Term::CountOf(kind, pile) => Some((self.pile(*pile), self.kind(*kind).1)),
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
        let is_cited = amount.fixed().is_none() && self.sort_of(amount) != Sort::WordOrNumber;
        let alternative =
            |it: &Alternative| match (it.term().and_then(|term| self.constant(term)), &it.last) {
                (Some(word), _) if is_cited => cited(self.routine, word),
                (_, None) => self.sum(&it.first),
                (_, Some(last)) => format!("{} to {}", end(&it.first), end(last)),
            };
        list(amount.among.iter().map(alternative), "or")
    }
}
