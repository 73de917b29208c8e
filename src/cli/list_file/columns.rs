//! Which column of a table holds the words, and which ranks them.

use std::collections::HashSet;

use super::cells::word;
use super::header::{self, Meaning};
use super::numbers::{self, is_number};
use super::table::{Row, Table};
use crate::render::faults::list_file::FileFault;
use crate::render::list_file::{ColumnName, Direction, Doubt};

pub struct Columns<'a> {
    pub header: Option<&'a Row>,
    pub words: usize,
    /// And which way it ranks, if its name says.
    pub ranks: Option<(usize, Option<Direction>)>,
    pub doubts: Vec<Doubt>,
    /// The header, if it has a name for each column.
    names: &'a [String],
    body: &'a [Row],
}

impl<'a> Columns<'a> {
    pub fn of(table: &'a Table) -> Result<Self, FileFault> {
        let mut numeric = numeric(table);
        let at = header::find(table, &numeric);
        let header = at.map(|at| &table.sample[at]);
        // Spaces also part the words of a name, or of a title.
        let is_aligned = |header: &&Row| {
            header.len() == table.width || header.len() > table.width && !table.is_prose()
        };
        let mut columns = Self {
            header,
            words: 0,
            ranks: None,
            doubts: Vec::new(),
            names: header.filter(is_aligned).map_or(&[], |row| row),
            body: &table.sample[at.map_or(0, |at| at + 1)..],
        };
        let worded = columns.worded((0..table.width).filter(|column| !numeric.contains(column)));
        match worded[..] {
            [] => return Err(FileFault::NoWords),
            [_, _, _, ..] if header.is_none() && numeric.is_empty() => {
                return Err(FileFault::WordsAcross { columns: worded.len() });
            }
            [_, rival, ..] => columns.doubts.push(Doubt::OtherWords(columns.name(rival))),
            [_] => {}
        }
        columns.words = worded[0];
        // Those after the word first, unless spaces part them: then as from `uniq -c`.
        let words = columns.words;
        numeric
            .sort_by_key(|&at| (at < words && !table.is_prose(), at.abs_diff(words), at < words));
        columns.choose_ranks(numeric);
        Ok(columns)
    }

    pub fn name(&self, column: usize) -> ColumnName {
        let name = self.names.get(column).filter(|name| !name.is_empty());
        name.cloned().map_or(ColumnName::Number(column + 1), ColumnName::Headed)
    }

    fn meaning(&self, column: usize) -> Option<Meaning> {
        let name = self.names.get(column)?;
        // Before the word, N is as likely to number the lines.
        let is_n = name.eq_ignore_ascii_case("n") && column > self.words;
        if is_n { Some(Meaning::Count) } else { header::meaning(name) }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body.iter().flat_map(move |row| row.get(column)).map(String::as_str)
    }

    /// The one named for words. Or else those with the most different words, since tags repeat.
    fn worded(&self, columns: impl Iterator<Item = usize>) -> Vec<usize> {
        let variety = |column| {
            let words = self.cells(column).flat_map(word);
            // Single letters are grades or tags, unless there is nothing else.
            let letters = HashSet::<_>::from_iter(words).into_iter().map(|(_, length)| length);
            (column, letters.map(|length| if length > 1 { 100 } else { 1 }).sum::<usize>())
        };
        let mut columns: Vec<_> = columns.map(variety).collect();
        if let Some(&named) =
            columns.iter().find(|&&(at, _)| self.meaning(at) == Some(Meaning::Word))
        {
            columns = vec![named];
        }
        let most = columns.iter().map(|&(_, variety)| variety).max().unwrap_or(0);
        columns.retain(|&(_, variety)| variety > 0 && 4 * variety >= 3 * most);
        columns.into_iter().map(|(at, _)| at).collect()
    }

    /// Of columns that are alike, it takes the first.
    fn choose_ranks(&mut self, numeric: Vec<usize>) {
        let named = |wanted| numeric.iter().copied().find(|&at| self.meaning(at) == Some(wanted));
        self.ranks = (named(Meaning::Count).map(|at| (at, Some(Direction::HighestFirst))))
            .or(named(Meaning::Rank).map(|at| (at, Some(Direction::LowestFirst))));
        if self.ranks.is_some() {
            return;
        }
        let unnamed = numeric.into_iter().filter(|&at| self.meaning(at) != Some(Meaning::Other));
        let mut trends: Vec<_> = unnamed.map(|at| (self.trend(at), at)).collect();
        trends.sort_by_key(|&(trend, _)| trend);
        self.ranks = trends.first().map(|&(_, at)| (at, None));
        if let [(Trend::Mixed, _), (Trend::Mixed | Trend::Rising, rival), ..] = trends[..] {
            self.doubts.push(Doubt::OtherNumbers(self.name(rival)));
        }
    }

    fn trend(&self, column: usize) -> Trend {
        let values: Vec<_> = numbers::values(self.cells(column)).into_iter().flatten().collect();
        match (values.is_sorted(), values.is_sorted_by(|one, other| one >= other)) {
            (false, true) => Trend::Falling,
            (false, false) => Trend::Mixed,
            (true, false) => Trend::Rising,
            (true, true) => Trend::Level,
        }
    }
}

/// Down the file, and in order of how likely that makes a column to hold counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trend {
    Falling,
    Mixed,
    Rising,
    Level,
}

fn numeric(table: &Table) -> Vec<usize> {
    let rows = table.sample.iter().filter(|row| row.iter().any(|cell| word(cell).is_some()));
    let is_numeric = |&column: &usize| {
        let cells = rows.clone().flat_map(|row| row.get(column));
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        let words = cells.filter(|cell| word(cell).is_some()).count();
        numbers > 0 && 5 * numbers >= rows.clone().count() && 2 * numbers >= words
    };
    (0..table.width).filter(is_numeric).collect()
}
