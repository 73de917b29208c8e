//! A list of passes over one packet: what every pile trick comes down to.

use super::pass::{Dealing, Pass};
use super::position::Span;

pub const MAX_PASSES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(Vec<Pass>);

impl Plan {
    pub fn new(passes: Vec<Pass>) -> Self {
        debug_assert!(!passes.is_empty());
        Self(passes)
    }

    pub fn passes(&self) -> &[Pass] {
        &self.0
    }

    /// The first pass's dealing. Its cards and its deal hold for every pass.
    pub fn dealing(&self) -> Dealing {
        self.0[0].dealing
    }

    pub fn dealings(&self) -> Vec<Dealing> {
        self.0.iter().map(|pass| pass.dealing).collect()
    }

    /// Each pass, with where the card may lie after it.
    pub fn steps(&self) -> impl Iterator<Item = (Pass, Span)> + Clone {
        self.0.iter().scan(self.dealing().whole(), |span, &pass| {
            *span = pass.image(*span);
            Some((pass, *span))
        })
    }

    pub fn end(&self) -> Span {
        follow(self.dealing().whole(), &self.0)
    }
}

/// Where the cards of `span` may lie after `passes`.
pub fn follow(span: Span, passes: &[Pass]) -> Span {
    passes.iter().fold(span, |span, pass| pass.image(span))
}

/// The dealings, or just one of them when they are all alike.
pub fn distinct(dealings: &[Dealing]) -> &[Dealing] {
    if dealings.iter().all(|dealing| *dealing == dealings[0]) { &dealings[..1] } else { dealings }
}
