//! Passes made with real cards, for `--show`, `perform` and `practice` alike.

use super::cards::{Packet, Piles};
use super::pass::Pass;
use super::plan::Plan;
use super::position::Pile;
use super::random::{Random, Seed};

#[derive(Clone)]
pub struct PassesMade {
    pub start: Packet,
    pub passes: Vec<PassMade>,
}

/// The piles of a pass, and the packet that they make.
#[derive(Clone)]
pub struct PassMade {
    pub piles: Piles,
    pub packet: Packet,
}

impl PassesMade {
    pub fn new(cards: u64, random: &mut Random) -> Self {
        Self { start: Packet::new(cards, random), passes: Vec::new() }
    }

    pub fn seeded(cards: u64, seed: Seed) -> Self {
        Self::new(cards, &mut Random::new(seed))
    }

    /// A whole plan, before a spectator who tells the truth.
    pub fn of(plan: &Plan, seed: Seed) -> Self {
        Self::seeded(plan.dealing().cards(), seed).after(plan.passes())
    }

    pub fn packet(&self) -> &Packet {
        self.passes.last().map_or(&self.start, |pass| &pass.packet)
    }

    /// Makes a pass. With no pile `named`, the spectator names the one that holds their card.
    pub fn make(&mut self, pass: Pass, named: Option<Pile>) {
        let mut piles = self.packet().deal(pass.dealing);
        piles.named = named.unwrap_or(piles.named);
        let packet = piles.gather(pass.place);
        self.passes.push(PassMade { piles, packet });
    }

    pub fn after(mut self, passes: &[Pass]) -> Self {
        passes.iter().for_each(|&pass| self.make(pass, None));
        self
    }

    /// Whether some card was in all these piles: one of each pass made, and the last of `next`.
    pub fn has_a_card_in(&self, named: &[Pile], next: &Piles) -> bool {
        let deals = self.passes.iter().map(|pass| &pass.piles).chain([next]);
        let piles = deals.zip(named).map(|(deal, pile)| &deal.piles[pile.index() as usize]);
        self.start.cards.iter().any(|card| piles.clone().all(|pile| pile.contains(card)))
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;
    use crate::core::cards::Card;
    use crate::core::testing::{dealer, every_plan, hands, passes_of, small_dealings};

    #[test]
    fn cards_move_as_they_do_for_the_dealer() {
        for (seed, pass) in (0..).zip(small_dealings(16, 5).flat_map(passes_of)) {
            let (cards, face_up, passes) = hands(&[pass]);
            let performance = PassesMade::seeded(cards as u64, Seed(seed)).after(&[pass; 2]);
            assert_eq!(performance.packet(), &performance.passes[1].packet);
            let mut before = performance.start;
            for PassMade { piles, packet: after } in performance.passes {
                let dealt = dealer::pass(&before.cards, &before.chosen, face_up, passes[0]);
                assert_eq!((after.cards.clone(), piles.named.number() as usize), dealt);
                assert_eq!(after.at(after.chosen_position()), before.chosen);
                before = after;
            }
        }
    }

    #[test]
    fn a_truthful_spectator_is_followed_and_any_other_answers_are_noticed() {
        for plan in small_dealings(9, 3).flat_map(|dealing| every_plan(&[dealing; 3])) {
            let (cards, face_up, passes) = hands(plan.passes());
            let piles = plan.dealing().piles();
            let shuffled = PassesMade::seeded(cards as u64, Seed(5)).start.cards;
            let truthful = |card: &Card| {
                let mut packet = shuffled.clone();
                let mut named = Vec::new();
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
                let mut performance = PassesMade::seeded(cards as u64, Seed(5));
                let mut fits = true;
                let piles_named = named.map(Pile::from_index);
                for (&pass, pile) in plan.passes().iter().zip(piles_named) {
                    let next = performance.packet().deal(pass.dealing);
                    fits &= performance.has_a_card_in(&piles_named, &next);
                    performance.make(pass, Some(pile));
                }
                assert_eq!(fits.then(|| &performance.packet().cards), truths.get(&named[..]));
            }
        }
    }
}
