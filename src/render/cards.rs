//! The short names of cards.

use crate::core::cards::{Card, SUITS, Suit};

pub const RANKS: [&str; 13] = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K"];
pub const SUIT_LETTERS: [char; 4] = ['C', 'D', 'H', 'S'];
pub const SUIT_SYMBOLS: [char; 4] = ['♣', '♦', '♥', '♠'];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    Symbols,
    Ascii,
}

impl Faces {
    pub fn plain(self, card: Card) -> String {
        let suits = if self == Self::Ascii { SUIT_LETTERS } else { SUIT_SYMBOLS };
        match card {
            Card::Playing(rank, suit) => {
                format!("{}{}", RANKS[usize::from(rank) - 1], suits[suit as usize])
            }
            Card::Numbered(number) => number.to_string(),
        }
    }
}

/// The playing card that is written "QH" or "Q♥".
pub fn named(name: &str) -> Option<Card> {
    let last = name.chars().next_back()?;
    let suit = (0..4).find(|&suit| last == SUIT_LETTERS[suit] || last == SUIT_SYMBOLS[suit])?;
    let rank = RANKS.iter().position(|&rank| Some(rank) == name.strip_suffix(last))?;
    Some(Card::Playing(rank as u8 + 1, SUITS[suit]))
}

pub fn is_red(card: Card) -> bool {
    matches!(card, Card::Playing(_, Suit::Diamonds | Suit::Hearts))
}
