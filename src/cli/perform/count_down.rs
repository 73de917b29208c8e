//! `trick perform gergonne` and `trick perform piles`: a plan, and a count down to its end.

use anyhow::Result;
use clap::ArgAction::Set;

use super::{Act, Finale, Stage};
use crate::cli::job::Notes;
use crate::cli::{answers, setup, terminal, values};
use crate::core::bounds::Room;
use crate::core::gergonne::routine::Goal;
use crate::core::perform::Table;
use crate::core::plan::Plan;
use crate::render::page::Page;
use crate::render::refusal::Refusal;
use crate::render::{explain, perform};

#[derive(clap::Args)]
pub struct GergonneFlags {
    /// The position to bring your card to [default: it asks]
    #[arg(long, value_name = "N", value_parser = values::number)]
    target: Option<u64>,
    /// Bring your card to the last letter of this name or phrase
    #[arg(long, value_name = "TEXT", conflicts_with = "target", num_args = 1.., action = Set)]
    spell: Option<Vec<String>>,
    #[command(flatten)]
    setup: setup::gergonne::Flags,
}

pub fn gergonne(flags: &GergonneFlags, notes: &mut Notes) -> Result<Act, Refusal> {
    let setup = flags.setup.setup(notes)?;
    setup.fits(Room::Perform)?;
    let goal = setup::spelling(flags.spell.as_deref(), notes)?
        .map(Goal::Name)
        .or(flags.target.map(Goal::Number));
    let is_given = goal.is_some();
    // A set-up that reaches nothing is refused now, and not once for each number tried.
    let routine =
        setup.routine(goal.or_else(|| Some(Goal::Number(setup.any_target().number()))))?;
    Ok(Box::new(move |stage| {
        let routine = if is_given {
            routine.clone()
        } else {
            let (page, question) = perform::ask_for_goal(setup.dealing().cards());
            terminal::show(&page)?;
            stage.console.ask(&question, answers::goal, |goal| setup.routine(Some(goal)))?
        };
        count_down(stage, &routine.plan, Some(&routine.goal), |page| {
            explain::gergonne(page, &setup, &routine)
        })
    }))
}

pub fn same_place(flags: &setup::piles::Flags) -> Result<Act, Refusal> {
    let trick = flags.request().trick()?;
    trick.pass.dealing.fits(Room::Perform)?;
    Ok(Box::new(move |stage| {
        count_down(stage, &trick.plan(), None, |page| {
            explain::same_place(page, &trick.plan(), &trick)
        })
    }))
}

fn count_down(
    stage: &mut Stage,
    plan: &Plan,
    goal: Option<&Goal>,
    explain: impl Fn(&mut Page),
) -> Result<Finale> {
    let (mut table, mut named) = (Table::new(plan.dealing().cards(), 1, stage.seed), Vec::new());
    for (number, &pass) in (1..).zip(plan.passes()) {
        let pile = match stage.deal(&mut table, pass.dealing, (number, plan.passes().len()))? {
            Ok(piles) => piles[0],
            Err(finale) => return Ok(finale),
        };
        table.gather(pass, pile);
        named.push(pile);
    }
    let Some(position) = named.last().and_then(|&pile| plan.ending().position_after(pile)) else {
        return Ok(Finale::NoCardFits(None));
    };
    let mut page =
        perform::count_down(stage.console.faces, stage.seed, &table.packet, goal, position);
    if stage.explain {
        perform::what_i_did(&mut page, plan, &named);
        explain(&mut page);
    }
    Ok(Finale::Found(page, vec![table.packet.at(position)]))
}
