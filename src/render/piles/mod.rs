//! Instructions for the 21-card trick and its relatives.

mod errors;
pub mod explain;
pub mod json;
pub mod practice;
pub mod sheet;
mod table;
pub mod web;

use crate::core::piles::PileTrick;
use crate::core::piles::report::Report;
use crate::core::position::Position;
use crate::core::reveal::Reveal;
use crate::render::change::set;
use crate::render::page::Page;
use crate::render::phrase::{self, count, joined, nth, when};
use crate::render::protocol;
use crate::render::show::{self, Style};
use crate::render::{reveal, slips};

pub fn page(report: &Report, style: Style) -> Page {
    let trick = &report.trick;
    let plan = report.trick.plan();
    let mut page = match (report.start, &report.diagnosis) {
        (Some(start), _) => where_it_began(trick, start),
        (None, Some(diagnosis)) => slips::diagnosis(&plan, diagnosis),
        (None, None) => instructions(report),
    };
    if style.explain {
        page.append(explain::why(&plan, &report.steady));
    }
    show::finish(&mut page, style, &plan, &report.reveal);
    if report.start.is_none() && report.diagnosis.is_none() && report.reveal == Reveal::Count {
        simpler_decks(&mut page, &report.steady.simpler_decks());
    }
    page
}

fn instructions(Report { trick, two_middles, reveal, .. }: &Report) -> Page {
    let plan = trick.plan();
    let cards = trick.pass.dealing.cards();
    let which = when(trick.end().width() != 1, " The last pile named says which.");
    let end = phrase::span(trick.end());
    let title = format!("Their card will be {end} from the top.{which}");
    let mut page = protocol::opening(title, &plan, *two_middles, protocol::choice(Some(cards)));
    protocol::section(&mut page, &plan, &phrase::place_in_full(trick.pass));

    page.heading(format!(
        "Reveal, after {} with their pile {}",
        count(trick.passes, "pass"),
        phrase::place(trick.pass)
    ));
    reveal::section(&mut page, reveal, trick.ending, trick.passes);
    page
}

fn where_it_began(trick: &PileTrick, start: Position) -> Page {
    let mut page = Page::titled(format!("Their card began {} from the top.", nth(start)));
    page.text(protocol::summary(&trick.plan()));
    page.text(format!(
        "They named piles {}, and their pile went {} each time. Their card is now {}.",
        joined(trick.plan().piles_named(start), ", "),
        phrase::place(trick.pass),
        nth(trick.plan().outcome_for(start).1)
    ));
    page
}

fn simpler_decks(page: &mut Page, others: &[PileTrick]) {
    if !others.is_empty() {
        page.heading("For one position only, with the same piles and place");
    }
    for other in others {
        let cards = other.pass.dealing.cards();
        let passes = count(other.passes, "pass");
        let order = when(other.plan().order_matters(), ", if the other piles keep their order");
        page.indented(format!(
            "With {} it ends {} after {passes}{order}.",
            count(cards, "card"),
            nth(other.end().first)
        ));
        page.offer([set("cards", cards).without(&["passes"])]);
    }
}
