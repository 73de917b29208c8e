//! The words of a table, each with its score.

use csv::StringRecord;

use super::Contents;
use super::cells::{Cells, word};
use super::columns::Columns;
use super::numbers::{self, Shape, is_number};
use super::table::Table;
use crate::core::words::list::Evidence;
use crate::render::faults::list_file::FileFault;
use crate::render::list_file::{Direction, Doubt, Form};

pub fn read(table: &Table, contents: &mut Contents) -> Result<(), FileFault> {
    let columns = Columns::of(table)?;
    contents.evidence = Evidence::Position;
    // The ranking cell of every row, and for each entry which row is its own.
    let (mut ranks, mut own) = (StringRecord::new(), Vec::new());
    let mut in_body = columns.header.is_none();
    table.rows(|row| {
        if columns.header.is_some_and(|header| row.iter().eq(header)) {
            in_body = true;
        } else if in_body {
            let cell = row.get(if row.len() == 1 { 0 } else { columns.words });
            let word = word(cell).filter(|_| !is_phrase(table, &columns, row));
            let is_entry = contents.add(word);
            if let Some((column, _)) = columns.ranks {
                own.extend(is_entry.then_some(ranks.len()));
                ranks.push_field(&rank(table, row, column));
                contents.reading.unscored +=
                    usize::from(word.is_some() && !is_number(row.get(column)));
            }
        }
    });
    contents.reading.doubts.clone_from(&columns.doubts);
    if table.width > 1 || columns.header.is_some() {
        contents.reading.form = Form::Table { words: columns.name(columns.words) };
    }
    if let Some((column, named)) = columns.ranks {
        let values = numbers::values(ranks.iter());
        let shape = named.map_or_else(|| numbers::shape(ranks.iter(), &values), Shape::Sure);
        score(contents, &columns, column, shape, own.into_iter().map(|row| values[row]));
    }
    Ok(())
}

/// `values` are those of the entries.
fn score(
    contents: &mut Contents,
    columns: &Columns,
    column: usize,
    shape: Shape,
    values: impl Iterator<Item = Option<f64>>,
) {
    let (direction, doubtful) = match shape {
        Shape::Sure(direction) => (direction, false),
        Shape::Doubtful(direction) => (direction, true),
        Shape::Numbering { doubtful } => (Direction::LowestFirst, doubtful),
    };
    if doubtful {
        contents.reading.doubts.push(Doubt::RanksOrCounts(columns.name(column), direction));
    }
    contents.reading.ranked_by = Some((columns.name(column), direction));
    // An alphabetical list may have its lines numbered. A short one can look so by chance.
    let may_be_alphabetical = contents.entries.len() >= 50
        || column < columns.words && contents.entries.is_sorted_by_key(|entry| &entry.word);
    if !(matches!(shape, Shape::Numbering { .. }) && may_be_alphabetical) {
        contents.evidence = Evidence::Scores;
        let sign = if direction == Direction::HighestFirst { 1.0 } else { -1.0 };
        for (entry, value) in contents.entries.iter_mut().zip(values) {
            entry.score = value.map_or(f64::NEG_INFINITY, |value| sign * value);
        }
    }
}

/// With only spaces to go by, a word too many makes a phrase.
fn is_phrase(table: &Table, columns: &Columns, row: Cells) -> bool {
    let is_text = |column| !row.get(column).is_empty() && !is_number(row.get(column));
    table.is_prose()
        && row.len() > 1
        && (row.len() > table.width && is_text(columns.words + 1)
            || columns.ranks.is_some_and(|(column, _)| is_text(column)))
}

/// A last number may have been cut up at its thousands by the file's own separator.
fn rank(table: &Table, row: Cells, column: usize) -> String {
    let is_group = |cell: &&str| cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit());
    let groups = row.iter().skip(table.width).take_while(is_group);
    [row.get(column)].into_iter().chain(groups.filter(|_| column + 1 == table.width)).collect()
}
