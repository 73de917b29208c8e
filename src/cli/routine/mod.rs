//! `trick routine`

pub mod flags;
pub mod sheet;

use flags::Flags;

use crate::cli::flags::Format;
use crate::cli::job::{Job, Notes};
use crate::cli::terminal;
use crate::render::refusal::Refusal;
use crate::render::routine::json::{self, RoutineJson};
use crate::render::routine::{self, faults, overview};

const EXAMPLES: &str = "\
Examples:
  trick routine                                  the examples and the moves
  trick routine --example nine-card --explain    why a spelling trick works
  trick routine --example spelling-bee           a stack, worked out
  trick routine --example chocolate              gaps, filled
  trick routine --example nine-card --source > mine.txt
  trick routine mine.txt";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    setup: Flags,
    /// Print the example's own text, to edit
    #[arg(long, requires = "example", conflicts_with_all = ["file", "moves"])]
    source: bool,
    /// Show where their card can be after each line
    #[arg(long)]
    explain: bool,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let is_json = matches!(args.format, Format::Json);
    if let Some(text) = args.setup.example_text().filter(|_| args.source) {
        for (flag, is_given) in [("explain", args.explain), ("format", is_json)] {
            notes.idle_if(is_given, flag, "with --source");
        }
        return Ok(Job::new(|| terminal::print(text)));
    }
    let Some(routine) = args.setup.routine(notes)? else {
        notes.idle_if(args.explain, "explain", "without a routine");
        return Ok(if is_json {
            Job::json(json::examples())
        } else {
            Job::page(overview::overview)
        });
    };
    notes.idle_if(args.explain && is_json, "explain", "in JSON");
    Ok(Job::new(move || {
        let study = args.setup.study(routine)?;
        if is_json {
            terminal::stream(|out| crate::render::json::write(out, &RoutineJson::from(&study)))?;
        } else {
            let mut page = routine::page(&study);
            if args.explain {
                routine::explain(&mut page, &study);
            }
            terminal::print(page.as_str())?;
        }
        faults::after_report(&study).map_or(Ok(()), |refusal| Err(refusal.into()))
    }))
}
