//! `trick practice gergonne`

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::ArgAction::Set;

use super::flags::Flags;
use crate::cli::answers;
use crate::cli::console::Console;
use crate::cli::job::{Job, Notes};
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::cli::values::{self, List};
use crate::core::bounds::Quantity;
use crate::core::gergonne::goal::Goal;
use crate::core::gergonne::practice::targeting::Targeting;
use crate::core::gergonne::practice::{Drill, Focus, PlacesRound, Topic};
use crate::core::plan::Plan;
use crate::core::position::{PlaceName, Position};
use crate::core::random::Random;
use crate::core::reveal::Reveal;
use crate::render::change::Change;
use crate::render::dialogue::Question;
use crate::render::gergonne::practice as words;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Drill only these numbers, as in 49 or 7,20-26
    #[arg(long, value_name = "N", num_args = 1.., action = Set, value_parser = values::ranges)]
    #[arg(conflicts_with = "ending")]
    target: Option<Vec<List<RangeInclusive<u64>>>>,
    /// The other way round: it stacks, with these places or by chance, and you name the position
    #[arg(long, value_name = "A,B,C", num_args = 0.., action = Set)]
    #[arg(value_parser = values::places, conflicts_with_all = ["target", "done", "ending"])]
    places: Option<Vec<List<PlaceName>>>,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(args: Args, mut run: PracticeRun, notes: &mut Notes) -> Result<Job, Refusal> {
    let places = args.places.map(|places| Goal::Places(args.setup.places(&places)));
    let (setup, goal) = args.setup.setup(places, notes)?;
    let focus =
        args.target.map_or(Focus::Goal(goal), |ranges| Focus::Targets(values::flat(&ranges)));
    let drill = Drill::new(setup, run.mode, focus, &mut run.random)?;
    run.medium().map(|medium| drill.setup.fits(medium)).transpose()?;
    Ok(run.job(words::set_up(&drill.setup), drill))
}

impl rounds::Play for Drill {
    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        match topic {
            Topic::Target(target, plan) => {
                aim(self, Targeting::new(self, *target, plan.clone(), random), console)
            }
            Topic::Places(plan) => {
                let round = PlacesRound::new(plan, self.mode, random);
                let (scene, question) = words::watching(plan, &round);
                console.show(&scene)?;
                let named = position(self, &question, console)?;
                judge(console, None, (named != round.position).then(|| words::ends(plan)))
            }
        }
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(&self.setup, topic)
    }

    fn focus_on(&self, topics: &[Topic]) -> Option<Change> {
        (self.reveal == Reveal::Count).then(|| words::drill(topics))
    }
}

fn aim(drill: &Drill, mut round: Targeting, console: &mut Console) -> Result<bool> {
    let setup = &drill.setup;
    let most_piles =
        setup.schedule.dealings().iter().map(|dealing| dealing.piles()).fold(0, u64::max);
    while !round.is_over() {
        let (scene, question) = words::places(setup, &round);
        console.show(&scene)?;
        let passes = console.ask(
            &question,
            |line| answers::places(line, most_piles),
            |places| round.passes_named(&places),
        )?;
        if console.hinted {
            round.take_hint();
        }
        round.made.extend(passes);
    }
    let mut turned = round.target;
    let mut lesson = round.miss().map(|miss| words::lesson(setup, &round, &miss));
    if let Some((last_pile, right)) = round.ending().filter(|_| lesson.is_none()) {
        turned = position(drill, &words::which_card(setup, &round, last_pile), console)?;
        lesson = (turned != right).then(|| words::ends(&Plan::new(round.made.clone())));
    }
    judge(console, round.packet().as_ref().map(|packet| (packet, turned, &drill.reveal)), lesson)
}

fn position(drill: &Drill, question: &Question, console: &mut Console) -> Result<Position> {
    console.ask(question, answers::number, |number| {
        Quantity::Position.in_packet(number, drill.setup.dealing().cards())
    })
}
