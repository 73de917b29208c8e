//! `trick piles`

use super::job::{Job, Notes};
use super::presentation::Presentation;
use super::setup::{self, piles::Flags};
use super::suggestion::mend;
use super::values::{self, List};
use crate::core::cards::Performance;
use crate::core::slips::Diagnosis;
use crate::render::ending::{self, Count};
use crate::render::refusal::Refusal;
use crate::render::{explain, json, notes, piles, show, slips};

const EXAMPLES: &str = "\
Examples:
  trick piles                                    the 21-card trick
  trick piles --spell ABRACADABRA                the same, ending on a word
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
    /// End by spelling this name or phrase, if the trick ends on its last letter
    #[arg(long, value_name = "TEXT", num_args = 1.., action = clap::ArgAction::Set)]
    spell: Option<Vec<String>>,
    /// Make exactly this many passes [default: until more would change nothing]
    #[arg(long, value_name = "K", value_parser = values::number)]
    passes: Option<u64>,
    /// They named these piles, from your left, one in each pass: where did their card begin?
    #[arg(long, value_name = "A,B,C", num_args = 1.., action = clap::ArgAction::Set)]
    #[arg(value_parser = values::numbers, conflicts_with_all = ["show", "landed", "spell"])]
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
    let Args { explain, view, .. } = args;
    let request = args.setup.request();
    let steady = request.trick()?;
    let trick = args.passes.map_or(Ok(steady), |passes| steady.in_passes(passes))?;
    let (plan, name) = (trick.plan(), setup::spelling(args.spell.as_deref(), notes)?);
    name.as_ref().map(|name| trick.spells(name.cards())).transpose()?;
    let named = args.named.as_deref().map(values::flat);
    let start = named.as_ref().map(|named| trick.start_for(named)).transpose()?;
    let diagnosis = args.landed.map(|landed| Diagnosis::new(&plan, landed, None)).transpose()?;
    let performance = view
        .seed_to_show(|room| plan.dealing().fits(room))?
        .map(|seed| Performance::new(&plan, seed));
    view.note_idle_flags(explain, notes);
    let is_routine = start.is_none() && diagnosis.is_none();
    notes.extend(
        request.two_middles().filter(|_| view.is_json() || !is_routine).map(notes::two_middles),
    );

    if view.is_json() {
        let mut data = json::piles::Piles::new(&trick);
        data.start = start.map(|start| start.number());
        data.diagnosis =
            diagnosis.map(|diagnosis| json::plan::Diagnosis::new(&diagnosis, plan.dealing()));
        data.show = performance.as_ref().map(json::plan::Performance::new);
        return Ok(Job::json(data));
    }
    Ok(Job::page(move || {
        let count = name.as_ref().map_or(Count::Plain, |name| Count::Spelled(&name.letters));
        let mut page = match (named.zip(start), &diagnosis) {
            (Some((named, start)), _) => piles::start(&trick, &named, start),
            (None, Some(diagnosis)) => slips::diagnosis(&plan, diagnosis),
            (None, None) => piles::instructions(&trick, request.two_middles(), count),
        };
        if explain {
            explain::same_place(&mut page, &plan, &steady);
        }
        if let Some(performance) = &performance {
            show::pile_trick(&mut page, view.cards.faces(), performance, &plan);
        }
        if explain || performance.is_some() {
            ending::recap(&mut page, &plan);
        }
        if is_routine {
            piles::simpler_decks(&mut page, &steady.simpler_decks(), mend);
        }
        page
    }))
}
