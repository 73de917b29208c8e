//! The words of a same-place exercise.

use crate::core::piles::PileTrick;
use crate::core::piles::practice::{Mistake, Round, Topic};
use crate::core::position::Pile;
use crate::render::dialogue::Question;
use crate::render::ending;
use crate::render::page::Page;
use crate::render::phrase::{self, count};
use crate::render::practice::{A_PLACE, how_far, table, where_to};

pub fn set_up(trick: &PileTrick) -> String {
    format!(
        "{}. Their pile goes {}.",
        phrase::set_up(&[trick.pass.dealing]),
        phrase::place(trick.pass)
    )
}

/// The hint for every question, and the lesson of every miss.
pub fn method(trick: &PileTrick) -> String {
    let place = phrase::place(trick.pass);
    let passes = count(trick.passes, "pass");
    // "In a row" keeps this true for a learner who has already put the pile elsewhere.
    format!(
        "It takes {passes} in a row with my pile {place}. Only then is my card sure to be {}.",
        ending::brief(trick.ending)
    )
}

pub fn gather(trick: &PileTrick, round: &Round) -> (Page, Question) {
    let piles = round.piles();
    let caption = format!("Pass {}. My card is in pile {}.", round.made.len() + 1, piles.named);
    (table(&piles, caption), where_to(piles.dealing).hinting(method(trick)))
}

pub fn again_or_stop(trick: &PileTrick) -> Question {
    Question::new("Gathered. Deal again, or stop (a, s)?", "a to deal again, or s to stop")
        .hinting(method(trick))
}

pub fn position(trick: &PileTrick, last_pile: Option<Pile>) -> Question {
    how_far(last_pile).hinting(method(trick))
}

pub fn place(trick: &PileTrick) -> Question {
    Question::new("Where does my pile go in each pass?", A_PLACE).hinting(method(trick))
}

pub fn passes(trick: &PileTrick) -> Question {
    Question::new("How many passes?", "a number").hinting(method(trick))
}

pub fn lesson(trick: &PileTrick, mistake: Mistake) -> String {
    let error = match mistake {
        Mistake::WrongPlace { pass, given } => {
            format!("In pass {pass} you put my pile {}. ", phrase::place(given))
        }
        Mistake::StoppedEarly(span) => {
            format!("You stopped while it could be {}. ", phrase::span(span))
        }
        Mistake::WrongPosition => "The passes were right. ".to_owned(),
    };
    error + &method(trick)
}

pub fn topic(topic: &Topic) -> String {
    match topic {
        Topic::Whole => "the whole trick: place, passes and position".to_owned(),
        Topic::Place => "where the pile goes".to_owned(),
        Topic::Passes => "the number of passes".to_owned(),
        Topic::Ending(Some(pile), _) => format!("the position after pile {pile}"),
        Topic::Ending(None, _) => "the end position".to_owned(),
    }
}
