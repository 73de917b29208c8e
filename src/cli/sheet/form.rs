//! What form a sheet takes, and where it goes.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::cli::job::{Job, Notes};
use crate::cli::{output, terminal};
use crate::render::cards::Faces;
use crate::render::notes;
use crate::render::refusal::Refusal;
use crate::render::sheet::{Sheet, Surface, errors};
use crate::render::write::pdf::{self, Paper};
use crate::render::write::terminal::Terminal;
use crate::render::write::{delimited, markdown};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// TSV is a question and an answer a line, for flash cards [default: by the file's extension,
    /// else text]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    format: Option<SheetFormat>,
    /// The PDF's paper: a poker card, or a handout [default: a4]
    #[arg(long, global = true, value_enum, ignore_case = true)]
    size: Option<PaperName>,
    /// Write to this file in place of standard output
    #[arg(long, short, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SheetFormat {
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

impl Flags {
    pub fn format(&self, notes: &mut Notes) -> Result<SheetFormat, Refusal> {
        let extension = self.path().and_then(Path::extension).map(|text| text.to_string_lossy());
        let implied = extension.as_ref().and_then(|text| SheetFormat::from_str(text, true).ok());
        let format = match (self.format.or(implied), extension) {
            (None, Some(extension)) => return Err(errors::unknown_extension(&extension)),
            (Some(format), Some(extension)) if implied.is_some_and(|other| other != format) => {
                notes.extend([notes::misleading_extension(format.extension(), &extension)]);
                format
            }
            (format, _) => format.unwrap_or(SheetFormat::Text),
        };
        if self.size.is_some() && format != SheetFormat::Pdf {
            return Err(errors::size_without_pdf(&SheetFormat::Pdf.free_name()));
        }
        Ok(format)
    }

    pub fn is_a_page(&self, format: SheetFormat) -> bool {
        matches!(format, SheetFormat::Text | SheetFormat::Markdown | SheetFormat::Pdf)
            && !matches!(self.size, Some(PaperName::Card))
    }

    pub fn job(&self, sheet: Box<dyn Sheet>, format: SheetFormat) -> Result<Job, Refusal> {
        // A PDF is made now, since its font may lack a letter.
        let pdf = if format == SheetFormat::Pdf { self.pdf(&*sheet)? } else { Vec::new() };
        // A file or a pipe gets the same bytes in any locale.
        let text = match self.path().is_none() && io::stdout().is_terminal() {
            true => terminal::fitting(&io::stdout(), terminal::faces()),
            false => Terminal::plain(None, Faces::Ascii),
        };
        let write = move |out: &mut dyn Write| match format {
            SheetFormat::Text => text.write(out, &sheet.page(Surface::Text)),
            SheetFormat::Markdown => markdown::write(out, &sheet.page(Surface::Draft)),
            SheetFormat::Csv => delimited::csv(out, sheet.records()),
            SheetFormat::Tsv => delimited::tsv(out, sheet.flash_cards()),
            SheetFormat::Json => sheet.write_json(out),
            SheetFormat::Pdf => out.write_all(&pdf),
        };
        let Some(path) = self.path().map(Path::to_owned) else {
            return Ok(Job::new(|| terminal::stream(write)));
        };
        let unwritable = |why| errors::unwritable(&path, &why, &format.free_name());
        output::draft_folder(&path).map_err(unwritable)?;
        Ok(Job::new(move || output::save(&path, write)))
    }

    /// Refuses to write over the file that `source` was read from.
    pub fn spare(&self, source: Option<&[u8]>, format: SheetFormat) -> Result<(), Refusal> {
        let lost = self.path().filter(|path| source.is_some_and(|it| output::holds(path, it)));
        lost.map_or(Ok(()), |path| Err(errors::over_its_source(path, &format.free_name())))
    }

    fn path(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| path.as_os_str() != "-")
    }

    fn pdf(&self, sheet: &dyn Sheet) -> Result<Vec<u8>, Refusal> {
        if self.path().map_or_else(|| io::stdout().is_terminal(), output::is_terminal) {
            return Err(errors::pdf_to_terminal(&SheetFormat::Pdf.free_name()));
        }
        let paper = match self.size {
            Some(PaperName::Card) => Paper::Card,
            Some(PaperName::A4) | None => Paper::A4,
            Some(PaperName::Letter) => Paper::Letter,
        };
        Ok(pdf::render(sheet, paper)?)
    }
}

impl SheetFormat {
    fn extension(self) -> &'static str {
        ["txt", "md", "csv", "tsv", "json", "pdf"][self as usize]
    }

    fn free_name(self) -> String {
        output::free_name("crib", self.extension())
    }
}
