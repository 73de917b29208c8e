//! `trick sheet`

mod form;

use clap::Subcommand;

use super::job::{Job, Notes};
use super::{crowd, gergonne, pairs, piles, routine};
use crate::core::bounds::Medium;
use crate::render::refusal::Refusal;
use form::SheetFormat;

const EXAMPLES: &str = "\
Examples:
  trick sheet gergonne --cards 54 --piles 3,3,6 --rule -o crib.pdf
  trick sheet piles --cards 40
  trick sheet pairs --format markdown";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, disable_help_subcommand = true, arg_required_else_help = false)]
pub struct Args {
    #[command(subcommand)]
    trick: Trick,
    #[command(flatten)]
    form: form::Flags,
}

#[derive(Subcommand)]
enum Trick {
    /// Every target with its places
    Gergonne(Box<gergonne::sheet::Args>),
    /// The catalogue of same-place tricks, after Quintero
    Piles(piles::sheet::Args),
    /// The words, the grid, the laying order and the answers
    Pairs(pairs::sheet::Args),
    /// The piles that a spectator can name, and where their card then lies
    #[command(after_help = crowd::sheet::EXAMPLES)]
    Crowd(crowd::flags::Flags),
    /// A routine's steps, with its stack or its crib
    #[command(after_help = routine::sheet::EXAMPLES)]
    Routine(routine::flags::Flags),
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let format = args.form.format(notes)?;
    let medium = if format == SheetFormat::Pdf { Medium::Pdf } else { Medium::Sheet };
    let sheet = match &args.trick {
        Trick::Gergonne(args) => gergonne::sheet::sheet(args, medium, notes)?,
        Trick::Piles(args) => piles::sheet::sheet(args, medium, notes)?,
        Trick::Pairs(args) => pairs::sheet::sheet(args, medium, notes)?,
        Trick::Crowd(flags) => crowd::sheet::sheet(flags, medium)?,
        Trick::Routine(flags) => {
            args.form.spare(flags.bytes()?, format)?;
            return routine::sheet::prepare(flags, medium, notes, |it| args.form.job(it, format));
        }
    };
    let explains = match &args.trick {
        Trick::Gergonne(args) => args.explain,
        Trick::Piles(args) => args.explain,
        _ => false,
    };
    notes.idle_if(explains && !args.form.is_a_page(format), "explain", "on a card or in data");
    args.form.job(sheet, format)
}
