//! Text as rows of cells, for one separator.

use csv::{Reader, ReaderBuilder, StringRecord};

use super::lines::lines;
use super::names::{Meaning, NameMatch, meaning};
use super::numbers::is_number;
use super::word;

/// It is in no text, and so stands for a list with one column.
pub const NO_SEPARATOR: u8 = 0;

#[derive(Clone, Copy)]
pub struct RowReader<'a> {
    text: &'a str,
    pub separator: u8,
    quoting: bool,
}

impl<'a> RowReader<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let quoted = Self { text, separator, quoting: true };
        Self { quoting: text.contains('"') && !quoted.has_stray_quote(), ..quoted }
    }

    /// Whether the separator is one that phrases have too.
    pub fn are_prose(self) -> bool {
        matches!(self.separator, b' ' | b':')
    }

    /// Every row that has anything in it but a comment.
    pub fn for_each(self, mut each: impl FnMut(Cells)) {
        self.visit(|row| {
            each(row);
            0
        });
    }

    /// The same, but `each` says how many rows to pass over before the next.
    pub fn visit(self, mut each: impl FnMut(Cells) -> usize) {
        let mut each = |row: Cells| if row.is_void() { 0 } else { each(row) };
        if self.separator == NO_SEPARATOR && !self.quoting {
            // With nothing to part or to quote, the longest lists are read in half the time.
            let mut lines = lines(self.text.as_bytes());
            let mut passed = 0;
            while let Some(line) = lines.nth(passed) {
                let start = line.as_ptr().addr() - self.text.as_ptr().addr();
                passed = each(Cells::One(&self.text[start..start + line.len()]));
            }
            return;
        }
        let mut reader = self.reader();
        let mut record = StringRecord::new();
        let mut tidied = StringRecord::new();
        let mut passed = 0;
        // Text in memory, in rows of any length, gives the reader nothing to fail on.
        while (0..=passed).all(|_| reader.read_record(&mut record).unwrap_or(false)) {
            tidied.clear();
            if self.separator == b' ' {
                // Columns are lined up with any run of spaces and tabs.
                let cells = record.iter().flat_map(str::split_whitespace);
                tidied.extend(cells.take_while(|cell| !cell.starts_with('#')));
            } else if self.separator == b'|' && is_bordered(&record) {
                tidied.extend(record.iter().skip(1));
            } else {
                std::mem::swap(&mut record, &mut tidied);
            }
            passed = each(Cells::Several(&tidied));
        }
    }

    fn reader(self) -> Reader<&'a [u8]> {
        let mut builder = ReaderBuilder::new();
        builder.has_headers(false).flexible(true).delimiter(self.separator).quoting(self.quoting);
        builder.from_reader(self.text.as_bytes())
    }

    /// Lists made from running text have `"` or `"Hello` as an entry, which would swallow the rows
    /// after it. A true line break is in a cell that is properly closed, and not in the word's.
    fn has_stray_quote(self) -> bool {
        let separator = char::from(self.separator);
        self.reader().into_records().flatten().any(|record| {
            record.iter().enumerate().any(|(at, cell)| {
                let Some((line, _)) = cell.split_once(['\n', '\r']) else { return false };
                let start = record.position().map_or(0, |position| position.byte() as usize);
                let written = format!("\"{}\"", cell.replace('"', "\"\""));
                let was_a_row = at + line.split(separator).count() >= record.len()
                    && !record.iter().take(at).any(|cell| word::in_cell(cell).is_some());
                was_a_row || line.starts_with(separator) || !self.text[start..].contains(&written)
            })
        })
    }
}

/// As the rows of a Markdown table are.
fn is_bordered(record: &StringRecord) -> bool {
    [0, record.len() - 1].iter().all(|&at| record[at].trim().is_empty())
}

#[derive(Clone, Copy)]
pub enum Cells<'a> {
    One(&'a str),
    Several(&'a StringRecord),
}

impl<'a> Cells<'a> {
    pub fn len(self) -> usize {
        match self {
            Self::One(_) => 1,
            Self::Several(record) => record.len(),
        }
    }

    /// Without padding or comment, and empty past the end of the row.
    pub fn get(self, column: usize) -> &'a str {
        let cell = self.raw(column);
        if cell.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return cell;
        }
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{1a}');
        let cell = cell.trim_matches(is_padding);
        match cell.split_once('#') {
            Some((before, after)) if !before.is_empty() || after.contains(' ') => {
                before.trim_end_matches(is_padding)
            }
            _ => cell,
        }
    }

    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.get(column))
    }

    /// Whether it is blank, or only a comment. A header such as `#,gloss,word` or `#word,count`
    /// is no comment.
    fn is_void(self) -> bool {
        let first = self.raw(0).trim();
        let names_words = |cell| meaning(cell) == Some((Meaning::Word, NameMatch::Exact));
        let is_header = || {
            self.len() > 1
                && !self.iter().any(is_number)
                && (first == "#"
                    || first[1..].chars().all(char::is_alphabetic) && self.iter().any(names_words))
        };
        !first.starts_with(char::is_alphanumeric)
            && (first.starts_with('#') && !is_header() || self.iter().all(str::is_empty))
    }

    fn raw(self, column: usize) -> &'a str {
        match self {
            Self::One(line) if column == 0 => line,
            Self::One(_) => "",
            Self::Several(record) => record.get(column).unwrap_or_default(),
        }
    }
}
