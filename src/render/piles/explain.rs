//! `--explain`: why the same place every time brings any card to one position, or two.

use crate::core::pass::Deal;
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::position::Span;
use crate::render::explain::shrinking;
use crate::render::page::Page;
use crate::render::phrase::nth;

/// `trick` is the one that `plan` repeats, with the passes that it needs to stop changing.
pub fn why(plan: &Plan, trick: &PileTrick) -> Page {
    let mut why = shrinking(plan);
    why.heading("Fixed points");
    for position in trick.end().positions() {
        let after = trick.pass.image(Span::at(position)).first;
        let moves = if after == position { "stays" } else { "moves to" };
        why.indented(format!(
            "A card that is {} is dealt to pile {}, and {moves} {} after the gather.",
            nth(position),
            trick.pass.dealing.pile_of(position),
            nth(after)
        ));
    }
    why.indented(match (trick.end().width(), trick.pass.dealing.deal()) {
        (1, _) => "Every other card is drawn towards that position, so more passes change nothing.",
        (_, Deal::FaceUp) => "Neither ever moves, so no number of passes leaves only one.",
        (_, Deal::FaceDown) => {
            "The two swap at every pass, so no number of passes leaves only one."
        }
    });
    why
}
