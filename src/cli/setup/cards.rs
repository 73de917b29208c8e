//! Flags for the commands that put real cards on the screen.

use std::env;
use std::hash::{BuildHasher, RandomState};

use crate::cli::values;
use crate::core::cards::MAX_SHOWN;
use crate::core::random::Seed;
use crate::render::cards::Faces;
use crate::render::phrase::count;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
pub struct CardFlags {
    /// Have the same shuffle, or the same scrambled layout, again
    #[arg(long, global = true, value_name = "N", value_parser = values::seed)]
    pub seed: Option<Seed>,
    /// Write suits as C, D, H and S, as happens anyway when the locale is not UTF-8
    #[arg(long, global = true)]
    ascii: bool,
}

impl CardFlags {
    /// The seed given, or a new one that is short enough to type again.
    pub fn seed(&self) -> Seed {
        self.seed.unwrap_or_else(|| Seed(RandomState::new().hash_one(()) % 1_000_000))
    }

    pub fn faces(&self) -> Faces {
        let locale = ["LC_ALL", "LC_CTYPE", "LANG"]
            .into_iter()
            .flat_map(env::var)
            .find(|name| !name.is_empty());
        let lacks_symbols = locale.is_some_and(|name| !name.to_lowercase().contains("utf"));
        if self.ascii || lacks_symbols { Faces::Ascii } else { Faces::Symbols }
    }
}

pub fn check_count(cards: u64, way_out: &str) -> Result<(), Refusal> {
    if cards > MAX_SHOWN {
        let message = format!(
            "{} are too many to lay on the screen: the limit is {MAX_SHOWN}.",
            count(cards, "card")
        );
        return Err(Refusal::bad_input(message)
            .try_instead(format!("at most {MAX_SHOWN} cards"))
            .try_instead(way_out));
    }
    Ok(())
}
