//! Real cards, really moved, for worked performances and for practice.

use super::pairs::{Group, Layout};
use super::pass::{Deal, Dealing, Pass};
use super::plan::Plan;
use super::position::{Pile, Place, Position, Row};
use super::random::{Random, Seed};

/// Two decks: more do not fit a table or a screen.
pub const MAX_SHOWN: u64 = 104;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    Clubs,
    Diamonds,
    Hearts,
    Spades,
}

pub const SUITS: [Suit; 4] = [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Card {
    /// The rank runs from 1, the ace, to 13, the king.
    Playing(u8, Suit),
    /// In a packet of more than 52, where faces would repeat.
    Numbered(u64),
}

pub fn shuffled(count: u64, random: &mut Random) -> Vec<Card> {
    let mut deck: Vec<_> = match count {
        ..=52 => SUITS
            .into_iter()
            .flat_map(|suit| (1..=13).map(move |rank| Card::Playing(rank, suit)))
            .collect(),
        _ => (1..=count).map(Card::Numbered).collect(),
    };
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

    pub fn after(&self, passes: &[Pass]) -> Self {
        passes
            .iter()
            .fold(self.clone(), |packet, pass| packet.deal(pass.dealing).gather(pass.place))
    }
}

/// A pile trick, played once from a seed.
pub struct Performance {
    pub seed: Seed,
    pub start: Packet,
    /// The piles of each pass, and the packet that they make.
    pub passes: Vec<(Piles, Packet)>,
    /// The position that the performer turns up, if the ending gives one.
    pub revealed: Option<Position>,
}

impl Performance {
    pub fn new(plan: &Plan, seed: Seed) -> Self {
        let start = Packet::new(plan.dealing().cards(), &mut Random::new(seed));
        let (mut packet, mut passes) = (start.clone(), Vec::new());
        for pass in plan.passes() {
            let piles = packet.deal(pass.dealing);
            packet = piles.gather(pass.place);
            passes.push((piles, packet.clone()));
        }
        let revealed =
            passes.last().and_then(|(piles, _)| plan.ending().position_after(piles.named));
        Self { seed, start, passes, revealed }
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

/// The pair trick up to the moment when the rows are named.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spread {
    /// The pairs as they were gathered, top first.
    pub groups: Vec<Vec<Card>>,
    pub chosen: Vec<Card>,
    pub grid: Vec<Vec<Card>>,
}

impl Spread {
    pub fn new(layout: &Layout, random: &mut Random) -> Self {
        let cards = shuffled(layout.cards(), random);
        let groups: Vec<_> = cards.chunks(layout.group_size()).map(<[Card]>::to_vec).collect();
        let mut grid = vec![vec![cards[0]; layout.columns]; layout.rows];
        for (cell, card) in layout.groups.iter().flat_map(|group| &group.cells).zip(cards) {
            cell.put(&mut grid, card);
        }
        Self { chosen: random.pick(&groups).clone(), groups, grid }
    }

    /// The cards that lie in the cells of `group`.
    pub fn cards_of(&self, group: &Group) -> Vec<Card> {
        group.cells.iter().map(|cell| cell.of(&self.grid)).collect()
    }

    /// The rows where the spectator sees their cards.
    pub fn rows_named(&self) -> Vec<Row> {
        let rows = (0..).map(Row::from_index).zip(&self.grid);
        rows.filter(|(_, cards)| cards.iter().any(|card| self.chosen.contains(card)))
            .map(|(row, _)| row)
            .collect()
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::core::pairs::Size;
    use crate::core::testing::{dealer, hands, passes_of, small_dealings};

    #[test]
    fn no_card_comes_twice_and_a_seed_keeps_its_cards() {
        let mut random = Random::new(Seed(1));
        assert_eq!(Packet::new(4, &mut random).chosen, Card::Playing(12, Suit::Hearts));
        for count in [4, 52, 53, MAX_SHOWN] {
            let cards = BTreeSet::from_iter(shuffled(count, &mut random));
            assert_eq!(
                (cards.len() as u64, cards.contains(&Card::Numbered(count))),
                (count, count > 52)
            );
        }
    }

    #[test]
    fn cards_move_as_they_do_for_the_dealer() {
        for (seed, pass) in (0..).zip(small_dealings(16, 5).flat_map(passes_of)) {
            let (_, face_up, passes) = hands(&[pass]);
            let performance = Performance::new(&Plan::new(vec![pass; 2]), Seed(seed));
            let mut before = performance.start;
            assert_eq!(before.after(&[pass; 2]), performance.passes[1].1);
            for (piles, after) in performance.passes {
                let dealt = dealer::pass(&before.cards, &before.chosen, face_up, passes[0]);
                assert_eq!((after.cards.clone(), piles.named.number() as usize), dealt);
                assert_eq!(after.at(after.chosen_position()), before.chosen);
                before = after;
            }
            assert!(
                performance.revealed.is_none_or(|position| before.at(position) == before.chosen)
            );
        }
    }

    #[test]
    fn the_rows_named_lead_to_the_chosen_cards() {
        let layout = Layout::bachet(Size::from_rows(4).unwrap());
        for seed in 0..20 {
            let spread = Spread::new(&layout, &mut Random::new(Seed(seed)));
            let group = layout.named(&spread.rows_named()).unwrap();
            assert_eq!(spread.cards_of(group), spread.chosen);
        }
    }
}
