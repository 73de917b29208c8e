//! `trick invent`: the tricks that were found, and then the page of the first.

pub mod errors;
pub mod json;

use crate::core::invent::Trick;
use crate::core::invent::phrase::Phrase;
use crate::core::routine::syntax::Words;
use crate::render::page::Page;
use crate::render::phrase::{count, quoted, verbatim};
use crate::render::routine;

pub fn page(phrase: &Phrase, tricks: &[Trick]) -> Page {
    let order = if tricks.len() > 1 { ", best first" } else { "" };
    let found = count(tricks.len(), "trick");
    let mut page = Page::titled(format!("{found} for {}{order}", quoted(&phrase.text)));
    for (number, trick) in (1..).zip(tricks) {
        let title = verbatim(words(trick, Words::Title));
        let cards = count(trick.cards, "card");
        page.item(
            1,
            format!("{number}."),
            format!("{title}: {cards} (--kind {})", trick.kind.name),
        );
        // The first one's effect opens its own page.
        if number > 1 {
            page.item(1, "  ", verbatim(words(trick, Words::Effect)));
        }
    }
    page.gap();
    page.text(match tricks.len() {
        1 => "Add --output FILE to save it as a routine, to print and perform.",
        _ => "Here is the first. Add --kind for another, or --output FILE to save it.",
    });
    page.gap();
    page.append(routine::page(&tricks[0].report));
    page
}

fn words(trick: &Trick, wanted: Words) -> &str {
    trick.report.routine.words(wanted).unwrap_or_default()
}
