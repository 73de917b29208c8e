//! `trick gergonne`

use super::job::{Job, Notes};
use super::presentation::Presentation;
use super::setup::{self, gergonne::Flags};
use super::suggestion::mend;
use super::values::{self, List};
use crate::core::cards::Performance;
use crate::core::gergonne::routine::Goal;
use crate::core::position::PlaceName;
use crate::render::refusal::Refusal;
use crate::render::{ending, explain, gergonne, json, notes, rule, show, slips};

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
    #[arg(long, value_name = "TEXT", group = "goal", num_args = 1.., action = clap::ArgAction::Set)]
    spell: Option<Vec<String>>,
    /// The other way round: where the card ends after these places, as in 2,1,3 or middle,top,bottom
    #[arg(long, value_name = "A,B,C", group = "goal", num_args = 1.., action = clap::ArgAction::Set)]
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
    let places = args.places.as_deref().map(values::flat);
    if places.is_some() {
        args.setup.drop_aim(notes);
    }
    let Args { target, explain, landed, view, .. } = args;
    let setup = args.setup.setup(notes)?;
    let name = setup::spelling(args.spell.as_deref(), notes)?.map(Goal::Name);
    let goal = places.clone().map(Goal::Places).or(name).or(target.map(Goal::Number));
    // With no goal the rule is taught alone, and its example is what gets explained or shown.
    let lesson = setup.rule.clone().filter(|_| setup.by_rule && goal.is_none() && landed.is_none());
    let routine = setup.routine(goal.or_else(|| lesson.as_ref().map(|_| setup.any_goal())))?;
    let diagnosis = landed.map(|landed| setup.diagnosis(&routine, landed)).transpose()?;
    let performance = view
        .seed_to_show(|room| setup.fits(room))?
        .map(|seed| Performance::new(&routine.plan, seed));
    view.note_idle_flags(explain, notes);

    if view.is_json() {
        notes.extend(places.and_then(|places| setup.two_middles(&places)).map(notes::two_middles));
        let shown = Some(&routine).filter(|_| lesson.is_none() || performance.is_some());
        let mut data = json::gergonne::Gergonne::new(
            &setup,
            shown.and_then(|routine| routine.target),
            shown.map(|routine| &routine.plan),
        );
        data.diagnosis =
            diagnosis.map(|diagnosis| json::plan::Diagnosis::new(&diagnosis, setup.dealing()));
        data.show = performance.as_ref().map(json::plan::Performance::new);
        return Ok(Job::json(data));
    }
    Ok(Job::page(move || {
        let mut page = match (&diagnosis, &lesson) {
            (Some(diagnosis), _) => slips::diagnosis(&routine.plan, diagnosis),
            (None, Some(rule)) => rule::lesson(&setup, rule),
            (None, None) => gergonne::instructions(&setup, &routine, mend),
        };
        if explain {
            explain::gergonne(&mut page, &setup, &routine);
        }
        if let Some(performance) = &performance {
            show::pile_trick(&mut page, view.cards.faces(), performance, &routine.plan);
        }
        if explain || performance.is_some() {
            ending::recap(&mut page, &routine.plan);
        }
        if diagnosis.is_none() && lesson.is_none() {
            gergonne::quicker(&mut page, &setup.quicker(&routine), mend);
        }
        page
    }))
}
