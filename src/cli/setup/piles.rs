//! The deck and the place for the 21-card trick and its relatives.

use super::HandlingFlags;
use crate::cli::values;
use crate::core::piles::request::Request;
use crate::core::position::PlaceName;

#[derive(clap::Args)]
#[command(next_help_heading = "Set-up", allow_negative_numbers = true)]
pub struct Flags {
    /// Cards in the packet
    #[arg(long, value_name = "N", default_value = "21", value_parser = values::number)]
    cards: u64,
    /// Piles to deal; they need not come out even
    #[arg(long, value_name = "P", default_value = "3", value_parser = values::number)]
    piles: u64,
    /// Where their pile goes each time: top, middle, bottom, or a number from the top
    #[arg(long, default_value = "middle", value_parser = values::place)]
    place: PlaceName,
    #[command(flatten)]
    handling: HandlingFlags,
}

impl Flags {
    pub fn request(&self) -> Request {
        Request {
            cards: self.cards,
            piles: self.piles,
            place: self.place,
            handling: self.handling.handling(),
        }
    }
}
