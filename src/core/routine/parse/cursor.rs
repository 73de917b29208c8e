//! One statement, a word at a time.

use std::ops::Range;

use unicode_normalization::char::is_combining_mark;

use super::Parsed;
use super::lines::{is_blank, is_quote, quotation_length};
use crate::core::routine::error::{Expected, ParseError, ParseErrorKind};

pub const DASHES: [&str; 6] = ["-", "–", "—", "−", "‐", "‑"];

#[derive(Clone, Copy, Default)]
pub struct Cursor<'a> {
    line: usize,
    text: &'a str,
    /// The end of the last word that was taken.
    pub at: usize,
}

impl<'a> Cursor<'a> {
    pub fn new(line: usize, text: &'a str) -> Self {
        Self { line, text, at: 0 }
    }

    pub fn text(&self, range: Range<usize>) -> &'a str {
        &self.text[range]
    }

    /// Where the next word starts.
    pub fn start(&self) -> usize {
        let text = self.text;
        text.len() - text[self.at..].trim_start_matches(is_blank).len()
    }

    /// The spaces and commas before the next word.
    pub fn blanks(&self) -> &'a str {
        self.text(self.at..self.start())
    }

    /// The next word, number, quotation or sign. At the end it is empty.
    pub fn peek(&self) -> &'a str {
        let rest = &self.text[self.start()..];
        let run = |goes_on: fn(char) -> bool| rest.find(|c| !goes_on(c)).unwrap_or(rest.len());
        let length = match rest.chars().next() {
            None => 0,
            Some(c) if is_quote(c) => quotation_length(rest).unwrap_or(rest.len()),
            Some(c) if c.is_ascii_digit() => number_length(rest),
            Some(c) if c.is_alphabetic() => {
                run(|c| c.is_alphanumeric() || c == '_' || is_combining_mark(c))
            }
            Some('.') => run(|c| c == '.'),
            Some(c) => c.len_utf8(),
        };
        &rest[..length]
    }

    /// The next word of a list, where only blanks and quotes part one from the next. A stop or
    /// a colon after it is no part of it.
    pub fn peek_listed(&self) -> &'a str {
        let rest = &self.text[self.start()..];
        let word = &rest[..rest.find(is_blank).unwrap_or(rest.len())];
        if rest.starts_with(is_quote) { self.peek() } else { word.trim_end_matches(['.', ':']) }
    }

    /// Moves past `word`, which is next.
    pub fn skip(&mut self, word: &str) {
        self.at = self.start() + word.len();
    }

    /// As it will be after the next word.
    pub fn ahead(mut self) -> Self {
        self.skip(self.peek());
        self
    }

    /// The words that are left.
    pub fn rest(self) -> impl Iterator<Item = &'a str> {
        let cursors = std::iter::successors(Some(self), |cursor| Some(cursor.ahead()));
        cursors.map(|cursor| cursor.peek()).take_while(|word| !word.is_empty())
    }

    pub fn is_at(mut self, words: &[&'static str]) -> bool {
        self.take(words).is_some()
    }

    /// Whether the next word is a name or a number.
    pub fn is_at_word(self) -> bool {
        self.peek().starts_with(char::is_alphanumeric)
    }

    /// Takes the next word if it is one of these, in any letter case.
    pub fn take(&mut self, words: &[&'static str]) -> Option<&'static str> {
        let next = self.peek();
        let found = words.iter().find(|word| word.eq_ignore_ascii_case(next))?;
        self.skip(next);
        Some(found)
    }

    pub fn takes(&mut self, word: &'static str) -> bool {
        self.take(&[word]).is_some()
    }

    /// One of these must come next, perhaps after "the" or, as in "face-up", a hyphen.
    pub fn expect(&mut self, words: &[&'static str]) -> Parsed<&'static str> {
        let _ = self.take(&DASHES).or_else(|| self.take(&["the"]));
        self.take(words).ok_or_else(|| self.expected(Expected::OneOf(words.to_vec())))
    }

    /// Nothing may follow but a full stop or a colon.
    pub fn finish(self) -> Parsed<()> {
        if self.is_finished() { Ok(()) } else { Err(self.expected(Expected::Nothing)) }
    }

    pub fn is_finished(mut self) -> bool {
        self.take(&[".", ":"]);
        self.peek().is_empty()
    }

    pub fn expected(&self, expected: Expected) -> ParseError {
        self.blame_next(ParseErrorKind::Expected(expected))
    }

    pub fn blame_next(&self, kind: impl Into<ParseErrorKind>) -> ParseError {
        self.blame(self.start()..self.start() + self.peek().len(), kind)
    }

    /// Marks all that has been taken from `start` on.
    pub fn blame_since(&self, start: usize, kind: impl Into<ParseErrorKind>) -> ParseError {
        self.blame(start..self.at, kind)
    }

    pub fn blame(&self, marked: Range<usize>, kind: impl Into<ParseErrorKind>) -> ParseError {
        ParseError { line: self.line, text: self.text.to_owned(), marked, kind: kind.into() }
    }
}

/// Digits, with any commas between thousands, and an ending such as "th".
fn number_length(text: &str) -> usize {
    let digits = |from: usize| text[from..].bytes().take_while(u8::is_ascii_digit).count();
    let mut end = digits(0);
    if end <= 3 {
        while text[end..].starts_with(',') && digits(end + 1) == 3 {
            end += 4;
        }
    }
    let ends_word = |end: usize| !text[end..].starts_with(char::is_alphanumeric);
    let is_ordinal = text.get(end..end + 2).is_some_and(|ending| {
        ["st", "nd", "rd", "th"].iter().any(|known| known.eq_ignore_ascii_case(ending))
    });
    if is_ordinal && ends_word(end + 2) { end + 2 } else { end }
}
