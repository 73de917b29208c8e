//! Type of a size and a colour, and a text set in it, line by line.

use std::ops::Range;

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_bidi::{Direction, get_base_direction};
use unicode_segmentation::UnicodeSegmentation;

use super::typeface::Typeface;
use crate::render::cards::{Faces, is_red};
use crate::render::page::text::{Content, Span, Text, Tone};

/// Nothing is ever set smaller than this.
pub const SMALLEST_TYPE: f32 = 7.0;
/// One of these opens each run of a user's text, to say that it goes from the left or the right.
pub const ISOLATES: [char; 2] = ['\u{2066}', '\u{2067}'];

#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const GREY: Self = Self([90, 90, 90]);
    pub const STRIPE: Self = Self([234, 232, 228]);
    pub const ACCENT: Self = Self([140, 20, 36]);
    pub const RED: Self = Self([205, 20, 30]);
    pub const BLUE: Self = Self([30, 70, 140]);
    pub const PURPLE: Self = Self([85, 35, 110]);
    pub const GOLD: Self = Self([255, 205, 60]);
}

#[derive(Clone, Copy)]
pub struct Ink {
    pub size: f32,
    pub typeface: Typeface,
    pub colour: Colour,
}

/// Runs of text on one line, each with its distance from the left.
pub type Line = Vec<(f32, String, Ink)>;

impl Ink {
    pub fn plain(size: f32) -> Self {
        Self { size, typeface: Typeface::Regular, colour: Colour::BLACK }
    }

    pub fn monospaced(size: f32) -> Self {
        Self { typeface: Typeface::Mono, ..Self::plain(size) }
    }

    pub fn bold(self) -> Self {
        Self { typeface: Typeface::Bold, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.typeface.width(text) * self.size
    }

    pub fn leading(self) -> f32 {
        // The fullest cards need every line that the smallest type can give.
        match self.size {
            ..=SMALLEST_TYPE => self.size * 1.07,
            ..=8.0 => self.size * 1.17,
            _ => self.size * 1.28,
        }
    }

    fn of(self, span: &Span) -> Self {
        let ink = match span.tone {
            Tone::Plain => self,
            Tone::Strong => self.bold(),
            Tone::Accent | Tone::Good | Tone::Bad => self.bold().coloured(Colour::ACCENT),
            Tone::Spoken => Self { typeface: Typeface::Italic, ..self }.coloured(Colour::BLUE),
            Tone::Secret => self.coloured(Colour::PURPLE),
        };
        match &span.content {
            Content::Card(card) if is_red(*card) => ink.coloured(Colour::RED),
            Content::Card(_) => ink.coloured(Colour::BLACK),
            // The upright face has the most scripts.
            words if !ink.typeface.has(&words.plain(Faces::Symbols)) => {
                Self { typeface: Typeface::Regular, ..ink }
            }
            _ => ink,
        }
    }

    /// `text` in lines no wider than `rooms`, of which the last serves for all further lines. A
    /// word is broken only if it fills a line by itself.
    pub fn wrap(self, text: &Text, rooms: &[f32]) -> Vec<Line> {
        let inked = Inked::new(text, self);
        let piece = |letters: Range<usize>, space: usize| Piece {
            width: inked.width(letters.clone()),
            gap: inked.width(letters.end..letters.end + space),
            letters,
        };
        let mut pieces = Vec::new();
        let mut start = 0;
        for word in inked.text.split(' ') {
            let end = start + word.len();
            if inked.width(start..end) > rooms[rooms.len() - 1] {
                let letters = word.grapheme_indices(true);
                pieces.extend(letters.map(|(at, it)| piece(start + at..start + at + it.len(), 0)));
                pieces.push(piece(end..end, 1));
            } else if !word.is_empty() {
                pieces.push(piece(start..end, 1));
            }
            start = end + 1;
        }
        let rooms = Vec::from_iter(rooms.iter().copied().map(f64::from));
        let letters = |line: &[Piece]| Some(line.first()?.letters.start..line.last()?.letters.end);
        let lines = wrap_first_fit(&pieces, &rooms).into_iter().filter_map(letters);
        lines.map(|letters| inked.line(letters)).collect()
    }
}

/// A text as one string, with the stretch, the ink and any isolate of each span.
struct Inked {
    text: String,
    spans: Vec<(Range<usize>, Ink, Option<char>)>,
}

impl Inked {
    fn new(spans: &Text, ink: Ink) -> Self {
        let mut inked = Self { text: String::new(), spans: Vec::new() };
        for span in &spans.spans {
            let start = inked.text.len();
            inked.text += &span.content.plain(Faces::Symbols);
            let isolate = match &span.content {
                Content::Own(own) => {
                    Some(ISOLATES[usize::from(get_base_direction(&own[..]) == Direction::Rtl)])
                }
                _ => None,
            };
            inked.spans.push((start..inked.text.len(), ink.of(span), isolate));
        }
        inked
    }

    fn runs(&self, letters: Range<usize>) -> impl Iterator<Item = (&str, Ink, Option<char>)> {
        let first = self.spans.partition_point(|span| span.0.end <= letters.start);
        let spans = self.spans[first..].iter().take_while(move |span| span.0.start < letters.end);
        spans.map(move |(span, ink, isolate)| {
            (&self.text[span.start.max(letters.start)..span.end.min(letters.end)], *ink, *isolate)
        })
    }

    fn width(&self, letters: Range<usize>) -> f32 {
        self.runs(letters).map(|(text, ink, _)| ink.width(text)).sum()
    }

    fn line(&self, letters: Range<usize>) -> Line {
        let mut x = 0.0;
        let run = |(text, ink, isolate): (&str, Ink, Option<char>)| {
            let run = (x, String::from_iter(isolate) + text, ink);
            x += ink.width(text);
            run
        };
        self.runs(letters).map(run).collect()
    }
}

/// Letters that stay on one line, measured with the gap after them.
#[derive(Debug)]
struct Piece {
    letters: Range<usize>,
    width: f32,
    gap: f32,
}

impl Fragment for Piece {
    fn width(&self) -> f64 {
        self.width.into()
    }

    fn whitespace_width(&self) -> f64 {
        self.gap.into()
    }

    fn penalty_width(&self) -> f64 {
        0.0
    }
}
