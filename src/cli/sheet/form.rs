//! What form a sheet takes, and where it goes.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use clap::ValueEnum;

use crate::cli::job::{Job, Notes};
use crate::cli::output::target::{self, Target};
use crate::cli::{output, terminal};
use crate::core::bounds::Medium;
use crate::render::book::Book;
use crate::render::cards::Faces;
use crate::render::notes;
use crate::render::refusal::Refusal;
use crate::render::sheet::{Sheet, Surface, errors};
use crate::render::write::pdf::{self, GlyphError, Paper};
use crate::render::write::terminal::Terminal;
use crate::render::write::{delimited, html, markdown};

#[derive(Clone, clap::Args)]
#[group(skip)]
pub struct Flags {
    /// HTML is one file, for a phone. TSV is a question and an answer a line, for flash cards
    /// [default: by the file's extension, else text]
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
    #[value(alias = "htm")]
    Html,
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
            return Err(errors::size_without_pdf(&self.target(SheetFormat::Pdf).free_name()));
        }
        Ok(format)
    }

    pub fn is_a_page(&self, format: SheetFormat) -> bool {
        format.is_for_people() && !matches!(self.size, Some(PaperName::Card))
    }

    pub fn target(&self, format: SheetFormat) -> Target<'_> {
        Target { path: self.path(), other: ("crib", format.extension()) }
    }

    /// Whether it can go where it is to.
    pub fn check(&self, format: SheetFormat) -> Result<(), Refusal> {
        let is_shown = self.path().map_or_else(|| io::stdout().is_terminal(), output::is_terminal);
        if format == SheetFormat::Pdf && is_shown {
            return Err(errors::pdf_to_terminal(&self.target(format).free_name()));
        }
        self.target(format).check()
    }

    pub fn job(&self, sheet: Box<dyn Sheet>, format: SheetFormat) -> Result<Job, Refusal> {
        self.check(format)?;
        let pdf = self.pdf(format, |paper| pdf::render(&*sheet, paper))?;
        let text = self.text();
        self.target(format).job(move |out| match format {
            SheetFormat::Text => text.write(out, &sheet.page(Surface::Text)),
            SheetFormat::Markdown => markdown::write(out, &sheet.page(Surface::Draft)),
            SheetFormat::Csv => delimited::csv(out, sheet.records()),
            SheetFormat::Tsv => delimited::tsv(out, sheet.flash_cards()),
            SheetFormat::Json => sheet.write_json(out),
            SheetFormat::Pdf => out.write_all(&pdf),
            SheetFormat::Html => html::write(out, &sheet.web_page()),
        })
    }

    /// `format` is one for people.
    pub fn book(&self, book: Book, format: SheetFormat) -> Result<Job, Refusal> {
        self.check(format)?;
        let pdf = self.pdf(format, |paper| pdf::book(&book, paper))?;
        let text = self.text();
        self.target(format).job(move |out| match format {
            SheetFormat::Markdown => markdown::write(out, &book.page(Surface::Draft)),
            SheetFormat::Pdf => out.write_all(&pdf),
            SheetFormat::Html => html::book(out, &book),
            _ => text.write(out, &book.page(Surface::Text)),
        })
    }

    fn path(&self) -> Option<&Path> {
        target::file(self.output.as_deref())
    }

    /// A file or a pipe gets the same bytes in any locale.
    fn text(&self) -> Terminal {
        match self.path().is_none() && io::stdout().is_terminal() {
            true => terminal::fitting(&io::stdout(), terminal::faces()),
            false => Terminal::plain(None, Faces::Ascii),
        }
    }

    /// A PDF is made before the job is run, since its font may lack a letter.
    fn pdf(
        &self,
        format: SheetFormat,
        render: impl FnOnce(Paper) -> Result<Vec<u8>, GlyphError>,
    ) -> Result<Vec<u8>, GlyphError> {
        let paper = match self.size {
            Some(PaperName::Card) => Paper::Card,
            Some(PaperName::A4) | None => Paper::A4,
            Some(PaperName::Letter) => Paper::Letter,
        };
        if format == SheetFormat::Pdf { render(paper) } else { Ok(Vec::new()) }
    }
}

impl SheetFormat {
    pub fn is_for_people(self) -> bool {
        !matches!(self, Self::Csv | Self::Tsv | Self::Json)
    }

    pub fn medium(self) -> Medium {
        if self == Self::Pdf { Medium::Pdf } else { Medium::Sheet }
    }

    fn extension(self) -> &'static str {
        ["txt", "md", "csv", "tsv", "json", "pdf", "html"][self as usize]
    }
}
