//! The arithmetic that counts and positions share. The `Sense` says which words may stand in it.
//!
//! ```text
//! amount       = "?" [alternatives] | alternatives
//! alternatives = alternative {("or" | ",") alternative}
//! alternative  = "any" | sum [(".." | "to") sum] | number "-" number
//! sum          = product {("+" | "-") product} | term "mod" term
//! product      = term {"*" term}
//! term         = simple | "all" | "cards" | ("size of" | "sum of") pile | "digits of" term
//!              | ("value of" | "position of") card | "count of" kind ["in" pile]
//! simple       = number | quotation | name | "(" sum ")"
//!              | "a card", in a count
//!              | ordinal | "top" | "bottom", to open a sum that is a position
//! ```

use super::cursor::{Cursor, DASHES};
use super::lines::is_quote;
use super::lists::letters;
use super::numbers::{THROUGH, in_digits};
use super::scope::Meaning;
use super::{Parsed, Parser, freedom};
use crate::core::routine::error::{Ambiguity, Expected, ParseError, ParseErrorKind, Sense};
use crate::core::routine::limits::{DEEPEST_BLOCK, LARGEST_NUMBER};
use crate::core::routine::syntax::{Alternative, Amount, Name, PileName, Sign, Sum, Term};

const TIMES: [&str; 2] = ["*", "×"];
const MEASURES: [&str; 5] = ["size", "digits", "value", "count", "position"];

impl Sense {
    fn may_say_which(self) -> bool {
        matches!(self, Self::Position | Self::Named)
    }

    fn may_be_negative(self) -> bool {
        matches!(self, Self::Compared | Self::Named)
    }
}

