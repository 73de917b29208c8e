//! Real cards: a packet of them, and the piles that it is dealt into.

use super::pass::{Deal, Dealing};
use super::position::{Pile, Place, Position};
use super::random::Random;

/// Two decks: more fit neither the hands nor a screen, so no more are shown or suggested.
pub const MAX_HELD: u64 = 104;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

pub const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];
pub const SUIT_NAMES: [&str; 4] = ["club", "diamond", "heart", "spade"];
pub const RANK_NAMES: [&str; 13] = [
    "ace", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    /// The rank runs from 1, the ace, to 13, the king.
    Playing(u8, Suit),
    /// In a packet of more than 52, where faces would repeat.
    Numbered(u64),
}

/// What a packet of this many is drawn from.
pub fn deck(count: u64) -> Vec<Card> {
    match count {
        ..=52 => SUITS
            .into_iter()
            .flat_map(|suit| (1..=13).map(move |rank| Card::Playing(rank, suit)))
            .collect(),
        _ => (1..=count).map(Card::Numbered).collect(),
    }
}

pub fn shuffled(count: u64, random: &mut Random) -> Vec<Card> {
    let mut deck = deck(count);
    random.shuffle(&mut deck);
    deck.truncate(count as usize);
    deck
}

/// A face-down packet, top first, and the card that the spectator has in mind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Packet {
    pub cards: Vec<Card>,
    pub chosen: Card,
}

/// The piles after a deal, each in the order that its cards were dealt.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Piles {
    pub dealing: Dealing,
    pub piles: Vec<Vec<Card>>,
    /// The one that holds their card.
    pub named: Pile,
    pub chosen: Card,
}

impl Packet {
    pub fn new(count: u64, random: &mut Random) -> Self {
        let cards = shuffled(count, random);
        Self { chosen: *random.pick(&cards), cards }
    }

    pub fn at(&self, position: Position) -> Card {
        self.cards[position.index() as usize]
    }

    pub fn chosen_position(&self) -> Position {
        Position::from_index(
            self.cards.iter().take_while(|&&card| card != self.chosen).count() as u64
        )
    }

    pub fn deal(&self, dealing: Dealing) -> Piles {
        let count = dealing.piles() as usize;
        let pile = |first| self.cards[first..].iter().step_by(count).copied().collect();
        let named = dealing.pile_of(self.chosen_position());
        Piles { dealing, piles: (0..count).map(pile).collect(), named, chosen: self.chosen }
    }
}

impl Piles {
    pub fn gather(&self, place: Place) -> Packet {
        let mut cards = Vec::new();
        for pile in self.dealing.gathered_at(place).packet_order(self.named) {
            let pile = &self.piles[pile.index() as usize];
            match self.dealing.deal() {
                Deal::FaceUp => cards.extend(pile),
                Deal::FaceDown => cards.extend(pile.iter().rev()),
            }
        }
        Packet { cards, chosen: self.chosen }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::random::Seed;

    #[test]
    fn no_card_comes_twice() {
        let mut random = Random::new(Seed(1));
        for count in [4, 52, 53, MAX_HELD] {
            let cards = BTreeSet::from_iter(shuffled(count, &mut random));
            assert_eq!(
                (cards.len() as u64, cards.contains(&Card::Numbered(count))),
                (count, count > 52)
            );
        }
    }
}
