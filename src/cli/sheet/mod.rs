//! `trick sheet`

mod form;

use clap::Subcommand;

use super::job::{Job, Notes};
use super::{setup, values};
use crate::core::bounds::Room;
use crate::core::gergonne::plans::Plans;
use crate::core::random::Seed;
use crate::render::notes;
use crate::render::refusal::Refusal;
use crate::render::sheet::Sheet;
use form::Format;

const GERGONNE_EXAMPLES: &str = "\
Examples:
  trick sheet gergonne                                  all 27 targets
  trick sheet gergonne --cards 52 --piles 4 --or-next --rule -o crib.pdf
  trick sheet gergonne --cards 21 --passes 4 --format csv";

const PILES_EXAMPLES: &str = "\
Examples:
  trick sheet piles                                     all 225 tricks
  trick sheet piles --cards 40                          what 40 cards can do
  trick sheet piles --spell Rosemary                    what ends 8th
  trick sheet piles --max-cards 32 --max-passes 2 --one-position";

const PAIRS_EXAMPLES: &str = "\
Examples:
  trick sheet pairs --output mutus.pdf                  a handout
  trick sheet pairs --cards 30 --format tsv             flash cards";

const CROWD_EXAMPLES: &str = "\
Examples:
  trick sheet crowd --cards 52 --piles 8 --size card --output crowd.pdf";

const EXAMPLES: &str = "\
Examples:
  trick sheet gergonne --cards 52 --piles 4 --or-next --rule -o crib.pdf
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
    #[command(after_help = GERGONNE_EXAMPLES)]
    Gergonne(setup::gergonne::Flags),
    /// The catalogue of same-place tricks, after Quintero
    #[command(after_help = PILES_EXAMPLES)]
    Piles(setup::catalogue::Flags),
    /// The words, the grid, the laying order and the answers
    #[command(after_help = PAIRS_EXAMPLES)]
    Pairs {
        /// Which scrambled layout [default: 1]
        #[arg(long, value_name = "N", value_parser = values::seed)]
        seed: Option<Seed>,
        #[command(flatten)]
        setup: setup::pairs::Flags,
    },
    /// The piles that a spectator can name, and where their card then lies
    #[command(after_help = CROWD_EXAMPLES)]
    Crowd(setup::crowd::Flags),
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let format = args.form.format(notes)?;
    args.form.job(sheet(&args.trick, format, notes)?, format)
}

fn sheet(trick: &Trick, format: Format, notes: &mut Notes) -> Result<Box<dyn Sheet>, Refusal> {
    let room = if format == Format::Pdf { Room::Pdf } else { Room::Sheet };
    Ok(match trick {
        Trick::Gergonne(flags) => {
            let setup = flags.setup(notes)?;
            setup.fits(room)?;
            Box::new(Plans::new(setup)?)
        }
        Trick::Piles(flags) => {
            let catalogue = flags.catalogue(room, notes)?;
            // Text and Markdown say it themselves.
            if !matches!(format, Format::Text | Format::Markdown) {
                notes.extend(catalogue.two_middles().map(notes::two_middles));
            }
            Box::new(catalogue)
        }
        Trick::Pairs { seed, setup } => {
            let layout = setup.layout(seed.unwrap_or(Seed(1)))?;
            layout.fits(room)?;
            let is_idle = seed.is_some() && !setup.is_scrambled();
            notes.idle_if(is_idle, "seed", "without --layout scrambled");
            Box::new(layout)
        }
        Trick::Crowd(flags) => {
            let crowd = flags.crowd()?;
            crowd.dealing.fits(room)?;
            Box::new(crowd)
        }
    })
}
