//! `trick sheet gergonne`

use super::flags::Flags;
use crate::cli::job::Notes;
use crate::core::bounds::Medium;
use crate::core::gergonne::goal::Goal;
use crate::core::gergonne::plans::Plans;
use crate::core::reveal::Reveal;
use crate::render::gergonne::sheet::GergonneSheet;
use crate::render::refusal::Refusal;
use crate::render::sheet::Sheet;

const EXAMPLES: &str = "\
Examples:
  trick sheet gergonne                                  all 27 targets
  trick sheet gergonne --cards 54 --piles 3,3,6 --size card -o crib.pdf
  trick sheet gergonne --cards 21 --passes 4 --format csv";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(skip)]
pub struct Args {
    /// Add why it works, with its picture
    #[arg(long)]
    pub explain: bool,
    #[command(flatten)]
    setup: Flags,
}

pub fn sheet(args: &Args, medium: Medium, notes: &mut Notes) -> Result<Box<dyn Sheet>, Refusal> {
    let (setup, goal) = args.setup.setup(None, notes)?;
    let plans = if goal == Goal::Reveal(Reveal::Count) {
        setup.fits(medium)?;
        Plans::new(setup)?
    } else {
        let recipe = setup.recipe(goal)?;
        Plans::only(setup, recipe)
    };
    Ok(Box::new(GergonneSheet { plans: plans.into(), explain: args.explain }))
}
