//! A sheet on paper: a poker-size card, or a handout with that card to cut out.

mod accents;
mod canvas;
mod card;
mod columns;
mod drawing;
mod file;
mod flow;
mod font;
mod handout;
mod passages;
mod scripts;
mod tables;
#[cfg(test)]
mod tests;

pub use scripts::GlyphError;

use super::page;
use super::sheet::{Sheet, Surface};
use handout::handout;

/// In points.
const A4: (f32, f32) = (595.276, 841.89);
const LETTER: (f32, f32) = (612.0, 792.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    Card,
    A4,
    Letter,
}

/// Whether the text has type, or needs none since no PDF is being made.
pub fn can_print(text: &str) -> bool {
    !page::is_on_paper()
        || scripts::as_seen(text).is_ok_and(|seen| seen.chars().all(font::has_glyph))
}

pub fn render(sheet: &dyn Sheet, paper: Paper) -> Result<Vec<u8>, GlyphError> {
    let (size, pages) = page::on_paper(|| match paper {
        Paper::Card => (canvas::CARD, card::sides(sheet)),
        Paper::A4 => (A4, handout(sheet, A4)),
        Paper::Letter => (LETTER, handout(sheet, LETTER)),
    });
    file::write(&sheet.document(Surface::Card).set_up, size, &pages)
}
