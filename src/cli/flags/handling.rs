//! What the hands do in every pass.

use clap::ValueEnum;

use crate::core::deck::HandlingError;
use crate::core::pass::{Deal, Handling, Stack};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Facing {
    #[value(alias = "up", alias = "faceup", alias = "face up")]
    FaceUp,
    #[value(alias = "down", alias = "facedown", alias = "face down")]
    FaceDown,
}

#[derive(clap::Args)]
pub struct DealFlag {
    /// face-up: each card is turned over as it is dealt. face-down: none is. A packet that is kept
    /// face up throughout, and counted from its face, is face-down too
    #[arg(long, ignore_case = true, default_value = "face-up", hide_possible_values = true)]
    deal: Facing,
}

impl DealFlag {
    pub fn deal(&self) -> Deal {
        if self.deal == Facing::FaceUp { Deal::FaceUp } else { Deal::FaceDown }
    }
}

#[derive(clap::Args)]
pub struct HandlingFlags {
    #[command(flatten)]
    deal: DealFlag,
    /// face-up: you stack the piles face up and then turn the whole stack over. Places then count
    /// from the top of the face-up stack
    #[arg(long, ignore_case = true, default_value = "face-down", hide_possible_values = true)]
    stack: Facing,
    /// Do it standing up, in 2 piles: push every other card up, and strip the halves apart
    #[arg(long)]
    in_hands: bool,
}

impl HandlingFlags {
    /// `piles` are the counts that were asked for, if any were.
    pub fn handling(&self, piles: &[u64]) -> Result<Handling, HandlingError> {
        let stack = if self.stack == Facing::FaceUp { Stack::FaceUp } else { Stack::FaceDown };
        let handling = Handling { deal: self.deal.deal(), stack };
        if self.in_hands { handling.in_hands(piles) } else { Ok(handling) }
    }
}
