//! `trick suggest`

use crate::cli::flags::Format;
use crate::cli::job::Job;
use crate::cli::terminal;
use crate::cli::values;
use crate::core::gergonne::suggest::suggest;
use crate::render::gergonne::{self, json::SuggestionsJson};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick suggest --cards 52                       a full deck
  trick suggest --cards 51                       one that has lost a card";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, allow_negative_numbers = true)]
pub struct Args {
    /// The cards that you have. It may set a few aside, or add up to two jokers
    #[arg(long, value_name = "N", default_value = "52", value_parser = values::number)]
    cards: u64,
    /// A list for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn prepare(Args { cards, format }: Args) -> Result<Job, Refusal> {
    let suggestions = suggest(cards)?;
    Ok(match format {
        Format::Json => Job::json(SuggestionsJson::new(cards, &suggestions)),
        Format::Text => {
            Job::page(terminal::faces(), move || gergonne::suggest::page(cards, &suggestions))
        }
    })
}
