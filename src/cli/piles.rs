//! `trick piles`

use anyhow::Result;

use super::setup::{cards::CardFlags, piles::Flags};
use super::{Format, terminal};
use crate::core::cards::Packet;
use crate::core::position::PlaceName;
use crate::core::random::Random;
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
    /// Play one performance with real cards
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    cards: CardFlags,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
    #[command(flatten)]
    setup: Flags,
}

pub fn run(args: Args) -> Result<()> {
    let trick = args.setup.trick()?;
    let (plan, cards) = (trick.plan(), trick.pass.dealing.cards());
    let shown = args
        .cards
        .performance(args.show, cards)?
        .map(|seed| (seed, Packet::new(cards, &mut Random::new(seed))));
    if let Format::Json = args.format {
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
        show::pile_trick(&mut page, args.cards.faces(), seed, &packet, &plan, Some(&trick));
    }
    piles::simpler_decks(&mut page, &trick.simpler_decks());
    terminal::print(page.as_str())
}
