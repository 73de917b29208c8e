//! DejaVu Sans, and how wide a text is in it.

use std::sync::LazyLock;

use ttf_parser::{Face, GlyphId};

/// Glyphs are measured in thousandths of the type size.
pub const EM: f32 = 1000.0;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Typeface {
    Regular,
    Bold,
    Italic,
    Mono,
}

static FACES: LazyLock<[Face; 4]> = LazyLock::new(|| {
    [
        dejavu::sans_condensed::regular(),
        dejavu::sans_condensed::bold(),
        dejavu::sans_condensed::oblique(),
        dejavu::sans_mono::regular(),
    ]
    .map(|data| Face::parse(data, 0).expect("the built-in font is well formed"))
});

/// A page is measured many times over, as sizes of type are tried.
static ASCII_ADVANCES: LazyLock<[Vec<f32>; 4]> = LazyLock::new(|| {
    [Typeface::Regular, Typeface::Bold, Typeface::Italic, Typeface::Mono]
        .map(|typeface| ('\0'..='~').map(|c| typeface.advance_of(c)).collect())
});

/// Marks of direction, joiners, soft hyphens and the like, which take no type and no room: the
/// default ignorable code points of Unicode's DerivedCoreProperties.txt, but for Asian fillers.
pub fn is_invisible(c: char) -> bool {
    matches!(c,
        '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{180b}'..='\u{180f}' | '\u{200b}'..='\u{200f}'
        | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
        | '\u{e0000}'..='\u{e0fff}')
}

impl Typeface {
    pub fn face(self) -> &'static Face<'static> {
        &FACES[self as usize]
    }

    pub fn has(self, text: &str) -> bool {
        text.chars().all(|c| is_invisible(c) || self.face().glyph_index(c).is_some())
    }

    pub fn scaled(self, font_units: impl Into<f32>) -> f32 {
        font_units.into() * EM / f32::from(self.face().units_per_em())
    }

    pub fn advance(self, glyph: GlyphId) -> f32 {
        self.scaled(self.face().glyph_hor_advance(glyph).unwrap_or(0))
    }

    fn advance_of(self, c: char) -> f32 {
        let glyph = self.face().glyph_index(c).filter(|_| !is_invisible(c));
        glyph.map_or(0.0, |glyph| self.advance(glyph))
    }

    /// In multiples of the type size.
    pub fn width(self, text: &str) -> f32 {
        let ascii = &ASCII_ADVANCES[self as usize];
        let advance = |c| ascii.get(c as usize).copied().unwrap_or_else(|| self.advance_of(c));
        text.chars().map(advance).sum::<f32>() / EM
    }
}
