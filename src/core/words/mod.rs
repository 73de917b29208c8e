//! The search for words that spell a pair layout.
//!
//! A set is r words of r + 1 letters. Each word has one doubled letter, which no other word has,
//! and any two words share exactly one letter, which no third word has.
//!
//! `partial`, `lookahead`, `fork` and `endgame` are the search, `count` and `walk` its two uses, and
//! `leaders` and `ranking` choose the sets to show.

mod alphabet;
mod count;
mod endgame;
pub mod english;
mod fork;
mod leaders;
mod letter_set;
pub mod list;
mod lookahead;
pub mod no_set;
mod partial;
pub mod progress;
mod ranking;
pub mod request;
pub mod search;
mod variety;
mod walk;
mod weights;

use std::borrow::Cow;

pub use alphabet::{AlphabetError, MAX_LETTERS};

use super::letters::{Accents, Word};
use super::pairs::Size;

/// What makes a word a candidate.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub size: Size,
    pub accents: Accents,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ShapeError {
    /// Its only error: it would do for another number of cards.
    Length,
    NoDouble,
    /// More than one letter is doubled, or one comes three times.
    Repeats,
}

impl Rules {
    pub fn letters_needed(self) -> usize {
        self.size.cards() as usize / 2
    }

    /// The word as its letters are matched, if it is a candidate.
    fn spelling(self, word: &Word) -> Result<Cow<'_, Word>, ShapeError> {
        let spelling = word.spelling(self.accents);
        let repeats = match spelling.as_str() {
            plain if plain.is_ascii() => repeats(plain.as_bytes()),
            _ => repeats(&spelling.clusters().collect::<Vec<_>>()),
        };
        match repeats {
            0 => Err(ShapeError::NoDouble),
            1 if spelling.len() == self.size.columns() => Ok(spelling),
            1 => Err(ShapeError::Length),
            _ => Err(ShapeError::Repeats),
        }
    }
}

/// How many letters have come before, up to two.
fn repeats<T: PartialEq>(letters: &[T]) -> usize {
    let has_come = |&at: &usize| letters[..at].iter().any(|letter| *letter == letters[at]);
    (1..letters.len()).filter(has_come).take(2).count()
}

#[cfg(test)]
mod tests;
