//! Amounts.
//!
//! ```text
//! amount       = "?" [alternatives] | alternatives
//! alternatives = alternative {("or" | ",") alternative}
//! alternative  = "any" | sum [(".." | "to") sum] | number "-" number
//! sum          = term {("+" | "-") term}
//! term         = simple | "cards" | "size of" pile | "digits of" term
//!              | ("value of" | "position of") card | "count of" kind ["in" pile]
//! simple       = number | quotation | name | "top" | "bottom" | "all"
//! ```

use super::cursor::DASHES;
use super::lines::is_quote;
use super::lists::letters;
use super::numbers::{THROUGH, in_digits};
use super::scope::Meaning;
use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::limits::DEEPEST_BLOCK;
use crate::core::routine::syntax::{Alternative, Amount, Name, Sign, Sum, Term, Value, Way};

const MEASURES: [&str; 5] = ["size", "digits", "value", "count", "position"];

impl Parser<'_> {
    /// An amount of cards.
    pub fn amount(&mut self) -> Parsed<Amount> {
        self.amount_up_to(self.cards_at_start())
    }

    pub fn cards_at_start(&self) -> Term {
        self.cards.map_or(Term::Name(Name::CARDS), Term::number)
    }

    /// A gap with no range of its own runs from 1 to `most`.
    pub fn amount_up_to(&mut self, most: Term) -> Parsed<Amount> {
        self.fillers(&["the", "card"]);
        if !self.is_at_measure() {
            self.fillers(&["position"]);
        }
        let (start, is_gap) = (self.cursor.start(), self.cursor.takes("?"));
        let alternatives = match is_gap && !self.is_at_amount() {
            true => vec![Alternative::one_to(most)],
            false => self.alternatives()?,
        };
        let amount = Amount::among(alternatives, start..self.cursor.at);
        self.cursor.take(&["card", "cards"]);
        Ok(amount.gap_if(is_gap))
    }

    /// One of two ways, a choice of them, or a gap.
    pub fn way(&mut self, both: [Way; 2]) -> Parsed<Amount> {
        let (cursor, keywords) = (&mut self.cursor, both.map(Way::keyword));
        let (start, is_gap) = (cursor.start(), cursor.takes("?"));
        let is_either = is_gap && !cursor.is_at(&keywords) || cursor.takes("any");
        let mut ways = if is_either { both.to_vec() } else { Vec::new() };
        while ways.is_empty() || cursor.takes("or") {
            let word = cursor.expect(&keywords)?;
            ways.extend(both.iter().find(|way| way.keyword() == word));
        }
        let ways = ways.into_iter().map(|way| Term::Value(Value::Way(way)).into());
        Ok(Amount::among(ways.collect(), start..cursor.at).gap_if(is_gap))
    }

    pub fn is_at_measure(&self) -> bool {
        self.cursor.is_at(&MEASURES) && self.cursor.ahead().is_at(&["of"])
    }

    fn is_at_amount(&self) -> bool {
        let next = self.cursor.peek();
        next.starts_with(|c: char| c.is_ascii_digit() || is_quote(c))
            || self.cursor.is_at(&["any", "top", "bottom", "all"])
            || self.scope.find(next).is_some()
            || self.number_at(self.cursor).is_some()
            || self.is_at_measure()
    }

    fn alternatives(&mut self) -> Parsed<Vec<Alternative>> {
        let (start, mut all) = (self.cursor.start(), Vec::new());
        let (mut has_thousands, mut awaits_or) = (false, false);
        loop {
            has_thousands |=
                in_digits(self.cursor.peek()).is_some() && self.cursor.peek().contains(',');
            all.push(self.alternative()?);
            if self.cursor.takes("or") {
                awaits_or = false;
            } else if self.cursor.blanks().contains(',') && self.is_at_amount() {
                awaits_or = true;
            } else if awaits_or || has_thousands && all.len() > 1 {
                return Err(self.cursor.blame_since(start, ParseErrorKind::DoubtfulComma));
            } else {
                return Ok(all);
            }
        }
    }

    fn alternative(&mut self) -> Parsed<Alternative> {
        let start = self.cursor.start();
        if self.cursor.takes("any") {
            return Ok(Alternative::one_to(Term::All));
        }
        let (first, last) = match self.dashed_range()? {
            Some([first, last]) => (Term::number(first).into(), Some(Term::number(last).into())),
            None => (self.sum()?, self.cursor.take(&THROUGH).map(|_| self.sum()).transpose()?),
        };
        match first.constant().zip(last.as_ref().and_then(Sum::constant)) {
            Some((first, last)) if first.number() > last.number() => {
                Err(self.cursor.blame_since(start, ParseErrorKind::EmptyRange))
            }
            _ => Ok(Alternative { first, last }),
        }
    }

    /// `3-5` is a range, and so is `3 - 5`, which would be below 0. `5 - 3` and `9 - n` are sums.
    fn dashed_range(&mut self) -> Parsed<Option<[i64; 2]>> {
        let Some((first, dash)) = self.number_at(self.cursor) else { return Ok(None) };
        let next = dash.ahead();
        if !dash.is_at(&DASHES) || next.peek().is_empty() {
            return Ok(None);
        }
        let is_tight = dash.blanks().is_empty() && next.blanks().is_empty();
        match self.number_at(next) {
            Some((last, _)) if !is_tight && last <= first => Ok(None),
            None if !is_tight => Ok(None),
            Some((last, after)) if !after.is_at(&DASHES) && !after.is_at(&["+"]) => {
                self.cursor = after;
                Ok(Some([first, last]))
            }
            _ => Err(next.ahead().blame_since(self.cursor.start(), ParseErrorKind::DoubtfulDash)),
        }
    }

    fn sum(&mut self) -> Parsed<Sum> {
        let mut sum = Sum::from(self.term()?);
        while let Some(sign) = self.cursor.take(&["+"]).or_else(|| self.cursor.take(&DASHES)) {
            sum.rest.push((if sign == "+" { Sign::Plus } else { Sign::Minus }, self.term()?));
        }
        Ok(sum)
    }

    fn term(&mut self) -> Parsed<Term> {
        self.fillers(&["the"]);
        // Alone, as in "cut cards", it is more likely a noun that has lost its number.
        if self.is_in_arithmetic() && self.keyword(&["cards"]).is_some() {
            return Ok(self.cards_at_start());
        } else if !self.is_at_measure() {
            return self.simple();
        } else if self.depth == DEEPEST_BLOCK {
            return Err(self.cursor.blame_next(ParseErrorKind::TooDeep));
        }
        let measure = self.cursor.take(&MEASURES);
        (self.cursor, self.depth) = (self.cursor.ahead(), self.depth + 1);
        let term = match measure {
            Some("size") => Term::Size(self.pile()?.into()),
            Some("digits") => Term::Digits(self.term()?.into()),
            Some("value") => Term::ValueOf(self.card()?.into()),
            Some("position") => Term::Position(self.card()?.into()),
            _ => {
                let kind = self.kind()?;
                Term::Count(
                    kind,
                    Box::new(if self.cursor.takes("in") { self.pile()? } else { Term::Hand }),
                )
            }
        };
        self.depth -= 1;
        Ok(term)
    }

    pub fn simple(&mut self) -> Parsed<Term> {
        if let Some(number) = self.take_number() {
            return Ok(Term::number(number));
        }
        let (cursor, next) = (self.cursor, self.cursor.peek());
        let term = match self.as_amount(next) {
            Some(Meaning::Amount(name)) => Ok(Term::Name(name)),
            Some(Meaning::Shown(_)) => Err(ParseErrorKind::NoLetters),
            _ if cursor.is_at(&["a"]) && cursor.ahead().is_at(&["card"]) => Ok(Term::number(1)),
            Some(_) => Err(ParseErrorKind::NameOfAnotherSort),
            None if next.starts_with(is_quote) => {
                let text = self.quotation()?;
                let label = self.routine.vocabulary.label(next, text);
                let word = letters(text).map(|letters| Term::Value(Value::Word { letters, label }));
                word.ok_or(ParseErrorKind::NoLetters)
            }
            None if next.starts_with(|c: char| c.is_ascii_digit()) => Err(ParseErrorKind::TooLarge),
            None if cursor.is_at(&["top"]) => Ok(Term::number(1)),
            None if cursor.is_at(&["bottom", "all"]) => Ok(Term::All),
            None if cursor.is_at_word()
                && !cursor.is_at(&["cards", "any", "and", "or", "to", "onto"]) =>
            {
                Err(self.scope.unknown(next))
            }
            None => Err(ParseErrorKind::Expected(Expected::Amount)),
        };
        self.cursor.skip(next);
        term.map_err(|kind| cursor.blame_next(kind))
    }

    /// Whether the next word has a sign on either side, or ends a range.
    fn is_in_arithmetic(&self) -> bool {
        let (before, after) = (self.cursor.text(0..self.cursor.at), self.cursor.ahead());
        let follows =
            |sign: &&str| before.ends_with(sign) || before.ends_with(&sign.to_uppercase());
        let signs = ["+", "=", "<", ">"];
        self.cursor.is_at(&["cards"])
            && (THROUGH.iter().chain(&DASHES).chain(&signs).any(follows)
                || after.is_at(&DASHES)
                || after.is_at(&signs))
    }
}
