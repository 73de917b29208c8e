//! The flags that say how any of the three tricks is presented.

use super::setup::cards::{CardFlags, check_count};
use super::{Format, terminal};
use crate::core::cards::Packet;
use crate::core::random::{Random, Seed};
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
pub struct Presentation {
    /// Play one performance with real cards
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub cards: CardFlags,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    pub format: Format,
}

impl Presentation {
    /// Whether to show a performance with this many cards.
    pub fn shows(&self, cards: u64) -> Result<bool, Refusal> {
        if self.show {
            check_count(cards, "leaving out --show")?;
        }
        Ok(self.show)
    }

    /// The shuffled packet for a pile trick's performance, with its seed.
    pub fn packet(&self, cards: u64) -> Result<Option<(Seed, Packet)>, Refusal> {
        if !self.show && self.cards.seed.is_some() {
            terminal::say("--seed changes nothing here without --show.");
        }
        let shuffled = |seed| (seed, Packet::new(cards, &mut Random::new(seed)));
        Ok(self.shows(cards)?.then(|| shuffled(self.cards.seed())))
    }
}
