//! What the program says as magician to a crowd.

use crate::core::cards::Card;
use crate::core::crowd::Answer;
use crate::core::random::Seed;
use crate::render::page::Page;
use crate::render::page::picture::Picture;
use crate::render::perform::opening;
use crate::render::phrase::joined;

pub const PATTER: &str = "I pass my hand over the table, and stop here.";

pub fn picked_from_piles(seed: Seed, piles: &[Vec<Card>], cards: &[Card]) -> Page {
    let mut page = opening(PATTER, seed);
    page.picture(Picture::dealt(piles, None, cards));
    page
}

pub fn what_i_heard(page: &mut Page, answers: &[Answer]) {
    page.heading("What I did");
    let each = answers.iter().map(|answer| super::meaning(answer) + ".");
    page.indented(format!("I always stacked the piles in order. {}", joined(each, " ")));
}
