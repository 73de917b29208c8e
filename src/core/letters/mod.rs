//! Letters as a reader sees them, in any script: one card each, whatever their case or encoding.

mod capitals;
mod lettering;
mod matching;
mod typesetting;

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

pub use capitals::Language;
pub use lettering::Lettering;
pub use matching::Accents;
pub use typesetting::composed;

/// A capital letter with its marks, composed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(String);

/// Letters only, as they are printed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(String);

impl Word {
    /// The letters of `text`, with everything else left out.
    pub fn from_letters_of(text: &str) -> Self {
        Self::letters_among(Language::Other, text)
    }

    /// The same, among other words of `language`.
    pub fn letters_among(language: Language, text: &str) -> Self {
        let plain = tidy(text);
        let letters = plain.graphemes(true).filter(|cluster| cluster.starts_with(is_letter));
        let letters: String = letters.flat_map(str::chars).filter(|&c| belongs(c)).collect();
        Self(language.max(Language::of(&letters)).capitals(&letters))
    }

    /// `text` as a word, or the first character in it that is no letter.
    pub fn new(text: &str) -> Result<Self, char> {
        Self::among(Language::Other, text)
    }

    /// As a word among others of `language`, unless its own letters say that it is Turkish.
    pub fn among(language: Language, text: &str) -> Result<Self, char> {
        Self::in_language(language.max(Language::of(&composed(text))), text)
    }

    fn in_language(language: Language, text: &str) -> Result<Self, char> {
        if language != Language::Turkish && text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(Self(text.to_ascii_uppercase()));
        }
        let plain = tidy(text);
        stray(&plain).map_or_else(|| Ok(Self(language.capitals(&plain))), Err)
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.clusters().map(|letter| Letter(letter.to_owned()))
    }

    /// The letters, borrowed, for work on whole word lists.
    pub fn clusters(&self) -> impl Iterator<Item = &str> {
        let mut rest = self.0.as_str();
        std::iter::from_fn(move || {
            let mut chars = rest.chars();
            let first = chars.next()?;
            let second = chars.next();
            let is_whole = is_simple(first) && second.is_none_or(is_simple);
            let end = if is_whole { first.len_utf8() } else { rest.graphemes(true).next()?.len() };
            let letter;
            (letter, rest) = rest.split_at(end);
            Some(letter)
        })
    }

    pub fn len(&self) -> usize {
        if self.0.is_ascii() { self.0.len() } else { self.clusters().count() }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The word as its letters are matched, with as many letters as it has.
    pub fn spelling(&self, accents: Accents) -> Cow<'_, Self> {
        if self.0.is_ascii() {
            return Cow::Borrowed(self);
        }
        Cow::Owned(Self(matching::spelling(&self.0, accents)))
    }
}

impl FromIterator<Letter> for Word {
    fn from_iter<T: IntoIterator<Item = Letter>>(letters: T) -> Self {
        Self(letters.into_iter().map(|letter| letter.0).collect())
    }
}

/// How many letters `text` has, if it is a word. For most text this is far quicker than making one.
pub fn word_length(text: &str) -> Option<usize> {
    let length = if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        Some(text.len())
    } else if text.chars().all(is_simple) {
        Some(text.chars().count())
    } else {
        Word::new(text).ok().map(|word| word.len())
    };
    length.filter(|&length| length > 0)
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '`' | '´' | '‘' | '’' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ʾ' | 'ʿ')
}

/// The common letters from Latin to Arabic, which are whole and tidy as they stand.
fn is_simple(c: char) -> bool {
    matches!(c, 'A'..='Z' | 'a'..='z' | 'À'..='Ö' | 'Ø'..='ö' | 'ø'..='ň' | 'Ŋ'..='ž')
        || matches!(c, 'Α'..='Ρ' | 'Σ'..='ώ' | 'Ѐ'..='ҁ' | 'Ա'..='Ֆ' | 'ա'..='ֆ')
        || matches!(c, '\u{5d0}'..='\u{5ea}' | '\u{621}'..='\u{63a}' | '\u{641}'..='\u{64a}')
}

fn is_letter(c: char) -> bool {
    is_simple(c) || c.is_alphabetic() && !is_apostrophe(c) && !is_combining_mark(c)
}

fn belongs(c: char) -> bool {
    is_letter(c) || is_combining_mark(c)
}

fn stray(text: &str) -> Option<char> {
    text.char_indices().find(|&(at, c)| !(is_letter(c) || at > 0 && belongs(c))).map(|(_, c)| c)
}

fn tidy(text: &str) -> Cow<'_, str> {
    if text.chars().all(is_simple) { text.into() } else { typesetting::as_read(text).into() }
}

impl fmt::Display for Letter {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl fmt::Display for Word {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

#[cfg(test)]
mod tests;
