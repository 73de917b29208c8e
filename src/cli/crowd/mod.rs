//! `trick crowd`

pub mod flags;
pub mod perform;
pub mod practice;
pub mod sheet;

use flags::Flags;

use crate::cli::flags::named::Named;
use crate::cli::flags::presentation::Presentation;
use crate::cli::job::{Job, Notes};
use crate::core::bounds::Medium;
use crate::render::crowd::{self, json::CrowdJson};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick crowd                                    25 cards as five poker hands
  trick crowd --named 2,4 --named 5,1            two spectators' cards
  trick crowd --cards 52 --piles 8               a full deck in two deals
  trick crowd --cards 27 --piles 3 --show        watch it done";

const NAMED: &str =
    "The piles that one spectator named, first pass first, as in 2,4; repeat it for each";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("named", |arg| arg.help(NAMED)))]
pub struct Args {
    #[command(flatten)]
    named: Named,
    /// Show why it works
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(
    Args { named, explain, view, setup }: Args,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    let crowd = setup.crowd()?;
    let named = named.up_to(crowd.dealing.piles());
    let found = (!named.is_empty()).then(|| crowd.answers_to(&named)).transpose()?;
    view.show.then(|| crowd.dealing.fits(Medium::Show)).transpose()?;
    let show = view.seed_to_show();
    view.note_idle_flags(explain, notes);
    if view.is_json() {
        let answers = found.as_ref().unwrap_or(&crowd.answers);
        return Ok(Job::json(CrowdJson::new(&crowd, answers, show)));
    }
    Ok(Job::page(view.cards.faces(), move || {
        let mut page = found
            .map_or_else(|| crowd::instructions(&crowd), |found| crowd::findings(&crowd, &found));
        if explain {
            crowd::explain(&mut page, &crowd);
        }
        if let Some(seed) = show {
            crowd::performance(&mut page, &crowd, seed);
        }
        page
    }))
}
