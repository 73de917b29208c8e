//! Words in capitals, as their readers expect them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// As far as it decides which capital goes with a small letter, or how familiar a word is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Language {
    Other,
    English,
    /// And Azerbaijani: i goes with İ, and ı with I.
    Turkish,
}

impl Language {
    /// Of composed text. A few Turkish names do not make a long one Turkish.
    pub fn of(text: &str) -> Self {
        if text.is_ascii() {
            return Self::Other;
        }
        // The last is İ as programs put it in small letters.
        let own = ["ı", "İ", "ğ", "Ğ", "i\u{307}"].into_iter().filter(|own| text.contains(own));
        let own: usize = own.map(|own| text.matches(own).count()).sum();
        let is_turkish = own > 0 && 10 * own >= text.matches(['i', 'I']).count();
        if is_turkish { Self::Turkish } else { Self::Other }
    }

    /// A capital for each of the composed `letters`.
    pub(super) fn capitals(self, letters: &str) -> String {
        let mut capitals = String::with_capacity(letters.len());
        for c in letters.chars() {
            match (self, c) {
                (Self::Turkish, 'i') => capitals.push('İ'),
                (_, '\u{307}') if capitals.ends_with('İ') => {}
                // Their capitals would be two letters, or another letter's.
                (Self::Other | Self::English, 'ı') | (_, 'ß' | 'ŉ' | 'ẚ') => capitals.push(c),
                (_, 'ẞ') => capitals.push('ß'),
                // Georgian is written without capitals, though Unicode has some for headlines.
                (_, 'ა'..='ჿ' | 'Ა'..='Ჿ') => capitals.extend(c.to_lowercase()),
                // Greek capitals keep only the diaeresis.
                (_, 'Ά'..='ώ' | 'ἀ'..='ῼ') => {
                    let kept = |&c: &char| !is_combining_mark(c) || c == '\u{308}';
                    capitals
                        .extend([c].into_iter().nfd().filter(kept).flat_map(char::to_uppercase));
                }
                _ => capitals.extend(c.to_uppercase()),
            }
        }
        if capitals.contains(is_combining_mark) { capitals.nfc().collect() } else { capitals }
    }
}
