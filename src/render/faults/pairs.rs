//! Why there is no such pair trick.

use crate::core::pairs::{MAX_ROWS, NoSuchGrid};
use crate::render::phrase::{count, list};
use crate::render::refusal::{Refusal, set};

impl From<NoSuchGrid> for Refusal {
    fn from(NoSuchGrid { cards, nearest }: NoSuchGrid) -> Self {
        let grids =
            nearest.iter().map(|size| format!("{} rows of {}", size.rows(), size.columns()));
        Self::bad_input(format!(
            "{} cannot make the grid. It has 2 to {MAX_ROWS} rows, each with one card more than there \
             are rows, such as {}.",
            count(cards, "card"),
            list(grids, "or")
        ))
        .offer_all(nearest.iter().map(|size| set("cards", size.cards())))
    }
}
