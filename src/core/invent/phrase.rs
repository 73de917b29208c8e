//! The user's words, made safe to stand between a routine's quotes.

use crate::core::routine::parse::DOUBLE_QUOTES;
use crate::core::spelling::Spelling;

pub const MOST_WORDS: usize = 8;
pub const MOST_LETTERS: u64 = 30;
/// Signs and accents take no card, so the other limits do not bound them.
pub const MOST_CHARACTERS: usize = 1000;

pub struct Phrase {
    /// On one line, with single spaces.
    pub text: String,
    /// There is at least one.
    pub words: Vec<Word>,
    /// What stands between spaces but has no letter, such as "&". It is said and not spelled.
    pub unspelled: Vec<String>,
}

pub struct Word {
    pub text: String,
    pub spelling: Spelling,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PhraseError {
    Empty,
    NoLetters(String),
    TooManyWords(usize),
    LongWord(String, u64),
    TooLong(usize),
}

impl Phrase {
    pub fn new(typed: &str) -> Result<Self, PhraseError> {
        let characters = typed.chars().count();
        if characters > MOST_CHARACTERS {
            return Err(PhraseError::TooLong(characters));
        }
        let text = String::from_iter(typed.chars().filter_map(quotable));
        let parts = Vec::from_iter(text.split_whitespace());
        let (text, mut words, mut unspelled) = (parts.join(" "), Vec::new(), Vec::new());
        for part in parts.into_iter().map(str::to_owned) {
            match Spelling::new(&part) {
                Ok(spelling) if spelling.cards() > MOST_LETTERS => {
                    return Err(PhraseError::LongWord(part, spelling.cards()));
                }
                Ok(spelling) => words.push(Word { text: part, spelling }),
                Err(_) => unspelled.push(part),
            }
        }
        match words.len() {
            0 if text.is_empty() => Err(PhraseError::Empty),
            0 => Err(PhraseError::NoLetters(text)),
            1..=MOST_WORDS => Ok(Self { text, words, unspelled }),
            many => Err(PhraseError::TooManyWords(many)),
        }
    }

    pub fn letters(&self) -> usize {
        self.words.iter().map(|word| word.spelling.letters.len()).sum()
    }
}

/// The language has no escape, so only a double quote or a line's end could break out of a
/// quotation. A saved routine is printed as it is, and so must not steer a terminal either.
fn quotable(c: char) -> Option<char> {
    match c {
        _ if DOUBLE_QUOTES.contains(c) => Some('\''),
        _ if c.is_whitespace() => Some(' '),
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        _ => Some(c).filter(|c| !c.is_control()),
    }
}
