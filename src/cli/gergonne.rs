//! `trick gergonne`

use anyhow::Result;

use super::presentation::Presentation;
use super::setup::{self, gergonne::Flags};
use super::values::{self, List};
use super::{Format, terminal};
use crate::core::gergonne::slips::explanations;
use crate::core::gergonne::{self, Setup, head_rule};
use crate::core::plan::Plan;
use crate::core::position::PlaceName;
use crate::render::gergonne::{Goal, instructions, quicker};
use crate::render::page::Page;
use crate::render::phrase::count;
use crate::render::refusal::Refusal;
use crate::render::{explain, json, show, slips};

const EXAMPLES: &str = "\
Examples:
  trick gergonne --target 20                             the classic 27 cards
  trick gergonne --cards 52 --piles 6 --target 20        a full deck, 3 deals
  trick gergonne --cards 52 --piles 4,13 --target 20     a full deck, 2 deals
  trick gergonne --base 2 --rows 2 --cols 3 --target 20  32 cards in 8 piles
  trick gergonne --spell Rosemary --explain              end on a name's letters
  trick gergonne --places middle,top,bottom              they stack, you name it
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
    #[arg(value_parser = values::places)]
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

pub fn run(args: Args) -> Result<()> {
    let setup = args.setup.setup()?;
    let (plan, goal) = plan(&args, &setup)?;
    let cards = plan.dealing().cards();
    let landed =
        args.landed.map(|number| setup::position("--landed", number, cards)).transpose()?;
    let diagnosis =
        landed.map(|landed| (landed, explanations(&plan, landed, args.places.is_none())));
    let shown = args.view.packet(cards)?;
    if let Format::Json = args.view.format {
        let mut data = json::Gergonne::new(&plan);
        data.diagnosis = diagnosis.map(|(landed, found)| json::Diagnosis::new(landed, &found));
        data.show = shown.map(|(seed, packet)| json::Performance::new(seed, &packet, &plan));
        return terminal::print_json(&data);
    }
    let mut page = match diagnosis {
        Some((landed, found)) => slips::diagnosis(&plan, landed, &found),
        None => instructions(&plan, &goal, matches!(setup, Setup::Paper(..))),
    };
    if args.explain {
        add_explanation(&mut page, &setup, &plan, &goal);
    }
    if let Some((seed, packet)) = shown {
        show::pile_trick(&mut page, args.view.cards.faces(), seed, &packet, &plan, None);
    }
    if args.places.is_none()
        && landed.is_none()
        && let Some(other) = gergonne::quicker(&plan)
    {
        quicker(&mut page, &other);
    }
    terminal::print(page.as_str())
}

fn plan(args: &Args, setup: &Setup) -> Result<(Plan, Goal), Refusal> {
    let cards = setup.dealing().cards();
    let (target, goal) = if let Some(places) = &args.places {
        let places = values::flat(places);
        let goal = Goal::Places { by_middle: places.contains(&PlaceName::Middle) };
        return Ok((plan_from_places(args, setup, &places)?, goal));
    } else if let Some(text) = &args.spell {
        let word = setup::spelling(text)?;
        (setup::last_letter(word.len() as u64, cards)?, Goal::Spell(word))
    } else if let Some(target) = args.target {
        (setup::position("--target", target, cards)?, Goal::Target)
    } else {
        return Err(Refusal::bad_input(
            "say where their card should end, or how the piles are stacked.",
        )
        .try_instead(format!("--target {}", cards.min(20)))
        .try_instead("--spell Anna")
        .try_instead("--places middle,top,bottom"));
    };
    let plan = setup.plan(target);
    Ok((plan.ok_or_else(|| setup::gergonne::out_of_reach(setup, target))?, goal))
}

fn plan_from_places(args: &Args, setup: &Setup, places: &[PlaceName]) -> Result<Plan, Refusal> {
    setup::gergonne::pass_count("--places", places.len() as u64)?;
    let dealings = setup.dealings();
    let listed = (dealings.len() > 1).then_some(("--piles", dealings.len() as u64));
    let fixed = args.setup.passes.map(|passes| ("--passes", passes)).or(listed);
    if let Some((flag, passes)) = fixed.filter(|&(_, passes)| passes != places.len() as u64) {
        let (given, wanted) = (count(places.len(), "place"), count(passes, "pass"));
        let message = format!("--places lists {given}, but {flag} asks for {wanted}.");
        return Err(Refusal::bad_input(message).try_instead("one place for each pass"));
    }
    Ok(Plan::new(setup::passes("--places", dealings, places)?))
}

fn add_explanation(page: &mut Page, setup: &Setup, plan: &Plan, goal: &Goal) {
    let target = plan.end().first;
    if let Goal::Places { .. } = goal {
        head_rule::for_places(plan).inspect(|working| explain::rule_for_places(page, working));
    } else if let Setup::Paper(array, _) = setup {
        explain::diagram(page, *array, target, plan);
    } else if let Some(working) = head_rule::for_target(&plan.dealings(), target) {
        explain::rule_for_target(page, &working, target, plan);
    } else {
        explain::no_rule(page);
    }
    explain::shrinking(page, plan);
}
