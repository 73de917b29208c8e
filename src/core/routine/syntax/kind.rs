//! What can be said of a card: its names, which way it faces, and which of the 52 it may be.

use super::{CardSet, Name, Tags, Value};
use crate::core::cards::{RANK_NAMES, SUIT_NAMES};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Tagged(Tags),
    FaceUp,
    FaceDown,
    /// A mark, a colour, a suit, a value or a card.
    Word(Value),
    /// Whichever of those the name stands for.
    Named(Name),
}

impl CardSet {
    /// A word that stands for one card, a suit or a colour: "7S", "spades", "red".
    pub fn name(self) -> String {
        const RANKS: [&str; 13] =
            ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
        let index = self.0.trailing_zeros() as usize;
        match self.count() {
            1 => format!("{}{}", RANKS[index % 13], ["C", "D", "H", "S"][index / 13]),
            13 => format!("{}s", SUIT_NAMES[index / 13]),
            _ => if self == Self::RED { "red" } else { "black" }.to_owned(),
        }
    }

    /// The cards that a word stands for, such as "red", "hearts", "Q", "10h", "♠A" or "ace of clubs".
    pub fn named(word: &str) -> Option<Self> {
        let word = word.to_lowercase().replace('\u{fe0f}', "");
        let is = |word: &str, name: &str| word == name || word.strip_suffix('s') == Some(name);
        let suit = |word: &str| {
            let has =
                |at: &usize| ["♣ ♧", "♦ ♢", "♥ ♡", "♠ ♤"][*at].split(' ').any(|it| it == word);
            (0..4).find(|at| is(word, SUIT_NAMES[*at]) || has(at)).map(Self::suit)
        };
        let rank = |word: &str| match word {
            "a" => Self::rank(1),
            "j" | "q" | "k" => Self::rank(11 + "jqk".find(word)? as i64),
            "sixes" => Self::rank(6),
            _ => match RANK_NAMES.iter().position(|name| is(word, name)) {
                Some(index) => Self::rank(index as i64 + 1),
                None => Self::rank(word.parse().ok()?),
            },
        };
        let card = || {
            if let Some((value, name)) = word.split_once(" of ") {
                return Some(rank(value)? & suit(name)?);
            }
            let (first, value) = word.split_at(word.chars().next()?.len_utf8());
            if let Some(suit) = suit(first) {
                return Some(rank(if value == "t" { "10" } else { value.trim_start() })? & suit);
            }
            let (value, last) = word.split_at(word.char_indices().next_back()?.0);
            let suit = "cdhs".find(last).map(Self::suit).or_else(|| suit(last))?;
            Some(rank(if value == "t" { "10" } else { value.trim_end() })? & suit)
        };
        // Unicode has the cards themselves: a row for each suit, with a knight before the queen.
        let picture = || {
            let offset = u32::from(word.parse::<char>().ok()?).checked_sub('🂠'.into())?;
            let suit = Self::suit(*[3, 2, 1, 0].get(offset as usize / 16)?);
            let value = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 13, 14]
                .iter()
                .position(|&it| it == offset % 16);
            Some(Self::rank(value? as i64 + 1)? & suit)
        };
        let colour = [("red", Self::RED), ("black", Self::BLACK)];
        let colour = colour.into_iter().find(|(name, _)| is(&word, name)).map(|(_, set)| set);
        colour.or_else(|| suit(&word)).or_else(|| rank(&word)).or_else(card).or_else(picture)
    }
}
