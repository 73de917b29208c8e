//! `trick sheet pairs`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::bounds::Medium;
use crate::core::random::Seed;
use crate::render::refusal::Refusal;
use crate::render::sheet::Sheet;

const EXAMPLES: &str = "\
Examples:
  trick sheet pairs --output mutus.pdf                  a handout
  trick sheet pairs --cards 30 --format tsv             flash cards";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(skip)]
pub struct Args {
    /// Which scrambled layout [default: 1]
    #[arg(long, value_name = "N", value_parser = values::seed)]
    seed: Option<Seed>,
    #[command(flatten)]
    setup: Flags,
}

pub fn sheet(
    Args { seed, setup }: &Args,
    medium: Medium,
    notes: &mut Notes,
) -> Result<Box<dyn Sheet>, Refusal> {
    let layout = setup.layout(seed.unwrap_or(Seed(1)))?;
    layout.fits(medium)?;
    notes.idle_if(seed.is_some() && !setup.is_scrambled(), "seed", "without --layout scrambled");
    Ok(Box::new(layout))
}
