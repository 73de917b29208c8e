//! Parts of a set-up as the flags that ask for them, for the commands that we suggest.

use crate::core::gergonne::SmallerDeck;
use crate::core::gergonne::array::Powers;
use crate::core::pass::Dealing;
use crate::core::plan::{Plan, one_if_alike};
use crate::render::change::{Change, set};
use crate::render::phrase;

pub const POWERS: &[&str] = &["base", "rows", "cols"];

pub fn with_counts(cards: u64, piles: u64) -> Change {
    set("cards", cards).set("piles", piles).without(POWERS)
}

/// With as many passes as that deck needs.
pub fn with_deck(dealing: Dealing) -> Change {
    with_counts(dealing.cards(), dealing.piles()).without(&["passes"])
}

pub fn with_powers(Powers { base, rows, cols }: Powers) -> Change {
    set("base", base).set("rows", rows).set("cols", cols)
}

/// For just these passes.
pub fn with_dealings(dealings: &[Dealing]) -> Change {
    match one_if_alike(dealings) {
        [_] => set("passes", dealings.len()),
        _ => set("piles", phrase::pile_counts(dealings, ",")).without(&["passes"]),
    }
}

pub fn with_places(plan: &Plan) -> Change {
    let places = phrase::place_numbers(plan.passes(), ",");
    with_dealings(&plan.dealings()).set("places", places).without(&["done"])
}

impl From<SmallerDeck> for Change {
    fn from(smaller: SmallerDeck) -> Self {
        match smaller {
            SmallerDeck::Cards(cards) => set("cards", cards),
            SmallerDeck::Array(powers) => with_powers(powers),
        }
    }
}
