//! The ways to tell which of some letters are the same. Someone who made words to fit may have
//! followed the customs of their language, or gone by the characters alone.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::{Accents, Language, Word, matching, stray, typesetting};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lettering {
    /// Ά is Α, ם is מ, and և is two letters.
    Customary(Language),
    /// Each character is a letter of its own, in either case.
    ByCapital,
    /// And so is each of two small letters with one capital, such as σ and ς.
    ByForm,
}

impl Lettering {
    /// Each way to read `text`, the likeliest first.
    pub fn all(text: &str) -> Vec<Self> {
        // A Turkish name may stand among words that pair i with I.
        let languages = [Language::of(text), Language::Other].map(Self::Customary);
        let mut all = [languages, [Self::ByCapital, Self::ByForm]].concat();
        all.dedup();
        all
    }

    /// `text` as a word, or the first character in it that is no letter.
    pub fn word(self, text: &str) -> Result<Word, char> {
        if let Self::Customary(language) = self {
            return Word::in_language(language, text);
        }
        let plain = typesetting::as_written(text);
        stray(&plain).map_or_else(|| Ok(self.capitals(&plain)), Err)
    }

    /// The word as its letters are matched.
    pub fn spelling(self, word: &Word, accents: Accents) -> Cow<'_, Word> {
        match (self, accents) {
            (Self::Customary(_), _) => word.spelling(accents),
            (_, Accents::Kept) => Cow::Borrowed(word),
            (_, Accents::Folded) => Cow::Owned(self.capitals(&matching::folded(&word.0))),
        }
    }

    /// One character for one, so that ß stays a single letter and ı apart from i.
    fn capitals(self, letters: &str) -> Word {
        let capital = |c: char| {
            let mut capitals = c.to_uppercase();
            match (c, capitals.next(), capitals.next()) {
                ('ẞ', ..) => 'ß',
                ('ı', ..) => c,
                (_, Some(capital), None)
                    if self == Self::ByCapital || capital.to_lowercase().eq([c]) =>
                {
                    capital
                }
                _ => c,
            }
        };
        Word(letters.chars().map(capital).nfc().collect())
    }
}
