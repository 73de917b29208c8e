//! Each trick's set-up flags, which its own command, `sheet`, `practice` and `perform` all take.

pub mod cards;
pub mod catalogue;
pub mod crowd;
pub mod gergonne;
pub mod pairs;
pub mod piles;

use clap::ValueEnum;

use super::job::Notes;
use crate::core::pass::{Deal, Handling, Stack};
use crate::core::spelling::Spelling;
use crate::render::notes;
use crate::render::refusal::Refusal;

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
}

impl HandlingFlags {
    pub fn handling(&self) -> Handling {
        let stack = if self.stack == Facing::FaceUp { Stack::FaceUp } else { Stack::FaceDown };
        Handling { deal: self.deal.deal(), stack }
    }
}

/// `--spell`, which may have come as several arguments.
pub fn spelling(parts: Option<&[String]>, notes: &mut Notes) -> Result<Option<Spelling>, Refusal> {
    let spelling = parts.map(|parts| Spelling::new(&parts.join(" "))).transpose()?;
    notes.extend(spelling.as_ref().and_then(notes::spelling));
    Ok(spelling)
}
