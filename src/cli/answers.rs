//! Answers as people type them at the prompt. Lines come trimmed and in lower case.

use super::values;
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES};
use crate::core::position::{Pile, PlaceName};
use crate::core::spelling;
use crate::render::cards::{RANKS, SUIT_LETTERS, SUIT_SYMBOLS, named};

pub fn number(line: &str) -> Option<u64> {
    values::number(line).ok().or_else(|| spelling::number_in_words(line))
}

pub fn yes_or_no(line: &str) -> Option<bool> {
    match line {
        "y" | "yes" | "yes please" | "yeah" | "ok" | "sure" | "again" => Some(true),
        "n" | "no" | "no thanks" | "nope" => Some(false),
        _ => None,
    }
}

/// The words that say which, out of "it's in the 2nd pile" or "rows 1 & 3".
pub fn telling(line: &str) -> Vec<&str> {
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
pub fn one_of(word: &str, count: u64, [first, last]: [&[&str]; 2]) -> Option<u64> {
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
    let ends: [&[_]; 2] = [&["l", "left", "leftmost", "up"], &["r", "right", "rightmost", "down"]];
    // Only a packet that is split in the hands has an up and a down, and it has two piles.
    (piles == 2 || !["up", "down"].contains(&word)).then_some(())?;
    Pile::among(one_of(word, piles, ends)?, piles)
}

/// "t m b", "tmb", "1,2,3", or with fewer than ten piles "123".
pub fn places(line: &str, piles: u64) -> Option<Vec<PlaceName>> {
    Some(values::up_to(piles, &[values::places(&line.replace(['-', '/'], " ")).ok()?]))
}

/// "QH 10s", "q♥,ts", "qh10s", "queen of hearts and ten of spades", or the numbers of numbered
/// cards.
pub fn cards(line: &str) -> Option<Vec<Card>> {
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
    let is_suit = |c| SUIT_LETTERS.contains(&c) || SUIT_SYMBOLS.contains(&c);
    let short = words().map(shorten).collect::<String>().replace('\u{fe0f}', "");
    short.replace('T', "10").split_inclusive(is_suit).map(named).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::cards::Suit;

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
    fn piles_as_people_type_them() {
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
    }
}
