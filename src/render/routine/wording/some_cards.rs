//! The moves of a number of cards.

use std::slice;

use super::Wording;
use crate::core::routine::syntax::{Count, PileRef, Side, Value};
use crate::render::phrase::{list, when};

impl Wording<'_> {
    fn is_one(&self, count: &Count) -> bool {
        self.value(count) == Some(Value::Number(1))
    }

    /// "the top card", "the top 3 cards", "that many cards from the top", "all of the deck".
    fn some(&mut self, count: &Count, side: Side) -> String {
        let cards = self.many(count, "card");
        let end = side.keyword();
        let of = self.of_hand();
        match self.value(count) {
            Some(Value::Number(1)) => format!("the {end} card{of}"),
            _ if count.is_all() => format!("all of {}", self.hand()),
            Some(Value::Number(2..)) => format!("the {end} {cards}{of}"),
            _ => format!("{cards} from the {end}{of}"),
        }
    }

    /// What follows "deal".
    fn dealt(&mut self, count: &Count) -> String {
        if self.is_one(count) {
            return self.some(count, Side::Top);
        } else if count.is_all() {
            return format!("{}, one card at a time,", self.some(count, Side::Top));
        }
        let cards = self.many(count, "card");
        let of = self.of_hand();
        match self.is_told {
            true => cards + &when(!of.is_empty(), &format!(" from {}", self.hand())),
            false if self.has_spelled => format!("{cards} from the top{of}"),
            false => format!("{cards} from the top{of}, one at a time,"),
        }
    }

    pub(super) fn cutting(&mut self, count: &Count, from: Side) {
        if count.is_any() && self.value(count).is_none() {
            let they = self.chooser().subject;
            return self
                .we(format!("cut {} wherever {they} like, and complete the cut", self.hand()));
        }
        let some = self.some(count, from);
        let is_one = self.is_one(count);
        self.we(match from {
            _ if is_one || self.has_spelled || self.routine.may_wrap(self.at) => {
                let other = from.other().keyword();
                format!("move {some} to the {other}{}", when(!is_one, ", one at a time"))
            }
            Side::Top => {
                let how = when(!self.is_told, " by putting the rest on top of them");
                format!("cut off {some}, and complete the cut{how}")
            }
            Side::Bottom => format!("cut {some}, and put them on top in the same order"),
        });
    }

    pub(super) fn cutting_onto(&mut self, count: &Count, from: Side, pile: &PileRef) {
        let some = self.some(count, from);
        let onto = self.onto(slice::from_ref(pile));
        self.we(match self.is_empty(pile) {
            _ if self.is_one(count) || count.is_all() => format!("move {some} {onto}"),
            true => format!("cut off {some} {onto}"),
            false => format!("cut off {some}, and put them {onto}"),
        });
    }

    pub(super) fn discarding(&mut self, count: &Count, from: Side) {
        let some = self.some(count, from);
        self.we(format!("put aside {some}, out of play"));
    }

    pub(super) fn dealing_a_pile(&mut self, count: &Count, then: &str) {
        let dealt = self.dealt(count);
        self.we(format!("deal {dealt} into a pile, {then}"));
    }

    pub(super) fn dealing_onto(&mut self, count: &Count, piles: &[PileRef]) {
        let dealt = self.dealt(count);
        let turns = when(piles.len() > 1, ", a card to each in turn");
        self.we(format!("deal {dealt} {}{turns}", self.onto(piles)));
    }

    pub(super) fn shuffling(&mut self, count: &Count) {
        let top = self.some(count, Side::Top);
        self.we(match count.is_all() {
            true => format!("shuffle {} as much as {} like", self.hand(), self.chooser().subject),
            false => format!("take {top}, shuffle them, and put them back on top"),
        });
    }

    pub(super) fn turning_over(&mut self, count: &Count) {
        let top = self.some(count, Side::Top);
        self.we(match count.is_all() {
            _ if self.is_one(count) => format!("turn over {top}, and leave it on top"),
            true => format!("turn {} over, as one block", self.hand()),
            false => format!("turn over {top} as one block, and leave them on top"),
        });
    }

    pub(super) fn burying(&mut self, count: &Count, under: &Count) {
        let top = self.some(count, Side::Top);
        let it = if self.is_one(count) { "it" } else { "them together" };
        let under = self.many(under, "card");
        self.we(format!("take {top}, and push {it} into the rest, below {under}"));
    }

    /// "onto pile A", "to start pile A and pile B".
    fn onto(&self, piles: &[PileRef]) -> String {
        let is_start = piles.iter().all(|pile| self.is_empty(pile));
        let piles = list(piles.iter().map(|pile| self.piles(pile)), "and");
        format!("{} {piles}", if is_start { "to start" } else { "onto" })
    }
}
