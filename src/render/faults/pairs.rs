//! Why there is no such pair trick.

use crate::core::pairs::request::PairsError;
use crate::core::pairs::{Layout, MAX_ROWS, NoSuchGrid};
use crate::core::practice::pairs::LayingNeedsTable;
use crate::render::pairs;
use crate::render::phrase::{count, joined, list};
use crate::render::refusal::{Refusal, set, without};

impl From<NoSuchGrid> for Refusal {
    fn from(NoSuchGrid { cards, nearest }: NoSuchGrid) -> Self {
        let grids =
            nearest.iter().map(|size| format!("{} rows of {}", size.rows(), size.columns()));
        Self::bad_input(format!(
            "{} cannot make the grid. It has 2 to {MAX_ROWS} rows, each with one card more \
             than there are rows, such as {}.",
            count(cards, "card"),
            list(grids, "or")
        ))
        .offer_all(nearest.iter().map(|size| set("cards", size.cards())))
    }
}

impl From<PairsError> for Refusal {
    fn from(error: PairsError) -> Self {
        let disagree = |flag, given, layout: &Layout, actual| {
            Self::bad_input(format!(
                "--{flag} {given} does not match the rest of the set-up, which makes {}.",
                pairs::deck(layout)
            ))
            .offer(set(flag, actual))
        };
        match error {
            PairsError::Bounds(error) => error.into(),
            PairsError::Grid(error) => error.into(),
            PairsError::List(error) => error.into(),
            PairsError::Words(error) => error.into(),
            PairsError::RowsDisagree(rows, layout) => {
                disagree("rows", rows, &layout, layout.rows as u64)
            }
            PairsError::CardsDisagree(cards, layout) => {
                disagree("cards", cards, &layout, layout.cards())
            }
            PairsError::NotAGroup { group_size, named, nearest } => {
                let noun = if group_size == 2 { "pair" } else { "triple" };
                Self::bad_input(format!(
                    "no {noun} lies in {}. Ask them to look again.",
                    pairs::rows(&named)
                ))
                .offer(set("named", joined(nearest, ",")))
            }
        }
    }
}

impl From<LayingNeedsTable> for Refusal {
    fn from(_: LayingNeedsTable) -> Self {
        Self::bad_input("--lay needs the table that --quick drops.")
            .offer(without(&["quick"]))
            .offer(without(&["lay"]))
    }
}
