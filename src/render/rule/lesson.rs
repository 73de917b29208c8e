//! The whole trick by the rule, on one screen.

use super::{examples, pass_numbers, side_of_theirs, sums, use_of_counts, use_of_key};
use crate::core::gergonne::Setup;
use crate::core::gergonne::rule::Rule;
use crate::render::gergonne::{TITLE, carrying_on};
use crate::render::page::{ACCENT, Page, styled};
use crate::render::phrase::{self, count};
use crate::render::protocol::{self, Others};

pub fn lesson(setup: &Setup, rule: &Rule) -> Page {
    let dealings = &rule.dealings;
    let (cards, passes) = (dealings[0].cards(), count(dealings.len(), "pass"));
    let mut page = Page::titled(format!("{TITLE}: {}, {passes}.", phrase::deck(dealings)));
    let side = match side_of_theirs(rule) {
        (side, None) => side,
        _ => "above or below",
    };
    page.text(format!(
        "They shuffle, think of a card, and name a number from 1 to {cards}. In your head, \
         work out a count for each pass: how many piles will go {side} theirs."
    ));
    page.steps(&sums(rule));
    page.text(match rule.spare {
        0 => "Examples, with the counts in the order of the passes:".to_owned(),
        _ => format!("Examples, with the counts for {}:", phrase::passes(&pass_numbers(rule))),
    });
    examples(rule).iter().for_each(|example| page.indented(example));
    page.gap();
    if !setup.done.is_empty() {
        page.text(format!(
            "{} The rule holds only for numbers whose counts begin that way.",
            carrying_on(setup, Others::AnyOrder)
        ));
    }
    page.item(
        &styled(ACCENT, "Each pass  "),
        protocol::in_a_paragraph(dealings, &use_of_counts(rule)),
    );
    let plain =
        "Count down from the top of the face-down packet, and turn over the card at their number.";
    page.item(
        &styled(ACCENT, "Reveal     "),
        use_of_key(rule).map_or(plain.to_owned(), |key| {
            format!("{key} Never say beforehand how you will count.")
        }),
    );
    page
}
