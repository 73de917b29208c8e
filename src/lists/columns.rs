//! Which column of a table holds the words, and which ranks them.

use std::collections::HashSet;

use super::error::WordListError;
use super::names::{self, Meaning, NameMatch};
use super::numbers::{self, is_number};
use super::overrides::{ColumnName, Direction, Overrides, Role};
use super::summary::Doubt;
use super::table::{SampleRow, WordTable};
use super::{header, word};

pub struct ColumnRoles<'a> {
    pub header: Option<&'a SampleRow>,
    pub words: usize,
    pub ranks: Option<usize>,
    pub doubts: Vec<Doubt>,
    /// The header, if it has a name for each column.
    names: &'a [String],
    body: &'a [SampleRow],
}

impl<'a> ColumnRoles<'a> {
    pub fn of(table: &'a WordTable, overrides: &Overrides) -> Result<Self, WordListError> {
        let mut numeric = numeric(table);
        let is_prose = table.rows.are_prose();
        let at = header::find(table, &numeric, overrides);
        let header = at.map(|at| &table.sample[at]);
        // Spaces also part the words of a name, or of a title.
        let is_aligned =
            |row: &&SampleRow| row.len() == table.width || row.len() > table.width && !is_prose;
        let mut roles = Self {
            header,
            words: 0,
            ranks: None,
            doubts: Vec::new(),
            names: header.filter(is_aligned).map_or(&[], |row| row),
            body: &table.sample[at.map_or(0, |at| at + 1)..],
        };
        let words = match &overrides.words {
            Some(chosen) => roles.find(Role::Words, chosen)?,
            None => roles.guess_words(table.width, &numeric)?,
        };
        roles.words = words;
        // Those after the word first, unless spaces part them: then as from `uniq -c`.
        numeric.sort_by_key(|&at| (at < words && !is_prose, at.abs_diff(words), at < words));
        roles.ranks = match &overrides.ranks {
            Some(chosen) => Some(roles.find(Role::Ranks, chosen)?),
            None => roles.guess_ranks(numeric),
        };
        Ok(roles)
    }

    /// By its header, if that would choose it.
    pub fn name(&self, column: usize) -> ColumnName {
        let name = self.names.get(column).and_then(|name| ColumnName::new(name));
        name.filter(|name| name.place_in(self.names) == Some(column))
            .unwrap_or(ColumnName::Number(column + 1))
    }

    /// Which way a column ranks, if its name says.
    pub fn direction(&self, column: usize) -> Option<Direction> {
        match self.meaning(column)? {
            (Meaning::Count, _) => Some(Direction::HighestFirst),
            (Meaning::Rank, _) => Some(Direction::LowestFirst),
            _ => None,
        }
    }

    fn meaning(&self, column: usize) -> Option<(Meaning, NameMatch)> {
        let name = self.names.get(column)?;
        // Before the word, N is as likely to number the lines.
        let is_n = name.eq_ignore_ascii_case("n") && column > self.words;
        if is_n { Some((Meaning::Count, NameMatch::Exact)) } else { names::meaning(name) }
    }

    fn cells(&self, column: usize) -> impl Iterator<Item = &str> + Clone {
        self.body.iter().flat_map(move |row| row.get(column)).map(String::as_str)
    }

    fn find(&self, role: Role, chosen: &ColumnName) -> Result<usize, WordListError> {
        let width = self.body.iter().map(Vec::len).fold(self.names.len(), usize::max);
        let mut names = self.names.to_vec();
        names.resize(width, String::new());
        chosen.place_in(&names).ok_or_else(|| {
            let columns = (0..width).map(|at| self.name(at)).collect();
            WordListError::NoSuchColumn { role, chosen: chosen.clone(), columns }
        })
    }

    /// The one named for words. Or else one with many different words, since tags repeat.
    fn guess_words(&mut self, width: usize, numeric: &[usize]) -> Result<usize, WordListError> {
        let mut columns: Vec<_> = (0..width).filter(|at| !numeric.contains(at)).collect();
        let is_named = |at, fit| self.meaning(at) == Some((Meaning::Word, fit));
        if let Some(&named) = columns.iter().find(|&&at| is_named(at, NameMatch::Exact)) {
            return Ok(named);
        }
        let variety = |column| {
            let words = HashSet::<_>::from_iter(self.cells(column).flat_map(word::in_cell));
            // Single letters are grades or tags, unless there is nothing else.
            words.into_iter().map(|(_, length)| if length > 1 { 100 } else { 1 }).sum::<usize>()
        };
        let most = columns.iter().map(|&at| variety(at)).max().unwrap_or(0);
        columns.retain(|&at| 4 * variety(at) >= 3 * most && most > 0);
        if columns.iter().any(|&at| is_named(at, NameMatch::Alike)) {
            columns.retain(|&at| is_named(at, NameMatch::Alike));
        }
        let names: Vec<_> = columns.iter().map(|&at| self.name(at)).collect();
        if columns.len() > 2 && self.header.is_none() && numeric.is_empty() {
            return Err(WordListError::WordsAcross(names));
        }
        self.doubts.extend(names.get(1).map(|rival| Doubt::Rival(Role::Words, rival.clone())));
        Ok(columns.first().copied().unwrap_or(0))
    }

    /// Of columns that are alike, it takes the first.
    fn guess_ranks(&mut self, numeric: Vec<usize>) -> Option<usize> {
        let clue = |at| match self.meaning(at) {
            Some((Meaning::Other, _)) => None,
            Some((Meaning::Word, _)) | None => Some((self.trend(at), at)),
            Some((meaning, fit)) => Some((RankingClue::Named(fit, meaning), at)),
        };
        let others = numeric.into_iter().filter(|&at| at != self.words);
        let mut clues: Vec<_> = others.filter_map(clue).collect();
        clues.sort_by_key(|&(clue, _)| clue);
        if let [(RankingClue::Mixed, _), (RankingClue::Mixed | RankingClue::Rising, rival), ..]
        | [(RankingClue::Named(NameMatch::Alike, _), _), (RankingClue::Named(..), rival), ..] =
            clues[..]
        {
            self.doubts.push(Doubt::Rival(Role::Ranks, self.name(rival)));
        }
        clues.first().map(|&(_, at)| at)
    }

    fn trend(&self, column: usize) -> RankingClue {
        let values: Vec<_> = numbers::values(self.cells(column)).into_iter().flatten().collect();
        match (values.is_sorted(), values.is_sorted_by(|one, other| one >= other)) {
            (false, true) => RankingClue::Falling,
            (false, false) => RankingClue::Mixed,
            (true, false) => RankingClue::Rising,
            (true, true) => RankingClue::Level,
        }
    }
}

/// Why a column might rank the words, best first: its name, or how it runs down the file.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum RankingClue {
    Named(NameMatch, Meaning),
    Falling,
    Mixed,
    Rising,
    Level,
}

fn numeric(table: &WordTable) -> Vec<usize> {
    let rows: Vec<_> = table.worded().collect();
    let is_numeric = |&column: &usize| {
        let cells = rows.iter().flat_map(|row| row.get(column));
        let numbers = cells.clone().filter(|cell| is_number(cell)).count();
        let words = cells.filter(|cell| word::in_cell(cell).is_some()).count();
        numbers > 0 && 5 * numbers >= rows.len() && 2 * numbers >= words
    };
    (0..table.width).filter(is_numeric).collect()
}
