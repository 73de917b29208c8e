//! The command line. Each subcommand is one file of one shape: flags → core → render.

mod answers;
mod gergonne;
mod job;
mod list_file;
mod output;
mod pairs;
mod piles;
mod practice;
mod presentation;
mod progress;
mod setup;
mod sheet;
mod suggestion;
mod support;
pub mod terminal;
mod typed;
mod values;
mod words;

use std::io;

use anyhow::Result;
use clap::{CommandFactory, Parser, Subcommand, ValueEnum};

use crate::render::phrase::defused;
use crate::render::refusal::Refusal;
use job::{Job, Notes};

const EXAMPLES: &str = "\
Examples:
  trick gergonne --target 20                       the 27-card trick
  trick gergonne --cards 52 --piles 6 --target 20  any card at any number
  trick piles                                      the 21-card trick
  trick pairs                                      Mutus Dedit Nomen Cocis
  trick piles --show                               watch one performed
  trick practice gergonne                          rehearse
  trick sheet gergonne --output crib.pdf           a crib to print
  trick words --include Maria                      new words for pairs

Each command has examples of its own: trick gergonne --help";

/// Mathematical card tricks, ready to perform
#[derive(Parser)]
#[command(name = "trick", bin_name = "trick", version, after_help = EXAMPLES, max_term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Bring a thought-of card to any position: the 27-card trick, for any deck
    Gergonne(gergonne::Args),
    /// Gather the same way each time: the 21-card trick and its relatives
    Piles(piles::Args),
    /// Find a pair from the rows it lies in: the 20-card trick, at any size
    Pairs(pairs::Args),
    /// Make a cheat sheet: text, Markdown, CSV, flash cards, JSON or PDF
    Sheet(sheet::Args),
    /// Find new words for the pair trick, in any language
    Words(words::Args),
    /// Rehearse, with the program as your spectator
    Practice(practice::Args),
    /// Print a script that completes commands and flags in your shell
    Completions(support::CompletionsArgs),
    /// Print the manual page, or write one for each command
    Man(support::ManArgs),
    /// Print the licences of trick, its font and its word list
    #[command(after_help = "Examples:\n  trick notices")]
    Notices,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Format {
    Text,
    Json,
}

pub fn run() -> Result<()> {
    terminal::fit_to(&io::stdout());
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => {
            return terminal::print(&help.render().ansi().to_string());
        }
        Err(error) => return Err(usage(error).into()),
    };
    let mut notes = Notes::new();
    let outcome = prepare(cli, &mut notes).map_err(Into::into).and_then(|job| job.run(&mut notes));
    notes.iter().for_each(terminal::note);
    outcome
}

fn prepare(cli: Cli, notes: &mut Notes) -> Result<Job, Refusal> {
    let Some(command) = cli.command else {
        return Ok(Job::new(|| terminal::print(&Cli::command().render_help().ansi().to_string())));
    };
    match command {
        Command::Gergonne(args) => Ok(Job::new(|| gergonne::run(args))),
        Command::Piles(args) => Ok(Job::new(|| piles::run(args))),
        Command::Pairs(args) => Ok(Job::new(|| pairs::run(args))),
        Command::Sheet(args) => Ok(Job::new(|| sheet::run(args))),
        Command::Words(args) => words::prepare(args, notes),
        Command::Practice(args) => Ok(Job::dialogue(|| practice::run(args))),
        Command::Completions(args) => Ok(Job::new(move || support::completions(&args))),
        Command::Man(args) => Ok(Job::new(move || support::man(&args))),
        Command::Notices => Ok(Job::new(support::notices)),
    }
}

/// Clap echoes what was typed, so it is asked again about a copy with no control characters.
fn usage(error: clap::Error) -> Refusal {
    let harmless =
        std::env::args_os().map(|arg| arg.to_str().map(defused).map_or(arg.clone(), Into::into));
    let again = Cli::try_parse_from(harmless).err().filter(|again| again.kind() == error.kind());
    Refusal::usage(&again.unwrap_or(error).to_string())
}
