//! `trick crowd`

use clap::{Arg, ArgAction, ArgMatches, Command};

use super::job::{Job, Notes};
use super::presentation::Presentation;
use super::setup::crowd::Flags;
use super::values::{self, List};
use crate::core::bounds::Room;
use crate::render::refusal::Refusal;
use crate::render::{crowd, json};

const EXAMPLES: &str = "\
Examples:
  trick crowd                                    25 cards as five poker hands
  trick crowd --named 2,4 --named 5,1            two spectators' cards
  trick crowd --cards 52 --piles 8               a full deck in two deals
  trick crowd --cards 27 --piles 3 --show        watch it done";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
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
    Args { named: Named(named), explain, view, setup }: Args,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    let crowd = setup.crowd()?;
    let found = (!named.is_empty()).then(|| crowd.answers_to(&named)).transpose()?;
    view.show.then(|| crowd.dealing.fits(Room::Show)).transpose()?;
    let performance = view.seed_to_show().map(|seed| crowd.performance(seed));
    view.note_idle_flags(explain, notes);
    if view.is_json() {
        let mut data = json::crowd::Crowd::new(&crowd, found.as_ref().unwrap_or(&crowd.answers));
        data.show = performance.map(|(performance, _)| json::plan::Performance::new(&performance));
        return Ok(Job::json(data));
    }
    Ok(Job::page(move || {
        let mut page = found
            .map_or_else(|| crowd::instructions(&crowd), |found| crowd::findings(&crowd, &found));
        if explain {
            crowd::explain(&mut page, &crowd);
        }
        if let Some(performance) = &performance {
            crowd::performance(&mut page, view.cards.faces(), &crowd, performance);
        }
        page
    }))
}

/// Each spectator's piles. Clap's derive would run the uses of the flag together.
struct Named(Vec<Vec<u64>>);

impl clap::Args for Named {
    fn augment_args(command: Command) -> Command {
        let help =
            "The piles that one spectator named, first pass first, as in 2,4; repeat it for each";
        let named =
            Arg::new("named").long("named").value_name("A,B").help(help).conflicts_with("show");
        command.arg(named.num_args(1..).action(ArgAction::Append).value_parser(values::numbers))
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Named {
    /// "2,4 5,1" is two spectators, and "2 4" is one.
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let spectators =
            matches.get_occurrences::<List<u64>>("named").into_iter().flatten().flat_map(|lists| {
                let lists: Vec<_> = lists.map(|list| list.0.clone()).collect();
                if lists.iter().all(|list| list.len() > 1) { lists } else { vec![lists.concat()] }
            });
        Ok(Self(spectators.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|named| *self = named)
    }
}
