//! Instructions for the 21-card trick and its relatives.

use super::page::{ACCENT, Page, styled};
use super::phrase::{self, count, nth};
use super::protocol;
use crate::core::piles::{Ending, PileTrick};

/// `by_middle` is whether the place was given as `middle`.
pub fn instructions(trick: &PileTrick, by_middle: bool) -> Page {
    let dealing = trick.pass.dealing;
    let endings = trick.endings();
    let mut page = Page::default();
    let which = if endings.is_empty() { "" } else { " The last pile named says which." };
    page.title(format!("Their card will be {} from the top.{which}", phrase::span(trick.end)));
    page.text(protocol::summary(&trick.plan()));
    if by_middle {
        protocol::two_middles(&mut page, &[trick.pass]);
    }

    page.heading("Before you start");
    page.indented(protocol::choice(&count(dealing.cards(), "card")));

    page.heading(format!("Each pass ({} in all)", trick.passes));
    let gather = protocol::stack(&phrase::place_in_full(trick.pass));
    page.steps(&protocol::pass_steps(&[dealing], &gather));

    page.heading("Reveal");
    if endings.is_empty() {
        page.indented(protocol::count_down(trick.end.first));
        return page;
    }
    page.indented(format!(
        "Remember which pile they name in pass {}, counting from your left, and finish that \
         gather as usual. Hold the packet face down. If they named:",
        trick.passes
    ));
    for &ending in &endings {
        let label = format!("    {}: ", styled(ACCENT, piles_of(ending)));
        let before = count(ending.position.index(), "card");
        let position = nth(ending.position);
        page.item(
            &label,
            format!("deal {before} from the top; the next, the {position}, is theirs."),
        );
    }
    if endings.iter().flat_map(|ending| ending.piles()).count() < dealing.piles() as usize {
        page.indented("No other pile can hold their card in that pass.");
    }
    page
}

/// "11th", or "13th after pile 1, 12th after pile 3".
pub fn outcome(trick: &PileTrick) -> String {
    let after = |ending: &Ending| format!("{} after {}", nth(ending.position), piles_of(*ending));
    match &trick.endings()[..] {
        [] => nth(trick.end.first),
        endings => phrase::joined(endings.iter().map(after), ", "),
    }
}

/// "pile 3", "pile 1 or 2", "piles 2 to 5".
fn piles_of(ending: Ending) -> String {
    match (ending.first.number(), ending.last.number()) {
        (first, last) if first == last => format!("pile {first}"),
        (first, last) if first + 1 == last => format!("pile {first} or {last}"),
        (first, last) => format!("piles {first} to {last}"),
    }
}

pub fn simpler_decks(page: &mut Page, others: &[PileTrick]) {
    if !others.is_empty() {
        page.heading("For one position only, with the same piles and place");
    }
    for other in others {
        let dealing = other.pass.dealing;
        page.indented(format!(
            "--cards {} ends {} after {}{}.",
            dealing.cards(),
            nth(other.end.first),
            count(other.passes, "pass"),
            if dealing.is_even() { "" } else { ", if the other piles keep their order" }
        ));
    }
}
