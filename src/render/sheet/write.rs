//! A sheet in each of the streamed formats.

use std::io::{self, Write};

use anstream::adapter::strip_str;

pub use super::markdown::markdown;
use super::{Figure, Passage, Sheet, Surface};
use crate::render::page::Page;
use crate::render::script;
use crate::render::table::{Rows, grid};

pub fn text(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let document = sheet.document(Surface::Page);
    let mut page = Page::default();
    page.text(&document.title);
    page.text(&document.set_up);
    page.gap();
    script::write(&mut page, &document.handling);
    if let Figure::Grid(cells) = document.figure {
        page.heading("The grid");
        grid(&mut page, &cells.marks, 0);
    }
    Passage::add_all(document.passages, &mut page);
    write!(out, "{}", strip_str(page.as_str()))?;
    for (title, table) in document.tables {
        writeln!(out, "\n{title}")?;
        table.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
    }
    let mut page = Page::default();
    Passage::add_all(document.explanation, &mut page);
    write!(out, "{}", strip_str(page.as_str()))
}

pub fn csv(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let (header, records) = sheet.records();
    let header = header.iter().map(ToString::to_string).collect();
    delimited(out, b',', Box::new([header].into_iter().chain(records)))
}

/// No header, because a flash-card program would make a card of it.
pub fn tsv(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    delimited(out, b'\t', sheet.flash_cards())
}

fn delimited(out: &mut dyn Write, delimiter: u8, rows: Rows) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
    for row in rows {
        // The crate's own conversion would hide that a pipe was closed.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}
