//! Instructions for the 21-card trick and its relatives.

use super::ending::{self, Count};
use super::page::Page;
use super::phrase::{self, count, joined, nth, when};
use super::protocol::{self, Others};
use super::refusal::{Mend, set};
use super::show::{self, Style};
use super::{explain, slips};
use crate::core::piles::PileTrick;
use crate::core::piles::report::Report;
use crate::core::position::Position;

pub fn page(report: &Report, style: Style) -> Page {
    let (trick, plan) = (&report.trick, report.trick.plan());
    let mut page = match (report.start, &report.diagnosis) {
        (Some(start), _) => where_it_began(trick, start),
        (None, Some(diagnosis)) => slips::diagnosis(&plan, diagnosis),
        (None, None) => instructions(report),
    };
    if style.explain {
        explain::same_place(&mut page, &plan, &report.steady);
    }
    show::finish(&mut page, style, report.performance.as_ref(), &plan);
    if report.start.is_none() && report.diagnosis.is_none() {
        simpler_decks(&mut page, &report.steady.simpler_decks(), style.mend);
    }
    page
}

fn instructions(Report { trick, two_middles, name, .. }: &Report) -> Page {
    let (plan, dealing) = (trick.plan(), trick.pass.dealing);
    let which = when(trick.end().width() != 1, " The last pile named says which.");
    let end = phrase::span(trick.end());
    let mut page = Page::titled(format!("Their card will be {end} from the top.{which}"));
    page.text(protocol::summary(&plan));
    two_middles.inspect(|&piles| page.text(protocol::two_middles(piles)));

    page.heading("Before you start");
    page.indented(protocol::choice(&count(dealing.cards(), "card")));

    page.heading("How to make a pass");
    let others = Others::when_order_matters(plan.order_matters());
    page.steps(&protocol::pass_steps(&[dealing], &phrase::place_in_full(trick.pass), others));

    page.heading(format!(
        "Reveal, after {} with their pile {}",
        count(trick.passes, "pass"),
        phrase::place(trick.pass)
    ));
    let how = name.as_ref().map_or(Count::Plain, |name| Count::Spelled(&name.letters));
    ending::reveal(&mut page, trick.ending, trick.passes, how);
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

fn simpler_decks(page: &mut Page, others: &[PileTrick], mend: Mend) {
    if !others.is_empty() {
        page.heading("For one position only, with the same piles and place");
    }
    for other in others {
        let (cards, passes) = (other.pass.dealing.cards(), count(other.passes, "pass"));
        let order = when(other.plan().order_matters(), ", if the other piles keep their order");
        page.indented(format!(
            "With {} it ends {} after {passes}{order}.",
            count(cards, "card"),
            nth(other.end().first)
        ));
        page.commands(mend(&set("cards", cards).without(&["passes"])));
    }
}
