//! The words of an exercise with a crowd.

use crate::core::crowd::practice::LastDeal;
use crate::core::crowd::{Answer, Crowd};
use crate::render::crowd;
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::page::picture::Picture;
use crate::render::page::text::face;
use crate::render::phrase::{joined, list};

/// What is said in one pass, from 0.
pub fn piles_named(answers: &[Answer], pass: usize) -> Page {
    let said = |(number, answer): (usize, &Answer)| match answers.len() {
        1 => format!("my card is in pile {}", answer.named[pass]),
        _ => format!("spectator {number} names pile {}", answer.named[pass]),
    };
    Page::saying(format!("Pass {}: {}.", pass + 1, list((1..).zip(answers).map(said), "and")))
}

pub fn table(last: &LastDeal) -> Page {
    let mut page = Page::saying("The last deal:");
    page.picture(Picture::dealt(&last.0, None, &[]));
    page
}

/// `spectator` counts from 1, and is `None` when there is only one.
pub fn which(
    crowd: &Crowd,
    answer: &Answer,
    spectator: Option<usize>,
    last: Option<&LastDeal>,
) -> Question {
    let whose = spectator.map_or("mine".to_owned(), |number| format!("spectator {number}'s"));
    let question = match last {
        Some(_) => {
            Question::new(format!("Which card is {whose}?"), "the card as you see it, like QH")
        }
        None => Question::new(
            format!("How far into its pile is {whose} (1 = first dealt)?"),
            "a number",
        ),
    };
    let how = crowd::rule(crowd).unwrap_or_else(|| {
        format!("There is no simple rule; the table gives {}.", crowd::lies(answer))
    });
    question.hinting(format!("The piles named were {}. {how}", crowd::named(answer, ", ")))
}

pub fn lesson(answer: &Answer, last: Option<&LastDeal>) -> String {
    let card = last.map_or(String::new(), |last| format!(": {}", face(answer.pick(&last.0))));
    format!("{}{card}.", crowd::meaning(answer))
}

pub fn topic(answers: &[Answer]) -> String {
    format!("piles {}", joined(answers.iter().map(|answer| crowd::named(answer, "-")), ", "))
}
