//! How many cards, and which card. An amount that has to be spelled or worked out is told first.

use super::Wording;
use super::amounts::ENTRY;
use super::cards::{cited, said};
use super::names::Sort;
use crate::core::routine::syntax::{CardRef, Freedom, Side, Sign, Sum, Term, Value};
use crate::core::spelling::Spelling;
use crate::render::phrase::{count, joined, list, ordinal, shortened, when};

const BLANK: &str = "___";
/// A longer word is easier to follow by its count than letter by letter.
const MOST_SPELLED: i64 = 9;

impl Wording<'_> {
    /// Adds the sentence that spells an operand, if it is a word.
    pub(super) fn spells(&mut self, index: usize) -> bool {
        let amount = self.operand(index);
        let sort = self.sort_of(amount);
        let spelling = match (self.value(index), amount.term()) {
            _ if self.blank == Some(index)
                || self.sentences.iter().any(|it| it.contains(" spell ")) =>
            {
                return false;
            }
            (Some(word @ Value::Word { letters, .. }), _)
                if letters > MOST_SPELLED
                    && said(self.routine, word).chars().all(|c| c.is_alphabetic() || c == ' ') =>
            {
                format!("spell {} ({letters} letters)", cited(self.routine, word))
            }
            (Some(word @ Value::Word { .. }), _) => {
                let letters = Spelling::new(&self.routine.vocabulary.text(word))
                    .map(|it| joined(it.letters.letters(), "-"));
                format!(
                    "spell {}: {}",
                    cited(self.routine, word),
                    shortened(&letters.unwrap_or_default())
                )
            }
            (None, Some(&Term::Name(name))) if sort == Sort::Word => {
                format!("spell {}", self.name(name))
            }
            (None, None) if sort == Sort::Word && amount.freedom == Freedom::Choice => {
                format!("choose {} in secret, and spell it", self.options(amount))
            }
            _ => return false,
        };
        self.we(spelling);
        true
    }

    /// "3 cards", "a card for each letter", "as many piles as their number".
    pub(super) fn many(&mut self, index: usize, noun: &str) -> String {
        let (amount, they) = (self.operand(index), self.spectator());
        let is_all = amount.term() == Some(&Term::All) && noun == "card";
        match (self.value(index), amount.fixed()) {
            _ if self.blank == Some(index) => format!("{BLANK} {noun}s"),
            _ if is_all => "all the cards".to_owned(),
            _ if self.spells(index) => format!("one {noun} for each letter"),
            (Some(value), _) if value.number() >= 0 => count(value.number(), noun),
            _ if amount.is_gap() => format!("as many {noun}s as {ENTRY} says"),
            _ if amount.is_any() && noun == "card" => {
                format!("as many cards as {} like (at least one)", they.subject)
            }
            (_, None)
                if amount.terms().all(|term| matches!(term, Term::Value(Value::Number(_)))) =>
            {
                format!("{} {noun}s ({} choice)", self.options(amount), they.own)
            }
            (_, None) if index > 1 => {
                format!("a number of {noun}s ({} choice: {})", they.own, self.options(amount))
            }
            (_, None) => {
                self.first(format!("choose a number ({})", self.options(amount)));
                format!("that many {noun}s")
            }
            (_, Some(sum)) => match (&sum.first, &sum.rest[..]) {
                (Term::ValueOf(card), []) if index == 1 && matches!(**card, CardRef::At { .. }) => {
                    self.first(format!("look at {}", self.card(card)));
                    format!("as many {noun}s as its value")
                }
                (&Term::Name(name), [])
                    if index == 1 && self.sort_of(amount) == Sort::WordOrNumber =>
                {
                    self.first(format!("take {}", self.term(&Term::Name(name))));
                    format!("that many {noun}s")
                }
                (Term::Digits(number), []) if index == 1 => {
                    self.first(format!("add the digits of {}", self.term(number)));
                    format!("that many {noun}s")
                }
                (term @ (Term::Size(_) | Term::Count(..)), []) if index == 1 => {
                    self.first(format!("count {}", self.counted(term).unwrap_or_default()));
                    format!("that many {noun}s")
                }
                (term, []) => format!("as many {noun}s as {}", self.term(term)),
                (Term::All, [(Sign::Minus, Term::Value(Value::Number(left)))])
                    if noun == "card" =>
                {
                    format!("all the cards but {left}")
                }
                (term @ Term::Name(_), [(sign, Term::Value(Value::Number(change)))]) => {
                    format!(
                        "{} {} than {}",
                        count(*change, noun),
                        if *sign == Sign::Plus { "more" } else { "fewer" },
                        self.term(term)
                    )
                }
                _ if index > 1 => format!("as many {noun}s as ({})", self.sum(sum)),
                _ => {
                    self.first(format!("work out {}", self.sum(sum)));
                    format!("that many {noun}s")
                }
            },
        }
    }

    /// "the top card", "the 3rd card from the bottom of pile A". `noun` may be "pile".
    pub(super) fn position(&mut self, index: usize, side: Side, noun: &str) -> String {
        let [near, far] = if side == Side::Top { ["top", "bottom"] } else { ["bottom", "top"] };
        let (amount, of) = (self.operand(index), when(noun == "card", &self.of_hand()));
        match self.value(index) {
            _ if self.blank != Some(index) && amount.term() == Some(&Term::All) => {
                format!("the {far} {noun}{of}")
            }
            Some(Value::Number(1)) => format!("the {near} {noun}{of}"),
            None if amount.is_any() => format!("any one {noun}{of}"),
            _ => self.nth(index, noun, &format!("the {near}{of}")),
        }
    }

    /// "the 3rd pile from your left".
    pub(super) fn nth(&mut self, index: usize, noun: &str, end: &str) -> String {
        let amount = self.operand(index);
        let nth =
            |sum: &Sum| sum.constant().and_then(|it| u64::try_from(it.number()).ok()).map(ordinal);
        let nths = amount
            .alternatives
            .iter()
            .map(|it| Some(it.sums().map(nth).collect::<Option<Vec<_>>>()?.join(" to ")));
        let choice =
            when(amount.freedom == Freedom::Choice, &format!(" ({} choice)", self.spectator().own));
        match (self.value(index), nths.collect::<Option<Vec<_>>>(), amount.term()) {
            _ if self.blank == Some(index) => format!("{noun} number {BLANK} from {end}"),
            _ if self.spells(index) => {
                format!("the {noun} on the last letter, counting from {end}")
            }
            (Some(value), ..) if value.number() > 0 => {
                format!("the {} {noun} from {end}", ordinal(value.number() as u64))
            }
            _ if amount.is_gap() => format!("the {noun} that is as far from {end} as {ENTRY} says"),
            (_, Some(nths), _) => format!("the {} {noun} from {end}{choice}", list(nths, "or")),
            (.., Some(name @ Term::Name(_))) => {
                format!("the {noun} at {}, counting from {end}", self.term(name))
            }
            (.., term) => {
                self.first(match term.and_then(|term| self.counted(term)) {
                    Some(cards) => format!("count {cards}"),
                    None if choice.is_empty() => format!("work out {}", self.options(amount)),
                    None => format!("think of {}{choice}", self.options(amount)),
                });
                format!("the {noun} at that number, counting from {end}")
            }
        }
    }
}
