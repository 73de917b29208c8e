//! `trick sheet piles`: the bounds and filters of the catalogue.

use std::ops::RangeInclusive;

use crate::cli::flags::handling::HandlingFlags;
use crate::cli::flags::reveal::RevealFlags;
use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::bounds::Medium;
use crate::core::piles::catalogue::Catalogue;
use crate::core::position::PlaceName;
use crate::core::reveal::Reveal;
use crate::render::notes;
use crate::render::piles::sheet::PilesSheet;
use crate::render::refusal::Refusal;
use crate::render::sheet::Sheet;

const EXAMPLES: &str = "\
Examples:
  trick sheet piles                                     all 225 tricks
  trick sheet piles --cards 40                          what 40 cards can do
  trick sheet piles --spell Rosemary                    what ends 8th
  trick sheet piles --reveal tantalizer                 what ends with that deal
  trick sheet piles --max-cards 32 --max-passes 2 --one-position";

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true, after_help = EXAMPLES)]
#[group(skip)]
pub struct Args {
    /// Add why it works, with its picture
    #[arg(long, help_heading = None)]
    pub explain: bool,
    /// Exactly this many cards, or a range such as 20-40 [default: up to 52]
    #[arg(long, value_name = "N", value_parser = values::range)]
    cards: Option<RangeInclusive<u64>>,
    /// Any number of cards up to this
    #[arg(long, value_name = "N", conflicts_with = "cards", value_parser = values::number)]
    max_cards: Option<u64>,
    /// This many piles, or a range [default: 3-7]
    #[arg(long, value_name = "P", value_parser = values::range)]
    piles: Option<RangeInclusive<u64>>,
    /// Include uneven piles, as happens anyway for one count of cards and of piles
    #[arg(long)]
    uneven: bool,
    /// Only this place: top, middle, bottom, or a number from the top
    #[arg(long, value_parser = values::place)]
    place: Option<PlaceName>,
    #[command(flatten)]
    handling: HandlingFlags,
    /// Only tricks with at most this many passes
    #[arg(long, value_name = "K", value_parser = values::number)]
    max_passes: Option<u64>,
    /// Only tricks that can end at this position
    #[arg(long, value_name = "N", conflicts_with = "ending", value_parser = values::number)]
    position: Option<u64>,
    #[command(flatten)]
    reveal: RevealFlags,
    /// Only tricks with a single end position
    #[arg(long)]
    one_position: bool,
}

pub fn sheet(args: &Args, medium: Medium, notes: &mut Notes) -> Result<Box<dyn Sheet>, Refusal> {
    let piles: Vec<_> =
        args.piles.iter().flat_map(|piles| [*piles.start(), *piles.end()]).collect();
    let cards = args.cards.clone().unwrap_or(0..=args.max_cards.unwrap_or(52));
    let usual = Catalogue::usual(cards, args.handling.handling(&piles)?);
    let catalogue = Catalogue {
        piles: args.piles.clone().unwrap_or(usual.piles.clone()),
        uneven: args.uneven,
        place: args.place,
        most_passes: args.max_passes,
        reveal: args.reveal.reveal(notes)?,
        one_position: args.one_position,
        ..usual
    };
    let is_spelled = matches!(catalogue.reveal, Reveal::Name(_));
    notes.idle_if(args.one_position && is_spelled, "one-position", "with --spell");
    let when = "with one count of cards and of piles";
    notes.idle_if(args.uneven && catalogue.is_one_deck(), "uneven", when);
    let catalogue = catalogue.checked(args.position)?;
    catalogue.fits(medium)?;
    let catalogue = catalogue.not_empty()?;
    notes.extend(catalogue.two_middles().map(notes::two_middles));
    Ok(Box::new(PilesSheet { catalogue: catalogue.into(), explain: args.explain }))
}
