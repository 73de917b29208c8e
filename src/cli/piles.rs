//! `trick piles`

use anyhow::Result;

use super::setup::piles::Flags;
use super::{Format, terminal};
use crate::core::position::PlaceName;
use crate::render::{explain, json, piles};

const EXAMPLES: &str = "\
Examples:
  trick piles                                    the 21-card trick
  trick piles --cards 24 --explain               two endings, and why
  trick piles --cards 52 --piles 5 --place 2     a full deck in uneven piles
  trick piles --cards 15 --deal face-down        as the old books deal it";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show how the possible positions shrink, and the fixed points
    #[arg(long)]
    explain: bool,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    setup: Flags,
}

pub fn run(args: Args) -> Result<()> {
    let trick = args.setup.trick()?;
    if let Format::Json = args.format {
        return terminal::print_json(&json::Piles::new(&trick));
    }
    let mut page = piles::instructions(&trick, args.setup.place == PlaceName::Middle);
    if args.explain {
        explain::shrinking(&mut page, &trick.plan());
        explain::fixed_points(&mut page, &trick);
    }
    piles::simpler_decks(&mut page, &trick.simpler_decks());
    terminal::print(page.as_str())
}
