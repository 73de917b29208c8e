//! Why a sheet cannot go where, or as what, it was asked to.

use std::io;
use std::path::Path;

use crate::input::InputError;
use crate::render::change::{Change, instead, set, without};
use crate::render::input;
use crate::render::phrase::{quoted, quoted_path};
use crate::render::refusal::{Cause, Refusal};
use crate::render::write::pdf::GlyphError;

/// To standard output, since the file's name would mislead.
pub fn not_a_pdf(format: &str) -> Change {
    set("format", format).without(&["size", "output"])
}

pub fn unknown_extension(extension: &str) -> Refusal {
    let known = "txt, md, csv, tsv, json, pdf and html";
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

/// `free_name` is that of an HTML file that does not exist.
pub fn not_a_web_page(extension: &str, free_name: &str) -> Refusal {
    Refusal::bad_input(format!(
        "perform writes only a web page, so the file's extension must be html, not {}. For other \
         formats there is `trick sheet`.",
        quoted(extension)
    ))
    .offer(set("output", free_name))
}

pub fn set_up_on_a_page() -> Refusal {
    let message = "this trick needs a set-up or a glimpse, so a page cannot lead them through it \
        with their own deck. Its sheet is a page for the performer.";
    Refusal::bad_input(message).offer(instead("sheet").without(&[
        "own-cards",
        "explain",
        "seed",
        "ascii",
    ]))
}

/// `free_name` is that of an HTML file that does not exist.
pub fn book_as_data(free_name: &str) -> Refusal {
    let message = "a book is for people: text, Markdown, PDF or HTML. For CSV, TSV or JSON, make a \
        sheet of each trick.";
    Refusal::bad_input(message).offer(set("output", free_name).without(&["format"]))
}

/// For a book's trick that is none of the `names`, and gives no bytes as a file.
pub fn no_such_trick<'a>(
    path: &Path,
    error: &InputError,
    names: impl Iterator<Item = &'a str>,
) -> Refusal {
    if !matches!(error, InputError::Unreadable(cause) if cause.kind() == io::ErrorKind::NotFound) {
        let mut refusal = input::refusal(path, error, "Shorten it with repeat.");
        refusal.cause = Cause::BadInput;
        return refusal;
    }
    let typed = path.to_string_lossy().to_lowercase();
    let distances = names.map(|name| (strsim::damerau_levenshtein(&typed, name), name));
    let near = distances.min().filter(|&(distance, _)| distance <= 2);
    let near = near.map_or(String::new(), |(_, name)| format!(" Did you mean {name}?"));
    Refusal::bad_input(format!(
        "{} is neither a file nor the name of a trick.{near} The names are gergonne, piles, pairs, \
         crowd, and those that `trick routine` lists.",
        quoted_path(path)
    ))
}

impl From<GlyphError> for Refusal {
    fn from(GlyphError(c): GlyphError) -> Self {
        let shown = quoted(&c.to_string());
        let code = u32::from(c);
        Self::bad_input(format!(
            "a PDF cannot print {shown} (U+{code:04X}). It has Latin, Greek, Cyrillic, Armenian, \
             Georgian and Hebrew; text, Markdown, HTML, CSV, TSV and JSON have every script."
        ))
        .offer(not_a_pdf("markdown"))
    }
}
