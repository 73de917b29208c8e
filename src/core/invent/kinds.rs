//! The kinds of trick. Each is a plain file in `src/data/kinds/`: a routine with gaps, and with
//! blanks in braces for the words and the packet. docs/invent.md has the list.

use std::slice;

use super::cost::unmarked;
use super::phrase::{Phrase, Word};

macro_rules! kinds {
    ($($name:literal)*) => {
        [$(Kind { name: $name, text: include_str!(concat!("../../data/kinds/", $name, ".txt")) }),*]
    };
}

pub const KINDS: &[Kind] = &kinds! {
    "secret-count" "nine-card" "matching-piles" "torn-cards" "triple-deal" "last-card" "clock"
    "key-card"
};

#[derive(Clone, Copy)]
pub struct Kind {
    pub name: &'static str,
    text: &'static str,
}

/// Stands in a sentence for the number that will fill the next gap. No phrase can hold it.
pub const GAP: char = '\u{1}';

const CARDS: &str = "cards ? ";
const LETTERS: &str = "letters ";

impl Kind {
    /// The rest of the line that starts so.
    fn line(self, start: &str) -> Option<&'static str> {
        self.text.lines().find_map(|line| line.strip_prefix(start))
    }

    /// The packets to try for this phrase, the best first.
    pub fn sizes(self, phrase: &Phrase) -> impl Iterator<Item = usize> {
        let letters = phrase.letters();
        let suits = self.line(LETTERS).is_none_or(|line| numbers(line).any(|it| it == letters));
        self.line(CARDS).filter(|_| suits).into_iter().flat_map(numbers)
    }

    /// A routine for this phrase and packet, which still has its gaps.
    pub fn with(self, phrase: &Phrase, cards: usize) -> String {
        let (early, last) = phrase.words.split_at(phrase.words.len() - 1);
        let lists = [("{word}", &phrase.words[..]), ("{early}", early), ("{last}", last)];
        let mut lines = Vec::new();
        for line in self.text.lines().filter(|line| !line.starts_with(LETTERS)) {
            // A line's mark counts once, however many words there are.
            let written = |(copy, word)| {
                without_blanks(if copy == 0 { line } else { unmarked(line).0 }, phrase, word, cards)
            };
            match (line.strip_prefix(CARDS), lists.iter().find(|list| line.contains(list.0))) {
                (Some(sizes), _) => {
                    let comment = sizes.find('#').map_or("", |at| &sizes[at..]);
                    lines.push(format!("cards {cards} {comment}"));
                }
                (_, Some((_, words))) => lines.extend(words.iter().enumerate().map(written)),
                _ => lines.push(written((0, &last[0]))),
            }
        }
        lines.join("\n")
    }
}

/// Those of `8 or 10..12`, up to any comment.
fn numbers(list: &str) -> impl Iterator<Item = usize> {
    let number = |text: &str| text.trim().parse::<usize>().expect("a kind lists plain numbers");
    let items = list.split('#').next().unwrap_or_default().split(" or ");
    let ends = items.map(|item| item.split_once("..").unwrap_or((item, item)));
    ends.flat_map(move |(first, last)| number(first)..=number(last))
}

/// In one pass, so that braces in the user's words are never read as blanks.
fn without_blanks(line: &str, phrase: &Phrase, word: &Word, cards: usize) -> String {
    let value = |blank: &str| {
        let (name, offset) = blank.split_at(blank.find(['+', '-']).unwrap_or(blank.len()));
        let number = |base: usize| (base as i64 + offset.parse().unwrap_or(0)).to_string();
        match name {
            "word" | "early" | "last" => format!("\"{}\"", word.text),
            "spelled" | "last spelled" => spelled(slice::from_ref(word)),
            "all spelled" => spelled(&phrase.words),
            "up to last" => at_last_letter(phrase).0,
            "last letter" => at_last_letter(phrase).1,
            "gap" => GAP.to_string(),
            "phrase" => phrase.text.clone(),
            "cards" => number(cards),
            "half" => number(cards / 2),
            "mates" => mates(cards / 2),
            _ => unreachable!("a kind has the blank {blank}"),
        }
    };
    let part = |part: &str| match part.split_once('}') {
        Some((blank, after)) => value(blank) + after,
        None => part.to_owned(),
    };
    line.split('{').map(part).collect()
}

/// "H-A-P-P-Y, D-A-Y".
fn spelled(words: &[Word]) -> String {
    let letters = |word: &Word| Vec::from_iter(word.spelling.letters.clusters()).join("-");
    Vec::from_iter(words.iter().map(letters)).join(", ")
}

/// "H-A-P-P-Y, D-A" and "Y".
fn at_last_letter(phrase: &Phrase) -> (String, String) {
    let all = spelled(&phrase.words);
    let (before, last) = all.rsplit_once(['-', ' ']).unwrap_or(("", &all));
    (before.trim_end_matches(',').to_owned(), last.to_owned())
}

/// So many cards that look shuffled, and then their mates in the same order. With 13 values and two
/// colours taken by turns, no pair comes twice in 26.
fn mates(pairs: usize) -> String {
    let values = ["Q", "4", "9", "A", "7", "K", "2", "10", "5", "J", "3", "8", "6"];
    let card = |pair: usize, half: usize| {
        format!("{}{}", values[pair % 13], ["H", "S", "D", "C"][(pair + 2 * half) % 4])
    };
    let cards = (0..2).flat_map(|half| (0..pairs).map(move |pair| card(pair, half)));
    Vec::from_iter(cards).join(" ")
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::invent::fillings::read;

    #[test]
    fn every_file_is_listed_and_reads_at_every_size() {
        let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/src/data/kinds"));
        let files = files.unwrap().map(|file| file.unwrap().file_name().into_string().unwrap());
        let listed = KINDS.iter().map(|kind| format!("{}.txt", kind.name));
        assert_eq!(BTreeSet::from_iter(files), BTreeSet::from_iter(listed));

        let phrase = Phrase::new("Happy birthday Priya").unwrap();
        for kind in KINDS {
            let sizes = Vec::from_iter(kind.sizes(&phrase));
            assert!(sizes.iter().min() >= Some(&8), "{}", kind.name);
            for cards in sizes {
                assert_eq!(read(&kind.with(&phrase, cards)).cards(), (cards, cards));
            }
        }
    }
}
