//! Letters as a reader sees them, in any script: one card each, whatever their case or encoding.

use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

/// A capital letter with its marks, composed.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Letter(String);

/// Letters only.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Word(String);

impl Word {
    /// The letters of `text`, with everything else left out.
    pub fn from_letters_of(text: &str) -> Self {
        let plain = tidy(text);
        let letters = plain.graphemes(true).filter(|cluster| cluster.starts_with(is_letter));
        Self(letters.flat_map(str::chars).filter(|&c| belongs(c)).map(capital).nfc().collect())
    }

    /// `text` as a word, or the first character in it that is no letter.
    pub fn new(text: &str) -> Result<Self, char> {
        if text.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return Ok(Self(text.to_ascii_uppercase()));
        }
        let plain = tidy(text);
        let stray =
            plain.chars().enumerate().find(|&(at, c)| !(is_letter(c) || at > 0 && belongs(c)));
        match stray {
            Some((_, stray)) => Err(stray),
            None => Ok(Self(plain.chars().map(capital).nfc().collect())),
        }
    }

    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.clusters().into_iter().map(|letter| Letter(letter.to_owned()))
    }

    /// The letters, borrowed, for work on whole word lists.
    pub fn clusters(&self) -> Vec<&str> {
        if self.0.is_ascii() {
            return (0..self.0.len()).map(|at| &self.0[at..=at]).collect();
        }
        self.0.graphemes(true).collect()
    }

    pub fn len(&self) -> usize {
        if self.0.is_ascii() { self.0.len() } else { self.clusters().len() }
    }

    /// The word without its accents.
    pub fn folded(&self) -> Self {
        let mut folded = String::new();
        for c in self.0.chars() {
            match c {
                // A letter of its own to a Russian reader, though Unicode builds it from И.
                'Й' => folded.push(c),
                // Strokes and dots that Unicode does not treat as marks.
                'Ł' => folded.push('L'),
                'Ø' => folded.push('O'),
                'Đ' => folded.push('D'),
                'Ħ' => folded.push('H'),
                'ı' => folded.push('I'),
                _ => folded.extend([c].into_iter().nfd().filter(|&c| !is_accent(c)).map(capital)),
            }
        }
        Self(folded.nfc().collect())
    }
}

/// A quick test that rules out most of a word list before the slow work of making words.
pub fn may_have_length(text: &str, letters: usize) -> bool {
    let is_one_letter = |c| matches!(c, '\0'..='\x7f' | 'À'..='ɏ' | 'Ά'..='ҁ');
    if text.is_ascii() {
        text.len() == letters
    } else {
        text.chars().count() == letters || !text.chars().all(is_one_letter)
    }
}

pub fn is_apostrophe(c: char) -> bool {
    matches!(c, '\'' | '`' | '´' | '‘' | '’' | 'ʹ' | 'ʻ' | 'ʼ' | 'ʽ' | 'ʾ' | 'ʿ')
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() && !is_apostrophe(c) && !is_combining_mark(c)
}

fn belongs(c: char) -> bool {
    is_letter(c) || is_combining_mark(c)
}

/// Latin, Greek and Cyrillic accents, and Hebrew and Arabic vowel points. The vowel signs of Indic
/// scripts are part of the spelling and stay.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && matches!(c, '\u{300}'..='\u{6ff}')
}

/// Composes `text`, and undoes what pasting brings along: ligatures, wide forms, invisible hints.
fn tidy(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            'ﬀ'..='ﬆ' | 'Ａ'..='ｚ' => plain.extend([c].into_iter().nfkc()),
            '\u{ad}'
            | '\u{200b}'..='\u{200f}'
            | '\u{2060}'
            | '\u{fe00}'..='\u{fe0f}'
            | '\u{feff}' => {}
            _ => plain.push(c),
        }
    }
    plain.nfc().collect()
}

/// One character for one, so that ß stays a single letter and Turkish ı apart from i.
fn capital(c: char) -> char {
    let mut upper = c.to_uppercase();
    match (c, upper.next(), upper.next()) {
        ('ẞ', ..) => 'ß',
        (_, Some(upper), None) if c != 'ı' => upper,
        _ => c,
    }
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
mod tests {
    use super::*;

    #[test]
    fn only_letters_take_a_card() {
        for (text, letters, count) in [
            ("Rose-Mary O’Neil", "ROSEMARYONEIL", 13),
            ("Zoe\u{308} Haʻi", "ZOËHAI", 6),
            ("Straße STRAẞE", "STRAßESTRAßE", 12),
            ("Андре\u{438}\u{306}", "АНДРЕЙ", 6),
            ("ﬁ\u{ad}ｎ\u{1b}2 \u{301}", "FIN", 3),
            ("राम", "राम", 2),
            ("kız", "KıZ", 3),
        ] {
            let word = Word::from_letters_of(text);
            assert_eq!((word.to_string().as_str(), word.len()), (letters, count));
        }
    }

    #[test]
    fn a_word_holds_nothing_but_letters() {
        assert_eq!(Word::new("e\u{301}t\u{e9}"), Ok(Word("ÉTÉ".into())));
        assert_eq!(Word::new("राम"), Ok(Word("राम".into())));
        assert_eq!([Word::new("it's"), Word::new("b4")], [Err('\''), Err('4')]);
        assert_eq!(Word::new("\u{301}a"), Err('\u{301}'));
        assert_eq!(Word::new("\u{feff}a\u{ad}b"), Word::new("ab"));
    }

    #[test]
    fn the_quick_test_of_length_rules_out_only_what_it_is_sure_of() {
        let may = |text| may_have_length(text, 3);
        assert_eq!(["tee", "été", "мир", "e\u{301}te\u{301}", "ﬁt"].map(may), [true; 5]);
        assert_eq!(["tree", "étés", "мы"].map(may), [false; 3]);
    }

    #[test]
    fn folding_removes_accents_but_not_spelling() {
        let folded = |text| Word::new(text).unwrap().folded().to_string();
        assert_eq!(folded("ŁódźøđħıİßΐЁЙ"), "LODZODHIIßΙЕЙ");
        assert_eq!(folded("रामが한"), "रामが한");
    }
}
