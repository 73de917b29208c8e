//! How many cards, and which card. An amount that has to be spelled or worked out is told first.

use super::Wording;
use super::amounts::ENTRY;
use super::cards::{cited, said};
use crate::core::routine::analyse::Sort;
use crate::core::routine::syntax::{
    Amount, CardRef, Freedom, PositionRef, Side, Sign, Sum, Term, Value,
};
use crate::core::spelling::Spelling;
use crate::render::phrase::{count, joined, list, ordinal, shortened, when};

const BLANK: &str = "___";
/// A longer word is easier to follow by its count than letter by letter.
const MOST_SPELLED: i64 = 9;

impl Wording<'_> {
    /// "spell "ace": A-C-E".
    fn spelling(&self, word: Value) -> String {
        let is_plain = said(self.routine, word).chars().all(|c| c.is_alphabetic() || c == ' ');
        if let Some(letters) = word.number().filter(|&letters| letters > MOST_SPELLED && is_plain) {
            return format!("spell {} ({letters} letters)", cited(self.routine, word));
        }
        let letters = Spelling::new(&self.routine.vocabulary.text(word));
        let letters = letters.map(|it| joined(it.letters.letters(), "-")).unwrap_or_default();
        format!("spell {}: {}", cited(self.routine, word), shortened(&letters))
    }

    /// Adds the sentence that spells an amount, if it is a word. A step spells only one.
    pub(super) fn spells(&mut self, amount: &Amount) -> bool {
        let sort = self.sort_of(amount);
        let spelling = match (self.value(amount), amount.term()) {
            _ if self.is_blank(amount) || self.has_spelled => return false,
            (Some(word @ Value::Word { .. }), _) => self.spelling(word),
            (None, Some(&Term::Name(name))) if sort == Sort::Word => {
                format!("spell {}", self.name(name))
            }
            (None, None) if sort == Sort::Word && amount.freedom == Freedom::Choice => {
                format!("choose {} in secret, and spell it", self.options(amount))
            }
            _ => return false,
        };
        self.we(spelling);
        self.has_spelled = true;
        true
    }

    /// The same for a word and a few more, as in `"ace" + 1`. Returns how many more.
    fn spells_and_more(&mut self, amount: &Amount) -> Option<i64> {
        let Sum { first, rest } =
            amount.sum().filter(|_| !self.is_blank(amount) && !self.has_spelled)?;
        let (Some(word @ Value::Word { .. }), [(Sign::Plus, Term::Number(more @ 1..))]) =
            (self.constant(first), &rest[..])
        else {
            return None;
        };
        self.we(self.spelling(word));
        self.has_spelled = true;
        Some(*more)
    }

    /// "3 cards", "a card for each letter", "as many piles as their number".
    pub(super) fn many(&mut self, amount: &Amount, noun: &str) -> String {
        let they = self.chooser();
        // Only the first amount of a step can be told in a sentence before it.
        let is_first = amount.id.index == 1;
        if let Some(more) = self.spells_and_more(amount) {
            return format!("one {noun} for each letter, and {more} more,");
        }
        match (self.value(amount).and_then(Value::number), amount.sum()) {
            _ if self.is_blank(amount) => format!("{BLANK} {noun}s"),
            _ if amount.is_all() && noun == "card" => "all the cards".to_owned(),
            _ if self.spells(amount) => format!("one {noun} for each letter"),
            (Some(number @ 0..), _) => count(number, noun),
            _ if amount.is_gap() => format!("as many {noun}s as {ENTRY} says"),
            _ if amount.is_any() && noun == "card" => {
                format!("as many cards as {} like (at least one)", they.subject)
            }
            (_, None)
                if amount
                    .among
                    .iter()
                    .flat_map(|it| it.sums())
                    .all(|sum| matches!(sum.first, Term::Number(_)) && sum.rest.is_empty()) =>
            {
                format!("{} {noun}s ({} choice)", self.options(amount), they.own)
            }
            (_, None) if !is_first => {
                format!("a number of {noun}s ({} choice: {})", they.own, self.options(amount))
            }
            (_, None) => {
                self.first(format!("choose a number ({})", self.options(amount)));
                format!("that many {noun}s")
            }
            (_, Some(sum)) => match (&sum.first, &sum.rest[..]) {
                (Term::ValueOf(card), []) if is_first && matches!(**card, CardRef::At { .. }) => {
                    self.first(format!("look at {}", self.card(card)));
                    format!("as many {noun}s as its value")
                }
                (&Term::Name(name), [])
                    if is_first && self.sort_of(amount) == Sort::WordOrNumber =>
                {
                    self.first(format!("take {}", self.term(&Term::Name(name))));
                    format!("that many {noun}s")
                }
                (Term::Digits(number), []) if is_first => {
                    self.first(format!("add the digits of {}", self.term(number)));
                    format!("that many {noun}s")
                }
                (term @ (Term::Size(_) | Term::CountOf(..)), []) if is_first => {
                    self.first(format!("count {}", self.counted(term).unwrap_or_default()));
                    format!("that many {noun}s")
                }
                (Term::Product(_) | Term::Mod(_), []) if is_first => {
                    self.first(format!("work out {}", self.sum(sum)));
                    format!("that many {noun}s")
                }
                (term, []) => format!("as many {noun}s as {}", self.term(term)),
                (Term::All, [(Sign::Minus, Term::Number(left))]) if noun == "card" => {
                    format!("all the cards but {left}")
                }
                (term @ Term::Name(_), [(sign, Term::Number(change))]) => {
                    format!(
                        "{} {} than {}",
                        count(*change, noun),
                        if *sign == Sign::Plus { "more" } else { "fewer" },
                        self.term(term)
                    )
                }
                _ if !is_first => format!("as many {noun}s as ({})", self.sum(sum)),
                _ => {
                    self.first(format!("work out {}", self.sum(sum)));
                    format!("that many {noun}s")
                }
            },
        }
    }

    /// "the top card", "the 3rd card from the bottom of pile A".
    pub(super) fn card_at(&mut self, position: &PositionRef) -> String {
        self.position(&position.number, position.side, "card", &self.of_hand())
    }

    /// `of` follows the noun or the side.
    pub(super) fn position(&mut self, number: &Amount, side: Side, noun: &str, of: &str) -> String {
        let near = side.keyword();
        match self.value(number) {
            _ if !self.is_blank(number) && number.is_all() => {
                format!("the {} {noun}{of}", side.other().keyword())
            }
            Some(Value::Number(1)) => format!("the {near} {noun}{of}"),
            None if number.is_any() => format!("any one {noun}{of}"),
            _ => self.nth(number, noun, &format!("the {near}{of}")),
        }
    }

    /// "the 3rd pile from your left".
    pub(super) fn nth(&mut self, amount: &Amount, noun: &str, end: &str) -> String {
        if let Some(more) = self.spells_and_more(amount) {
            let which = if more == 1 { "next".to_owned() } else { ordinal(more as u64) };
            return format!("the {which} {noun} after the last letter, counting from {end}");
        }
        let is_spelled = self.is_sum_with_word(amount);
        let nth = |sum: &Sum| {
            let number = sum.number().filter(|_| !is_spelled)?;
            u64::try_from(number).ok().map(ordinal)
        };
        let nths = amount
            .among
            .iter()
            .map(|it| Some(it.sums().map(nth).collect::<Option<Vec<_>>>()?.join(" to ")));
        let nths = nths.collect::<Option<Vec<_>>>();
        let choice =
            when(amount.freedom == Freedom::Choice, &format!(" ({} choice)", self.chooser().own));
        match (self.value(amount).and_then(Value::number), nths, amount.term()) {
            _ if self.is_blank(amount) => format!("{noun} number {BLANK} from {end}"),
            _ if self.spells(amount) => {
                format!("the {noun} on the last letter, counting from {end}")
            }
            (Some(number @ 1..), ..) => format!("the {} {noun} from {end}", ordinal(number as u64)),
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
