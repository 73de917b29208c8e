//! `trick gergonne`

mod flags;
pub mod perform;
pub mod practice;
pub mod sheet;
pub mod suggest;

use clap::ArgAction::Set;
use flags::Flags;

use crate::cli::flags::presentation::Presentation;
use crate::cli::job::{Job, Notes};
use crate::cli::values::{self, List};
use crate::core::bounds::Medium;
use crate::core::gergonne::goal::Goal;
use crate::core::position::PlaceName;
use crate::render::gergonne::{self, json::GergonneJson};
use crate::render::notes;
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick gergonne --target 20                             the classic 27 cards
  trick gergonne --cards 54 --piles 3,3,6 --rule         a full deck, no crib
  trick gergonne --cards 52 --piles 4 --or-next --rule   the same with no jokers
  trick gergonne --cards 52 --piles 4,13 --target 20     a full deck, 2 deals
  trick gergonne --base 2 --rows 2 --cols 3 --target 20  32 cards in 8 piles
  trick gergonne --spell Rosemary --explain              end on a name's letters
  trick gergonne --reveal \"down under\"                   theirs is the last left
  trick gergonne --reveal \"deal 5 piles face down and keep pile 3\"  a poker deal
  trick gergonne --in-hands --cards 16 --target 5        with no table
  trick gergonne --places middle,top,bottom              they stack, you name it
  trick gergonne --target 20 --done top                  rescue a wrong gather
  trick gergonne --target 20 --show                      watch it done
  trick gergonne --target 20 --landed 26                 what did I do wrong?";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The position to bring their card to, from the top
    #[arg(long, value_name = "N", conflicts_with = "ending", value_parser = values::number)]
    target: Option<u64>,
    /// The other way round: where the card ends after these places, as in 2,1,3 or
    /// middle,top,bottom
    #[arg(long, value_name = "A,B,C", num_args = 1.., action = Set)]
    #[arg(value_parser = values::places, conflicts_with_all = ["target", "done", "ending"])]
    places: Option<Vec<List<PlaceName>>>,
    /// Show why it works, and with even piles how to work out the places yourself
    #[arg(long)]
    explain: bool,
    /// It went wrong and their card was at this position: what did I do?
    #[arg(long, value_name = "N", value_parser = values::number)]
    landed: Option<u64>,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let places = args.places.map(|places| Goal::Places(args.setup.places(&places)));
    let (setup, goal) = args.setup.setup(places.or(args.target.map(Goal::number)), notes)?;
    let report = setup.report(goal, args.landed)?;
    args.view.show.then(|| report.setup.fits(Medium::Show)).transpose()?;
    args.view.note_idle_flags(args.explain, notes);
    if args.view.is_json() {
        notes.extend(report.two_middles.map(notes::two_middles));
        return Ok(Job::json(GergonneJson::of(&report, args.view.seed_to_show())));
    }
    Ok(Job::page(args.view.cards.faces(), move || {
        gergonne::page(&report, args.view.style(args.explain))
    }))
}
