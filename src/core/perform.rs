//! The program as magician. It moves real cards, and finds theirs as a performer would. Apart from
//! that it keeps track of the cards that fit the answers, so that it never shows a wrong one.

use super::cards::{Card, Packet, Piles};
use super::pass::{Dealing, Pass};
use super::position::Pile;
use super::random::{Random, Seed};

pub struct Table {
    pub packet: Packet,
    /// For each spectator, the cards that were in every pile they have named.
    suspects: Vec<Vec<Card>>,
}

/// No card has been in all the piles that were named.
#[derive(Debug, PartialEq, Eq)]
pub struct NoCardFits;

impl Table {
    /// With the shuffle that a worked performance has for this seed.
    pub fn new(cards: u64, spectators: usize, seed: Seed) -> Self {
        let packet = Packet::new(cards, &mut Random::new(seed));
        Self { suspects: vec![packet.cards.clone(); spectators], packet }
    }

    pub fn spectators(&self) -> usize {
        self.suspects.len()
    }

    pub fn deal(&self, dealing: Dealing) -> Vec<Vec<Card>> {
        self.packet.deal(dealing).piles
    }

    /// `spectator` counts from 0.
    pub fn hear(
        &mut self,
        spectator: usize,
        dealing: Dealing,
        named: Pile,
    ) -> Result<(), NoCardFits> {
        let pile = &self.deal(dealing)[named.index() as usize];
        self.suspects[spectator].retain(|card| pile.contains(card));
        if self.suspects[spectator].is_empty() { Err(NoCardFits) } else { Ok(()) }
    }

    pub fn gather(&mut self, pass: Pass, named: Pile) {
        self.packet = Piles { named, ..self.packet.deal(pass.dealing) }.gather(pass.place);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::core::testing::{dealer, every_plan, hands, small_dealings};

    #[test]
    fn a_truthful_spectator_is_followed_and_any_other_answers_are_noticed() {
        for plan in small_dealings(9, 3).flat_map(|dealing| every_plan(&[dealing; 3])) {
            let ((cards, face_up, passes), piles) = (hands(plan.passes()), plan.dealing().piles());
            let shuffled = Table::new(cards as u64, 1, Seed(5)).packet.cards;
            let truthful = |card: &Card| {
                let (mut packet, mut named) = (shuffled.clone(), Vec::new());
                for &pass in &passes {
                    let pile;
                    (packet, pile) = dealer::pass(&packet, card, face_up, pass);
                    named.push(pile as u64 - 1);
                }
                (named, packet)
            };
            let truths: BTreeMap<_, _> = shuffled.iter().map(truthful).collect();
            for code in 0..piles.pow(3) {
                let named = [0, 1, 2].map(|digit| code / piles.pow(digit) % piles);
                let mut table = Table::new(cards as u64, 2, Seed(5));
                assert_eq!(table.spectators(), 2);
                let heard = plan.passes().iter().zip(named.map(Pile::from_index)).try_for_each(
                    |(&pass, pile)| {
                        table.hear(1, pass.dealing, pile).map(|()| table.gather(pass, pile))
                    },
                );
                assert_eq!(heard.ok().map(|()| &table.packet.cards), truths.get(&named[..]));
            }
        }
    }
}
