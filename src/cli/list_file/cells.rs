//! One row of a table, and the word in a cell.

use csv::StringRecord;

use crate::core::letters::word_length;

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
        let cell = cell.split_once('#').map_or(cell, |(before, _)| before);
        cell.trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '\u{feff}' | '\u{1a}'))
    }

    pub fn iter(self) -> impl Iterator<Item = &'a str> {
        (0..self.len()).map(move |column| self.get(column))
    }

    /// Whether it is blank, or only a comment.
    pub fn is_void(self) -> bool {
        let first = self.raw(0);
        !first.starts_with(char::is_alphanumeric)
            && (first.trim_start().starts_with('#') || self.iter().all(str::is_empty))
    }

    fn raw(self, column: usize) -> &'a str {
        match self {
            Self::One(line) if column == 0 => line,
            Self::One(_) => "",
            Self::Several(record) => record.get(column).unwrap_or_default(),
        }
    }
}

/// The word in a cell, without any tag after a slash, and how many letters it has.
pub fn word(cell: &str) -> Option<(&str, usize)> {
    let measured = |text| Some((text, word_length(text)?));
    measured(cell).or_else(|| measured(cell.split_once('/')?.0))
}
