//! Tables whose rows are made as they are written, so that a long one takes no memory.

use std::iter::repeat_n;

use textwrap::core::display_width;

use super::page::{self, Page, padded};
use super::phrase::joined;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Set to the right.
    Number,
    Text,
    /// A place for each pass, separated by spaces.
    Places,
}

pub struct Field {
    /// On a card, a first line of two stands over this column and its neighbours to the right.
    pub heading: String,
    pub kind: Kind,
    /// The widest cell, in terminal columns. The last column needs none.
    pub width: usize,
}

impl Field {
    /// For numbers up to `largest`.
    pub fn number(heading: &str, largest: u64) -> Self {
        Self { heading: heading.to_owned(), kind: Kind::Number, width: largest.to_string().len() }
    }

    pub fn text(heading: &str) -> Self {
        Self { heading: heading.to_owned(), kind: Kind::Text, width: 0 }
    }
}

pub type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;

pub struct Table<'a> {
    pub columns: Vec<Field>,
    pub rows: Rows<'a>,
    /// Its pattern repeats after this many rows, so that is where it is best broken.
    pub period: usize,
}

impl Table<'_> {
    /// A table that is short enough to measure.
    pub fn measured(mut columns: Vec<Field>, rows: Vec<Vec<String>>) -> Self {
        for (index, column) in columns.iter_mut().enumerate() {
            column.width = rows.iter().map(|row| display_width(&row[index])).max().unwrap_or(0);
        }
        Self { columns, rows: Box::new(rows.into_iter()), period: 1 }
    }

    pub fn has_places(&self) -> bool {
        self.columns.iter().any(|column| column.kind == Kind::Places)
    }

    pub fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.heading.clone()).collect()
    }

    /// The headings and then each row, aligned. A last cell that is too long wraps under itself.
    pub fn lines(self) -> impl Iterator<Item = String> {
        let headings = self.headings();
        let Self { columns, rows, .. } = self;
        [headings].into_iter().chain(rows).map(move |row: Vec<String>| aligned(&columns, &row))
    }

    /// A narrow table, cut into as many blocks as fit side by side.
    pub fn add_in_blocks(self, page: &mut Page) {
        let lines: Vec<_> = self.lines().collect();
        let pitch = lines.iter().map(String::len).max().unwrap_or(0) + 2;
        let blocks: Vec<_> =
            lines[1..].chunks((lines.len() - 1).div_ceil((page::width() / pitch).max(1))).collect();
        page.line(padded(&lines[0], pitch).repeat(blocks.len()));
        for row in 0..blocks[0].len() {
            page.line(
                blocks
                    .iter()
                    .filter_map(|block| block.get(row))
                    .map(|line| padded(line, pitch))
                    .collect::<String>(),
            );
        }
    }

    pub fn add_to(self, page: &mut Page) {
        self.lines().for_each(|line| page.line(line));
    }
}

/// Any grid with its rows and columns numbered, cut into bands that fit the terminal. A column's
/// number stands `inset` columns into its cells.
pub fn grid(page: &mut Page, cells: &[Vec<String>], inset: usize) {
    let columns = cells[0].len();
    let widest = cells.iter().flatten().map(|cell| display_width(cell)).max().unwrap_or(0);
    let width = widest.max(inset + columns.to_string().len()) + if inset == 0 { 2 } else { 1 };
    let band = ((page::width() - 12) / width).max(1);
    for first in (0..columns).step_by(band) {
        let shown = first..columns.min(first + band);
        if first > 0 {
            page.gap();
        }
        let numbers =
            shown.clone().map(|column| padded(&format!("{:inset$}{}", "", column + 1), width));
        page.line(format!("  column    {}", joined(numbers, "")));
        for (number, row) in (1..).zip(cells) {
            let row = row[shown.clone()].iter().map(|cell| padded(cell, width));
            page.line(format!("  row {number:<6}{}", joined(row, "")));
        }
    }
}

fn aligned(columns: &[Field], row: &[String]) -> String {
    let width = |text: &str| if text.is_ascii() { text.len() } else { display_width(text) };
    let mut line = String::with_capacity(page::width());
    for (index, (column, cell)) in columns.iter().zip(row).enumerate() {
        line.push_str("  ");
        let padding =
            repeat_n(' ', column.width.max(column.heading.len()).saturating_sub(width(cell)));
        if column.kind == Kind::Number {
            line.extend(padding);
            line.push_str(cell);
        } else if index + 1 < columns.len() {
            line.push_str(cell);
            line.extend(padding);
        } else if width(&line) + width(cell) <= page::width() {
            line.push_str(cell);
        } else {
            let mut page = Page::default();
            page.item(&line, cell);
            return page.as_str().trim_end().to_owned();
        }
    }
    line
}
