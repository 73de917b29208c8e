//! The deck for a crowd.

use crate::cli::flags::handling::DealFlag;
use crate::cli::values;
use crate::core::crowd::Crowd;
use crate::core::crowd::request::Request;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Cards in the packet
    #[arg(long, value_name = "N", default_value = "25", value_parser = values::number)]
    cards: u64,
    /// Piles to deal; they need not come out even
    #[arg(long, value_name = "P", default_value = "5", value_parser = values::number)]
    piles: u64,
    #[command(flatten)]
    deal: DealFlag,
}

/// With the number of people who are played to.
#[derive(clap::Args)]
pub struct Audience {
    /// How many spectators each think of a card
    #[arg(long, value_name = "N", default_value = "1", value_parser = values::spectators)]
    pub spectators: usize,
    #[command(flatten)]
    pub setup: Flags,
}

impl Flags {
    pub fn crowd(&self) -> Result<Crowd, Refusal> {
        Ok(Request { cards: self.cards, piles: self.piles, deal: self.deal.deal() }.crowd()?)
    }
}
