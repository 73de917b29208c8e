//! A page as a list of marks, measured in points from its top left corner.

use textwrap::core::Fragment;
use textwrap::wrap_algorithms::wrap_first_fit;
use unicode_segmentation::UnicodeSegmentation;

use super::font::Typeface;
use crate::render::phrase::when;

/// 63.5 × 88.9 mm.
pub const CARD: (f32, f32) = (180.0, 252.0);
/// Nothing is ever set smaller than this.
pub const SMALLEST_TYPE: f32 = 7.0;
/// Allowed for when a measured length is compared with itself.
pub const ROUNDING: f32 = 0.01;

/// Whether `width` is that of a page, and not of a card.
pub fn is_roomy(width: f32) -> bool {
    width > CARD.0
}

#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const GREY: Self = Self([90, 90, 90]);
    pub const STRIPE: Self = Self([234, 232, 228]);
    pub const ACCENT: Self = Self([140, 20, 36]);
}

#[derive(Clone, Copy)]
pub struct Ink {
    pub size: f32,
    pub typeface: Typeface,
    pub colour: Colour,
}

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

    /// `text` in lines no wider than `rooms`, of which the last serves for all further lines. A
    /// word is broken only if it fills a line by itself.
    pub fn wrap(self, text: &str, rooms: &[f32]) -> Vec<String> {
        let room = rooms[rooms.len() - 1];
        let piece = |text, gap: &str| Piece { text, width: self.width(text), gap: self.width(gap) };
        let mut pieces = Vec::new();
        for word in text.split(' ') {
            if self.width(word) > room {
                pieces.extend(word.graphemes(true).map(|letter| piece(letter, "")));
                pieces.push(piece("", " "));
            } else {
                pieces.push(piece(word, " "));
            }
        }
        let spaced = |piece: &Piece| format!("{}{}", piece.text, when(piece.gap > 0.0, " "));
        let rooms: Vec<_> = rooms.iter().copied().map(f64::from).collect();
        let lines = wrap_first_fit(&pieces, &rooms).into_iter();
        lines.map(|line| line.iter().map(spaced).collect::<String>().trim().to_owned()).collect()
    }
}

/// Text that stays on one line, measured with the gap after it.
#[derive(Debug)]
struct Piece<'a> {
    text: &'a str,
    width: f32,
    gap: f32,
}

impl Fragment for Piece<'_> {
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

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone)]
pub enum Mark {
    /// `y` is the baseline.
    Text {
        x: f32,
        y: f32,
        text: String,
        ink: Ink,
    },
    Box {
        rect: Rect,
        radius: f32,
        fill: Colour,
        outlined: bool,
    },
    Line(Vec<(f32, f32)>),
    /// Another page's marks, moved right and down.
    Inset {
        x: f32,
        y: f32,
        canvas: Canvas,
    },
}

#[derive(Clone, Default)]
pub struct Canvas(pub Vec<Mark>);

impl Canvas {
    /// Text that starts at `x`, with its capitals centred on `middle`.
    pub fn text(&mut self, x: f32, middle: f32, text: &str, ink: Ink) {
        const HALF_CAPITAL: f32 = 0.365;
        if !text.is_empty() {
            self.0.push(Mark::Text {
                x,
                y: middle + ink.size * HALF_CAPITAL,
                text: text.to_owned(),
                ink,
            });
        }
    }

    pub fn centred(&mut self, x: f32, middle: f32, text: &str, ink: Ink) {
        self.text(x - ink.width(text) / 2.0, middle, text, ink);
    }

    pub fn shade(&mut self, rect: Rect, fill: Colour) {
        self.0.push(Mark::Box { rect, radius: 0.0, fill, outlined: false });
    }

    pub fn card(&mut self, rect: Rect, fill: Colour) {
        self.0.push(Mark::Box { rect, radius: 2.5, fill, outlined: true });
    }

    pub fn line(&mut self, points: &[(f32, f32)]) {
        self.0.push(Mark::Line(points.to_vec()));
    }
}
