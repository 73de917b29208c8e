//! `trick piles`

pub mod flags;
pub mod perform;
pub mod practice;
pub mod sheet;

use clap::ArgAction::Set;
use flags::Flags;

use crate::cli::flags::presentation::Presentation;
use crate::cli::job::{Job, Notes};
use crate::cli::values::{self, List};
use crate::core::bounds::Medium;
use crate::core::piles::report::Questions;
use crate::render::notes;
use crate::render::piles::{self, json::PilesJson};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick piles                                    the 21-card trick
  trick piles --spell ABRACADABRA                the same, ending on a word
  trick piles --reveal \"under down\"              or as the last card left
  trick piles --cards 24 --explain               two endings, and why
  trick piles --cards 52 --piles 5 --place 2     a full deck in uneven piles
  trick piles --cards 15 --deal face-down        as the old books deal it
  trick piles --named 1,2,3                      where did their card begin?
  trick piles --landed 12                        what did I do wrong?";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Show how the possible positions shrink, and the fixed points
    #[arg(long)]
    explain: bool,
    /// Make exactly this many passes [default: until more would change nothing]
    #[arg(long, value_name = "K", value_parser = values::number)]
    passes: Option<u64>,
    /// They named these piles, from your left, one in each pass: where did their card begin?
    #[arg(long, value_name = "A,B,C", num_args = 1.., action = Set)]
    #[arg(value_parser = values::numbers, conflicts_with_all = ["show", "landed", "ending"])]
    named: Option<Vec<List<u64>>>,
    /// It went wrong and their card was at this position: what did I do?
    #[arg(long, value_name = "N", value_parser = values::number)]
    landed: Option<u64>,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let request = args.setup.request(notes)?;
    let named = args.named.map(|lists| values::up_to(request.piles, &lists));
    let report = request.report(Questions { passes: args.passes, named, landed: args.landed })?;
    args.view.show.then(|| report.trick.pass.dealing.fits(Medium::Show)).transpose()?;
    args.view.note_idle_flags(args.explain, notes);
    if args.view.is_json() {
        notes.extend(report.two_middles.map(notes::two_middles));
        return Ok(Job::json(PilesJson::of(&report, args.view.seed_to_show())));
    }
    Ok(Job::page(args.view.cards.faces(), move || {
        piles::page(&report, args.view.style(args.explain))
    }))
}
