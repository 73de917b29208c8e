//! `trick routine`

pub mod flags;
pub mod perform;
pub mod practice;
pub mod sheet;

use flags::Flags;

use crate::cli::flags::Format;
use crate::cli::flags::cards::CardFlags;
use crate::cli::job::{Job, Notes};
use crate::cli::terminal;
use crate::core::routine::report::Effort;
use crate::render::refusal::Refusal;
use crate::render::routine::json::{self, RoutineJson};
use crate::render::routine::{self, errors, overview, show};

const EXAMPLES: &str = "\
Examples:
  trick routine                                  the repertoire, and the moves
  trick routine --example clock --show           a trick, played with real cards
  trick routine --example nine-card --explain    why a spelling trick works
  trick routine --example spelling-bee           a stack, worked out
  trick routine --example down-under             a gap, filled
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
    /// Show what stays true after each step, and where each named card is in terms of their choices
    #[arg(long)]
    explain: bool,
    /// Play one case with real cards, and draw the piles after each step
    #[arg(long)]
    show: bool,
    #[command(flatten)]
    cards: CardFlags,
    /// Instructions for a person, or data for a script
    #[arg(long, value_enum, ignore_case = true, default_value = "text")]
    format: Format,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let is_json = matches!(args.format, Format::Json);
    if let Some(text) = args.setup.example_text().filter(|_| args.source) {
        for (flag, is_given) in
            [("explain", args.explain), ("show", args.show), ("format", is_json)]
        {
            notes.idle_if(is_given, flag, "with --source");
        }
        return Ok(Job::new(|| terminal::print(text)));
    }
    let Some(routine) = args.setup.routine(notes)? else {
        notes.idle_if(args.explain, "explain", "without a routine");
        notes.idle_if(args.show, "show", "without a routine");
        return Ok(if is_json {
            Job::json(json::examples())
        } else {
            Job::page(args.cards.faces(), overview::overview)
        });
    };
    notes.idle_if(args.cards.seed.is_some() && !args.show, "seed", "without --show");
    notes.idle_if(args.cards.ascii && is_json, "ascii", "in JSON");
    Ok(Job::new(move || {
        let report = args.setup.report(routine)?;
        let seed = args.cards.seed();
        let played = args.show.then(|| Some(report.performance(seed)?.finish())).flatten();
        if is_json {
            let json = played
                .iter()
                .fold(RoutineJson::from(&report), |json, it| json.showing(report.performed(), it));
            let json = match args.explain {
                true => json.explaining(report.performed(), &report.formulas(Effort::Full)),
                false => json,
            };
            terminal::stream(|out| crate::render::json::write(out, &json))?;
        } else {
            let mut page = routine::page(&report);
            if args.explain {
                routine::explain(&mut page, &report);
            }
            played.iter().for_each(|it| show::show(&mut page, report.performed(), seed, it));
            terminal::show(&page, args.cards.faces())?;
        }
        errors::after_report(&report).map_or(Ok(()), |refusal| Err(refusal.into()))
    }))
}
