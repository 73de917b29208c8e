//! The whole trick by the rule, on one screen.

use super::rule;
use super::steps::{TITLE, carrying_on};
use crate::core::gergonne::Setup;
use crate::core::gergonne::rule::Rule;
use crate::render::page::Page;
use crate::render::page::script::Step;
use crate::render::page::text::{Tone, toned};
use crate::render::phrase::{self, count, joined, when};
use crate::render::protocol::{self, Order, Others};

pub fn page(setup: &Setup, rule: &Rule) -> Page {
    let dealings = &rule.dealings;
    let cards = dealings[0].cards();
    let passes = count(dealings.len(), "pass");
    let mut page = Page::titled(format!("{TITLE}: {}, {passes}.", phrase::deck(dealings)));
    page.text(format!(
        "They shuffle, think of a card, and name a number from 1 to {cards}.{} In your head, find \
         a place for their pile in each pass: 1 is the top, 2 is next, and so on.",
        protocol::jokers(cards)
    ));
    page.list(rule::steps(rule));
    page.text(rule::worked(rule, &rule.work(rule.example())));
    page.gap();
    if !setup.done.is_empty() {
        page.text(format!(
            "{} The rule holds only for numbers whose places begin that way.",
            carrying_on(setup, Others::AnyOrder)
        ));
    }
    let handling = dealings[0].handling();
    let noting = rule.key().map(|_| protocol::note_last_pile(handling));
    let order = Order::Theirs("at its place", Others::AnyOrder);
    let mut steps = protocol::pass(handling, dealings, noting, order);
    // One screen has room only for the question.
    steps[0].say.clear();
    let pass = joined(steps.iter().flat_map(Step::lines), " ");
    page.text(format!("{} {pass}", toned(Tone::Accent, "Each pass:")));
    let secret = when(rule.key().is_some(), " Never say beforehand how you will count.");
    page.text(format!("{} {}{secret}", toned(Tone::Accent, "Reveal:"), rule::ending(rule)));
    page
}
