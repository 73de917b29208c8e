//! A table in aligned columns, a row at a time.

use std::iter::repeat_n;

use textwrap::core::display_width;

use super::{Terminal, padded};
use crate::render::page::table::{Field, Kind, Table};

impl Terminal {
    pub(super) fn table(self, table: &Table) -> Box<dyn Iterator<Item = String> + '_> {
        let headings = self.aligned(&table.columns, table.headings());
        let rows = table.source.rows().map(move |row| self.aligned(&table.columns, row));
        match table.is_slender {
            true => Box::new(self.side_by_side(headings, rows.collect()).into_iter()),
            false => Box::new([headings].into_iter().chain(rows)),
        }
    }

    /// Cut into as many blocks as fit.
    fn side_by_side(self, headings: String, rows: Vec<String>) -> Vec<String> {
        let pitch = rows.iter().map(|row| display_width(row)).fold(headings.len(), usize::max) + 2;
        let blocks = Vec::from_iter(rows.chunks(rows.len().div_ceil((self.width / pitch).max(1))));
        let line = |row| {
            let parts = blocks.iter().filter_map(|block| block.get(row));
            parts.map(|part: &String| padded(part, pitch)).collect()
        };
        let headings = padded(&headings, pitch).repeat(blocks.len());
        [headings].into_iter().chain((0..blocks[0].len()).map(line)).collect()
    }

    /// A last cell that is too long wraps under itself.
    fn aligned(self, columns: &[Field], row: Vec<String>) -> String {
        // A sheet may have millions of cells, and nearly all are plain.
        let width = |text: &str| if text.is_ascii() { text.len() } else { display_width(text) };
        let mut line = String::with_capacity(self.width);
        for (index, (column, cell)) in columns.iter().zip(row).enumerate() {
            let mut cell = if cell.is_ascii() { cell } else { self.styled(&cell.into()) };
            let mut room = column.width;
            if column.kind == Kind::Bar {
                room = room.min(self.width / 2 + 1);
                cell =
                    if cell == column.heading { cell } else { narrowed(&cell, column.width, room) };
            }
            line.push_str("  ");
            let padding =
                repeat_n(' ', room.max(column.heading.len()).saturating_sub(width(&cell)));
            if column.kind == Kind::Number {
                line.extend(padding);
                line.push_str(&cell);
            } else if index + 1 < columns.len() {
                line.push_str(&cell);
                line.extend(padding);
            } else if width(&line) + width(&cell) <= self.width {
                line.push_str(&cell);
            } else {
                return self.hanging(&line, &cell).join("\n");
            }
        }
        line
    }
}

/// A bar from a column that is `wide`, for one that is `narrow`.
fn narrowed(bar: &str, wide: usize, narrow: usize) -> String {
    let mut marks = vec!['.'; (bar.len() * narrow).div_ceil(wide.max(1))];
    bar.match_indices('#').for_each(|(at, _)| marks[at * narrow / wide] = '#');
    marks.into_iter().collect()
}
