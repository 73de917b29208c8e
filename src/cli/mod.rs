//! The command line. Every subcommand has one shape: flags → core → render.

mod answers;
mod console;
mod crowd;
mod flags;
mod gergonne;
mod invent;
mod job;
mod meter;
mod output;
mod pairs;
mod perform;
mod piles;
mod practice;
mod rounds;
mod routine;
mod sheet;
mod stage;
mod suggestion;
mod support;
mod terminal;
mod typed;
mod values;
mod words;

use std::{env, io};

use anyhow::Result;
use clap::{CommandFactory, FromArgMatches, Parser, Subcommand};

use crate::render::change::Change;
use crate::render::phrase::defused;
use crate::render::refusal::Refusal;
use flags::Format;
use job::{Job, Notes};
use typed::Typed;

const EXAMPLES: &str = "\
Examples:
  trick perform gergonne                          try this first
  trick gergonne --target 20                      the 27-card trick
  trick gergonne --cards 54 --piles 3,3,6 --rule  a full deck in three deals
  trick piles                                     the 21-card trick
  trick pairs                                     Mutus Dedit Nomen Cocis
  trick crowd                                     everyone's card at once
  trick routine                                   the repertoire, or your own
  trick invent Happy birthday Priya               a trick from your own words
  trick practice gergonne                         rehearse
  trick sheet gergonne --output crib.pdf          a crib to print

Each command has examples of its own: trick gergonne --help";

/// Mathematical card tricks, ready to perform
#[derive(Parser)]
#[command(name = "trick", bin_name = "trick", version, after_help = EXAMPLES, term_width = 80)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Start here: think of a card, and the program finds it
    Perform(perform::Args),
    /// Bring a thought-of card to any position: the 27-card trick, for any deck
    Gergonne(Box<gergonne::Args>),
    /// Gather the same way each time: the 21-card trick and its relatives
    Piles(piles::Args),
    /// Find a pair from the rows it lies in: the 20-card trick, at any size
    Pairs(pairs::Args),
    /// Find the cards of any number of spectators at once
    Crowd(crowd::Args),
    /// Learn a self-working classic, or have a trick of your own proved
    Routine(routine::Args),
    /// Make a proved trick that spells your own words
    Invent(invent::Args),
    /// List the best ways to use the cards that you have
    Suggest(gergonne::suggest::Args),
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

pub fn run() -> Result<()> {
    let matches = definition().try_get_matches();
    let cli = match matches.and_then(|mut found| Cli::from_arg_matches_mut(&mut found)) {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => {
            return terminal::print(&help.render().ansi().to_string());
        }
        Err(error) => return Err(usage(error).into()),
    };
    let mut notes = Notes::new(mend);
    notes.extend(typed::comma_notes(Cli::command));
    let outcome = prepare(cli, &mut notes).map_err(Into::into).and_then(|job| job.run(&mut notes));
    // Last, where a long page does not push them off the screen.
    notes.tell();
    outcome
}

pub fn complain(refusal: &Refusal) {
    Notes::new(mend).warn(refusal.page());
}

/// The user's own command with this change, and any others that it needs in order to run.
fn mend(change: &Change) -> Option<String> {
    let check = |arguments| {
        let cli = Cli::try_parse_from(arguments).map_err(|_| Vec::new())?;
        prepare(cli, &mut Notes::default()).map_err(|refusal| refusal.ways_out)?.vet()
    };
    suggestion::accepted(Typed::by_the_user(Cli::command())?.changed(change), &check)?.quoted()
}

/// With its help as wide as our own pages, which clap would not make it in a pipe.
fn definition() -> clap::Command {
    Cli::command().term_width(terminal::fitting(&io::stdout(), terminal::faces()).width + 1)
}

fn prepare(cli: Cli, notes: &mut Notes) -> Result<Job, Refusal> {
    let Some(command) = cli.command else {
        return Ok(Job::new(|| terminal::print(&definition().render_help().ansi().to_string())));
    };
    match command {
        Command::Gergonne(args) => gergonne::prepare(*args, notes),
        Command::Piles(args) => piles::prepare(args, notes),
        Command::Pairs(args) => pairs::prepare(args, notes),
        Command::Sheet(args) => sheet::prepare(args, notes),
        Command::Crowd(args) => crowd::prepare(args, notes),
        Command::Routine(args) => routine::prepare(args, notes),
        Command::Invent(args) => invent::prepare(args, notes),
        Command::Perform(args) => perform::prepare(args, notes),
        Command::Suggest(args) => gergonne::suggest::prepare(args),
        Command::Words(args) => words::prepare(args, notes),
        Command::Practice(args) => practice::prepare(args, notes),
        Command::Completions(args) => Ok(Job::new(move || support::completions(&args))),
        Command::Man(args) => Ok(Job::new(move || support::man(&args))),
        Command::Notices => Ok(Job::new(support::notices)),
    }
}

/// Clap echoes what was typed, so it is asked again about a copy with no control characters.
fn usage(error: clap::Error) -> Refusal {
    let harmless =
        env::args_os().map(|arg| arg.to_str().map(defused).map_or(arg.clone(), Into::into));
    let again = Cli::try_parse_from(harmless).err().filter(|again| again.kind() == error.kind());
    Refusal::usage(&again.unwrap_or(error).to_string())
}
