//! The words of a table, each with its score.

use csv::StringRecord;

use super::builder::ListBuilder;
use super::columns::ColumnRoles;
use super::error::WordListError;
use super::numbers::{self, NumberTrend, is_number};
use super::overrides::{ColumnName, Direction, Overrides, Role};
use super::rows::Cells;
use super::summary::{Doubt, ListKind};
use super::table::WordTable;
use super::{prose, word};
use crate::core::letters::word_length;
use crate::core::words::list::RankingSource;

pub fn read(
    table: &WordTable,
    overrides: &Overrides,
    builder: &mut ListBuilder,
) -> Result<(), WordListError> {
    let roles = ColumnRoles::of(table, overrides)?;
    // The ranking cell of every row, and for each word that is kept which row is its own.
    let mut ranks = StringRecord::new();
    let mut own = Vec::new();
    let mut in_body = roles.header.is_none();
    table.rows.for_each(|row| {
        if roles.header.is_some_and(|header| row.iter().eq(header)) {
            in_body = true;
        } else if in_body {
            let is_loose = row.len() == 1 && (roles.words == 0 || overrides.words.is_none());
            let (word, rank) =
                if is_loose { loose(&roles, row.get(0)) } else { parted(table, &roles, row) };
            let is_kept = builder.add(word, 1);
            let words = || row.iter().flat_map(prose::words).filter_map(word_length);
            builder.summary.phrases += usize::from(word.is_none() && words().count() > 1);
            if roles.ranks.is_some() {
                own.extend(is_kept.then_some(ranks.len()));
                ranks.push_field(&rank);
                builder.summary.unscored += usize::from(word.is_some() && !is_number(&rank));
            }
        }
    });
    let refuse = |role, chosen: &Option<ColumnName>, is_unfit: bool| match chosen.clone() {
        Some(chosen) if is_unfit => Err(WordListError::UnfitColumn { role, chosen }),
        _ => Ok(()),
    };
    refuse(Role::Words, &overrides.words, builder.summary.words == 0)?;
    refuse(Role::Ranks, &overrides.ranks, !ranks.iter().any(is_number))?;
    builder.source = RankingSource::Position;
    builder.summary.doubts.clone_from(&roles.doubts);
    if table.width > 1 || roles.header.is_some() {
        builder.summary.kind = ListKind::Table(roles.name(roles.words));
    }
    if let Some(column) = roles.ranks {
        let values = numbers::values(ranks.iter());
        let said = overrides.direction.or(roles.direction(column));
        let trend = said.map_or_else(|| numbers::trend(ranks.iter(), &values), NumberTrend::Sure);
        // An alphabetical list may have its lines numbered. A short one can look so by chance.
        let is_sorted = || builder.kept.is_sorted_by_key(|(word, _)| word.to_uppercase());
        let only_numbers_lines = matches!(trend, NumberTrend::Numbering { .. })
            && overrides.ranks.is_none()
            && (builder.kept.len() >= 50 || column < roles.words && is_sorted());
        let direction = trend.direction();
        let name = roles.name(column);
        let doubt = trend.is_doubtful().then(|| Doubt::RanksOrCounts(name.clone(), direction));
        builder.summary.doubts.extend(doubt);
        builder.summary.ranked_by = Some((name, direction));
        if !only_numbers_lines {
            score(builder, direction, own.into_iter().map(|row| values[row]));
        }
    }
    Ok(())
}

/// A row's word with its length, and its ranking cell.
type Found<'a> = (Option<(&'a str, usize)>, String);

fn parted<'a>(table: &WordTable, roles: &ColumnRoles, row: Cells<'a>) -> Found<'a> {
    let mut cell = row.get(roles.words);
    if table.rows.are_prose() {
        // With only spaces to go by, a word too many makes a phrase.
        let next = (row.len() > table.width).then_some(roles.words + 1);
        let is_phrase = next.into_iter().chain(roles.ranks).any(|at| !word::is_remark(row.get(at)));
        cell = if is_phrase { "" } else { cell.trim_end_matches([',', ';']) };
    }
    (word::in_cell(cell), roles.ranks.map(|column| rank(table, row, column)).unwrap_or_default())
}

fn loose<'a>(roles: &ColumnRoles, line: &'a str) -> Found<'a> {
    if let Some(length) = word_length(line) {
        return (Some((line, length)), String::new());
    }
    // Among words with no numbers, "Apollo 11" is a name.
    let is_name = |&((word, _), number): &((&str, _), &str)| {
        roles.ranks.is_none()
            && word.starts_with(char::is_uppercase)
            && number.parse::<u64>().is_ok()
    };
    let (word, number) = word::in_line(line).filter(|found| !is_name(found)).unzip();
    (word, number.unwrap_or_default().to_owned())
}

/// A last number may have been cut up at its thousands by the file's own separator.
fn rank(table: &WordTable, row: Cells, column: usize) -> String {
    let is_group = |cell: &&str| cell.len() == 3 && cell.bytes().all(|byte| byte.is_ascii_digit());
    let groups = row.iter().skip(table.width).take_while(is_group);
    [row.get(column)].into_iter().chain(groups.filter(|_| column + 1 == table.width)).collect()
}

/// `values` are those of the words that were kept.
fn score(
    builder: &mut ListBuilder,
    direction: Direction,
    values: impl Iterator<Item = Option<f64>>,
) {
    builder.source = RankingSource::Scores;
    let sign = if direction == Direction::HighestFirst { 1.0 } else { -1.0 };
    for ((_, score), value) in builder.kept.iter_mut().zip(values) {
        *score = value.map_or(f64::NEG_INFINITY, |value| sign * value);
    }
}
