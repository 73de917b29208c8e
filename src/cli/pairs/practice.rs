//! `trick practice pairs`

use anyhow::Result;

use super::answers::cells as read_cells;
use super::flags;
use crate::cli::console::Console;
use crate::cli::job::{Job, Notes};
use crate::cli::rounds::{self, PracticeRun, judge};
use crate::cli::{answers, values};
use crate::core::pairs::practice::{Drill, Laying, Task, Topic};
use crate::core::pairs::spread::Spread;
use crate::core::practice::Mode;
use crate::core::random::Random;
use crate::render::pairs;
use crate::render::pairs::practice as words;
use crate::render::refusal::Refusal;

#[derive(clap::Args)]
#[group(skip)]
pub struct Args {
    /// Only lay the cards down, all of them, one at a time
    #[arg(long)]
    lay: bool,
    /// Several spectators name their rows before you answer any [default: 1]
    #[arg(long, value_name = "N", value_parser = values::spectators)]
    spectators: Option<usize>,
    #[command(flatten)]
    setup: flags::Flags,
}

pub fn prepare(args: &Args, run: PracticeRun, notes: &mut Notes) -> Result<Job, Refusal> {
    let spectators = args.spectators.unwrap_or(1);
    let task = if args.lay { Task::LayAll } else { Task::Find { spectators } };
    notes.idle_if(args.lay && args.spectators.is_some(), "spectators", "with --lay");
    let drill = Drill::new(args.setup.layout(run.seed)?, run.mode, task)?;
    run.medium().map(|medium| drill.layout.fits(medium)).transpose()?;
    Ok(run.job(pairs::summary(&drill.layout), drill))
}

impl rounds::Play for Drill {
    fn play(&self, topic: &Topic, random: &mut Random, console: &mut Console) -> Result<bool> {
        let layout = &self.layout;
        let groups = match *topic {
            Topic::Finding(ref groups) => {
                let spread = (self.mode == Mode::Table).then(|| Spread::new(layout, random));
                return find(self, groups, spread.as_ref(), console);
            }
            Topic::Laying(group) => group..group + 1,
            Topic::LayingAll => 0..layout.groups.len(),
        };
        lay(self, Laying::new(layout, groups, random), console)
    }

    fn name(&self, topic: &Topic) -> String {
        words::topic(&self.layout, topic)
    }
}

fn find(
    drill: &Drill,
    groups: &[usize],
    spread: Option<&Spread>,
    console: &mut Console,
) -> Result<bool> {
    let layout = &drill.layout;
    let is_crowd = groups.len() > 1;
    let groups: Vec<_> = groups.iter().map(|&group| &layout.groups[group]).collect();
    if is_crowd {
        console.show(&words::rows_named(&groups))?;
        console.wipe_when_read()?;
    }
    spread.map(|spread| console.show(&words::grid(spread))).transpose()?;
    let mut all_right = true;
    for (number, group) in (1..).zip(groups) {
        let spectator = is_crowd.then_some(number);
        let right = match spread {
            Some(spread) => console.ask(
                &words::which_cards(layout, group, spectator),
                answers::cards,
                |cards| spread.are_cards_of(group, cards),
            )?,
            None => {
                let read = |line: &str| read_cells(line, layout, &group.rows());
                console.ask(&words::which_cells(layout, group, spectator), read, |cells| {
                    drill.cells_named(cells, group.cells.len())
                })? == group.cells
            }
        };
        let lesson = (!right).then(|| words::where_they_are(layout, group, spread));
        all_right &= judge(console, None, lesson)?;
    }
    Ok(all_right)
}

fn lay(drill: &Drill, mut laying: Laying, console: &mut Console) -> Result<bool> {
    while let Some(turn) = laying.turn() {
        let (scene, question) = words::lay(&drill.layout, &laying, &turn);
        console.show(&scene)?;
        let cells = console.ask(
            &question,
            |line| read_cells(line, &drill.layout, &[]),
            |cells| drill.cells_named(cells, 1),
        )?;
        laying.lay(cells[0]).map(|cell| console.show(&words::correction(cell))).transpose()?;
    }
    judge(console, None, (laying.mislaid > 0).then(|| words::mislaid(laying.mislaid)))
}
