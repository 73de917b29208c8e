//! Numbers as they are typed: `3`, `3rd`, `1,000`, and outside a list `three` and `twenty-first`.

use super::Parser;
use super::cursor::{Cursor, DASHES};
use crate::core::routine::limits::LARGEST_NUMBER;
use crate::core::spelling::{number_in_words, ordinal_in_words};

pub const THROUGH: [&str; 4] = ["..", "...", "…", "to"];

pub fn in_digits(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches(|c: char| c.is_ascii_alphabetic()).replace(',', "");
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    digits.parse().ok().filter(|&number| is_number && number <= LARGEST_NUMBER)
}

pub fn in_words(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase();
    number_in_words(&word).or_else(|| ordinal_in_words(&word)).map(|number| number as i64)
}

/// Whether it is a number that says which, and not how many.
pub fn is_ordinal(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    match in_digits(&word) {
        Some(_) => ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending)),
        None => ordinal_in_words(&word).is_some(),
    }
}

impl<'a> Parser<'a> {
    /// The number at `cursor`, and the cursor after it.
    pub fn number_at(&self, cursor: Cursor<'a>) -> Option<(i64, Cursor<'a>)> {
        let spelled = |word| in_words(word).filter(|_| self.scope.find(word).is_none());
        if let Some(number) = in_digits(cursor.peek()) {
            return Some((number, cursor.ahead()));
        }
        let number = spelled(cursor.peek())?;
        let mut unit = cursor.ahead();
        let is_joined = if unit.blanks().is_empty() {
            unit.take(&DASHES).is_some()
        } else {
            unit.blanks() == " "
        };
        match spelled(unit.peek()) {
            Some(more @ 1..10) if is_joined && number >= 20 && number % 10 == 0 => {
                Some((number + more, unit.ahead()))
            }
            _ => Some((number, cursor.ahead())),
        }
    }

    /// The cursor after the number at `cursor`, if that is such as `3rd` or `twenty-first`.
    pub fn ordinal_at(&self, cursor: Cursor<'a>) -> Option<Cursor<'a>> {
        let (_, after) = self.number_at(cursor)?;
        let mut words =
            after.text(cursor.start()..after.at).split(|c: char| !c.is_alphanumeric() && c != ',');
        words.next_back().is_some_and(is_ordinal).then_some(after)
    }

    /// The same, if it is such as `3` or `twenty-one`.
    pub fn cardinal_at(&self, cursor: Cursor<'a>) -> Option<Cursor<'a>> {
        let (_, after) = self.number_at(cursor)?;
        self.ordinal_at(cursor).is_none().then_some(after)
    }

    pub fn take_number(&mut self) -> Option<i64> {
        let number;
        (number, self.cursor) = self.number_at(self.cursor)?;
        Some(number)
    }
}
