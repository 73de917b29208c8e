//! A column of numbers, as people and spreadsheets write them.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::overrides::Direction;

pub fn is_number(cell: &str) -> bool {
    let cell = plain(cell);
    let bare = cell.trim_start_matches(['(', '+', '-', '.']);
    // A hyphen anywhere but in an exponent makes a date or a range.
    let has_hyphen = bare.match_indices('-').any(|(at, _)| !bare[..at].ends_with(['e', 'E']));
    bare.starts_with(char::is_numeric)
        && !has_hyphen
        && bare.chars().all(|c| c.is_numeric() || c.is_whitespace() || ".,'_+-eE%)".contains(c))
}

/// `None` for a cell that is no number. One decimal mark holds for the whole column.
pub fn values<'a>(cells: impl Iterator<Item = &'a str> + Clone) -> Vec<Option<f64>> {
    let numbers = cells.map(|cell| is_number(cell).then(|| plain(cell)));
    let is_decimal = |&mark: &char| numbers.clone().flatten().any(|cell| is_decimal(mark, &cell));
    let decimal = ['.', ','].into_iter().find(is_decimal);
    numbers.map(|cell| value(&cell?, decimal)).collect()
}

/// With ASCII for the digits of any script, and for wide and typeset marks.
fn plain(cell: &str) -> Cow<'_, str> {
    if cell.is_ascii() {
        return cell.into();
    }
    // Every script has its digits in a run from 0 to 9.
    let digit = |c: char| ('\0'..c).rev().take_while(|c| c.is_numeric()).count() as u8 % 10;
    let ascii = |c| match c {
        '−' => '-',
        '’' | '٬' => '\'',
        '٫' => '.',
        _ if c.is_numeric() => char::from(b'0' + digit(c)),
        _ => c,
    };
    cell.nfkc().map(ascii).collect()
}

/// Whether `cell` uses `mark` in a way that cannot be grouping thousands, or lakhs.
fn is_decimal(mark: char, cell: &str) -> bool {
    let digits = |rest: &str| rest.chars().take_while(|c| c.is_numeric()).count();
    cell.rsplit_once(mark).is_some_and(|(_, rest)| {
        cell.trim_start_matches('-').starts_with(['0', mark]) || digits(rest) != 3
    })
}

fn value(cell: &str, decimal: Option<char>) -> Option<f64> {
    if cell.bytes().all(|byte| byte.is_ascii_digit()) {
        return cell.parse().ok();
    }
    let bare = cell.chars().filter_map(|c| match c {
        _ if Some(c) == decimal => Some('.'),
        '0'..='9' | '-' | 'e' | 'E' => Some(c),
        _ => None,
    });
    bare.collect::<String>().parse().ok()
}

/// What the numbers themselves say of whether they are counts or ranks.
#[derive(Clone, Copy)]
pub enum NumberTrend {
    Sure(Direction),
    Doubtful(Direction),
    /// They number the lines, and so say no more than the order of the file.
    Numbering {
        doubtful: bool,
    },
}

impl NumberTrend {
    pub fn direction(self) -> Direction {
        match self {
            Self::Sure(direction) | Self::Doubtful(direction) => direction,
            Self::Numbering { .. } => Direction::LowestFirst,
        }
    }

    pub fn is_doubtful(self) -> bool {
        matches!(self, Self::Doubtful(_) | Self::Numbering { doubtful: true })
    }
}

pub fn trend<'a>(cells: impl Iterator<Item = &'a str>, values: &[Option<f64>]) -> NumberTrend {
    let values: Vec<_> = values.iter().flatten().copied().collect();
    let is_ordinal = |cell: &str| cell.ends_with(['.', ')']) && !cell.starts_with('(');
    if cells.filter(|cell| is_number(cell)).all(is_ordinal) {
        let ranks = NumberTrend::Sure(Direction::LowestFirst);
        return if values.is_sorted() { NumberTrend::Numbering { doubtful: false } } else { ranks };
    }
    let mut distinct = values.clone();
    distinct.sort_unstable_by(f64::total_cmp);
    distinct.dedup();
    let all = values.len() as f64;
    let different = distinct.len() as f64;
    // Counts tie, and may be fractions.
    if all < 2.0 || different < 0.75 * all || values.iter().any(|value| value.fract() != 0.0) {
        return NumberTrend::Sure(Direction::HighestFirst);
    }
    let span = distinct[distinct.len() - 1] - distinct[0] + 1.0;
    let is_dense = span <= 1.5 * all;
    let is_even = values.len() > 2 && values.windows(3).all(|v| v[1] - v[0] == v[2] - v[1]);
    // So many counts so close together would have had a tie by chance.
    let never_ties = different == all && span <= all * all / 10.0;
    let rises = values.is_sorted();
    let falls = values.is_sorted_by(|one, other| one >= other);
    if rises && (is_dense || is_even) {
        NumberTrend::Numbering { doubtful: !is_dense || all < 3.0 }
    } else if never_ties && (rises || is_dense && !falls) {
        NumberTrend::Doubtful(Direction::LowestFirst)
    } else if rises || never_ties || is_dense && !falls {
        NumberTrend::Doubtful(Direction::HighestFirst)
    } else {
        NumberTrend::Sure(Direction::HighestFirst)
    }
}
