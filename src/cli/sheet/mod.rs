//! `trick sheet`

mod book;
mod form;

use clap::Subcommand;

use super::job::{Job, Notes};
use super::{crowd, gergonne, pairs, piles, routine};
use crate::core::bounds::Medium;
use crate::render::refusal::Refusal;
use crate::render::routine::errors::after_report;
use crate::render::sheet::Sheet;
use form::SheetFormat;

const EXAMPLES: &str = "\
Examples:
  trick sheet gergonne --cards 54 --piles 3,3,6 --rule -o crib.pdf
  trick sheet piles --cards 40
  trick sheet pairs --format markdown
  trick sheet gergonne -o trick.html
  trick sheet book piles nine-card -o set.html";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    subject: Subject,
    #[command(flatten)]
    form: form::Flags,
}

#[derive(Subcommand)]
enum Subject {
    #[command(flatten)]
    PileTrick(PileTrick),
    /// A routine's steps, with its stack or its crib
    #[command(after_help = routine::sheet::EXAMPLES)]
    Routine(routine::flags::Flags),
    /// Several tricks in one file: tonight's set, or all of them
    Book(book::Args),
}

#[derive(Subcommand)]
enum PileTrick {
    /// Every target with its places
    Gergonne(Box<gergonne::sheet::Args>),
    /// The catalogue of same-place tricks, after Quintero
    Piles(piles::sheet::Args),
    /// The words, the grid, the laying order and the answers
    Pairs(pairs::sheet::Args),
    /// The piles that a spectator can name, and where their card then lies
    #[command(after_help = crowd::sheet::EXAMPLES)]
    Crowd(crowd::flags::Flags),
}

pub fn prepare(Args { subject, form }: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let format = form.format(notes)?;
    match &subject {
        Subject::PileTrick(trick) => {
            let sheet = trick.sheet(format.medium(), notes)?;
            let explains = trick.explains();
            notes.idle_if(explains && !form.is_a_page(format), "explain", "on a card or in data");
            let is_web = format == SheetFormat::Html;
            notes.idle_if(explains && is_web, "explain", "on a web page, which always explains");
            form.job(sheet, format)
        }
        Subject::Routine(flags) => {
            form.target(format).spare(flags.bytes()?)?;
            let report = routine::sheet::report(flags, format.medium(), notes)?;
            // The sheet is written even if the routine does not hold, and then it says so.
            let failure = after_report(&report);
            Ok(form.job(Box::new(report), format)?.then_refusing(failure))
        }
        Subject::Book(args) => book::prepare(args, &form, format, notes),
    }
}

impl PileTrick {
    fn sheet(&self, medium: Medium, notes: &mut Notes) -> Result<Box<dyn Sheet>, Refusal> {
        match self {
            Self::Gergonne(args) => gergonne::sheet::sheet(args, medium, notes),
            Self::Piles(args) => piles::sheet::sheet(args, medium, notes),
            Self::Pairs(args) => pairs::sheet::sheet(args, medium, notes),
            Self::Crowd(flags) => crowd::sheet::sheet(flags, medium),
        }
    }

    fn explains(&self) -> bool {
        match self {
            Self::Gergonne(args) => args.explain,
            Self::Piles(args) => args.explain,
            Self::Pairs(_) | Self::Crowd(_) => false,
        }
    }
}
