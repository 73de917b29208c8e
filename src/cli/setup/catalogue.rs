//! The bounds and filters of `sheet piles`.

use std::ops::RangeInclusive;

use super::DealFlag;
use crate::cli::values;
use crate::core::pass::MAX_CARDS;
use crate::core::piles::catalogue::Catalogue;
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
    deal: DealFlag,
    /// Only tricks with at most this many passes
    #[arg(long, value_name = "K", value_parser = values::number)]
    max_passes: Option<u64>,
    /// Only tricks that can end at this position
    #[arg(long, value_name = "N", value_parser = values::number)]
    position: Option<u64>,
    /// Only tricks that always end on the last letter of this name
    #[arg(long, value_name = "TEXT", conflicts_with = "position", num_args = 1.., action = clap::ArgAction::Set)]
    spell: Option<Vec<String>>,
    /// Only tricks with a single end position
    #[arg(long)]
    one_position: bool,
}

impl Flags {
    pub fn catalogue(&self) -> Result<Catalogue, Refusal> {
        let cards = self.cards.clone().unwrap_or(0..=self.max_cards.unwrap_or(52));
        let (most_cards, fewest_piles) = (*cards.end(), *self.piles.start());
        super::piles::check_piles(*self.piles.end())?;
        self.deal.dealing(most_cards, fewest_piles)?;
        if let Some(place) = self.place {
            super::passes(
                "--place",
                &[self.deal.dealing(MAX_CARDS, *self.piles.end())?],
                &[place],
            )?;
        }
        let letters =
            self.spell.as_deref().map(super::spelling).transpose()?.map(|word| word.len() as u64);
        let position = match letters {
            Some(letters) => Some(super::last_letter(letters, most_cards)),
            None => self.position.map(|number| super::position("--position", number, most_cards)),
        };
        let one_deck = cards.start() == cards.end() && fewest_piles == *self.piles.end();
        Ok(Catalogue {
            uneven: self.uneven || one_deck && most_cards % fewest_piles != 0,
            cards,
            piles: self.piles.clone(),
            deal: self.deal.deal(),
            place: self.place,
            most_passes: self.max_passes,
            position: position.transpose()?,
            one_position: self.one_position || letters.is_some(),
        })
    }
}
