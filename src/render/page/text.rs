//! A sentence as spans. Wording builds its sentences with `format!`, so a span travels inside one
//! between marks, and is read back when the sentence is put on a page. The marks are Unicode's
//! noncharacters, which are kept for such use, and which `defused` lets no user's text hold.

use std::fmt::Display;

use unicode_bidi::{BidiClass, bidi_class};

use crate::core::cards::Card;
use crate::render::cards::{self, Faces};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Plain,
    Strong,
    Accent,
    Good,
    Bad,
    /// To be said aloud.
    Spoken,
    /// To be done unseen.
    Secret,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Content {
    Words(String),
    /// A user's own text, which has a direction of its own.
    Own(String),
    Card(Card),
    /// The back of one.
    Back,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Span {
    pub tone: Tone,
    pub content: Content,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Text {
    pub spans: Vec<Span>,
}

const TONES: [(char, Tone); 6] = [
    ('\u{fdd0}', Tone::Strong),
    ('\u{fdd1}', Tone::Accent),
    ('\u{fdd2}', Tone::Good),
    ('\u{fdd3}', Tone::Bad),
    ('\u{fdd4}', Tone::Spoken),
    ('\u{fdd5}', Tone::Secret),
];
const END_OF_TONE: char = '\u{fde0}';
const OWN: char = '\u{fde1}';
const END_OF_OWN: char = '\u{fde2}';
const CARD: char = '\u{fde3}';
const END_OF_CARD: char = '\u{fde4}';
pub const BACK: char = '\u{fde5}';

pub fn is_mark(c: char) -> bool {
    matches!(c, '\u{fdd0}'..='\u{fdef}')
}

pub fn toned(tone: Tone, text: impl Display) -> String {
    match TONES.iter().find(|(_, known)| *known == tone) {
        Some((mark, _)) => format!("{mark}{text}{END_OF_TONE}"),
        None => text.to_string(),
    }
}

/// Text that runs wholly from the left, as ours does, needs no span of its own.
pub fn has_own_direction(text: &str) -> bool {
    text.contains(|c| matches!(bidi_class(c), BidiClass::R | BidiClass::AL))
}

pub fn own(text: &str) -> String {
    format!("{OWN}{text}{END_OF_OWN}")
}

pub fn face(card: Card) -> String {
    format!("{CARD}{}{END_OF_CARD}", Faces::Symbols.plain(card))
}

/// A sentence as data, which has no spans.
pub fn plain(sentence: &str) -> String {
    Text::from(sentence).plain(Faces::Ascii)
}

impl<Sentence: AsRef<str>> From<Sentence> for Text {
    fn from(sentence: Sentence) -> Self {
        let mut spans = Vec::new();
        let mut tones = Vec::new();
        for piece in sentence.as_ref().split_inclusive(is_mark) {
            let words = piece.trim_end_matches(is_mark);
            let mark = piece[words.len()..].chars().next();
            let content = match (mark, cards::named(words)) {
                (Some(END_OF_OWN), _) => Content::Own(words.to_owned()),
                (Some(END_OF_CARD), Some(card)) => Content::Card(card),
                _ => Content::Words(words.to_owned()),
            };
            let tone = tones.last().copied().unwrap_or(Tone::Plain);
            spans.extend((!words.is_empty()).then_some(Span { tone, content }));
            spans.extend((mark == Some(BACK)).then_some(Span { tone, content: Content::Back }));
            if mark == Some(END_OF_TONE) {
                tones.pop();
            }
            tones.extend(TONES.iter().find(|tone| Some(tone.0) == mark).map(|tone| tone.1));
        }
        Self { spans }
    }
}

impl Content {
    pub fn plain(&self, faces: Faces) -> String {
        match self {
            Self::Words(words) | Self::Own(words) => words.clone(),
            Self::Card(card) => faces.plain(*card),
            Self::Back => if faces == Faces::Ascii { "#" } else { "▒" }.to_owned(),
        }
    }
}

impl Text {
    pub fn is_empty(&self) -> bool {
        self.spans.is_empty()
    }

    pub fn plain(&self, faces: Faces) -> String {
        self.spans.iter().map(|span| span.content.plain(faces)).collect()
    }

    /// With this tone wherever it has none.
    pub fn in_tone(&self, tone: Tone) -> Self {
        let mut text = self.clone();
        let plain = text.spans.iter_mut().filter(|span| span.tone == Tone::Plain);
        plain.for_each(|span| span.tone = tone);
        text
    }

    /// Parted at its line breaks, and so that what is spoken stands alone.
    pub fn lines(&self) -> Vec<Self> {
        let is_spoken = |span: &Span| span.tone == Tone::Spoken;
        let mut lines = Vec::new();
        for alike in self.spans.chunk_by(|one, next| is_spoken(one) == is_spoken(next)) {
            let mut line = Self::default();
            for span in alike {
                let Content::Words(words) = &span.content else {
                    line.spans.push(span.clone());
                    continue;
                };
                for (index, words) in words.split('\n').enumerate() {
                    lines.extend((index > 0).then(|| std::mem::take(&mut line)));
                    let content = Content::Words(words.to_owned());
                    line.spans.extend((!words.is_empty()).then_some(Span { content, ..*span }));
                }
            }
            lines.push(line);
        }
        lines.retain(|line| !line.plain(Faces::Ascii).trim().is_empty());
        lines
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::cards::Suit;

    #[test]
    fn spans_come_back_out_of_a_sentence() {
        let queen = Card::Playing(12, Suit::Hearts);
        let said = toned(Tone::Spoken, format!("Say {}", own("דנה, 2")));
        let sentence = format!("Show {}. {said} now.", face(queen));
        let words = |words: &str| Content::Words(words.to_owned());
        let spans = Text::from(&sentence).spans.into_iter().map(|span| (span.tone, span.content));
        let wanted = [
            (Tone::Plain, words("Show ")),
            (Tone::Plain, Content::Card(queen)),
            (Tone::Plain, words(". ")),
            (Tone::Spoken, words("Say ")),
            (Tone::Spoken, Content::Own("דנה, 2".to_owned())),
            (Tone::Plain, words(" now.")),
        ];
        assert_eq!(Vec::from_iter(spans), wanted);
        assert_eq!(plain(&sentence), "Show QH. Say דנה, 2 now.");
        assert_eq!(Text::from(sentence).lines().len(), 3);
    }
}
