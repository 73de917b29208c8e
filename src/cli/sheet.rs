//! `trick sheet`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::{Subcommand, ValueEnum};

use super::job::{Job, Notes};
use super::{output, setup, terminal, values};
use crate::core::bounds::Room;
use crate::core::gergonne::plans::Plans;
use crate::core::random::Seed;
use crate::render::faults::sheet as faults;
use crate::render::pdf::{self, Paper};
use crate::render::refusal::{Note, Refusal};
use crate::render::sheet::{Sheet, write};
use crate::render::{notes, page};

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
    /// TSV is a question and an answer a line, for flash cards [default: by the file's extension, else text]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// The PDF's paper: a poker card, or a handout [default: a4]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    size: Option<PaperName>,
    /// Write to this file in place of standard output
    #[arg(long, short, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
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

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
enum Format {
    #[value(alias = "txt")]
    Text,
    #[value(alias = "md")]
    Markdown,
    Csv,
    Tsv,
    Json,
    Pdf,
}

#[derive(Clone, Copy, ValueEnum)]
enum PaperName {
    Card,
    A4,
    Letter,
}

pub fn prepare(args: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let path = args.output.filter(|path| path.as_os_str() != "-");
    let format = format(args.format, path.as_deref(), notes)?;
    if args.size.is_some() && format != Format::Pdf {
        return Err(faults::size_without_pdf(&free_name(Format::Pdf)));
    }
    let sheet = sheet(&args.trick, format, notes)?;
    let pdf =
        if format == Format::Pdf { pdf(&*sheet, args.size, path.as_deref())? } else { Vec::new() };
    if let Some(path) = &path {
        output::check(path).map_err(|cause| {
            faults::unwritable(&path.to_string_lossy(), &cause, &free_name(format))
        })?;
    }
    let write = move |out: &mut dyn Write| match format {
        Format::Text => write::text(out, &*sheet),
        Format::Markdown => write::markdown(out, &*sheet),
        Format::Csv => write::csv(out, &*sheet),
        Format::Tsv => write::tsv(out, &*sheet),
        Format::Json => sheet.write_json(out),
        Format::Pdf => out.write_all(&pdf),
    };
    Ok(Job::new(move || {
        let Some(path) = path else { return terminal::stream(write) };
        page::fit(None);
        output::save(&path, write)
    }))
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
            let says_so_itself = matches!(format, Format::Text | Format::Markdown);
            notes.extend(
                catalogue.two_middles().filter(|_| !says_so_itself).map(notes::two_middles),
            );
            Box::new(catalogue)
        }
        Trick::Pairs { seed, setup } => {
            let layout = setup.layout(seed.unwrap_or(Seed(1)))?;
            layout.fits(room)?;
            notes.extend(
                seed.filter(|_| !setup.is_scrambled())
                    .map(|_| Note::idle("seed", "without --layout scrambled")),
            );
            Box::new(layout)
        }
        Trick::Crowd(flags) => {
            let crowd = flags.crowd()?;
            crowd.dealing.fits(room)?;
            Box::new(crowd)
        }
    })
}

fn format(
    asked: Option<Format>,
    path: Option<&Path>,
    notes: &mut Notes,
) -> Result<Format, Refusal> {
    let Some(extension) = path.and_then(Path::extension).map(|text| text.to_string_lossy()) else {
        return Ok(asked.unwrap_or(Format::Text));
    };
    match (asked, Format::from_str(&extension, true).ok()) {
        (Some(asked), Some(implied)) if asked != implied => {
            notes.push(notes::misleading_extension(asked.extension(), &extension));
            Ok(asked)
        }
        (asked, implied) => asked.or(implied).ok_or_else(|| faults::unknown_extension(&extension)),
    }
}

impl Format {
    fn extension(self) -> &'static str {
        ["txt", "md", "csv", "tsv", "json", "pdf"][self as usize]
    }
}

/// A name to suggest, under which nothing would be overwritten.
fn free_name(format: Format) -> String {
    let (mut name, mut number) = (format!("crib.{}", format.extension()), 1);
    while Path::new(&name).symlink_metadata().is_ok() {
        number += 1;
        name = format!("crib-{number}.{}", format.extension());
    }
    name
}

fn pdf(
    sheet: &dyn Sheet,
    size: Option<PaperName>,
    path: Option<&Path>,
) -> Result<Vec<u8>, Refusal> {
    if path.map_or_else(|| io::stdout().is_terminal(), output::is_terminal) {
        return Err(faults::pdf_to_terminal(&free_name(Format::Pdf)));
    }
    let paper = match size.unwrap_or(PaperName::A4) {
        PaperName::Card => Paper::Card,
        PaperName::A4 => Paper::A4,
        PaperName::Letter => Paper::Letter,
    };
    Ok(pdf::render(sheet, paper)?)
}
