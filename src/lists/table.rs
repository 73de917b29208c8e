//! The one separator that suits a file best, and a sample of the rows that it makes.

use super::lines::lines;
use super::numbers::is_number;
use super::overrides::{ColumnName, MAX_COLUMNS, Overrides};
use super::rows::{NO_SEPARATOR, RowReader};
use super::word;
use crate::core::letters::word_length;

/// In order of preference, since a comma may be part of a number and a space part of a phrase.
const SEPARATORS: [u8; 7] = [NO_SEPARATOR, b'\t', b';', b'|', b',', b':', b' '];
/// A separator is tried only if it comes in so many bytes.
const START: usize = 1 << 16;
/// A file's first rows, among which is any header, stand for it, with some from all through it.
const HEAD: usize = 100;
const SPREAD: usize = 300;

pub type SampleRow = Vec<String>;

pub struct WordTable<'a> {
    pub rows: RowReader<'a>,
    pub sample: Vec<SampleRow>,
    /// The commonest number of cells, among rows that have more than one.
    pub width: usize,
}

impl<'a> WordTable<'a> {
    pub fn new(text: &'a str, overrides: &Overrides) -> Self {
        let start = String::from_utf8_lossy(&text.as_bytes()[..text.len().min(START)]);
        let is_used = |&mark: &u8| match mark {
            NO_SEPARATOR => true,
            b' ' => start.contains(|c: char| c.is_whitespace() && !"\r\n".contains(c)),
            _ => start.contains(char::from(mark)),
        };
        let lines = (lines(start.as_bytes()).count() + 1) * text.len().div_ceil(START);
        let tables = SEPARATORS.into_iter().filter(is_used).map(|mark| RowReader::new(text, mark));
        let tables = tables.map(|rows| Self::sampled(rows, lines / SPREAD));
        tables.rev().max_by_key(|table| table.fit(overrides)).expect("one column is always tried")
    }

    fn sampled(rows: RowReader<'a>, passed: usize) -> Self {
        let mut sample: Vec<SampleRow> = Vec::new();
        rows.visit(|row| {
            sample
                .extend((row.len() <= MAX_COLUMNS).then(|| row.iter().map(String::from).collect()));
            if sample.len() < HEAD { 0 } else { passed }
        });
        let mut widths: Vec<_> = sample.iter().map(Vec::len).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(PartialEq::eq).rev().max_by_key(|run| run.len());
        Self { rows, width: commonest.map_or(1, |run| run[0]), sample }
    }

    /// The rows of the sample that have a word.
    pub fn worded(&self) -> impl Iterator<Item = &SampleRow> + Clone {
        self.sample.iter().filter(|row| row.iter().any(|cell| word::in_cell(cell).is_some()))
    }

    /// The first row that has `column` as a name, or has so many cells.
    pub fn row_with(&self, column: &ColumnName) -> Option<usize> {
        self.sample.iter().take(HEAD).position(|row| column.place_in(row).is_some())
    }

    /// How well the separator does. Rows with a word and a number count most, and then those of
    /// the usual width, the columns that the user chose, and rows with a word in plain view.
    fn fit(&self, overrides: &Overrides) -> [usize; 4] {
        let chosen = overrides.columns().filter_map(|column| self.row_with(column)).count();
        let rows =
            |test: &dyn Fn(&SampleRow) -> bool| self.worded().filter(|row| test(row)).count();
        let is_numbered = |row: &SampleRow| {
            // "tree 1,200" has no cell "tree 1", and "tree, 5" none that ends in a comma.
            let mut apart = row.iter().filter(|cell| !cell.contains(char::is_numeric));
            apart.any(|cell| word::in_cell(cell).is_some())
                && row.iter().any(|cell| is_number(cell))
                && !(self.rows.are_prose()
                    && row.iter().any(|cell| cell.ends_with([',', ';', '|'])))
        };
        let usual = rows(&|row| row.len() == self.width && is_numbered(row));
        let plain = rows(&|row| row.iter().any(|cell| word_length(cell).is_some()))
            + rows(&|row| word::in_cell(&row[0]).is_some());
        if !self.rows.are_prose() {
            return [rows(&is_numbered), usual, chosen, plain];
        }
        // A few entries like "Apollo 11" do not make a list a table, nor do phrases.
        let all = self.worded().count();
        let usual = if 4 * usual < all { 0 } else { usual };
        let has_columns = (chosen > 0 || self.rows.separator == b':')
            && 2 * rows(&|row| row.len() == self.width) > all;
        [usual, usual, chosen, if has_columns { plain } else { 0 }]
    }
}
