//! A sheet on paper: a poker-size card, or a handout with that card to cut out.

mod accents;
mod blocks;
mod book;
mod card;
mod columns;
mod file;
mod flow;
mod font;
mod handout;
mod prose;
mod scripts;
mod tables;
#[cfg(test)]
mod tests;

pub use book::book;
use handout::handout;
pub use scripts::GlyphError;

use super::drawing::typeface::Typeface;
use crate::render::cards::Faces;
use crate::render::page::text::plain;
use crate::render::sheet::{Sheet, Surface};

/// In points.
const A4: (f32, f32) = (595.276, 841.89);
const LETTER: (f32, f32) = (612.0, 792.0);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    Card,
    A4,
    Letter,
}

pub fn can_print(sentence: &str) -> bool {
    scripts::as_seen(&plain(sentence)).is_ok_and(|seen| Typeface::Regular.has(&seen))
}

pub fn render(sheet: &dyn Sheet, paper: Paper) -> Result<Vec<u8>, GlyphError> {
    let card = sheet.page(Surface::Card);
    let (size, pages) = match paper {
        Paper::Card => (flow::CARD, card::sides(&card)),
        Paper::A4 => (A4, handout(sheet, A4)),
        Paper::Letter => (LETTER, handout(sheet, LETTER)),
    };
    file::write(&card.subtitle().plain(Faces::Symbols), size, &pages)
}
