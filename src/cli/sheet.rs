//! `trick sheet`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::{Subcommand, ValueEnum};

use super::{output, setup, terminal, values};
use crate::core::gergonne::Plans;
use crate::core::piles::catalogue::Catalogue;
use crate::core::random::Seed;
use crate::render::pdf::{self, MissingGlyph, Paper};
use crate::render::phrase::{count, quoted};
use crate::render::refusal::Refusal;
use crate::render::sheet::{Sheet, write};

const MAX_LINES: u64 = 1_000_000;
const MAX_PDF_LINES: u64 = 1000;

const GERGONNE_EXAMPLES: &str = "\
Examples:
  trick sheet gergonne                                  all 27 targets
  trick sheet gergonne --cards 52 --piles 6 --size card --output crib.pdf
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

const EXAMPLES: &str = "\
Examples:
  trick sheet gergonne --cards 52 --piles 6 --size card --output crib.pdf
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
    size: Option<Size>,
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
        /// Which scrambled layout
        #[arg(long, value_name = "N", default_value = "1", value_parser = values::seed)]
        seed: Seed,
        #[command(flatten)]
        setup: setup::pairs::Flags,
    },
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
enum Size {
    Card,
    A4,
    Letter,
}

pub fn run(args: Args) -> Result<()> {
    let path = args.output.as_deref().filter(|&path| path != "-");
    let format = format(&args, path)?;
    let sheet = sheet(&args.trick, format)?;
    let pdf = if format == Format::Pdf { pdf(&sheet, args.size, path)? } else { Vec::new() };
    let write = |out: &mut dyn Write| match format {
        Format::Text => write::text(out, &sheet),
        Format::Markdown => write::markdown(out, &sheet),
        Format::Csv => write::csv(out, &sheet),
        Format::Tsv => write::tsv(out, &sheet),
        Format::Json => write::json(out, &sheet),
        Format::Pdf => out.write_all(&pdf),
    };
    match path {
        Some(path) => output::save(path, write),
        None => terminal::stream(write),
    }
}

fn format(args: &Args, path: Option<&Path>) -> Result<Format, Refusal> {
    let format =
        match (args.format, path.and_then(Path::extension).map(|text| text.to_string_lossy())) {
            (Some(format), _) => format,
            (None, None) => Format::Text,
            (None, Some(extension)) => Format::from_str(&extension, true).map_err(|_| {
                let known = "txt, md, csv, tsv, json and pdf";
                Refusal::bad_input(format!(
                    "the extension {} names no format. Those that do are {known}.",
                    quoted(&extension)
                ))
                .try_instead("--format text")
            })?,
        };
    if args.size.is_some() && format != Format::Pdf {
        return Err(Refusal::bad_input("--size is the paper of a PDF, and this sheet is not one.")
            .try_instead("--format pdf --output crib.pdf"));
    }
    Ok(format)
}

fn sheet(trick: &Trick, format: Format) -> Result<Sheet, Refusal> {
    let check_length = |lines: u64, shorter: &dyn Fn(u64) -> String| {
        let (limit, kind) =
            if format == Format::Pdf { (MAX_PDF_LINES, "PDF") } else { (MAX_LINES, "sheet") };
        if lines <= limit {
            return Ok(());
        }
        let message = format!(
            "this table has {}, and a {kind} holds at most {}.",
            count(lines, "line"),
            count(limit, "line")
        );
        let as_text = (lines <= MAX_LINES).then(|| "--format text".to_owned());
        Err(Refusal::bad_input(message).try_instead(shorter(limit)).try_any(as_text))
    };
    match trick {
        Trick::Gergonne(flags) => {
            let setup = flags.setup()?;
            check_length(setup.dealing().cards(), &|limit| format!("--cards {limit}"))?;
            let refuse = |target| setup::gergonne::incomplete(&setup, target);
            Plans::new(setup.clone()).map(Sheet::Gergonne).map_err(refuse)
        }
        Trick::Piles(flags) => {
            let catalogue = flags.catalogue()?;
            let narrower = |_| "a narrower range of --cards or --piles, or one --place".to_owned();
            let set_ups = catalogue.set_ups();
            let worth_counting = format == Format::Pdf && set_ups <= MAX_LINES;
            check_length(
                if worth_counting { catalogue.tricks().count() as u64 } else { set_ups },
                &narrower,
            )?;
            if catalogue.tricks().next().is_none() {
                let uneven = Catalogue { uneven: true, ..catalogue };
                let uneven_helps =
                    uneven.set_ups() <= MAX_LINES && uneven.tricks().next().is_some();
                return Err(Refusal::no_answer("no trick fits all of these limits.")
                    .try_any(uneven_helps.then(|| "--uneven".to_owned()))
                    .try_instead("a wider range of --cards or --piles, or fewer filters"));
            }
            Ok(Sheet::Piles(catalogue))
        }
        Trick::Pairs { seed, setup } => {
            let layout = setup.layout(*seed)?;
            check_length(layout.groups.len() as u64, &|limit| {
                format!("--rows {}", (2 * limit).isqrt())
            })?;
            Ok(Sheet::Pairs(layout))
        }
    }
}

fn pdf(sheet: &Sheet, size: Option<Size>, path: Option<&Path>) -> Result<Vec<u8>, Refusal> {
    if path.map_or_else(|| io::stdout().is_terminal(), output::is_terminal) {
        return Err(Refusal::bad_input("a PDF cannot be shown in a terminal.")
            .try_instead("--output crib.pdf"));
    }
    let paper = match size.unwrap_or(Size::A4) {
        Size::Card => Paper::Card,
        Size::A4 => Paper::A4,
        Size::Letter => Paper::Letter,
    };
    pdf::render(sheet, paper).map_err(|MissingGlyph(c)| {
        let (shown, code) = (quoted(&c.to_string()), u32::from(c));
        Refusal::bad_input(format!("the PDF's font has no {shown} (U+{code:04X})."))
            .try_instead("--format markdown")
    })
}
