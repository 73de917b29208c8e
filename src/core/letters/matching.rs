//! Which printed letters count as the same one.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Accents {
    /// An accented letter is a letter of its own.
    Kept,
    Folded,
}

pub fn spelling(word: &str, accents: Accents) -> String {
    let mut spelling = String::with_capacity(word.len());
    for c in word.chars() {
        let is_stress = matches!(c, '\u{300}' | '\u{301}') && spelling.ends_with(is_cyrillic);
        if !is_stress && !is_vowel_point(c) {
            spelling.push(usual_form(c));
        }
    }
    if accents == Accents::Folded { folded(&spelling) } else { spelling }
}

pub fn folded(word: &str) -> String {
    let mut folded = String::with_capacity(word.len());
    word.chars().for_each(|c| fold(c, &mut folded));
    folded.nfc().collect()
}

/// One letter to those who write it, whose shape depends on its neighbours or on the keyboard.
fn usual_form(c: char) -> char {
    const FORMS: [(char, char); 13] = [
        ('Ϊ', 'Ι'),
        ('Ϋ', 'Υ'),
        // Cyrillic, where Unicode joins these two to a stress mark.
        ('Ѐ', 'Е'),
        ('Ѝ', 'И'),
        // Romanian, where a cedilla often stands for the comma.
        ('Ț', 'Ţ'),
        ('Ș', 'Ş'),
        // Hebrew, at the end of a word.
        ('\u{5da}', '\u{5db}'),
        ('\u{5dd}', '\u{5de}'),
        ('\u{5df}', '\u{5e0}'),
        ('\u{5e3}', '\u{5e4}'),
        ('\u{5e5}', '\u{5e6}'),
        // Kaf and yeh from a Persian keyboard.
        ('\u{6a9}', '\u{643}'),
        ('\u{6cc}', '\u{64a}'),
    ];
    FORMS.iter().find(|&&(form, _)| form == c).map_or(c, |&(_, usual)| usual)
}

fn fold(c: char, spelling: &mut String) {
    match c {
        // A letter of its own to a Russian reader, though Unicode builds it from И.
        'Й' => spelling.push(c),
        // Strokes and dots that Unicode does not treat as marks.
        'Ł' => spelling.push('L'),
        'Ø' => spelling.push('O'),
        'Đ' => spelling.push('D'),
        'Ħ' => spelling.push('H'),
        'ı' => spelling.push('I'),
        _ => spelling.extend([c].into_iter().nfd().filter(|&c| !is_accent(c))),
    }
}

fn is_cyrillic(c: char) -> bool {
    matches!(c, 'Ѐ'..='ӿ')
}

/// In Hebrew and Arabic, where they are a help to the reader and mostly left out.
fn is_vowel_point(c: char) -> bool {
    matches!(c, '\u{591}'..='\u{5c7}' | '\u{64b}'..='\u{652}' | '\u{670}')
}

/// The vowel signs of Indic scripts are part of the spelling, and stay.
fn is_accent(c: char) -> bool {
    is_combining_mark(c) && matches!(c, '\u{300}'..='\u{6ff}')
}
