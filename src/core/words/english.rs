//! The built-in list, and whether another list is in its language.

use std::array;
use std::collections::HashSet;

use super::repeats;

/// From SCOWL, most familiar first. make-english.sh, beside it, says how it is made.
const ENGLISH: &str = include_str!("../../data/english.txt");
/// It has only words that could be in a set, of these lengths.
const SHORTEST: usize = 3;
const LONGEST: usize = 7;

pub(super) fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    ENGLISH.split_ascii_whitespace().filter(move |word| word.len() == length)
}

/// The words of a list that the built-in one would have, if they were English. They are of every
/// length, since many languages share their shortest words with English.
#[derive(Default)]
pub struct EnglishTest(HashSet<[char; LONGEST]>);

impl EnglishTest {
    pub fn see(&mut self, word: &str, length: usize) {
        if (SHORTEST..=LONGEST).contains(&length) {
            let letters = padded(word);
            if repeats(&letters[..length]) == 1 {
                self.0.insert(letters);
            }
        }
    }

    /// Whether a third of the shorter list is in the longer.
    pub fn passes(&self) -> bool {
        let known = ENGLISH.split_ascii_whitespace();
        let shared = known.clone().filter(|word| self.0.contains(&padded(word))).count();
        shared > 0 && 3 * shared >= self.0.len().min(known.count())
    }
}

/// In a form that costs no allocation, since a list may have a million such words.
fn padded(word: &str) -> [char; LONGEST] {
    let mut letters = word.chars().map(|c| c.to_ascii_lowercase());
    array::from_fn(|_| letters.next().unwrap_or(' '))
}
