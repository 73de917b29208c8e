//! Instructions for the 21-card trick and its relatives.

use super::ending::{self, Count};
use super::page::Page;
use super::phrase::{self, count, joined, nth};
use super::protocol::{self, Others};
use super::refusal::{Mend, set};
use crate::core::piles::PileTrick;
use crate::core::position::Position;

/// `two_middles` is the count of piles, if the middle of an even count was asked for.
pub fn instructions(trick: &PileTrick, two_middles: Option<u64>, how: Count) -> Page {
    let (plan, dealing) = (trick.plan(), trick.pass.dealing);
    let mut page = Page::default();
    let which = if trick.end().width() == 1 { "" } else { " The last pile named says which." };
    page.title(format!("Their card will be {} from the top.{which}", phrase::span(trick.end())));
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
    ending::reveal(&mut page, trick.ending, trick.passes, how);
    page
}

pub fn start(trick: &PileTrick, named: &[u64], start: Position) -> Page {
    let mut page = Page::default();
    page.title(format!("Their card began {} from the top.", nth(start)));
    page.text(protocol::summary(&trick.plan()));
    page.text(format!(
        "They named piles {}, and their pile went {} each time. Their card is now {}.",
        joined(named, ", "),
        phrase::place(trick.pass),
        nth(trick.plan().outcome_for(start).1)
    ));
    page
}

pub fn simpler_decks(page: &mut Page, others: &[PileTrick], mend: Mend) {
    if !others.is_empty() {
        page.heading("For one position only, with the same piles and place");
    }
    for other in others {
        let (cards, passes) = (other.pass.dealing.cards(), count(other.passes, "pass"));
        let order =
            if other.plan().order_matters() { ", if the other piles keep their order" } else { "" };
        page.indented(format!(
            "With {} it ends {} after {passes}{order}.",
            count(cards, "card"),
            nth(other.end().first)
        ));
        page.commands(mend(&set("cards", cards).without(&["passes"])));
    }
}
