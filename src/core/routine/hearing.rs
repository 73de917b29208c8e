//! Each thing that the performer may hear.
//!
//! An `ask` splits the cases by what is said, and the performer knows which part they are in. Every
//! `ask` comes before every gap, so the gaps of each part can be filled by themselves.

use super::amount::Value;
use super::budget::Overrun;
use super::junction::{Junction, Snapshot, advance};
use super::prover::Prover;

/// Whether a case has failed on the way. If one has, no gap can mend it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Prospect {
    Open,
    Doomed,
}

/// Calls `each` with what was said, and with the prover at the first gap or at the end. If no case
/// gets past an `ask`, what was said stops short there.
pub fn hear_all(
    prover: &mut Prover,
    mut each: impl FnMut(&mut Prover, Vec<Value>, Prospect) -> Result<(), Overrun>,
) -> Result<(), Overrun> {
    let statements = &prover.setting.routine.statements;
    let mut asks: Vec<(Junction, Prospect)> = Vec::new();
    loop {
        advance(prover, |_| false)?;
        let so_far = asks.last().map_or(Prospect::Open, |&(_, prospect)| prospect);
        let mut prospect = if prover.failure.is_some() { Prospect::Doomed } else { so_far };
        if let Some(at) = prover.next().filter(|&at| !statements[at].has_gap()) {
            let mut ask = Junction::new(Snapshot::of(prover, at)?, prover)?;
            if ask.take_next(prover)? {
                asks.push((ask, prospect));
                continue;
            }
            ask.leave(prover);
            prospect = Prospect::Doomed;
        }
        each(prover, asks.iter().map(|(ask, _)| ask.taken[0]).collect(), prospect)?;
        loop {
            let Some((mut ask, prospect)) = asks.pop() else { return Ok(()) };
            if ask.take_next(prover)? {
                asks.push((ask, prospect));
                break;
            }
            ask.leave(prover);
        }
    }
}
