//! Text as rows of cells, with one separator for the whole file.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::numbers::is_number;
use crate::core::letters::word_length;

/// In order of preference, since a comma may be part of a number and a space part of a phrase.
/// The first is in no text, and so stands for a list with one column.
const SEPARATORS: [u8; 7] = *b"\0\t;|, :";
/// About this many bytes of lines, from all through the file, stand for it.
const SAMPLE: usize = 1 << 12;
/// And so do its first lines, among which is any header.
const HEAD: usize = 60;

pub type Row = Vec<String>;

pub struct Table<'a> {
    text: &'a str,
    separator: u8,
    quoted: bool,
    pub sample: Vec<Row>,
    /// The commonest number of cells, among rows that have more than one.
    pub width: usize,
}

impl<'a> Table<'a> {
    pub fn new(text: &'a str) -> Self {
        let sample = sample(text).join("\n");
        let is_used = |&mark: &u8| match mark {
            0 => true,
            b' ' => sample.contains(|c: char| c.is_whitespace() && c != '\n'),
            _ => sample.contains(char::from(mark)),
        };
        let tables = SEPARATORS.into_iter().filter(is_used).map(|mark| Table::of(&sample, mark));
        let best = tables.rev().max_by_key(Table::fit).expect("one column is always tried");
        let Table { separator, sample, width, .. } = best;
        let mut table = Self { text, separator, quoted: text.contains('"'), sample, width };
        table.quoted = table.quoted && !table.has_stray_quote();
        table
    }

    fn of(text: &'a str, separator: u8) -> Self {
        let table = Self { text, separator, quoted: true, sample: Vec::new(), width: 0 };
        let mut sample: Vec<Row> = Vec::new();
        table.rows(|row| sample.push(row.iter().map(String::from).collect()));
        let mut widths: Vec<_> = sample.iter().map(Vec::len).filter(|&width| width > 1).collect();
        widths.sort_unstable();
        let commonest = widths.chunk_by(PartialEq::eq).rev().max_by_key(|run| run.len());
        Self { sample, width: commonest.map_or(1, |run| run[0]), ..table }
    }

    /// Whether only a number tells a row of several cells from a phrase.
    pub fn is_prose(&self) -> bool {
        matches!(self.separator, b' ' | b':')
    }

    /// Every row that has anything in it but a comment.
    pub fn rows(&self, mut each: impl FnMut(Cells)) {
        let mut reader = self.reader();
        let (mut record, mut spaced) = (StringRecord::new(), StringRecord::new());
        // Text in memory, in rows of any length, gives the reader nothing to fail on.
        while reader.read_record(&mut record).unwrap_or(false) {
            if self.separator == b' ' {
                // Columns are lined up with any run of spaces and tabs.
                let cells = record.iter().flat_map(str::split_whitespace);
                spaced.clear();
                spaced.extend(cells.take_while(|cell| !cell.starts_with('#')));
            }
            let row = Cells(if self.separator == b' ' { &spaced } else { &record });
            let is_comment = row.0.as_slice().trim_start().starts_with('#');
            if !is_comment && row.iter().any(|cell| !cell.is_empty()) {
                each(row);
            }
        }
    }

    fn reader(&self) -> Reader<&[u8]> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator).quoting(self.quoted);
        builder.from_reader(self.text.as_bytes())
    }

    /// The rows with a word and a number, those of them with the usual width, and those with a word.
    fn fit(&self) -> [usize; 3] {
        let words = self.sample.iter().filter(|row| row.iter().any(|cell| word(cell).is_some()));
        let numbered = words.clone().filter(|row| row.iter().any(|cell| is_number(cell)));
        let usual = numbered.clone().filter(|row| row.len() == self.width).count();
        match self.is_prose() {
            false => [numbered.count(), usual, words.count()],
            // A few entries like "Apollo 11" do not make a list a table.
            true if 4 * usual < words.count() => [0; 3],
            true => [usual, usual, 0],
        }
    }

    /// Lists made from running text have `"` as an entry, which would swallow the rows after it.
    fn has_stray_quote(&self) -> bool {
        let is_row = |line: &str| line.split(char::from(self.separator)).count() >= self.width;
        let mut records = self.reader().into_records().flatten();
        records.any(|record| record.iter().any(|cell| lines(cell).skip(1).any(is_row)))
    }
}

#[derive(Clone, Copy)]
pub struct Cells<'a>(&'a StringRecord);

impl<'a> Cells<'a> {
    pub fn len(self) -> usize {
        self.0.len()
    }

    /// Empty past the end of the row.
    pub fn get(self, column: usize) -> &'a str {
        let cell = self.0.get(column).unwrap_or_default();
        if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return cell;
        }
        let cell = cell.split('#').next().unwrap_or_default();
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{1a}'))
    }

    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.get(column))
    }
}

/// The word in a cell, without any tag after a slash, and how many letters it has.
pub fn word(cell: &str) -> Option<(&str, usize)> {
    let measured = |text| Some((text, word_length(text)?));
    measured(cell).or_else(|| measured(cell.split_once('/')?.0))
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split(['\n', '\r']).filter(|line| !line.is_empty())
}

fn sample(text: &str) -> Vec<&str> {
    let head = if text.len() < 2 * SAMPLE { usize::MAX } else { HEAD };
    let is_whole =
        |line: &&str| !line.starts_with('#') && line.matches('"').count().is_multiple_of(2);
    let mut lines = lines(text);
    let mut sample: Vec<_> = lines.by_ref().filter(is_whole).take(head).collect();
    sample.extend(lines.step_by(text.len() / SAMPLE + 1).filter(is_whole));
    sample
}
