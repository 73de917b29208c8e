//! Numbers as they are typed: `3`, `3rd`, `1,000`, and outside a list `three` and `twenty-first`.

use super::Parser;
use super::cursor::{Cursor, DASHES};
use crate::core::routine::limits::LARGEST_NUMBER;
use crate::core::spelling::number_in_words;

pub const THROUGH: [&str; 4] = ["..", "...", "…", "to"];

#[rustfmt::skip]
const ORDINALS: [(&str, &str); 9] = [
    ("first", "one"), ("second", "two"), ("third", "three"), ("fifth", "five"), ("eighth", "eight"),
    ("ninth", "nine"), ("twelfth", "twelve"), ("ieth", "y"), ("th", ""),
];

pub fn in_digits(word: &str) -> Option<i64> {
    let digits = word.trim_end_matches(|c: char| c.is_ascii_alphabetic()).replace(',', "");
    let is_number = word.starts_with(|c: char| c.is_ascii_digit());
    digits.parse().ok().filter(|&number| is_number && number <= LARGEST_NUMBER)
}

/// The ordinal's cardinal, which may be no word at all.
fn cardinal(word: &str) -> Option<String> {
    ORDINALS.iter().find_map(|(end, plain)| Some(word.strip_suffix(end)?.to_owned() + plain))
}

pub fn in_words(word: &str) -> Option<i64> {
    let word = word.to_ascii_lowercase();
    number_in_words(&cardinal(&word).unwrap_or(word)).map(|number| number as i64)
}

/// Whether it says which card, and would be another card if it said how many.
pub fn is_ordinal(word: &str) -> bool {
    match in_digits(word) {
        Some(number) => {
            let word = word.to_ascii_lowercase();
            number > 1 && ["st", "nd", "rd", "th"].iter().any(|ending| word.ends_with(ending))
        }
        None => in_words(word) > Some(1) && cardinal(&word.to_ascii_lowercase()).is_some(),
    }
}

impl<'a> Parser<'a> {
    /// The number at `cursor`, and the cursor after it.
    pub fn number_at(&self, cursor: Cursor<'a>) -> Option<(i64, Cursor<'a>)> {
        let spelled = |word| in_words(word).filter(|_| self.scope.find(word).is_none());
        if let Some(number) = in_digits(cursor.peek()) {
            return Some((number, cursor.ahead()));
        }
        let (number, mut unit) = (spelled(cursor.peek())?, cursor.ahead());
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

    pub fn take_number(&mut self) -> Option<i64> {
        let number;
        (number, self.cursor) = self.number_at(self.cursor)?;
        Some(number)
    }
}