impl Parser<'_> {
    pub fn amount(&mut self, sense: Sense) -> Parsed<Amount> {
        let start = self.cursor.start();
        let is_gap = self.cursor.takes("?");
        let among = match is_gap && !self.is_at_amount() {
            true => {
                vec![Alternative::one_to(if self.is_among_piles() {
                    self.all()
                } else {
                    self.cards_at_start()
                })]
            }
            false => self.alternatives(sense)?,
        };
        let has_several = !matches!(among[..], [Alternative { last: None, .. }]);
        Ok(self.operand(freedom(is_gap, has_several), among, start))
    }

    pub fn cards_at_start(&self) -> Term {
        self.cards.map_or(Term::Name(Name::CARDS), Term::Number)
    }

    fn all(&self) -> Term {
        self.all.clone().unwrap_or(Term::All)
    }

    /// Whether it is one of a deal's piles that is being named.
    pub fn is_among_piles(&self) -> bool {
        matches!(self.all, Some(Term::AllPiles(_)))
    }

    pub fn is_at_measure(&self) -> bool {
        (self.cursor.is_at(&MEASURES) || self.is_keyword(self.cursor, &["sum"]))
            && self.cursor.ahead().is_at(&["of"])
    }

    fn is_at_amount(&self) -> bool {
        let next = self.cursor.peek();
        next.starts_with(|c: char| c.is_ascii_digit() || is_quote(c))
            || self.cursor.is_at(&["any", "top", "bottom", "all", "("])
            || self.scope.find(next).is_some()
            || self.number_at(self.cursor).is_some()
            || self.is_at_measure()
    }

    fn alternatives(&mut self, sense: Sense) -> Parsed<Vec<Alternative>> {
        let start = self.cursor.start();
        let mut all = Vec::new();
        let mut has_thousands = false;
        let mut awaits_or = false;
        loop {
            has_thousands |=
                in_digits(self.cursor.peek()).is_some() && self.cursor.peek().contains(',');
            // It is the whole phrase that is in the wrong sense.
            all.push(self.alternative(sense).map_err(|error| match error.kind {
                ParseErrorKind::Wanted(_) if self.depth == 0 => {
                    ParseError { marked: start..error.marked.end, ..error }
                }
                _ => error,
            })?);
            if self.cursor.takes("or") {
                awaits_or = false;
            } else if self.cursor.blanks().contains(',') && self.is_at_amount() {
                awaits_or = true;
            } else if awaits_or || has_thousands && all.len() > 1 {
                return Err(self.cursor.blame_since(start, Ambiguity::ListOrThousands));
            } else {
                return Ok(all);
            }
        }
    }

    fn alternative(&mut self, sense: Sense) -> Parsed<Alternative> {
        let start = self.cursor.start();
        if self.cursor.takes("any") {
            return Ok(Alternative::one_to(self.all()));
        }
        let alternative = match self.dashed_range(sense)? {
            Some(range) => range,
            None => Alternative {
                first: self.sum(sense)?,
                last: self.cursor.take(&THROUGH).map(|_| self.sum(sense)).transpose()?,
            },
        };
        match alternative.first.number().zip(alternative.last.as_ref().and_then(Sum::number)) {
            Some((first, last)) if first > last => {
                Err(self.cursor.blame_since(start, ParseErrorKind::EmptyRange))
            }
            _ => Ok(alternative),
        }
    }

    /// `3-5` is a range, and so is `3 - 5` where nothing can be below 0. `5 - 3` and `9 - n` are sums.
    fn dashed_range(&mut self, sense: Sense) -> Parsed<Option<Alternative>> {
        let Some((first, dash)) = self.number_at(self.cursor) else { return Ok(None) };
        let next = dash.ahead();
        if !dash.is_at(&DASHES) || next.peek().is_empty() {
            return Ok(None);
        }
        let is_tight = dash.blanks().is_empty() && next.blanks().is_empty();
        let is_range = is_tight || !sense.may_be_negative();
        match self.number_at(next) {
            Some((last, _)) if !is_tight && last <= first => Ok(None),
            Some((_, after)) if !is_tight && after.is_at(&TIMES) => Ok(None),
            None if !is_tight => Ok(None),
            Some((_, after)) if is_range && !self.is_at_sign(after) => {
                let first = self.simple(sense)?.into();
                self.cursor = next;
                Ok(Some(Alternative { first, last: Some(self.simple(sense)?.into()) }))
            }
            _ => Err(next.ahead().blame_since(self.cursor.start(), Ambiguity::RangeOrSubtraction)),
        }
    }

    /// What is added to a position is a count.
    fn sum(&mut self, sense: Sense) -> Parsed<Sum> {
        let start = self.cursor.start();
        let mut sum = Sum::from(self.product(sense)?);
        while let Some(sign) = self.cursor.take(&["+"]).or_else(|| self.cursor.take(&DASHES)) {
            let sign = if sign == "+" { Sign::Plus } else { Sign::Minus };
            sum.rest.push((sign, self.product(Sense::Compared)?));
        }
        if self.keyword(&["mod"]).is_none() {
            return Ok(sum);
        }
        let divisor = self.term(Sense::Compared)?;
        if !sum.rest.is_empty()
            || matches!(sum.first, Term::Product(_))
            || self.is_at_sign(self.cursor)
        {
            return Err(self.cursor.blame_since(start, Ambiguity::Mod));
        }
        Ok(Term::Mod([sum.first, divisor].into()).into())
    }

    fn product(&mut self, sense: Sense) -> Parsed<Term> {
        let start = self.cursor.start();
        let mut factors = vec![self.term(sense)?];
        while self.cursor.take(&TIMES).is_some() {
            factors.push(self.term(Sense::Compared)?);
        }
        // It would otherwise fail its case, as if the routine were false.
        let numbers = factors.iter().filter_map(|factor| Sum::from(factor.clone()).number());
        if factors.len() > 1
            && numbers.map(i64::saturating_abs).fold(1, i64::saturating_mul) > LARGEST_NUMBER
        {
            return Err(self.cursor.blame_since(start, ParseErrorKind::TooLarge));
        }
        Ok(if factors.len() == 1 { factors.remove(0) } else { Term::Product(factors) })
    }

    fn is_at_sign(&self, cursor: Cursor) -> bool {
        cursor.is_at(&DASHES)
            || cursor.is_at(&TIMES)
            || cursor.is_at(&["+"])
            || self.is_keyword(cursor, &["mod"])
    }

    /// Reads what is one level further in.
    fn nested(&mut self, read: impl FnOnce(&mut Self) -> Parsed<Term>) -> Parsed<Term> {
        if self.depth == DEEPEST_BLOCK {
            return Err(self.cursor.blame_next(ParseErrorKind::TooDeep));
        }
        self.depth += 1;
        let term = read(self)?;
        self.depth -= 1;
        Ok(term)
    }

    fn term(&mut self, sense: Sense) -> Parsed<Term> {
        self.article()?;
        // Alone, as in "cut cards", it is more likely a noun that has lost its number.
        if self.is_keyword(self.cursor, &["cards"]) && self.is_in_arithmetic() {
            self.cursor = self.cursor.ahead();
            return Ok(self.cards_at_start());
        } else if self.cursor.is_at(&["all"]) {
            // Alone, it is every card and not the last one.
            if sense == Sense::Position && !self.is_among_piles() && !self.is_in_arithmetic() {
                return Err(self.wanted(sense));
            }
            self.cursor = self.cursor.ahead();
            return Ok(self.all());
        }
        if self.is_at_measure() { self.nested(Self::measure) } else { self.simple(sense) }
    }

    fn measure(&mut self) -> Parsed<Term> {
        let measure = self.cursor.peek().to_ascii_lowercase();
        self.cursor = self.cursor.ahead().ahead();
        Ok(match &*measure {
            "size" => Term::Size(self.pile()?),
            "sum" => Term::SumOf(self.pile()?),
            "digits" => Term::Digits(self.term(Sense::Compared)?.into()),
            "value" => Term::ValueOf(self.card()?.into()),
            "position" => Term::PositionOf(self.card()?.into()),
            _ => {
                let kind = self.kind()?;
                let pile = if self.cursor.takes("in") { self.pile()? } else { PileName::Hand };
                Term::CountOf(kind, pile)
            }
        })
    }

    fn bracketed(&mut self) -> Parsed<Term> {
        self.cursor.takes("(");
        let sum = self.sum(Sense::Compared)?;
        match self.cursor.takes(")") {
            true => Ok(Term::Bracketed(sum.into())),
            false => Err(self.cursor.expected(Expected::OneOf(vec![")"]))),
        }
    }

    /// Takes any "the". Before a bare number it makes a card of it, as in "the seven".
    pub fn article(&mut self) -> Parsed<()> {
        let start = self.cursor.start();
        let number = self.keyword(&["the"]).and_then(|_| self.cardinal_at(self.cursor));
        match number.filter(|after| !after.is_at(&["card", "cards", "piles"])) {
            Some(after) => Err(after.blame_since(start, ParseErrorKind::CardByFace)),
            None => Ok(()),
        }
    }

    pub fn simple(&mut self, sense: Sense) -> Parsed<Term> {
        let cursor = self.cursor;
        let next = cursor.peek();
        let says_which = cursor.is_at(&["top", "bottom"]) || self.ordinal_at(cursor).is_some();
        if says_which && !sense.may_say_which() {
            return Err(self.wanted(sense));
        } else if let Some(number) = self.take_number() {
            return Ok(Term::Number(number));
        } else if cursor.is_at(&["("]) {
            return self.nested(Self::bracketed);
        }
        self.has_end |= says_which;
        let term = match self.as_amount(next) {
            Some(Meaning::Amount(name)) => Ok(Term::Name(name)),
            Some(Meaning::Shown(_)) => Err(ParseErrorKind::NoLetters),
            _ if cursor.is_at(&["a"]) && cursor.ahead().is_at(&["card"]) => match sense {
                Sense::Count | Sense::Moved => Ok(Term::Number(1)),
                Sense::Position | Sense::Compared | Sense::Named => return Err(self.wanted(sense)),
            },
            Some(_) => Err(ParseErrorKind::NameOfAnotherSort),
            None if next.starts_with(is_quote) => {
                let text = self.quotation()?;
                let id = self.routine.vocabulary.word(next, text);
                letters(text)
                    .map(|letters| Term::Word { letters, id })
                    .ok_or(ParseErrorKind::NoLetters)
            }
            None if next.starts_with(|c: char| c.is_ascii_digit()) => Err(ParseErrorKind::TooLarge),
            None if cursor.is_at(&["top"]) => Ok(Term::Number(1)),
            None if cursor.is_at(&["bottom"]) => Ok(self.all()),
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

    /// Blames the next number or word, with any "card" or "cards" after it.
    pub fn wanted(&self, sense: Sense) -> ParseError {
        let mut after = self.number_at(self.cursor).map_or(self.cursor.ahead(), |(_, after)| after);
        after.take(&["card", "cards"]);
        after.blame_since(self.cursor.start(), ParseErrorKind::Wanted(sense))
    }

    /// Whether the next word has a sign on either side, or ends a range.
    fn is_in_arithmetic(&self) -> bool {
        const SIGNS: [&str; 10] = ["+", "*", "×", "mod", "=", "<", ">", "≠", "≤", "≥"];
        let before = self.cursor.text(0..self.cursor.at);
        let follows =
            |sign: &&str| before.ends_with(sign) || before.ends_with(&sign.to_uppercase());
        let after = self.cursor.ahead();
        THROUGH.iter().chain(&DASHES).chain(&SIGNS).any(follows)
            || after.is_at(&DASHES)
            || after.is_at(&SIGNS)
    }
}
