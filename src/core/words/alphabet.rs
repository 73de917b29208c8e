//! Words as the numbers of their letters.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::core::letters::Word;

/// A word is a bit for each letter, so the letters are bounded. No alphabet and no syllabary in
/// use comes near this.
pub const MAX_LETTERS: usize = 4096;

pub type LetterId = u16;

#[derive(Debug, PartialEq, Eq)]
pub struct AlphabetError;

/// Words of one length, each with just one letter doubled.
pub struct Shapes {
    pub rows: usize,
    /// How many different letters the words have.
    pub letters: usize,
    ids: Vec<LetterId>,
}

impl Shapes {
    pub fn new(rows: usize, spellings: &[Cow<Word>]) -> Result<Self, AlphabetError> {
        let mut known = HashMap::new();
        // A to Z again, to spare them the hashing.
        let mut plain = [None; 26];
        let mut ids = Vec::with_capacity(spellings.len() * (rows + 1));
        for letter in spellings.iter().flat_map(|word| word.clusters()) {
            let next = known.len() as LetterId;
            let mut look_up = || *known.entry(letter).or_insert(next);
            ids.push(match letter.as_bytes() {
                &[byte @ b'A'..=b'Z'] => {
                    *plain[usize::from(byte - b'A')].get_or_insert_with(look_up)
                }
                _ => look_up(),
            });
            if known.len() > MAX_LETTERS {
                return Err(AlphabetError);
            }
        }
        Ok(Self { rows, letters: known.len(), ids })
    }

    pub fn iter(&self) -> impl Iterator<Item = &[LetterId]> {
        self.ids.chunks_exact(self.rows + 1)
    }
}
