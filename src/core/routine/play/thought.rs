//! A card that someone only thinks of. The performance learns which it is as a performer would,
//! from the piles that they point to.

use super::Performance;
use crate::core::cards::Card;
use crate::core::pass::Dealing;
use crate::core::routine::step::{Choice, Options};
use crate::core::routine::syntax::{Action, OperandId, Tags};
use crate::core::routine::table::Location;

impl Performance<'_> {
    /// The cards on offer, if the choice in hand is of their card and need not be told.
    pub fn unspoken(&self, choice: OperandId, options: &Options) -> Option<Vec<Card>> {
        let is_found = self.rules.routine.any(Action::asks_which_pile)
            && options.count() <= self.deck.len() as u64;
        let card = |value| Some(self.card(self.rules.looked_at(&self.case, choice, value)?));
        is_found.then(|| options.values().map(card).collect())?
    }

    /// The piles of the deal that is ready, each in the order dealt.
    pub fn dealt(&self) -> Option<(Dealing, Vec<Vec<Card>>)> {
        let dealing = self.rules.dealing(&self.case)?;
        let pile = self.case.hand();
        let cards = dealing.cards() as usize;
        let piles = dealing.piles() as usize;
        let one = |first| {
            (first..cards).step_by(piles).map(|index| self.card(Location { pile, index })).collect()
        };
        Some((dealing, (0..piles).map(one).collect()))
    }

    pub fn theirs(&self) -> Vec<Card> {
        self.case.table.tagged(Tags::THEIRS).map(|location| self.card(location)).collect()
    }

    /// `theirs` is in the pile in the hands.
    pub fn make_theirs(&mut self, theirs: Card) {
        let pile = self.case.hand();
        let mut locations = (0..self.case.table[pile].size()).map(|index| Location { pile, index });
        if let Some(location) = locations.find(|&location| self.card(location) == theirs) {
            _ = self.rules.apply(&mut self.case, Choice::Theirs(location));
        }
    }
}
