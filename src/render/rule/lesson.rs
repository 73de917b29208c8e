//! The whole trick by the rule, on one screen.

use super::{examples, side_of_theirs, sums, use_of_counts, use_of_key};
use crate::core::gergonne::Setup;
use crate::core::gergonne::rule::Rule;
use crate::core::pass::{Deal, Handling, Stack};
use crate::core::plan::one_if_alike;
use crate::render::gergonne::{TITLE, carrying_on};
use crate::render::page::{ACCENT, Page, styled};
use crate::render::phrase::{self, count, joined};
use crate::render::protocol::Others;

pub fn lesson(setup: &Setup, rule: &Rule) -> Page {
    let (dealings, mut page) = (&rule.dealings, Page::default());
    let (cards, passes) = (dealings[0].cards(), count(dealings.len(), "pass"));
    page.title(format!("{TITLE}: {}, {passes}.", phrase::deck(dealings)));
    let side = match side_of_theirs(rule) {
        (side, None) => side,
        _ => "above or below",
    };
    page.text(format!(
        "They shuffle, think of a card, and name a number from 1 to {cards}. In your head, \
         work out a count for each pass: how many piles will go {side} theirs."
    ));
    page.steps(&sums(rule));
    page.text("Examples, with the counts in the order of the passes:");
    examples(rule).iter().for_each(|example| page.indented(example));
    page.gap();
    if !setup.done.is_empty() {
        page.text(format!(
            "{} The rule holds only for numbers whose counts begin that way.",
            carrying_on(setup, Others::AnyOrder)
        ));
    }
    let piles = match one_if_alike(dealings) {
        [only] => count(only.piles(), "pile"),
        all => format!(
            "piles ({})",
            joined(
                (1..).zip(all).map(|(pass, next)| format!("{} in pass {pass}", next.piles())),
                ", "
            )
        ),
    };
    let Handling { deal, stack } = dealings[0].handling();
    let showing = match deal {
        Deal::FaceUp => "turning each face up. They watch for their card and name its pile.",
        Deal::FaceDown => {
            "face down. Fan each pile to them, and they name the one with their card."
        }
    };
    let (turning, then) = match (deal, stack) {
        (Deal::FaceUp, Stack::FaceDown) => {
            ("Turn each pile face down as one block. Stack them", "")
        }
        (Deal::FaceDown, Stack::FaceDown) => ("Stack the piles", ""),
        (Deal::FaceUp, Stack::FaceUp) => {
            ("Stack the piles, still face up,", " Turn the whole stack over.")
        }
        (Deal::FaceDown, Stack::FaceUp) => {
            ("Turn each pile face up as one block. Stack them", " Turn the whole stack over.")
        }
    };
    page.item(
        &styled(ACCENT, "Each pass  "),
        format!(
            "Hold the packet face down. Deal it all into {piles}, one card at a time from your \
         left to your right, {showing} {turning} with {}; the others go in any order.{then}",
            use_of_counts(rule)
        ),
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
