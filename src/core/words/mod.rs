//! The search for words that spell a pair layout.
//!
//! A set is r words of r + 1 letters. Each word has one doubled letter, which no other word has,
//! and any two words share exactly one letter, which no third word has.

mod count;
pub mod decode;
mod endgame;
pub mod list;
mod pool;
mod ranking;

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::letters::Word;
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
    /// Its only fault: it would do for another number of cards.
    Length,
    NoDouble,
    /// More than one letter is doubled, or one comes three times.
    Repeats,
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

        let mut repeats = (1..letters.len()).filter(|&at| letters[..at].contains(&letters[at]));
        let at = repeats.next().ok_or(Unfit::NoDouble)?;
        if repeats.next().is_some() {
            return Err(Unfit::Repeats);
        }
        if letters.len() != self.size.columns() {
            return Err(Unfit::Length);
        }
        let doubled = letters.remove(at);
        let first = letters.iter().position(|&letter| letter == doubled).unwrap_or(0);
        letters.swap(0, first);
        Ok(letters)
    }
}

/// Numbers letters as they are met.
#[derive(Default)]
struct Alphabet<'a> {
    ids: HashMap<&'a str, LetterId>,
    /// A to Z again, to spare them the hashing.
    plain: [Option<LetterId>; 26],
}

impl<'a> Alphabet<'a> {
    fn id(&mut self, letter: &'a str) -> LetterId {
        let next = self.ids.len() as LetterId;
        let mut look_up = || *self.ids.entry(letter).or_insert(next);
        match letter.as_bytes() {
            &[byte @ b'A'..=b'Z'] => {
                *self.plain[usize::from(byte - b'A')].get_or_insert_with(look_up)
            }
            _ => look_up(),
        }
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
        let mut alphabet = Alphabet::default();
        let (mut words, mut shapes) = (Vec::new(), Vec::new());
        for (index, (word, spelling)) in all.into_iter().zip(&spellings).enumerate() {
            let shape = match rules.shape(spelling) {
                Ok(shape) => shape,
                Err(unfit) if index < included.len() => {
                    return Err(SearchError::Unfit(word.clone(), unfit));
                }
                Err(_) => continue,
            };
            shapes.extend(shape.into_iter().map(|letter| alphabet.id(letter)));
            words.push(word);
            if alphabet.ids.len() > MAX_LETTERS {
                return Err(SearchError::TooManyLetters);
            }
        }

        let pool = Pool::new(rules.size.rows(), alphabet.ids.len(), shapes);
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
        Ok(Self { included, words, pool, start, candidates, letters: alphabet.ids.len() })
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
