//! Flags for the commands that put real cards on the screen.

use std::hash::{BuildHasher, RandomState};

use crate::cli::{terminal, values};
use crate::core::random::Seed;
use crate::render::cards::Faces;

#[derive(clap::Args)]
pub struct CardFlags {
    /// Have the same shuffle, or the same scrambled layout, again
    #[arg(long, global = true, value_name = "N", value_parser = values::seed)]
    pub seed: Option<Seed>,
    /// Write suits as C, D, H and S, as happens anyway when the locale is not UTF-8
    #[arg(long, global = true)]
    pub ascii: bool,
}

impl CardFlags {
    /// The seed given, or a new one that is short enough to type again and for JSON to hold.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(|| Seed(RandomState::new().hash_one(()) % 1_000_000))
    }

    pub fn faces(&self) -> Faces {
        if self.ascii { Faces::Ascii } else { terminal::faces() }
    }
}
