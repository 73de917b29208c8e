//! Where a combining accent goes. The font draws each for a small letter of middling width, so it
//! is moved by the boxes round the outlines. Lengths are thousandths of the type size, and y is up.

use pdf_writer::Rect;
use unicode_normalization::char::canonical_combining_class;

const SMALL_LETTER_HEIGHT: f32 = 547.0;
const GAP: f32 = 50.0;

/// A letter, and how far up and down its accents reach so far.
pub struct Cluster {
    letter: Rect,
    top: f32,
    bottom: f32,
}

impl Cluster {
    /// Both `letter` and the accents are measured from where the letter leaves the pen.
    pub fn new(letter: Rect) -> Self {
        Self { letter, top: letter.y2, bottom: letter.y1 }
    }

    /// How far right and up to move `accent`, whose outline is within `ink`.
    pub fn add(&mut self, accent: char, ink: Rect) -> (f32, f32) {
        // The classes are in Unicode Standard Annex 44, table 15. Below 200 they are one script's.
        let class = canonical_combining_class(accent);
        let centre = match class {
            19 | 25 | 218 | 228 => self.letter.x1,
            24 | 216 | 222 | 232 => self.letter.x2,
            // Spans this letter and the next.
            233 | 234 => 0.0,
            _ => f32::midpoint(self.letter.x1, self.letter.x2),
        };
        let middle = f32::midpoint(ink.y1, ink.y2);
        let up = match class {
            // A cedilla, an ogonek or a horn is joined to its letter.
            202 => self.letter.y1.min(0.0),
            216 => self.letter.y2 - SMALL_LETTER_HEIGHT,
            _ if middle > SMALL_LETTER_HEIGHT => self.top + GAP - ink.y1,
            _ if middle < 0.0 => self.bottom - GAP - ink.y2,
            _ => f32::midpoint(self.letter.y1, self.letter.y2) - middle,
        };
        self.top = self.top.max(ink.y2 + up);
        self.bottom = self.bottom.min(ink.y1 + up);
        (centre - f32::midpoint(ink.x1, ink.x2), up)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn accents_are_centred_on_a_wide_capital_and_stack_away_from_it() {
        let mut cluster = Cluster::new(Rect::new(-900.0, 0.0, -100.0, 729.0));
        let [above, below] = [600.0, -200.0].map(|y| Rect::new(-350.0, y, -150.0, y + 100.0));
        assert_eq!(cluster.add('\u{304}', above), (-250.0, 179.0));
        assert_eq!(cluster.add('\u{323}', below), (-250.0, 50.0));
        assert_eq!(cluster.add('\u{301}', above), (-250.0, 329.0));
    }
}
