//! What the program says as magician in the pair trick.

use crate::core::cards::Card;
use crate::core::pairs::Layout;
use crate::core::pairs::spread::Spread;
use crate::core::random::Seed;
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::page::picture::Picture;
use crate::render::perform::opening;

pub const PATTER: &str = "I pass my hand over the table, and pick these up.";

pub fn pairs_and_grid(layout: &Layout, spread: &Spread) -> (Page, Question) {
    let mut page = Page::default();
    let noun = super::noun(layout);
    page.title(format!("Pick one of these {noun}s and remember its cards. Do not tell me which."));
    page.picture(Picture::groups(&spread.groups, &[]));
    page.heading("Now I gather them up, and lay them out all mixed.");
    page.picture(Picture::grid(&spread.grid, &[]));
    page.gap();
    let form = format!(
        "the rows, from 1 to {}, like 1 and 2; just one if your cards share a row",
        layout.rows
    );
    (page, Question::new("Which row or rows hold your cards?", form))
}

pub fn picked_from_grid(seed: Seed, spread: &Spread, cards: &[Card]) -> Page {
    let mut page = opening(PATTER, seed);
    page.picture(Picture::grid(&spread.grid, cards));
    page
}

pub fn how_i_laid(page: &mut Page, layout: &Layout) {
    page.heading("What I did");
    page.indented(format!(
        "I laid each {} in cells with the same mark ({}). No two marks lie in the same rows.",
        super::noun(layout),
        super::pattern(layout)
    ));
    page.picture(super::grid(layout, &[]));
}
