//! The bounds and filters of `sheet piles`.

use std::ops::RangeInclusive;

use clap::ArgAction::Set;

use super::HandlingFlags;
use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::bounds::Room;
use crate::core::piles::catalogue::Catalogue;
use crate::core::piles::listing::Wanted;
use crate::core::position::PlaceName;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Exactly this many cards, or a range such as 20-40 [default: up to 52]
    #[arg(long, value_name = "N", value_parser = values::range)]
    cards: Option<RangeInclusive<u64>>,
    /// Any number of cards up to this
    #[arg(long, value_name = "N", conflicts_with = "cards", value_parser = values::number)]
    max_cards: Option<u64>,
    /// This many piles, or a range
    #[arg(long, value_name = "P", default_value = "3-7", value_parser = values::range)]
    piles: RangeInclusive<u64>,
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
    #[arg(long, value_name = "N", value_parser = values::number)]
    position: Option<u64>,
    /// Only tricks that always end on the last letter of this name
    #[arg(long, value_name = "TEXT", conflicts_with = "position", num_args = 1.., action = Set)]
    spell: Option<Vec<String>>,
    /// Only tricks with a single end position
    #[arg(long)]
    one_position: bool,
}

impl Flags {
    pub fn catalogue(&self, room: Room, notes: &mut Notes) -> Result<Catalogue, Refusal> {
        let catalogue = Catalogue {
            cards: self.cards.clone().unwrap_or(0..=self.max_cards.unwrap_or(52)),
            piles: self.piles.clone(),
            handling: self.handling.handling(),
            uneven: self.uneven,
            place: self.place,
            most_passes: self.max_passes,
            position: None,
            one_position: self.one_position,
        };
        let letters = super::spelling(self.spell.as_deref(), notes)?
            .map(|name| Wanted::Letters(name.cards()));
        notes.idle_if(self.one_position && letters.is_some(), "one-position", "with --spell");
        let when = "with one count of cards and of piles";
        notes.idle_if(self.uneven && catalogue.is_one_deck(), "uneven", when);
        Ok(catalogue.listed(letters.or(self.position.map(Wanted::Position)), room)?)
    }
}
