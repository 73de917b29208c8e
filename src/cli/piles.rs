//! `trick piles`

use anyhow::Result;

use super::presentation::Presentation;
use super::setup::piles::Flags;
use super::{Format, terminal};
use crate::core::position::PlaceName;
use crate::render::{explain, json, piles, show};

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
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn run(args: Args) -> Result<()> {
    let trick = args.setup.trick()?;
    let (plan, cards) = (trick.plan(), trick.pass.dealing.cards());
    let shown = args.view.packet(cards)?;
    if let Format::Json = args.view.format {
        let mut data = json::Piles::new(&trick);
        data.show = shown.map(|(seed, packet)| json::Performance::new(seed, &packet, &plan));
        return terminal::print_json(&data);
    }
    let mut page = piles::instructions(&trick, args.setup.place == PlaceName::Middle);
    if args.explain {
        explain::shrinking(&mut page, &plan);
        explain::fixed_points(&mut page, &trick);
    }
    if let Some((seed, packet)) = shown {
        show::pile_trick(&mut page, args.view.cards.faces(), seed, &packet, &plan, Some(&trick));
    }
    piles::simpler_decks(&mut page, &trick.simpler_decks());
    terminal::print(page.as_str())
}
