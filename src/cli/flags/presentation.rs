//! The flags that say how any trick is presented.

use super::Format;
use super::cards::CardFlags;
use crate::cli::job::Notes;
use crate::core::random::Seed;
use crate::render::show::Style;

#[derive(clap::Args)]
pub struct Presentation {
    /// Play one performance with real cards
    #[arg(long)]
    pub show: bool,
    #[command(flatten)]
    pub cards: CardFlags,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

impl Presentation {
    pub fn is_json(&self) -> bool {
        matches!(self.format, Format::Json)
    }

    /// The seed of the performance to show, if one is wanted.
    pub fn seed_to_show(&self) -> Option<Seed> {
        self.show.then(|| self.cards.seed())
    }

    pub fn style(&self, explain: bool) -> Style {
        Style { explain, show: self.seed_to_show() }
    }

    pub fn note_idle_ascii(&self, notes: &mut Notes) {
        let when = if self.is_json() { "in JSON" } else { "without --show" };
        notes.idle_if(self.cards.ascii && (self.is_json() || !self.show), "ascii", when);
    }

    /// For a pile trick, which has `--explain` and no other use for a seed.
    pub fn note_idle_flags(&self, explain: bool, notes: &mut Notes) {
        self.note_idle_ascii(notes);
        notes.idle_if(self.cards.seed.is_some() && !self.show, "seed", "without --show");
        notes.idle_if(explain && self.is_json(), "explain", "in JSON");
    }
}
