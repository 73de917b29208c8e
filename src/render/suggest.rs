//! `trick suggest`: set-ups for the cards at hand, each with its command.

use super::page::Page;
use super::phrase::{self, count, joined, when};
use crate::core::gergonne::Aim;
use crate::core::gergonne::suggest::Suggestion;

/// The one that teaches the rule, or else the one that prints the crib.
pub fn command(suggestion: &Suggestion) -> String {
    let setup = &suggestion.setup;
    let or_next = when(setup.aim == Aim::OrNext, " --or-next");
    let flags = format!(
        "--cards {} --piles {}{or_next}",
        setup.dealing().cards(),
        joined(suggestion.piles(), ",")
    );
    if setup.by_rule {
        format!("trick gergonne {flags} --rule")
    } else {
        format!("trick sheet gergonne {flags}")
    }
}

pub fn page(at_hand: u64, suggestions: &[Suggestion]) -> Page {
    let mut page = Page::titled(format!(
        "A thought-of card at any number with {}, best way first.",
        count(at_hand, "card")
    ));
    for (number, suggestion) in (1..).zip(suggestions) {
        let (setup, cards) = (&suggestion.setup, suggestion.setup.dealing().cards());
        let change =
            match count(cards.abs_diff(at_hand), if cards > at_hand { "joker" } else { "card" }) {
                _ if cards == at_hand => String::new(),
                jokers if cards > at_hand => format!("Add {jokers}: "),
                aside => format!("Set {aside} aside: "),
            };
        let (at_most, crib) = if setup.by_rule {
            ("", "It has a rule for the head")
        } else {
            ("at most ", "It has no rule and needs a crib")
        };
        let order = if suggestion.keep_order {
            "the piles must keep their order"
        } else {
            "the piles go in any order"
        };
        let ending = when(setup.aim == Aim::OrNext, ", ending on the number or the next card");
        page.gap();
        page.item(
            &format!("{number}. "),
            format!(
                "{change}{}, {at_most}{}{ending}. {crib}, and {order}.",
                phrase::deck(setup.schedule.dealings()),
                count(suggestion.passes, "pass")
            ),
        );
        page.commands([command(suggestion)]);
    }
    page
}
