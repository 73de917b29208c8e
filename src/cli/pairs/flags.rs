//! The size and the layout for the pair trick.

use clap::ArgAction::Set;
use clap::ValueEnum;

use crate::cli::values;
use crate::core::pairs::request::Request;
use crate::core::pairs::{Layout, mnemonic};
use crate::core::random::Seed;
use crate::render::refusal::Refusal;

#[derive(Clone, Copy, ValueEnum)]
enum LayoutName {
    Staircase,
    Bachet,
    Scrambled,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Rows in the grid, 2 to 100; each holds one card more than there are rows [default: 4]
    #[arg(long, value_name = "R", value_parser = values::number)]
    rows: Option<u64>,
    /// The size in cards: 6, 12, 20, 30, 42, 56 and so on [default: 20]
    #[arg(long, value_name = "N", value_parser = values::number)]
    cards: Option<u64>,
    /// Your own words, one for each row, in any alphabet. Equal letters mark a pair
    #[arg(long, num_args = 1.., action = Set, conflicts_with = "layout")]
    words: Vec<String>,
    /// A layout without words [default: classic words for 20, 30 and 42 cards, else staircase]
    #[arg(long, value_enum, ignore_case = true)]
    layout: Option<LayoutName>,
}

impl Flags {
    /// `seed` is used only for a scrambled layout.
    pub fn layout(&self, seed: Seed) -> Result<Layout, Refusal> {
        let request = Request { rows: self.rows, cards: self.cards };
        let layout = match self.layout {
            None if self.words.is_empty() => mnemonic::usual_layout(request.size()?),
            None => mnemonic::layout_for(&self.words.join(" "))?,
            Some(LayoutName::Staircase) => Layout::staircase(request.size()?),
            Some(LayoutName::Bachet) => Layout::bachet(request.size()?),
            Some(LayoutName::Scrambled) => Layout::scrambled(request.size()?, seed),
        };
        Ok(request.agreed(layout)?)
    }

    pub fn is_scrambled(&self) -> bool {
        matches!(self.layout, Some(LayoutName::Scrambled))
    }
}
