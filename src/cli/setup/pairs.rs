//! The size and the layout for the pair trick.

use clap::ValueEnum;

use crate::cli::values;
use crate::core::pairs::{Layout, MAX_ROWS, Size, mnemonic};
use crate::core::random::Seed;
use crate::render::refusal::Refusal;
use crate::render::{pairs, word_faults};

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
    #[arg(long, num_args = 1.., action = clap::ArgAction::Set, conflicts_with = "layout")]
    words: Vec<String>,
    /// A layout without words [default: classic words for 20, 30 and 42 cards, else staircase]
    #[arg(long, value_enum, ignore_case = true)]
    layout: Option<LayoutName>,
}

impl Flags {
    /// `seed` is used only for a scrambled layout.
    pub fn layout(&self, seed: Seed) -> Result<Layout, Refusal> {
        let layout = match self.layout {
            None if self.words.is_empty() => mnemonic::usual_layout(self.size()?),
            None => {
                mnemonic::layout_for(&self.words.join(" ")).map_err(word_faults::of_mnemonic)?
            }
            Some(LayoutName::Staircase) => Layout::staircase(self.size()?),
            Some(LayoutName::Bachet) => Layout::bachet(self.size()?),
            Some(LayoutName::Scrambled) => Layout::scrambled(self.size()?, seed),
        };
        let source = if self.words.is_empty() { "--rows" } else { "--words" };
        for (flag, given, actual) in
            [("--rows", self.rows, layout.rows as u64), ("--cards", self.cards, layout.cards())]
        {
            if let Some(given) = given.filter(|&given| given != actual) {
                let message = format!(
                    "{flag} {given} does not match {source}, which makes {}.",
                    pairs::deck(&layout)
                );
                return Err(Refusal::bad_input(message).try_instead(format!("{flag} {actual}")));
            }
        }
        Ok(layout)
    }

    pub fn is_scrambled(&self) -> bool {
        matches!(self.layout, Some(LayoutName::Scrambled))
    }

    fn size(&self) -> Result<Size, Refusal> {
        let Some(rows) = self.rows else { return Ok(Size::from_cards(self.cards.unwrap_or(20))?) };
        Size::from_rows(rows).ok_or_else(|| {
            Refusal::bad_input(format!(
                "--rows {rows} is out of range: the grid has 2 to {MAX_ROWS} rows."
            ))
            .try_instead(format!("--rows {}", rows.clamp(2, MAX_ROWS)))
        })
    }
}
