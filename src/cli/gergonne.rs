//! `trick gergonne`

use clap::ArgAction::Set;

use super::job::{Job, Notes};
use super::presentation::Presentation;
use super::setup::{self, gergonne::Flags};
use super::values::{self, List};
use crate::core::gergonne::routine::Goal;
use crate::core::position::PlaceName;
use crate::render::refusal::Refusal;
use crate::render::{gergonne, json, notes};

const EXAMPLES: &str = "\
Examples:
  trick gergonne --target 20                             the classic 27 cards
  trick gergonne --cards 52 --piles 4 --or-next --rule   a full deck, no crib
  trick gergonne --cards 52 --piles 4,13 --target 20     a full deck, 2 deals
  trick gergonne --base 2 --rows 2 --cols 3 --target 20  32 cards in 8 piles
  trick gergonne --spell Rosemary --explain              end on a name's letters
  trick gergonne --places middle,top,bottom              they stack, you name it
  trick gergonne --target 20 --done top                  rescue a wrong gather
  trick gergonne --target 20 --show                      watch it done
  trick gergonne --target 20 --landed 26                 what did I do wrong?";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The position to bring their card to, from the top
    #[arg(long, value_name = "N", group = "goal", value_parser = values::number)]
    target: Option<u64>,
    /// Bring their card to the last letter of this name or phrase
    #[arg(long, value_name = "TEXT", group = "goal", num_args = 1.., action = Set)]
    spell: Option<Vec<String>>,
    /// The other way round: where the card ends after these places, as in 2,1,3 or
    /// middle,top,bottom
    #[arg(long, value_name = "A,B,C", group = "goal", num_args = 1.., action = Set)]
    #[arg(value_parser = values::places, conflicts_with = "done")]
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

pub fn prepare(mut args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let places = args.places.map(|places| Goal::Places(values::flat(&places)));
    if places.is_some() {
        args.setup.drop_aim(notes);
    }
    let setup = args.setup.setup(notes)?;
    let name = setup::spelling(args.spell.as_deref(), notes)?.map(Goal::Name);
    let goal = places.or(name).or(args.target.map(Goal::Number));
    let report = setup.report(goal, args.landed, args.view.seed_to_show())?;
    args.view.note_idle_flags(args.explain, notes);
    if args.view.is_json() {
        notes.extend(report.two_middles().map(notes::two_middles));
        return Ok(Job::json(json::gergonne::Gergonne::from(&report)));
    }
    Ok(Job::page(move || gergonne::page(&report, args.view.style(args.explain))))
}
