//! What the program asks, as magician, before it deals.

use crate::render::dialogue::Question;
use crate::render::page::Page;

pub fn ask_for_goal(cards: u64) -> (Page, Question) {
    let prompt = format!("Give me a number from 1 to {cards}, or your name:");
    let form = format!("a number from 1 to {cards}, or a name of up to {cards} letters");
    let page = Page::titled("You will think of a card, and I will make it turn up where you say.");
    (page, Question::new(prompt, form))
}
