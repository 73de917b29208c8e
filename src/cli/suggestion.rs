//! A suggestion is the user's own command, changed until it is valid.
//!
//! Mending one fault may bring up another, so the changed command is prepared like any other, and
//! the ways out of its own refusal are followed in turn. What is never accepted is never shown.

use clap::Parser;

use super::job::Notes;
use super::typed::Typed;
use super::{Cli, prepare};
use crate::render::refusal::Change;

/// Far more than any command has faults.
const MOST_TRIES: usize = 40;

pub fn mend(change: &Change) -> Option<String> {
    accepted(Typed::by_the_user()?.changed(change), &mut Vec::new())?.quoted()
}

fn accepted(command: Typed, tried: &mut Vec<Typed>) -> Option<Typed> {
    if tried.len() == MOST_TRIES || tried.contains(&command) {
        return None;
    }
    tried.push(command.clone());
    let cli = Cli::try_parse_from(command.arguments()).ok()?;
    let job = prepare(cli, &mut Notes::default()).map_err(|refusal| refusal.ways_out);
    match job.and_then(|job| job.vet()) {
        Ok(()) => Some(command),
        Err(ways_out) => {
            ways_out.iter().find_map(|change| accepted(command.changed(change), tried))
        }
    }
}
