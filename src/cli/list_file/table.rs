//! Text as rows of cells, with one separator for the whole file.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::cells::{Cells, word};
use super::numbers::is_number;

/// In order of preference, since a comma may be part of a number and a space part of a phrase.
/// The first is in no text, and so stands for a list with one column.
const SEPARATORS: [u8; 7] = *b"\0\t;|, :";
/// A file's first lines, among which is any header, stand for it, with some from all through it.
const HEAD: usize = 100;
const SPREAD: usize = 300;
/// A longer line is no row of a word list.
const LONGEST: usize = 100_000;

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
        let mut each = |row: Cells| {
            if !row.is_void() {
                each(row);
            }
        };
        if self.separator == 0 && !self.quoted {
            // With nothing to part or to quote, the longest lists are read in half the time.
            return lines(self.text).for_each(|line| each(Cells::One(line)));
        }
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
            each(Cells::Several(if self.separator == b' ' { &spaced } else { &record }));
        }
    }

    fn reader(&self) -> Reader<&[u8]> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator).quoting(self.quoted);
        builder.from_reader(self.text.as_bytes())
    }

    /// The rows with a word and a number, those of them with the usual width, and those with a
    /// word.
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

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    // As bytes, which is several times as quick.
    let mut start = 0;
    let lines = text.as_bytes().split(|byte| matches!(byte, b'\n' | b'\r')).map(move |line| {
        let range = start..start + line.len();
        start = range.end + 1;
        &text[range]
    });
    lines.filter(|line| !line.is_empty())
}

fn sample(text: &str) -> Vec<&str> {
    // Half of a quoted cell would upset the lines after it.
    let is_whole = |line: &&str| {
        line.len() < LONGEST
            && !line.starts_with('#')
            && line.matches('"').count().is_multiple_of(2)
    };
    let mut sample: Vec<_> = lines(text).filter(is_whole).take(HEAD).collect();
    let head = sample.last().map_or(text.len(), |line| line.as_ptr().addr() - text.as_ptr().addr());
    let starts = (head..text.len()).step_by((text.len() / SPREAD).max(1));
    let line_after = |start: usize| {
        let end = text.bytes().skip(start).take(LONGEST).position(|byte| b"\r\n".contains(&byte));
        lines(&text[start + end?..]).next()
    };
    sample.extend(starts.filter_map(line_after).filter(is_whole));
    sample.dedup_by_key(|line| line.as_ptr());
    sample
}
