//! A suggestion is the user's own command, changed until it is valid.
//!
//! Mending one error may bring up another, so the changed command is prepared like any other, and
//! the ways out of its own refusal are followed in turn. What is never accepted is never shown.

use super::typed::Typed;
use crate::render::change::Change;

/// Far more than any command has errors.
const MOST_TRIES: usize = 40;

/// Whether a command would run, or else the changes to try next.
type Check<'a> = &'a dyn Fn(Vec<String>) -> Result<(), Vec<Change>>;

pub fn accepted(command: Typed, check: Check) -> Option<Typed> {
    follow(command, check, &mut Vec::new())
}

fn follow(command: Typed, check: Check, tried: &mut Vec<Vec<String>>) -> Option<Typed> {
    if tried.len() == MOST_TRIES || tried.contains(&command.arguments()) {
        return None;
    }
    tried.push(command.arguments());
    let Err(ways_out) = check(command.arguments()) else { return Some(command) };
    ways_out.iter().find_map(|change| follow(command.changed(change), check, tried))
}
