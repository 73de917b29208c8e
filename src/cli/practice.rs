//! `trick practice`

use clap::Subcommand;

use super::flags::cards::CardFlags;
use super::job::{Job, Notes};
use super::rounds::PracticeRun;
use super::{crowd, gergonne, pairs, piles, routine, values};
use crate::core::practice::Mode;
use crate::core::random::Random;
use crate::render::refusal::Refusal;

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
  trick practice routine --example clock   any trick of the repertoire

Type ? for a hint and q to quit. Nothing is stored.";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
#[command(mut_subcommands(|trick| trick.after_help(EXAMPLES)))]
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
    Gergonne(Box<gergonne::practice::Args>),
    /// You place the pile, say when to stop, and name the position
    Piles(piles::flags::Flags),
    /// It names rows and you name the cards; you also lay cards down
    Pairs(pairs::practice::Args),
    /// Spectators name their piles, and you find each card
    Crowd(crowd::flags::Audience),
    /// It makes the free choices; you give the set-up and every number
    #[command(after_help = EXAMPLES)]
    Routine(routine::flags::Flags),
}

pub fn prepare(
    Args { trick, rounds, quick, cards }: Args,
    notes: &mut Notes,
) -> Result<Job, Refusal> {
    let mode = if quick { Mode::Quick } else { Mode::Table };
    let seed = cards.seed();
    notes.idle_if(quick && cards.ascii, "ascii", "with --quick");
    let run = PracticeRun { mode, rounds, seed, random: Random::new(seed), faces: cards.faces() };
    match trick {
        Trick::Gergonne(args) => gergonne::practice::prepare(*args, run, notes),
        Trick::Piles(flags) => piles::practice::prepare(&flags, run, notes),
        Trick::Pairs(args) => pairs::practice::prepare(&args, run, notes),
        Trick::Crowd(flags) => crowd::practice::prepare(&flags, run),
        Trick::Routine(flags) => routine::practice::prepare(&flags, run, notes),
    }
}
