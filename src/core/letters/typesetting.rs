//! What only looks different in text: how it is encoded, and how it was set in type.

use std::borrow::Cow;

use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

/// The one form of all the texts that are canonically the same, such as é and e with an accent.
/// Users' text goes through it before anything looks at its characters.
pub fn composed(text: &str) -> Cow<'_, str> {
    // Nothing below U+0300 combines, and that is far quicker to see in a long list.
    let is_composed = text.bytes().fold(0, u8::max) < 0xcc;
    if is_composed || is_nfc_quick(text.chars()) == IsNormalized::Yes {
        return text.into();
    }
    text.nfc().collect::<String>().into()
}

/// Without what pasting brings along: invisible hints, and ligatures and wide forms of A to Z.
pub fn as_written(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {}
            '\u{fe00}'..='\u{fe0f}' => {}
            'ﬀ'..='ﬆ' | 'Ａ'..='ｚ' => plain.extend([c].into_iter().nfkc()),
            _ => plain.push(c),
        }
    }
    plain.nfc().collect()
}

/// And without anything else that a reader would not count as a letter of its own.
pub fn as_read(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            // Hints for joining, direction and variants.
            '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' => {}
            '\u{202a}'..='\u{202e}' | '\u{2061}'..='\u{2069}' => {}
            // The strokes that stretch a word in Arabic, N'Ko and Mongolian.
            '\u{640}' | '\u{7fa}' | '\u{180a}' => {}
            // The Armenian ligature, as it is spelled out today.
            'և' => plain.push_str("եվ"),
            // Other ligatures, the joined shapes of Arabic, and wide, narrow and fancy forms.
            'Ǆ'..='ǌ'
            | 'Ǳ'..='ǳ'
            | '\u{fb00}'..='\u{fdff}'
            | '\u{fe70}'..='\u{ff9f}'
            | '\u{1d400}'..='\u{1d7cb}' => plain.extend([c].into_iter().nfkc()),
            _ => plain.push(c),
        }
    }
    as_written(&plain)
}
