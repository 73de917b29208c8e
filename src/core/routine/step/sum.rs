//! The sum of a pile's values.
//!
//! To draw most of a pack would take too many cases. But if all the cards that are still to be drawn
//! lie in this pile, their sum is that of what is left of the pack. So the smaller side is drawn.

use super::read::{Halt, Read, Reader};
use crate::core::routine::error::CaseError;
use crate::core::routine::syntax::{PileId, Tags};
use crate::core::routine::table::{Face, Location, TableCard};

impl Reader<'_> {
    pub fn sum_of(&self, pile: PileId) -> Read<i64> {
        let cards = &self.case.table[pile];
        self.pay(3 * cards.size());
        self.laid(pile, cards.size())?;
        let rest = self.rest_of_pack(pile)?;
        let is_read = |&(_, face): &(usize, Face)| rest.is_none() || face != Face::Unknown;
        // Cards with a name are drawn first, so that sorting the others changes no card's turn.
        let named = cards.tagged(!Tags::FACE_UP).map(|index| (index, cards.get(index).face));
        named
            .filter(is_read)
            .try_for_each(|(index, _)| self.value(Location { pile, index }).map(drop))?;
        let mut read = cards.cards().map(|card| card.face).enumerate().filter(is_read);
        read.try_fold(rest.unwrap_or(0), |sum, (index, _)| {
            Ok(sum.checked_add(self.value(Location { pile, index })?).ok_or(CaseError::NoValue)?)
        })
    }

    /// The sum of the pile's cards that are not drawn, if that is best found from the other piles.
    fn rest_of_pack(&self, pile: PileId) -> Read<Option<i64>> {
        let table = &self.case.table;
        let undrawn = |pile| {
            let cards = table[pile].cards().enumerate();
            let cards = cards.filter(|(_, card)| card.face == Face::Unknown || card.is_slot());
            cards.map(move |(index, card)| (Location { pile, index }, card))
        };
        let others = || table.ids().filter(move |&other| other != pile).flat_map(undrawn);
        let inside = undrawn(pile).count();
        let outside = others().count();
        let analysis = &self.routine.analysis;
        if inside <= outside
            || self.routine.cards().1 != self.routine.pack().size()
            || analysis.no_chance.is_some()
            || analysis.stack.is_none()
            // The total would depend on which card a `red` is, and no counterexample keeps that.
            || analysis.deck.stacked.iter().any(|&cards| self.value_of(Some(cards)).is_none())
        {
            return Ok(None);
        }
        let first = |cards: &mut dyn Iterator<Item = (Location, TableCard)>| {
            cards
                .min_by_key(|(location, card)| {
                    (location.pile, !card.is_slot(), !card.tags.meets(!Tags::FACE_UP))
                })
                .map(|it| it.0)
        };
        let Some(left) = analysis.deck.left(self.case.stock) else {
            // The stack's cards are taken out before any that is asked for.
            return first(&mut undrawn(pile)).map_or(Ok(None), |it| Err(Halt::Undecided(it)));
        };
        // A card that was discarded unread, or a mark that is no card, leaves the pack in doubt.
        if left.count() as usize != inside + outside {
            return Ok(None);
        }
        if let Some(location) = first(&mut others()) {
            return Err(Halt::Undecided(location));
        }
        Ok(left.each().try_fold(0i64, |sum, card| sum.checked_add(self.value_of(Some(card))?)))
    }
}
