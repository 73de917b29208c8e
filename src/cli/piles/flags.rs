//! The deck and the place for the 21-card trick and its relatives.

use crate::cli::flags::handling::HandlingFlags;
use crate::cli::flags::reveal::RevealFlags;
use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::piles::request::Request;
use crate::core::position::PlaceName;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Cards in the packet
    #[arg(long, value_name = "N", default_value = "21", value_parser = values::number)]
    cards: u64,
    /// Piles to deal; they need not come out even [default: 3]
    #[arg(long, value_name = "P", value_parser = values::number)]
    piles: Option<u64>,
    /// Where their pile goes each time: top, middle, bottom, or a number from the top
    #[arg(long, default_value = "middle", value_parser = values::place)]
    place: PlaceName,
    #[command(flatten)]
    handling: HandlingFlags,
    #[command(flatten)]
    reveal: RevealFlags,
}

impl Flags {
    pub fn request(&self, notes: &mut Notes) -> Result<Request, Refusal> {
        let handling = self.handling.handling(self.piles.as_slice())?;
        let piles = self.piles.unwrap_or(handling.usual_piles());
        let reveal = self.reveal.reveal(notes)?;
        Ok(Request { cards: self.cards, piles, place: self.place, handling, reveal })
    }
}
