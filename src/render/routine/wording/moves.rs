//! Each move, as a magic book would give it.

use super::Wording;
use crate::core::pass::{Deal, Stack};
use crate::core::routine::syntax::{
    Count, Move, Pickup, PileId, Side, Swapped, Value, Way, WayRef,
};
use crate::render::phrase::when;
use crate::render::protocol::{self, Order, Others};

const PACKET: Value = Value::Pile(PileId::PACKET);
const BY_TURNS: &str = "go on so, by turns, until one card is left";

impl Wording<'_> {
    pub(super) fn moving(&mut self, movement: &Move) {
        let hand = self.hand();
        let of = self.of_hand();
        let own = self.actor().own;
        match movement {
            Move::Cut { count, from } => self.cutting(count, *from),
            Move::CutOnto { count, from, onto } => self.cutting_onto(count, *from, onto),
            Move::Discard { count, from } => self.discarding(count, *from),
            Move::DealAndDrop { count } => {
                self.dealing_a_pile(count, "drop the rest on top, and pick them all up")
            }
            Move::DealAndReplace { count } if count.is_all() => {
                self.dealing_a_pile(count, "which reverses it, and pick it up")
            }
            Move::DealAndReplace { count } => {
                self.dealing_a_pile(count, "and put that pile back on top")
            }
            Move::DealAndRiffle { count } => {
                self.dealing_a_pile(count, "and riffle it into the rest, once, neatly or not")
            }
            Move::DealOnto { count, onto } => self.dealing_onto(count, onto),
            Move::DealPiles { piles, deal, pickup } => self.dealing_piles(piles, *deal, pickup),
            Move::Shuffle { count } => self.shuffling(count),
            Move::TurnOver { count } => self.turning_over(count),
            Move::Bury { count, under } => self.burying(count, under),
            Move::Put { onto, .. } if self.is_empty(onto) && self.value(onto) == Some(PACKET) => {
                self.we(format!("pick up {hand}, which is now {}", self.piles(onto)))
            }
            Move::Put { onto, .. } if self.is_empty(onto) => {
                self.we(format!("put {hand} down as {}", self.piles(onto)))
            }
            Move::Put { side, onto } => {
                let side = if *side == Side::Top { "on top of" } else { "under" };
                self.we(format!("put {hand} {side} {}", self.piles(onto)));
            }
            Move::RiffleInto { into } => {
                self.we(format!("riffle {hand} into {}, once, neatly or not", self.piles(into)))
            }
            Move::Riffle { .. } => self.we(format!(
                "cut {hand} in two, anywhere, and riffle the parts together, once, neatly or not"
            )),
            Move::Swap(cards) => {
                let [one, other] = cards.each_ref().map(|card| self.swapped(card));
                self.we(format!(
                    "exchange {one} with {other}, each going just where the other was"
                ));
            }
            Move::Faro { way } => self.faro(way),
            Move::Milk if self.is_told => self.we(format!("milk {hand}, as before")),
            Move::Milk => {
                self.we(format!(
                    "milk {hand}: slide off the top and bottom cards together, and lay them down"
                ));
                self.we("go on so, pair on pair, with any odd card last, and pick them all up");
            }
            Move::Monge { second } => {
                let [second, third] =
                    if *second == Side::Top { ["over", "under"] } else { ["under", "over"] };
                self.we(format!("push the top card{of} into {own} other hand"));
                self.we(format!(
                    "put the next {second} it, the next {third} those, and so on to the last card"
                ));
            }
            Move::DownUnder => {
                self.we(format!("put the top card{of} aside, and move the next to the bottom"));
                self.we(BY_TURNS);
            }
            Move::UnderDown => {
                self.we(format!("move the top card{of} to the bottom, and put the next aside"));
                self.we(BY_TURNS);
            }
            Move::Tantalizer => {
                self.we(format!(
                    "deal all of {hand} face down into two piles, a card to each by turns"
                ));
                self.we(
                    "put aside the pile that got the first card, and do the same again with the \
                         other, until one card is left",
                );
            }
        }
    }

    fn swapped(&mut self, Swapped { pile, position }: &Swapped) -> String {
        let of =
            when(self.routine.vocabulary.piles.len() > 1, &format!(" of {}", self.piles(pile)));
        self.position(&position.number, position.side, "card", &of)
    }

    fn faro(&mut self, way: &WayRef) {
        const OUT: &str = "the top card stays on top, and any odd card is in the top half";
        const IN: &str = "the top card goes second, and any odd card is in the bottom half";
        let (which, rule) = match self.value(way) {
            _ if self.blank.is_some() => ("an ___-faro".to_owned(), None),
            Some(Value::Way(Way::Out)) => ("an out-faro".to_owned(), Some(OUT.to_owned())),
            Some(_) => ("an in-faro".to_owned(), Some(IN.to_owned())),
            None => (
                format!("an in-faro or an out-faro ({})", self.picker(way)),
                Some(format!("for out, {OUT}. For in, {IN}")),
            ),
        };
        match rule.filter(|_| !self.is_told) {
            None => self.we(format!("give {} {which}", self.hand())),
            Some(rule) => {
                self.we(format!(
                    "give {} {which}: cut it exactly in half, and weave the halves card by card",
                    self.hand()
                ));
                self.add(rule);
            }
        }
    }

    fn picker(&self, way: &WayRef) -> String {
        match way.is_gap() {
            true => format!("as {} says", super::amounts::ENTRY),
            false => format!("{} choice", self.chooser().own),
        }
    }

    fn dealing_piles(&mut self, piles: &Count, deal: Deal, pickup: &Pickup) {
        let piles = self.many(piles, "pile");
        let own = self.actor().own;
        let they = self.spectator();
        // Some cards may lie face up already.
        let (turning, back) = match (self.routine.turns_cards(), deal) {
            (true, Deal::FaceUp) => ("turning each card over", "back over"),
            (true, Deal::FaceDown) => ("keeping each card as it faces", "back over"),
            (false, _) => (protocol::turning(deal), "face down"),
        };
        let dealing = protocol::dealing(&format!("all of {}", self.hand()), &piles, own, turning);
        self.we(format!("deal {dealing}"));
        if self.statement().action.asks_which_pile() {
            if deal == Deal::FaceDown {
                self.we("fan each pile to show its faces, keeping its order");
            }
            self.add(format!("{} point to the pile with {} card", they.subject, they.own));
        }
        if deal == Deal::FaceUp {
            self.we(format!("turn each pile {back}, as one block"));
        }
        let stack = |order: Order| {
            format!(
                "stack the piles {}",
                protocol::stacking(Stack::FaceDown, order, own, &format!("{} pile", they.own))
            )
        };
        let sentence = match pickup {
            Pickup::KeepTheirs => format!("pick up {} pile, and put the others aside", they.own),
            Pickup::KeepPile(which) => format!(
                "pick up {}, and put the others aside",
                self.nth(which, "pile", &format!("{own} left"))
            ),
            Pickup::TheirsAt(which) => stack(Order::Theirs(
                &format!("as {}", self.position(which, Side::Top, "pile", "")),
                Others::InOrder,
            )),
            Pickup::InOrder(way) => match self.value(way) {
                Some(way) => stack(Order::From(&self.routine.vocabulary.text(way))),
                None if self.blank.is_some() => stack(Order::From("___")),
                None => {
                    format!("{} ({})", stack(Order::From("leftmost or right")), self.picker(way))
                }
            },
        };
        self.we(sentence);
    }
}
