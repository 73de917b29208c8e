//! `trick practice gergonne`

use std::ops::RangeInclusive;

use anyhow::Result;
use clap::ArgAction::Set;

use super::judge;
use crate::cli::console::Console;
use crate::cli::job::Notes;
use crate::cli::values::{self, List};
use crate::cli::{answers, setup, terminal};
use crate::core::bounds::Quantity;
use crate::core::plan::Plan;
use crate::core::position::{PlaceName, Position};
use crate::core::practice::Mode;
use crate::core::practice::gergonne::targeting::Targeting;
use crate::core::practice::gergonne::{Drill, Focus, Topic, Watching};
use crate::core::random::Random;
use crate::render::dialogue::Question;
use crate::render::practice::gergonne as words;
use crate::render::refusal::{Change, Refusal};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// Drill only these numbers, as in 49 or 7,20-26
    #[arg(long, value_name = "N", num_args = 1.., action = Set, value_parser = values::ranges)]
    target: Option<Vec<List<RangeInclusive<u64>>>>,
    /// The other way round: it stacks, with these places or by chance, and you name the position
    #[arg(long, value_name = "A,B,C", num_args = 0.., action = Set)]
    #[arg(value_parser = values::places, conflicts_with_all = ["target", "done"])]
    places: Option<Vec<List<PlaceName>>>,
    #[command(flatten)]
    setup: setup::gergonne::Flags,
}

impl Flags {
    pub fn drill(
        mut self,
        mode: Mode,
        random: &mut Random,
        notes: &mut Notes,
    ) -> Result<Drill, Refusal> {
        if self.places.is_some() {
            self.setup.drop_aim(notes);
        }
        let targets = self.target.map(|ranges| Focus::Targets(values::flat(&ranges)));
        let focus = targets.or(self.places.map(|places| Focus::Places(values::flat(&places))));
        Ok(Drill::new(self.setup.setup(notes)?, mode, focus, random)?)
    }
}

impl super::Drill for Drill {
    fn set_up(&self) -> String {
        words::set_up(&self.setup)
    }

    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        match topic {
            Topic::Target(target, plan) => {
                aim(self, Targeting::new(self, *target, plan.clone(), random), console)
            }
            Topic::Places(plan) => {
                let round = Watching::new(plan, self.mode, random);
                let (scene, question) = words::watching(console.faces, plan, &round);
                terminal::show(&scene)?;
                let named = position(self, &question, console)?;
                judge(console, None, (named != round.position).then(|| words::ends(plan)))
            }
        }
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(&self.setup, topic)
    }

    fn focus_on(&self, topics: &[Topic]) -> Option<Change> {
        Some(words::drill(topics))
    }
}

fn aim(drill: &Drill, mut round: Targeting, console: &mut Console) -> Result<bool> {
    let setup = &drill.setup;
    let most_piles =
        setup.schedule.dealings().iter().map(|dealing| dealing.piles()).fold(0, u64::max);
    while !round.is_over() {
        let (scene, question) = words::places(console.faces, setup, &round);
        terminal::show(&scene)?;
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
    let (mut turned, mut lesson) =
        (round.target, round.lesson().map(|lesson| words::lesson(setup, &lesson)));
    if let Some((last_pile, right)) = round.ending().filter(|_| lesson.is_none()) {
        turned = position(drill, &words::which_card(setup, &round, last_pile), console)?;
        lesson = (turned != right).then(|| words::ends(&Plan::new(round.made.clone())));
    }
    judge(console, round.packet().as_ref().map(|packet| (packet, turned)), lesson)
}

fn position(drill: &Drill, question: &Question, console: &mut Console) -> Result<Position> {
    console.ask(question, answers::number, |number| {
        Quantity::Position.in_packet(number, drill.setup.dealing().cards())
    })
}
