//! `trick practice`

use std::io::{self, BufRead, IsTerminal, Read};
use std::time::Instant;

use anyhow::{Context, Result};
use clap::Subcommand;

use super::setup::{self, cards::CardFlags};
use super::{answers, terminal, values};
use crate::core::practice::dialogue::{Question, Unusable};
use crate::core::practice::{Exercise, Mode, Subject};
use crate::core::random::{Random, Seed};
use crate::render::cards::Faces;
use crate::render::page::Page;
use crate::render::phrase::defused;
use crate::render::practice::{self, feedback};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick practice gergonne                  27 cards on the table
  trick practice gergonne --quick          a number; you give the places
  trick practice piles --cards 24          two endings to tell apart
  trick practice pairs                     find pairs, and lay them down
  trick practice pairs --lay               lay all 20 cards against the clock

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
    Gergonne(setup::gergonne::Flags),
    /// You place the pile, say when to stop, and name the position
    #[command(after_help = EXAMPLES)]
    Piles(setup::piles::Flags),
    /// It names rows and you name the cards; you also lay cards down
    #[command(after_help = EXAMPLES)]
    Pairs {
        /// Only lay the cards down, all of them, one at a time
        #[arg(long)]
        lay: bool,
        #[command(flatten)]
        setup: setup::pairs::Flags,
    },
}

pub fn run(args: Args) -> Result<()> {
    let seed = args.cards.seed();
    let (mode, usual_rounds) =
        match (args.quick, matches!(args.trick, Trick::Pairs { lay: true, .. })) {
            (false, false) => (Mode::Table, 4),
            (true, false) => (Mode::Quick, 10),
            (false, true) => (Mode::Lay, 1),
            (true, true) => {
                return Err(Refusal::bad_input("--lay needs the table that --quick drops.")
                    .try_instead("only one of them")
                    .into());
            }
        };
    let (subject, cards) = subject(&args.trick, seed)?;
    if mode != Mode::Quick {
        setup::cards::check_count(cards, "--quick")?;
    }
    terminal::print(practice::welcome(&subject, seed).as_str())?;
    let rounds = args.rounds.unwrap_or(usual_rounds);
    let mut exercise = Exercise::new(subject, mode, rounds, Random::new(seed));
    let (faces, start) = (args.cards.faces(), Instant::now());
    let mut announced = None;
    while let Some(question) = exercise.question() {
        let mut page = Page::default();
        let round = Some(exercise.score.rounds.len());
        if announced != round {
            announced = round;
            practice::announce(&mut page, &exercise, rounds);
        }
        practice::scene(&mut page, &question, &exercise.subject, faces);
        terminal::print(page.as_str())?;
        if !ask(&mut exercise, &question, faces, start)? {
            break;
        }
    }
    terminal::print(feedback::summary(&exercise.score, &exercise.subject).as_str())
}

/// With its number of cards.
fn subject(trick: &Trick, seed: Seed) -> Result<(Subject, u64), Refusal> {
    Ok(match trick {
        Trick::Gergonne(flags) => {
            let setup = flags.setup()?;
            let whole = setup.dealing().whole();
            // The top card is the last target to go out of reach.
            setup
                .plan(whole.first)
                .ok_or_else(|| setup::gergonne::out_of_reach(&setup, whole.first))?;
            (Subject::Gergonne(setup), whole.width())
        }
        Trick::Piles(flags) => {
            flags.trick().map(|trick| (Subject::Piles(trick), trick.pass.dealing.cards()))?
        }
        Trick::Pairs { setup, .. } => {
            let layout = setup.layout(seed)?;
            let cards = layout.cards();
            (Subject::Pairs(layout), cards)
        }
    })
}

/// Asks until there is a usable answer. False when the learner leaves.
fn ask(exercise: &mut Exercise, question: &Question, faces: Faces, start: Instant) -> Result<bool> {
    loop {
        terminal::print(&practice::prompt(question, &exercise.subject))?;
        let line = read_line().context("cannot read standard input")?;
        if line.is_none() || !io::stdin().is_terminal() {
            // Nobody's Enter key has ended the prompt's line.
            terminal::print(&(defused(line.as_deref().unwrap_or_default()) + "\n"))?;
        }
        let page = match line.unwrap_or_else(|| "q".to_owned()).to_lowercase().as_str() {
            "q" | "quit" | "exit" => return Ok(false),
            "?" | "hint" | "help" => {
                feedback::hint(question, exercise.hint().as_ref(), &exercise.subject)
            }
            line => {
                let answer =
                    answers::read(line, question, &exercise.subject).ok_or(Unusable::WrongKind);
                match answer.and_then(|answer| exercise.answer(answer, start.elapsed())) {
                    Err(fault) => practice::not_understood(question, &exercise.subject, fault),
                    Ok(reply) => {
                        terminal::print(
                            feedback::reply(&reply, question, &exercise.subject, faces).as_str(),
                        )?;
                        return Ok(true);
                    }
                }
            }
        };
        terminal::print(page.as_str())?;
    }
}

/// `None` at the end of input. No answer is anywhere near as long as what is kept of a line.
fn read_line() -> io::Result<Option<String>> {
    const LONGEST: usize = 4096;
    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    input.by_ref().take(LONGEST as u64).read_until(b'\n', &mut line)?;
    if line.len() == LONGEST && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}
