//! The words of a `for`, a `pattern` or a `stack`. Only blanks and quotes part one from the next.

use std::ops::{Range, RangeInclusive};

use super::cursor::DASHES;
use super::lines::{is_quote, quotation_length};
use super::numbers::{THROUGH, in_digits};
use super::{Parsed, Parser};
use crate::core::routine::error::{Ambiguity, Expected, ParseErrorKind};
use crate::core::routine::limits::MOST_MOVES;
use crate::core::routine::syntax::{Mark, Value, folded};
use crate::core::spelling::Spelling;

/// A word of a list, and where it is written.
pub type Listed = (Value, Range<usize>);

pub fn letters(text: &str) -> Option<i64> {
    Spelling::new(text).ok().map(|spelling| spelling.cards() as i64)
}

impl<'a> Parser<'a> {
    /// Up to the end of the statement, or to where `is_done`.
    pub fn words(&mut self, is_done: fn(&Self) -> bool) -> Parsed<Vec<Listed>> {
        self.cursor.takes(":");
        let mut words = Vec::new();
        while words.is_empty() || !self.cursor.peek_listed().is_empty() && !is_done(self) {
            let start = self.cursor.start();
            match self.listed_range()? {
                Some(numbers) => {
                    words.extend(numbers.map(|it| (Value::Number(it), start..self.cursor.at)))
                }
                None => words.push((self.word()?, start..self.cursor.at)),
            }
        }
        if self.cursor.peek().starts_with("..") {
            return Err(self.cursor.blame_next(Ambiguity::RunInList));
        }
        self.check_list(&words).map(|()| words)
    }

    /// The words of a `pattern` or a `stack`.
    pub fn marks(&mut self, words: &[Listed]) -> Parsed<Vec<Mark>> {
        let vocabulary = &mut self.routine.vocabulary;
        let texts = Vec::from_iter(words.iter().map(|(word, _)| folded(&vocabulary.text(*word))));
        let is_letter = |text: &str| text.len() == 1 && text.starts_with(char::is_alphabetic);
        // In `a b c d` the a is no ace.
        let is_lettered = texts.iter().any(|text| is_letter(text) && !"ajqkxt".contains(text));
        let mark = |((word, written), text): (&Listed, &String)| {
            let cards = vocabulary.meaning(*word).filter(|_| !(is_lettered && is_letter(text)));
            vocabulary
                .mark(*word, cards)
                .ok_or_else(|| self.cursor.blame(written.clone(), ParseErrorKind::TooManyWords))
        };
        words.iter().zip(&texts).map(mark).collect()
    }

    /// One word of a list. It need have no letters, since it may only be shown.
    pub fn word(&mut self) -> Parsed<Value> {
        let typed = self.cursor.peek_listed();
        let text = if typed.starts_with(is_quote) { self.quotation()? } else { typed };
        if text.is_empty() || typed == "?" {
            return Err(self.cursor.expected(Expected::Word));
        }
        let number = in_digits(typed).filter(|_| self.cursor.peek() == typed);
        self.cursor.skip(typed);
        Ok(match number {
            Some(number) if number.to_string() == typed => Value::Number(number),
            Some(letters) => Value::Word { letters, id: self.routine.vocabulary.word(typed, text) },
            None => self.worded(typed, text),
        })
    }

    pub fn worded(&mut self, typed: &str, text: &str) -> Value {
        Value::Word {
            letters: letters(text).unwrap_or(0),
            id: self.routine.vocabulary.word(typed, text),
        }
    }

    /// Takes a range in digits, such as `1..4`.
    pub fn listed_range(&mut self) -> Parsed<Option<RangeInclusive<i64>>> {
        let start = self.cursor;
        let link = self.cursor.ahead();
        let after = link.ahead().ahead();
        let is_range = (link.is_at(&THROUGH) || link.is_at(&DASHES))
            && (after.peek_listed().is_empty() || !after.blanks().is_empty());
        let ends = in_digits(start.peek()).zip(in_digits(link.ahead().peek()));
        let Some((first, last)) = ends.filter(|_| is_range) else { return Ok(None) };
        self.cursor = after;
        self.listed = self.listed.saturating_add((last - first).max(0) as usize + 1);
        match first > last {
            true => Err(after.blame_since(start.start(), ParseErrorKind::EmptyRange)),
            _ if self.listed > MOST_MOVES as usize => {
                Err(after.blame_since(start.start(), ParseErrorKind::TooManyWords))
            }
            _ => Ok(Some(first..=last)),
        }
    }

    /// The text of the quotation that is next.
    pub fn quotation(&self) -> Parsed<&'a str> {
        quotation_length(self.cursor.peek())
            .ok_or_else(|| self.cursor.blame_next(ParseErrorKind::OpenQuote))?;
        Ok(unquoted(self.cursor.peek()))
    }
}

pub fn unquoted(quotation: &str) -> &str {
    let mut inside = quotation.chars();
    inside.next();
    inside.next_back();
    inside.as_str().trim()
}
