//! The whole trick by the rule, on one screen.

use super::opening::{TITLE, carrying_on};
use super::rule;
use crate::core::gergonne::Setup;
use crate::core::gergonne::rule::Rule;
use crate::render::page::{ACCENT, Page, styled};
use crate::render::phrase::{self, count, when};
use crate::render::protocol::{self, Others};

pub fn page(setup: &Setup, rule: &Rule) -> Page {
    let dealings = &rule.dealings;
    let (cards, passes) = (dealings[0].cards(), count(dealings.len(), "pass"));
    let mut page = Page::titled(format!("{TITLE}: {}, {passes}.", phrase::deck(dealings)));
    page.text(format!(
        "They shuffle, think of a card, and name a number from 1 to {cards}.{} In your head, find \
         a place for their pile in each pass: 1 is the top, 2 is next, and so on.",
        protocol::jokers(cards)
    ));
    page.steps(&rule::steps(rule));
    page.text(rule::worked(rule, &rule.work(rule.example())));
    page.gap();
    if !setup.done.is_empty() {
        page.text(format!(
            "{} The rule holds only for numbers whose places begin that way.",
            carrying_on(setup, Others::AnyOrder)
        ));
    }
    let pass =
        protocol::in_brief(dealings[0].handling(), dealings, "at its place", Others::AnyOrder);
    page.text(format!("{} {pass}", styled(ACCENT, "Each pass:")));
    let secret = when(rule.key().is_some(), " Never say beforehand how you will count.");
    page.text(format!("{} {}{secret}", styled(ACCENT, "Reveal:"), rule::ending(rule)));
    page
}
