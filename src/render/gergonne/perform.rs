//! What the program asks, as magician, before it deals.

use crate::core::fault::Fault;
use crate::core::gergonne::reach::GoalError;
use crate::render::dialogue::{Objection, Question};
use crate::render::page::Page;
use crate::render::phrase::count;

pub fn ask_for_goal(cards: u64) -> (Page, Question) {
    let prompt = format!("Give me a number from 1 to {cards}, or your name:");
    let form = format!("a number from 1 to {cards}, or a name of up to {cards} letters");
    let page = Page::titled("You will think of a card, and I will make it turn up where you say.");
    (page, Question::new(prompt, form))
}

impl From<Fault<GoalError>> for Objection {
    fn from(fault: Fault<GoalError>) -> Self {
        Self(match fault {
            Fault::Bounds(fault) => format!("I have {}.", count(*fault.allowed.end(), "card")),
            _ => "This set-up cannot reach that one.".to_owned(),
        })
    }
}
