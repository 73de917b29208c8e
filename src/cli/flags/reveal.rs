//! How a pile trick is to end.

use clap::ArgAction::Set;

use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::reveal::Reveal;
use crate::core::routine::reveal::RevealMoves;
use crate::core::spelling::Spelling;
use crate::render::refusal::Refusal;
use crate::render::{errors, notes};

#[derive(clap::Args)]
#[group(id = "ending", multiple = false)]
pub struct RevealFlags {
    /// End on the last letter of this name or phrase
    #[arg(long, value_name = "TEXT", num_args = 1.., action = Set, value_parser = values::keyless)]
    spell: Option<Vec<String>>,
    /// End with these moves, such as "down under", which leave their card on top or alone. `trick
    /// routine` lists the moves
    #[arg(long, value_name = "MOVES", num_args = 1.., action = Set)]
    reveal: Option<Vec<String>>,
}

impl RevealFlags {
    /// A plain count when none is given.
    pub fn reveal(&self, notes: &mut Notes) -> Result<Reveal, Refusal> {
        if let Some(parts) = &self.reveal {
            let moves = RevealMoves::read(&parts.join(" ")).map_err(errors::unreadable_reveal)?;
            return Ok(Reveal::Moves(moves.into()));
        }
        let name = self.spell.as_ref().map(|parts| Spelling::new(&parts.join(" "))).transpose()?;
        notes.extend(name.as_ref().and_then(|name| notes::spelled("--spell", name)));
        Ok(name.map(Reveal::Name).unwrap_or_default())
    }
}
