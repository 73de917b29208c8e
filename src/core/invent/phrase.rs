//! The user's words, made safe to stand between a routine's quotes.

use crate::core::routine::parse::DOUBLE_QUOTES;
use crate::core::spelling::{Spelling, is_said};

pub const MOST_WORDS: usize = 8;
pub const MOST_LETTERS: u64 = 30;
/// Signs and accents take no card, so the other limits do not bound them.
pub const MOST_CHARACTERS: usize = 1000;

pub struct Phrase {
    /// On one line, with single spaces.
    pub text: String,
    /// There is at least one.
    pub words: Vec<Word>,
}

pub struct Word {
    pub text: String,
    pub spelling: Spelling,
}

#[derive(Debug, PartialEq, Eq)]
pub enum PhraseError {
    Empty,
    NoLetters(String),
    /// A word that is said, but has digits or signs which could be said in several ways.
    Unspellable(String),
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
        let text = parts.join(" ");
        let mut words = Vec::new();
        for part in parts.into_iter().map(str::to_owned) {
            match Spelling::new(&part) {
                Ok(spelling) if spelling.cards() > MOST_LETTERS => {
                    return Err(PhraseError::LongWord(part, spelling.cards()));
                }
                Ok(spelling) if spelling.is_whole() => words.push(Word { text: part, spelling }),
                // A dash or a stop is not said.
                Err(_) if !part.contains(is_said) => {}
                _ => return Err(PhraseError::Unspellable(part)),
            }
        }
        match words.len() {
            0 if text.is_empty() => Err(PhraseError::Empty),
            0 => Err(PhraseError::NoLetters(text)),
            1..=MOST_WORDS => Ok(Self { text, words }),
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
