//! Answers as people type them at the prompt. Lines come trimmed and in lower case.

use super::values;
use crate::core::cards::{Card, SUITS};
use crate::core::gergonne::routine::Goal;
use crate::core::pairs::{Cell, Layout};
use crate::core::position::{Column, Pile, PlaceName, Row};
use crate::core::spelling::{self, Spelling};
use crate::render::cards::{RANKS, SUIT_LETTERS, SUIT_SYMBOLS};

pub fn number(line: &str) -> Option<u64> {
    values::number(line).ok().or_else(|| spelling::number_in_words(line))
}

/// A number, or else a name to spell.
pub fn goal(line: &str) -> Option<Goal> {
    let name = || {
        Spelling::new(line)
            .ok()
            .filter(|name| line.contains(char::is_alphabetic) && !name.silent_digits)
    };
    number(line).map(Goal::Number).or_else(|| name().map(Goal::Name))
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match line {
        "y" | "yes" | "yes please" | "yeah" | "ok" | "sure" | "again" => Some(true),
        "n" | "no" | "no thanks" | "nope" => Some(false),
        _ => None,
    }
}

/// The words that say which, out of "it's in the 2nd pile" or "rows 1 & 3".
fn telling(line: &str) -> Vec<&str> {
    const IDLE: &str = "it its it's it’s is they both are in on the pile piles column row rows \
         number and & only hand";
    let words = values::items(line).map(|word| word.trim_start_matches('#'));
    let mut words: Vec<_> = words
        .filter(|word| !word.is_empty() && !IDLE.split(' ').any(|idle| idle == *word))
        .collect();
    // As in "the left one".
    if line.starts_with("the ") && words.len() == 2 && words[1] == "one" {
        words.pop();
    }
    words
}

/// One of `count` things in a line, by its number or by these words for the first and the last.
fn one_of(word: &str, count: u64, [first, last]: [&[&str]; 2]) -> Option<u64> {
    const ORDINALS: [&str; 8] =
        ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];
    let named = match word {
        _ if first.contains(&word) => 1,
        _ if last.contains(&word) || word == "last" => count,
        "m" | "mid" | "middle" | "centre" | "center" if count % 2 == 1 => count.div_ceil(2),
        _ => (1..)
            .zip(ORDINALS)
            .find(|&(_, ordinal)| ordinal == word)
            .map(|(number, _)| number)
            .or(number(word))?,
    };
    (1..=count).contains(&named).then_some(named)
}

/// "2", "left", "the middle one", "pile #3".
pub fn pile(line: &str, piles: u64) -> Option<Pile> {
    let &[word] = &telling(line)[..] else { return None };
    let ends: [&[_]; 2] = [&["l", "left", "leftmost"], &["r", "right", "rightmost"]];
    Pile::among(one_of(word, piles, ends)?, piles)
}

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

/// "QH 10s", "q♥,ts", "qh10s", "queen of hearts and ten of spades", or the numbers of numbered
/// cards.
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
    fn piles_and_rows_as_people_type_them() {
        for line in [
            "2",
            "#2",
            "pile 2",
            "2nd",
            "two",
            "second",
            "middle",
            "the middle one",
            "it's in the centre pile",
        ] {
            assert_eq!(pile(line, 3), Some(Pile::from_index(1)), "{line}");
        }
        assert_eq!(
            ["left", "one", "r"].map(|line| pile(line, 4).map(Pile::number)),
            [Some(1), Some(1), Some(4)]
        );
        assert_eq!(
            ["middle", "5", "0", "1 2", "", "-1", "not left"].map(|line| pile(line, 4)),
            [None; 7]
        );
        for line in ["1 and 3", "1,3", "13", "rows 1 & 3", "1&3", "top and third", "one and three"]
        {
            assert_eq!(rows(line, 4), Some([0, 2].map(Row::from_index).to_vec()), "{line}");
        }
        assert_eq!(["5", "1 and x", "rows"].map(|line| rows(line, 4)), [None, None, None]);
        assert_eq!(["20th", "twenty"].map(goal), [Some(Goal::Number(20)), Some(Goal::Number(20))]);
        assert_eq!(["-3", "2.5", "20x", ""].map(goal), [None, None, None, None]);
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
