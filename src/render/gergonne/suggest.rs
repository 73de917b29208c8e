//! `trick suggest`: set-ups for the cards at hand, each with its command.

use crate::core::gergonne::suggest::Suggestion;
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, count, joined, when};
use crate::render::protocol::{self, WITH_JOKERS};

/// Those that `gergonne` takes, and its `sheet`, `practice` and `perform`.
pub fn flags(suggestion: &Suggestion) -> Vec<String> {
    let setup = &suggestion.setup;
    let cards = setup.dealing().cards().to_string();
    let piles = joined(suggestion.piles(), ",");
    let mut flags = vec!["--cards", &cards, "--piles", &piles];
    flags.extend(setup.takes_next().then_some("--or-next"));
    flags.extend(setup.rule.as_ref().map(|_| "--rule"));
    flags.into_iter().map(str::to_owned).collect()
}

/// The one that teaches the rule, or else the one that prints the crib.
pub fn command(suggestion: &Suggestion) -> String {
    let sheet = when(suggestion.setup.rule.is_none(), " sheet");
    format!("trick{sheet} gergonne {}", flags(suggestion).join(" "))
}

pub fn page(at_hand: u64, suggestions: &[Suggestion]) -> Page {
    let mut page = Page::titled(format!(
        "A thought-of card at any number with {}, best way first.",
        count(at_hand, "card")
    ));
    for (number, suggestion) in (1..).zip(suggestions) {
        let setup = &suggestion.setup;
        let cards = suggestion.setup.dealing().cards();
        let change =
            match count(cards.abs_diff(at_hand), if cards > at_hand { "joker" } else { "card" }) {
                _ if cards == at_hand => String::new(),
                jokers if cards > at_hand => format!("Add {jokers}: "),
                aside => format!("Set {aside} aside: "),
            };
        let (at_most, crib) = match &setup.rule {
            Some(rule) if rule.is_plain() => ("", "It has a rule for the head with no sums"),
            Some(rule) if rule.key().is_none() => ("", "It has a rule for the head with one sum"),
            Some(_) => ("", "It has a rule for the head with a sum and a key"),
            None => ("at most ", "It has no rule and needs a crib"),
        };
        let order = if suggestion.keep_order {
            "the piles must keep their order"
        } else {
            "the piles go in any order"
        };
        let ending = when(setup.takes_next(), ", ending on the number or the next card");
        page.gap();
        page.item(
            0,
            format!("{number}."),
            format!(
                "{change}{}, {at_most}{}{ending}. {crib}, and {order}.{}",
                phrase::deck(setup.schedule.dealings()),
                count(suggestion.passes, "pass"),
                when(cards == at_hand + 2 || cards == WITH_JOKERS, protocol::TWO_JOKERS)
            ),
        );
        page.add(Block::Commands(vec![command(suggestion)]));
    }
    page.gap();
    page.text("For other tricks with a borrowed deck, run: trick routine");
    page
}
