//! The search for words that spell a pair layout.
//!
//! A set is r words of r + 1 letters. Each word has one doubled letter, which no other word has,
//! and any two words share exactly one letter, which no third word has.

mod count;
pub mod decode;
pub mod list;
mod pool;
mod ranking;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::letters::{Letter, Word};
use super::pairs::Size;
use pool::{LetterId, Partial, Pool};

/// The search keeps a bit for each letter and word, so the letters are bounded. No alphabet and
/// no syllabary in use comes near this.
pub const MAX_LETTERS: usize = 4096;

/// How far a search has come, for another thread to watch.
#[derive(Default)]
pub struct Progress {
    done: AtomicUsize,
    total: AtomicUsize,
}

impl Progress {
    /// Words tried, and words in all.
    pub fn read(&self) -> (usize, usize) {
        (self.done.load(Relaxed), self.total.load(Relaxed))
    }

    fn start(&self, total: usize) {
        self.total.store(total, Relaxed);
    }

    fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}

/// What makes a word a candidate.
#[derive(Clone, Copy)]
pub struct Rules {
    pub size: Size,
    pub fold_accents: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Unfit {
    Length,
    NoDouble,
    /// More than one letter is doubled, or one comes three times.
    Repeats(Vec<Letter>),
}

#[derive(Debug, PartialEq, Eq)]
pub enum SearchError {
    Unfit(Word, Unfit),
    /// An included word that cannot join those before it.
    Clash(Word),
    TooManyLetters,
}

impl Rules {
    /// The word as its letters are matched.
    pub fn spelling(self, word: &Word) -> Word {
        if self.fold_accents { word.folded() } else { word.clone() }
    }

    pub fn letters_needed(self) -> usize {
        self.size.cards() as usize / 2
    }

    /// The doubled letter, then the single ones.
    fn shape(self, spelling: &Word) -> Result<Vec<&str>, Unfit> {
        let mut letters = spelling.clusters();
        if letters.len() != self.size.columns() {
            return Err(Unfit::Length);
        }
        let mut repeats = (1..letters.len()).filter(|&at| letters[..at].contains(&letters[at]));
        let (Some(at), None) = (repeats.next(), repeats.next()) else {
            let is_repeated =
                |letter: &Letter| spelling.letters().filter(|other| other == letter).count() > 1;
            let mut repeated: Vec<_> = spelling.letters().filter(is_repeated).collect();
            repeated.sort();
            repeated.dedup();
            return Err(if repeated.is_empty() {
                Unfit::NoDouble
            } else {
                Unfit::Repeats(repeated)
            });
        };
        let doubled = letters.remove(at);
        letters.sort_by_key(|&letter| letter != doubled);
        Ok(letters)
    }
}

pub struct Search<'a> {
    included: &'a [Word],
    /// The candidates that go with the included words, most familiar first.
    words: Vec<&'a Word>,
    pool: Pool,
    start: Partial,
    /// How many words of the list could take part by themselves, and their different letters.
    pub candidates: usize,
    pub letters: usize,
}

impl<'a> Search<'a> {
    /// `list` is in order of familiarity, without repeats.
    pub fn new(rules: Rules, list: &'a [Word], included: &'a [Word]) -> Result<Self, SearchError> {
        let all: Vec<_> = included.iter().chain(list).collect();
        let spellings: Vec<_> = all.iter().map(|word| rules.spelling(word)).collect();
        let mut alphabet = HashMap::new();
        let (mut words, mut shapes) = (Vec::new(), Vec::new());
        for (index, (word, spelling)) in all.into_iter().zip(&spellings).enumerate() {
            let shape = match rules.shape(spelling) {
                Ok(shape) => shape,
                Err(unfit) if index < included.len() => {
                    return Err(SearchError::Unfit(word.clone(), unfit));
                }
                Err(_) => continue,
            };
            for letter in shape {
                let next = alphabet.len() as LetterId;
                shapes.push(*alphabet.entry(letter).or_insert(next));
            }
            words.push(word);
            if alphabet.len() > MAX_LETTERS {
                return Err(SearchError::TooManyLetters);
            }
        }

        let pool = Pool::new(rules.size.rows(), alphabet.len(), shapes);
        let mut start = pool.start();
        for (index, word) in included.iter().enumerate() {
            if !start.alive.contains(index) {
                return Err(SearchError::Clash(word.clone()));
            }
            start = pool.choose(&start, index);
        }
        let candidates = words.len();
        let words = start.alive.iter().map(|index| words[index]).collect();
        let (pool, start) = pool.compact(&start);
        Ok(Self { included, words, pool, start, candidates, letters: alphabet.len() })
    }

    /// The number of unordered sets.
    pub fn count(&self, progress: &Progress) -> u128 {
        count::count(&self.pool, &self.start, progress)
    }

    /// Gives `emit` the best `limit` sets, best first, until it asks to stop.
    pub fn best(
        &self,
        limit: u64,
        progress: &Progress,
        mut emit: impl FnMut(&[&Word]) -> ControlFlow<()>,
    ) {
        ranking::best(&self.pool, &self.start, limit, progress, &mut |set| {
            let found = set.iter().rev().map(|&index| self.words[index]);
            emit(&self.included.iter().chain(found).collect::<Vec<_>>())
        });
    }
}

#[cfg(test)]
mod tests;
