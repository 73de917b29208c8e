//! A card that someone only thinks of. The performance learns which it is as a performer would,
//! from the piles that they point to.

use super::Performance;
use crate::core::cards::Card;
use crate::core::pass::Dealing;
use crate::core::routine::step::Options;
use crate::core::routine::syntax::{Action, Tags, Verb};
use crate::core::routine::table::Place;

impl Performance<'_> {
    /// The cards on offer, if the choice in hand is of their card and need not be told.
    pub fn unspoken(&self, options: &Options) -> Option<Vec<Card>> {
        let (routine, case) = (self.rules.routine, &self.case);
        let Action::Tag(Tags::THEIRS, side) = routine.statements[case.at].action else {
            return None;
        };
        let is_found = case.operands.len() == 1
            && routine.any(Action::asks_which_pile)
            && options.count() <= self.deck.len() as u64;
        let card = |number| Some(self.card(case.table.place(case.hand(), number, side).ok()?));
        is_found.then(|| options.values().map(|value| card(value.number())).collect())?
    }

    /// The piles of the deal that is ready, each in the order dealt.
    pub fn dealt(&self) -> Option<(Dealing, Vec<Vec<Card>>)> {
        let Action::Move(Verb::Piles(deal, _)) = self.rules.routine.statements[self.case.at].action
        else {
            return None;
        };
        let (pile, piles) =
            (self.case.hand(), usize::try_from(self.case.operands[1].number()).ok()?);
        let cards = self.case.table[pile].size();
        let dealing = Dealing::of_any_depth(cards as u64, piles as u64, deal)?;
        let one = |first| {
            (first..cards).step_by(piles).map(|index| self.card(Place { pile, index })).collect()
        };
        Some((dealing, (0..piles).map(one).collect()))
    }

    pub fn theirs(&self) -> Vec<Card> {
        self.case.table.tagged(Tags::THEIRS).map(|place| self.card(place)).collect()
    }

    pub fn make_theirs(&mut self, theirs: Card) {
        let deck = &self.deck;
        self.case.table.erase(
            |_, card| {
                let is_theirs = deck[usize::from(card.start) - 1] == theirs;
                card.tags =
                    card.tags & !Tags::THEIRS | if is_theirs { Tags::THEIRS } else { Tags::NONE };
            },
            &mut None,
        );
    }
}
