//! Answers as people type them at the prompt. Lines come trimmed and in lower case.

use super::values;
use crate::core::cards::{Card, SUITS};
use crate::core::pairs::{Cell, Layout};
use crate::core::position::{Column, PlaceName, Row};
use crate::render::cards::{RANKS, SUIT_LETTERS, SUIT_SYMBOLS};

pub fn number(line: &str) -> Option<u64> {
    values::number(line).ok()
}

/// True for another deal.
pub fn again_or_stop(line: &str) -> Option<bool> {
    match line {
        "a" | "again" | "d" | "deal" | "deal again" => Some(true),
        "s" | "stop" => Some(false),
        _ => None,
    }
}

/// "t m b", "tmb", "1,2,3", or with fewer than ten piles "123".
pub fn places(line: &str, piles: u64) -> Option<Vec<PlaceName>> {
    let run_together = piles < 10 && line.bytes().all(|byte| byte.is_ascii_digit());
    let digits = || {
        line.chars()
            .filter_map(|c| c.to_digit(10))
            .map(|digit| PlaceName::Number(digit.into()))
            .collect()
    };
    let listed = || values::places(line.replace(['-', '/'], " ").as_str()).ok().map(|list| list.0);
    if run_together && !line.is_empty() { Some(digits()) } else { listed() }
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

/// "QH 10s", "q♥,ts", "qh10s", "queen of hearts and ten of spades", or the numbers of numbered cards.
pub fn cards(line: &str) -> Option<Vec<Card>> {
    const RANK_NAMES: [&str; 13] = [
        "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack",
        "queen", "king",
    ];
    const SUIT_NAMES: [&str; 4] = ["club", "diamond", "heart", "spade"];
    let words = || values::items(line).filter(|word| !["and", "of", "the", "&"].contains(word));
    if let Ok(numbers) = words().map(|word| word.parse().map(Card::Numbered)).collect() {
        return Some(numbers);
    }
    let shorten = |word: &str| {
        let rank =
            RANK_NAMES.iter().position(|&name| name == word).map(|rank| RANKS[rank].to_owned());
        let suit = SUIT_NAMES.iter().position(|&name| name == word.trim_end_matches('s'));
        rank.or(suit.map(|suit| SUIT_LETTERS[suit].to_string()))
            .unwrap_or_else(|| word.to_uppercase())
    };
    let suit = |c| (0..4).find(|&suit| c == SUIT_LETTERS[suit] || c == SUIT_SYMBOLS[suit]);
    let card = |text: &str| {
        let last = text.chars().next_back()?;
        let rank = text.strip_suffix(last)?.replace('T', "10");
        Some(Card::Playing(
            RANKS.iter().position(|&name| name == rank)? as u8 + 1,
            SUITS[suit(last)?],
        ))
    };
    let short = words().map(shorten).collect::<String>().replace('\u{fe0f}', "");
    short.split_inclusive(|c| suit(c).is_some()).map(card).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::cards::Suit;
    use crate::core::pairs::Size;

    #[test]
    fn cards_as_people_type_them() {
        for line in
            ["qh 10s", "q♥, ts", "qh10s", "queen of hearts and the ten of spades", "q h 10 s"]
        {
            assert_eq!(
                cards(line),
                Some(vec![Card::Playing(12, Suit::Hearts), Card::Playing(10, Suit::Spades)]),
                "{line}"
            );
        }
        assert_eq!(cards("7 and 99"), Some(vec![Card::Numbered(7), Card::Numbered(99)]));
        assert_eq!([cards("qh 11s"), cards("qh 10"), cards("é")], [None, None, None]);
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
