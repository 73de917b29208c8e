//! `trick practice`: the loop of rounds. Each trick plays its own round, in a file beside this.

mod crowd;
mod gergonne;
mod pairs;
mod piles;

use anyhow::Result;
use clap::Subcommand;

use super::console::{Console, unless_left};
use super::job::{Job, Notes};
use super::setup::{self, cards::CardFlags};
use super::suggestion::mend;
use super::{terminal, values};
use crate::core::bounds::Room;
use crate::core::cards::Packet;
use crate::core::position::Position;
use crate::core::practice::{Exercise, Mode, Topics};
use crate::core::random::{Random, Seed};
use crate::render::cards::Faces;
use crate::render::practice;
use crate::render::refusal::{Change, Refusal};

const EXAMPLES: &str = "\
Examples:
  trick practice gergonne                  27 cards on the table
  trick practice gergonne --quick          a number; you give the places
  trick practice gergonne --target 19-27   only these numbers
  trick practice gergonne --places         it stacks; you name the position
  trick practice piles --cards 24          two endings to tell apart
  trick practice pairs --spectators 3      hold three people's rows
  trick practice pairs --lay               lay all 20 cards against the clock
  trick practice crowd --spectators 3      find three people's cards

Type ? for a hint and q to quit. Nothing is stored.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    trick: Trick,
    /// How many rounds [default: 4; 10 with --quick; 1 with --lay]
    #[arg(long, global = true, value_name = "N", value_parser = values::positive)]
    rounds: Option<u64>,
    /// Questions only, with no cards on the table. Missed ones come back
    #[arg(long, global = true)]
    quick: bool,
    #[command(flatten)]
    cards: CardFlags,
}

#[derive(Subcommand)]
enum Trick {
    /// It names a number and points at piles; you say where each goes
    #[command(after_help = EXAMPLES)]
    Gergonne(Box<gergonne::Flags>),
    /// You place the pile, say when to stop, and name the position
    #[command(after_help = EXAMPLES)]
    Piles(setup::piles::Flags),
    /// It names rows and you name the cards; you also lay cards down
    #[command(after_help = EXAMPLES)]
    Pairs(pairs::Flags),
    /// Spectators name their piles, and you find each card
    #[command(after_help = EXAMPLES)]
    Crowd(setup::crowd::Audience),
}

/// How a trick's topics are played and spoken of.
trait Drill: Topics + 'static {
    fn set_up(&self) -> String;

    /// Plays one round, verdict and all. True if the learner got it right.
    fn play(&self, topic: &Self::Topic, random: &mut Random, console: &mut Console)
    -> Result<bool>;

    fn name(&self, topic: &Self::Topic) -> String;

    /// The flags that drill just these topics, if there are any.
    fn focus_on(&self, _: &[Self::Topic]) -> Option<Change> {
        None
    }
}

struct Sitting {
    mode: Mode,
    rounds: Option<u64>,
    seed: Seed,
    random: Random,
    faces: Faces,
}

pub fn prepare(
    Args { trick, rounds, quick, cards }: Args,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    let (mode, seed) = (if quick { Mode::Quick } else { Mode::Table }, cards.seed());
    notes.idle_if(quick && cards.ascii, "ascii", "with --quick");
    let mut random = Random::new(seed);
    let sitting = |random| Sitting { mode, rounds, seed, random, faces: cards.faces() };
    match trick {
        Trick::Gergonne(flags) => job(flags.drill(mode, &mut random, notes)?, sitting(random)),
        Trick::Piles(flags) => job(piles::drill(flags.request(), mode, notes)?, sitting(random)),
        Trick::Crowd(flags) => job(crowd::drill(&flags, mode)?, sitting(random)),
        Trick::Pairs(flags) => job(flags.drill(mode, seed, notes)?, sitting(random)),
    }
}

fn job(drill: impl Drill, sitting: Sitting) -> Result<Job, Refusal> {
    if sitting.mode == Mode::Table {
        drill.fits(Room::Practice)?;
    }
    Ok(Job::dialogue(move || run(&drill, sitting)))
}

fn run(
    drill: &impl Drill,
    Sitting { mode, rounds, seed, mut random, faces }: Sitting,
) -> Result<()> {
    terminal::show(&practice::welcome(&drill.set_up(), seed))?;
    let rounds = rounds.unwrap_or(drill.usual_rounds(mode));
    let mut exercise = Exercise::new(mode, rounds);
    while let Some(mut record) = exercise.next_round(|earlier| drill.draw(earlier, &mut random)) {
        terminal::show(&practice::announce(&record, exercise.drawn, rounds))?;
        let mut console = Console::new(faces);
        let Some(right) = unless_left(drill.play(&record.topic, &mut random, &mut console))? else {
            break;
        };
        (record.right, record.hinted, record.times) = (right, console.hinted, console.times);
        exercise.finish_round(record);
    }
    let command = |topics: &[_]| mend(&drill.focus_on(topics)?);
    terminal::show(&practice::summary(&exercise.score, |topic| drill.name(topic), command))
}

/// Shows the verdict, and returns whether the round was right.
fn judge(
    console: &Console,
    turned: Option<(&Packet, Position)>,
    lesson: Option<String>,
) -> Result<bool> {
    let right = lesson.is_none();
    terminal::show(&practice::verdict(console.faces, turned, lesson))?;
    Ok(right)
}
