//! Rows as CSV, or as TSV for flash cards.

use std::io::{self, Write};

use crate::render::page::table::Rows;
use crate::render::page::text::plain;

pub fn csv(out: &mut dyn Write, (header, records): (Vec<&str>, Rows)) -> io::Result<()> {
    let header = header.iter().map(ToString::to_string).collect();
    delimited(out, b',', Box::new([header].into_iter().chain(records)))
}

/// No header, because a flash-card program would make a card of it.
pub fn tsv(out: &mut dyn Write, rows: Rows) -> io::Result<()> {
    delimited(out, b'\t', rows)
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

/// Rows that may hold a user's words, with a quote before any cell that a spreadsheet would change.
pub fn inert(rows: Vec<Vec<String>>) -> Rows<'static> {
    let cell = |cell: String| match plain(&cell) {
        cell if is_misread(&cell) => format!("'{cell}"),
        cell => cell,
    };
    Box::new(rows.into_iter().map(move |row| row.into_iter().map(cell).collect()))
}

/// Whether it would be taken for a formula, or for a number, a date or a time that it is not.
fn is_misread(cell: &str) -> bool {
    let is_whole = |word: &str| word.parse::<i64>().is_ok_and(|it| it.to_string() == word);
    let is_figures = |text: &str| {
        text.contains(|c: char| c.is_ascii_digit())
            && text.chars().all(|c| c.is_ascii_digit() || ".,:/+-%$€£() ".contains(c))
    };
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']) && !is_whole(cell);
    is_formula || cell.splitn(2, ['e', 'E']).all(is_figures) && !cell.split(' ').all(is_whole)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_a_spreadsheet_would_change_is_quoted() {
        let changed =
            ["2e1", "1E-3", "007", "3-4", "1/2", "1:30", "5%", "1.50", "=1", " +A1", "-1 2"];
        assert_eq!(changed.map(is_misread), [true; 11]);
        assert_eq!(
            ["2e", "2d1", "2e1a", "12", "-3", "0", "1 2 3", "e", ""].map(is_misread),
            [false; 9]
        );
    }
}
