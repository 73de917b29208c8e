//! Rows and cells as people type them at the prompt.

use crate::cli::answers::{one_of, telling};
use crate::core::pairs::{Cell, Layout};
use crate::core::position::{Column, Row};

/// "1 and 3", "1,3", "13", "top row", "both in 2".
pub fn rows(line: &str, rows: u64) -> Option<Vec<Row>> {
    let spaced = line.replace(|c: char| "&/".contains(c), " ");
    let words = telling(&spaced).into_iter().flat_map(|word| {
        match rows < 10 && word.bytes().all(|byte| byte.is_ascii_digit()) {
            true => word.split_inclusive(|_| true).collect(),
            false => vec![word],
        }
    });
    let named = words.map(|word| Row::among(one_of(word, rows, [&["top"], &["bottom"]])?, rows));
    named.collect::<Option<Vec<_>>>().filter(|named| !named.is_empty())
}

/// "2,4 4,4", "r2c4 r4c4", "24 44", or just the columns when `rows` were named.
pub fn cells(line: &str, layout: &Layout, rows: &[Row]) -> Option<Vec<Cell>> {
    let mut words = line.split(|c: char| !c.is_alphabetic());
    if !words.all(|word| ["", "r", "c", "row", "col", "column", "and"].contains(&word)) {
        return None;
    }
    let digits = line.split(|c: char| !c.is_ascii_digit()).filter(|digits| !digits.is_empty());
    let numbers: Vec<u64> = match layout.rows.max(layout.columns) {
        ..10 => digits.flat_map(str::bytes).map(|digit| (digit - b'0').into()).collect(),
        _ => digits.map(|digits| digits.parse().ok()).collect::<Option<_>>()?,
    };
    let cell = |row, column| {
        Some(Cell { row: Row::among(row, u64::MAX)?, column: Column::among(column, u64::MAX)? })
    };
    if numbers.len() == layout.group_size() && [1, numbers.len()].contains(&rows.len()) {
        return rows
            .iter()
            .cycle()
            .zip(numbers)
            .map(|(row, column)| cell(row.number(), column))
            .collect();
    }
    let (cells, []) = numbers.as_chunks() else { return None };
    cells.iter().map(|&[row, column]| cell(row, column)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pairs::Size;

    #[test]
    fn rows_as_people_type_them() {
        for line in ["1 and 3", "1,3", "13", "rows 1 & 3", "1&3", "top and third", "one and three"]
        {
            assert_eq!(rows(line, 4), Some([0, 2].map(Row::from_index).to_vec()), "{line}");
        }
        assert_eq!(["5", "1 and x", "rows"].map(|line| rows(line, 4)), [None, None, None]);
    }

    #[test]
    fn cells_as_people_type_them() {
        let layout = Layout::bachet(Size::from_rows(4).unwrap());
        let read = |line| cells(line, &layout, &[1, 3].map(Row::from_index));
        for line in
            ["2,5 4,2", "r2c5 r4c2", "25 42", "5 2", "52", "row 2 column 5 and row 4 column 2"]
        {
            assert_eq!(read(line), Some(vec![Cell::at(1, 4), Cell::at(3, 1)]), "{line}");
        }
        assert_eq!([read("2 5 4"), read("0 1"), read("maybe 1 2")], [None, None, None]);
    }
}
