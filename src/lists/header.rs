//! The row that names a table's columns.

use super::names::{Meaning, NameMatch, meaning};
use super::numbers::is_number;
use super::overrides::{ColumnName, Overrides};
use super::table::{SampleRow, WordTable};
use super::word;

/// What programs write where a number is wanting.
const NO_NUMBER: &str = "n/a na null none nan inf -inf infinity -infinity";
/// A header comes within so many rows.
const TITLES: usize = 10;

/// Its place in the table's sample. Rows before it are titles.
pub fn find(table: &WordTable, numeric: &[usize], overrides: &Overrides) -> Option<usize> {
    let by_name = overrides.columns().filter(|column| matches!(column, ColumnName::Headed(_)));
    by_name.filter_map(|name| table.row_with(name)).next().or_else(|| guess(table, numeric))
}

fn guess(table: &WordTable, numeric: &[usize]) -> Option<usize> {
    let rows = &table.sample;
    let names = |row: &SampleRow, wanted| {
        row.iter().filter_map(|cell| meaning(cell)).any(|(meaning, _)| meaning == wanted)
    };
    if table.width == 1 {
        let first = rows.iter().take(TITLES).position(|row| word::in_cell(&row[0]).is_some())?;
        return (meaning(&rows[first][0]) == Some((Meaning::Word, NameMatch::Exact)))
            .then_some(first);
    }
    if numeric.is_empty() {
        let is_filled = |row: &SampleRow| row.iter().filter(|cell| !cell.is_empty()).count() > 1;
        let first = rows.iter().take(TITLES).position(is_filled)?;
        return names(&rows[first], Meaning::Word).then_some(first);
    }
    let numeric_cells = |row: &'_ SampleRow| -> Vec<String> {
        numeric.iter().flat_map(|&column| row.get(column)).cloned().collect()
    };
    let is_data = |row: &SampleRow| numeric_cells(row).iter().any(|cell| is_number(cell));
    let is_named = |row: &SampleRow| {
        let measures = names(row, Meaning::Rank) || names(row, Meaning::Count);
        row.len() == table.width && measures && !is_data(row)
    };
    // A title may hold a number, so plain names are looked for a little past the first.
    let plain = rows.iter().take(TITLES).position(|row| is_named(row) && names(row, Meaning::Word));
    let leading = &rows[..rows.iter().position(|row| is_data(row) && row.len() >= table.width)?];
    // A word whose count is missing does not make a header.
    let is_name = |cell: &String| {
        cell.contains(|c: char| c.is_alphabetic() || c == '#')
            && !cell.starts_with(char::is_numeric)
            && !NO_NUMBER.split(' ').any(|mark| cell.eq_ignore_ascii_case(mark))
    };
    let has_names = |row: &SampleRow| {
        row.len() > 1 && (numeric_cells(row).iter().any(is_name) || names(row, Meaning::Word))
    };
    plain.or(leading.iter().rposition(is_named)).or(leading.iter().rposition(has_names))
}
