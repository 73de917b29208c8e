//! What can be said of a card: its names, which way it faces, and which of the 52 it may be.

use std::ops::{BitAnd, BitOr, Not};

use super::{Name, PileId, Value};
use crate::core::cards::{Card, RANK_NAMES, SUIT_NAMES, SUITS};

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

macro_rules! bit_sets {
    ($($(#[$doc:meta])* $name:ident($bits:ty)),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $bits);

        impl $name {
            pub const NONE: Self = Self(0);

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl FromIterator<Self> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, Self::bitor)
            }
        }

        impl Not for $name {
            type Output = Self;
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    )*};
}

bit_sets! {
    /// A bit for face up, one for theirs, and one for each name that `as` gives.
    Tags(u32),
    /// A bit for each card of a deck, suit by suit.
    CardSet(u64),
    Piles(u64)
}

impl Piles {
    pub fn of(pile: PileId) -> Self {
        Self(1 << pile.0)
    }

    pub fn has(self, pile: PileId) -> bool {
        self.meets(Self::of(pile))
    }
}

impl Tags {
    pub const FACE_UP: Self = Self(1);
    pub const THEIRS: Self = Self(2);
    pub const MOST_NAMES: usize = 30;

    pub fn of_name(index: usize) -> Self {
        Self(4 << index)
    }

    /// The index of its name, if it has one.
    pub fn name(self) -> Option<usize> {
        (self.0 >> 2).checked_ilog2().map(|index| index as usize)
    }
}

impl CardSet {
    pub const DECK: Self = Self((1 << 52) - 1);
    pub const RED: Self = Self(Self::suit(1).0 | Self::suit(2).0);
    pub const BLACK: Self = Self(Self::DECK.0 & !Self::RED.0);

    const fn suit(index: usize) -> Self {
        Self(0x1fff << (13 * index))
    }

    /// From 1, the ace, to 13.
    pub fn rank(rank: i64) -> Option<Self> {
        (1..=13).contains(&rank).then(|| Self(0x80_0400_2001 << (rank - 1)))
    }

    pub fn of(card: Card) -> Self {
        let Card::Playing(rank, suit) = card else { return Self::NONE };
        Self(1 << (13 * suit as u8 + rank - 1))
    }

    /// The cards that a word stands for, such as "red", "hearts", "Q", "10h" or "ace of clubs".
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
            let (value, last) = word.split_at(word.char_indices().next_back()?.0);
            let suit = "cdhs".find(last).map(Self::suit).or_else(|| suit(last))?;
            Some(rank(if value == "t" { "10" } else { value.trim_end() })? & suit)
        };
        let colour = [("red", Self::RED), ("black", Self::BLACK)];
        let colour = colour.into_iter().find(|(name, _)| is(&word, name)).map(|(_, set)| set);
        colour.or_else(|| suit(&word)).or_else(|| rank(&word)).or_else(card)
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    /// Just its first card.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Its first card, of which it must have one.
    pub fn card(self) -> Card {
        let index = self.0.trailing_zeros() as usize;
        Card::Playing(index as u8 % 13 + 1, SUITS[index / 13])
    }

    /// The cards of a value, where a court card counts `courts` if that is given.
    pub fn of_value(rank: i64, courts: Option<i64>) -> (i64, Self) {
        let value = |rank| courts.filter(|_| rank > 10).unwrap_or(rank);
        let alike = (1..=13).filter(|&other| value(other) == value(rank)).filter_map(Self::rank);
        (value(rank), alike.collect())
    }

    /// With the mate of each card: the other one of its value and colour.
    pub fn with_mates(self) -> Self {
        let moved =
            |from: usize| Self((self & Self::suit(from)).0 >> (13 * from) << (39 - 13 * from));
        (0..4).map(moved).fold(self, Self::bitor)
    }
}
