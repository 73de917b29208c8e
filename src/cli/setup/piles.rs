//! The deck and the place for the 21-card trick and its relatives.

use super::DealFlag;
use crate::cli::values;
use crate::core::piles::{MAX_PILES, PileTrick};
use crate::core::position::PlaceName;
use crate::render::refusal::Refusal;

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
    pub place: PlaceName,
    #[command(flatten)]
    deal: DealFlag,
}

impl Flags {
    pub fn trick(&self) -> Result<PileTrick, Refusal> {
        check_piles(self.piles)?;
        let dealing = self.deal.dealing(self.cards, self.piles)?;
        Ok(PileTrick::new(super::passes("--place", &[dealing], &[self.place])?[0]))
    }
}

pub fn check_piles(piles: u64) -> Result<(), Refusal> {
    if piles > MAX_PILES {
        let message = format!("--piles {piles} is too many: the limit for this trick is 10,000.");
        return Err(Refusal::bad_input(message).try_instead(format!("--piles {MAX_PILES}")));
    }
    Ok(())
}
