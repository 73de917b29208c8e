//! Why there is no such pair trick.

use crate::core::pairs::practice::LayingNeedsTable;
use crate::core::pairs::request::{Disagreement, NotAGroup};
use crate::core::pairs::{MAX_ROWS, NoSuchGrid, Size};
use crate::render::change::{Change, set, without};
use crate::render::phrase::{count, list};
use crate::render::refusal::{Note, Refusal};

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

impl From<Size> for Change {
    fn from(size: Size) -> Self {
        set("rows", size.rows()).without(&["cards", "words"])
    }
}

impl From<Disagreement> for Refusal {
    fn from(disagreement: Disagreement) -> Self {
        let (flag, given, actual, layout) = match disagreement {
            Disagreement::Rows(given, layout) => ("rows", given, layout.rows as u64, layout),
            Disagreement::Cards(given, layout) => ("cards", given, layout.cards(), layout),
        };
        Self::bad_input(format!(
            "--{flag} {given} does not match the rest of the set-up, which makes {}.",
            super::deck(&layout)
        ))
        .offer(set(flag, actual))
    }
}

impl From<NotAGroup> for Refusal {
    fn from(NotAGroup { group_size, named }: NotAGroup) -> Self {
        let noun = if group_size == 2 { "pair" } else { "triple" };
        Self::bad_input(format!(
            "no {noun} lies in {}. Ask them to look again. For several spectators, give --named \
             once for each.",
            super::rows(&named)
        ))
        .offer(without(&["named"]))
    }
}

impl From<LayingNeedsTable> for Refusal {
    fn from(_: LayingNeedsTable) -> Self {
        Self::bad_input("--lay needs the table that --quick drops.")
            .offer(without(&["quick"]))
            .offer(without(&["lay"]))
    }
}

pub fn new_scramble() -> Note {
    Note::new("this is a new scramble. For one that you have laid, give its --seed.")
}
