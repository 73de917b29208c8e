//! The built-in list, and whether another list is in its language.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::repeats;

/// From SCOWL, most familiar first. make-english.sh, beside it, says how it is made.
const ENGLISH: &str = include_str!("../../data/english.txt");
/// It has only the words of these lengths that could be in a set.
const LENGTHS: RangeInclusive<usize> = 3..=7;

pub(super) fn of_length(length: usize) -> impl Iterator<Item = &'static str> {
    ENGLISH.lines().filter(move |word| word.len() == length)
}

/// The words of a list that the built-in one would have, if they were English. They are of every
/// length, since many languages share their shortest words with English.
#[derive(Default)]
pub struct EnglishTest(HashSet<String>);

impl EnglishTest {
    pub fn see(&mut self, word: &str, length: usize) {
        if LENGTHS.contains(&length) {
            let word = word.to_lowercase();
            if repeats(&Vec::from_iter(word.chars())) == 1 {
                self.0.insert(word);
            }
        }
    }

    /// Whether a third of the shorter list is in the longer.
    pub fn passes(&self) -> bool {
        let shared = ENGLISH.lines().filter(|&word| self.0.contains(word)).count();
        shared > 0 && 3 * shared >= self.0.len().min(ENGLISH.lines().count())
    }
}
