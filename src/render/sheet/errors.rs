//! Why a sheet cannot go where, or as what, it was asked to.

use std::io;
use std::path::Path;

use crate::render::change::{Change, set, without};
use crate::render::phrase::{quoted, quoted_path};
use crate::render::refusal::Refusal;
use crate::render::write::pdf::GlyphError;

/// To standard output, since the file's name would mislead.
pub fn not_a_pdf(format: &str) -> Change {
    set("format", format).without(&["size", "output"])
}

pub fn unknown_extension(extension: &str) -> Refusal {
    let known = "txt, md, csv, tsv, json and pdf";
    Refusal::bad_input(format!(
        "the extension {} names no format. Those that do are {known}.",
        quoted(extension)
    ))
    .offer(set("format", "text"))
}

/// `free_name` is that of a PDF file that does not exist.
pub fn size_without_pdf(free_name: &str) -> Refusal {
    Refusal::bad_input("--size is the paper of a PDF, and this sheet is not one.")
        .offer(set("format", "pdf").set("output", free_name))
        .offer(without(&["size"]))
}

pub fn pdf_to_terminal(free_name: &str) -> Refusal {
    Refusal::bad_input("a PDF cannot be shown in a terminal.").offer(set("output", free_name))
}

/// `free_name` is that of a file, in the current folder, that does not exist.
pub fn unwritable(path: &Path, cause: &io::Error, free_name: &str) -> Refusal {
    Refusal::no_answer(format!("cannot write {}: {cause}.", quoted_path(path)))
        .offer(set("output", free_name))
}

pub fn over_its_source(path: &Path, free_name: &str) -> Refusal {
    Refusal::bad_input(format!(
        "{} holds the routine itself, which the sheet would replace. Give --output another name.",
        quoted_path(path)
    ))
    .offer(set("output", free_name))
}

impl From<GlyphError> for Refusal {
    fn from(GlyphError(c): GlyphError) -> Self {
        let (shown, code) = (quoted(&c.to_string()), u32::from(c));
        Self::bad_input(format!(
            "a PDF cannot print {shown} (U+{code:04X}). It has Latin, Greek, Cyrillic, Armenian, \
             Georgian and Hebrew; text, Markdown, CSV, TSV and JSON have every script."
        ))
        .offer(not_a_pdf("markdown"))
    }
}
