//! Each move, as a magic book would give it.

use super::Wording;
use crate::core::pass::{Deal, Stack};
use crate::core::routine::syntax::{Pickup, PileId, Side, Value, Verb, Way};
use crate::render::protocol::{self, Order, Others};

const PACKET: Value = Value::Pile(PileId::PACKET);

impl Wording<'_> {
    pub(super) fn moving(&mut self, verb: Verb) {
        let (hand, of, own) = (self.hand(), self.of_hand(), self.actor().own);
        match verb {
            Verb::Put(_) if self.is_empty(1) && self.value(1) == Some(PACKET) => {
                self.we(format!("pick up {hand}, which is now {}", self.piles(1)))
            }
            Verb::Put(_) if self.is_empty(1) => {
                self.we(format!("put {hand} down as {}", self.piles(1)))
            }
            Verb::Put(side) => {
                let side = if side == Side::Top { "on top of" } else { "under" };
                self.we(format!("put {hand} {side} {}", self.piles(1)));
            }
            Verb::Riffle => {
                self.we(format!("riffle {hand} into {}, once, neatly or not", self.piles(1)))
            }
            Verb::Faro => self.faro(),
            Verb::Milk if self.is_told => self.we(format!("milk {hand}, as before")),
            Verb::Milk => {
                self.we(format!(
                    "milk {hand}: slide off the top and bottom cards together, and lay them down"
                ));
                self.we("go on so, pair on pair, with any odd card last, and pick them all up");
            }
            Verb::Monge(second) => {
                let [second, third] =
                    if second == Side::Top { ["over", "under"] } else { ["under", "over"] };
                self.we(format!("push the top card{of} into {own} other hand"));
                self.we(format!(
                    "put the next {second} it, the next {third} those, and so on to the last card"
                ));
            }
            Verb::DownUnder | Verb::UnderDown => {
                self.we(match verb {
                    Verb::DownUnder => {
                        format!("put the top card{of} aside, and move the next to the bottom")
                    }
                    _ => format!("move the top card{of} to the bottom, and put the next aside"),
                });
                self.we("go on so, by turns, until one card is left");
            }
            Verb::Tantalizer => {
                self.we(format!(
                    "deal all of {hand} face down into two piles, a card to each by turns"
                ));
                self.we(
                    "put aside the pile that got the first card, and do the same again with the \
                         other, until one card is left",
                );
            }
            Verb::Piles(deal, pickup) => self.dealing_piles(deal, pickup),
            _ => self.moving_some(verb),
        }
    }

    fn faro(&mut self) {
        const OUT: &str = "the top card stays on top, and any odd card is in the top half";
        const IN: &str = "the top card goes second, and any odd card is in the bottom half";
        let (which, rule) = match self.value(1) {
            _ if self.blank.is_some() => ("an ___-faro".to_owned(), None),
            Some(Value::Way(Way::Out)) => ("an out-faro".to_owned(), Some(OUT.to_owned())),
            Some(_) => ("an in-faro".to_owned(), Some(IN.to_owned())),
            None => (
                format!("an in-faro or an out-faro ({})", self.way()),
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

    /// Who settles the last operand, which is one of two ways.
    fn way(&self) -> String {
        match self.statement().operands.last().is_some_and(|way| way.is_gap()) {
            true => format!("as {} says", super::amounts::ENTRY),
            false => format!("{} choice", self.spectator().own),
        }
    }

    fn dealing_piles(&mut self, deal: Deal, pickup: Pickup) {
        let (piles, own, they) = (self.many(1, "pile"), self.actor().own, self.spectator());
        let dealing = protocol::dealing(&format!("all of {}", self.hand()), &piles, own, deal);
        // Some cards may lie face up already.
        let (turned, back) = match self.routine.turns_cards() {
            true => (
                dealing
                    .replace("card face up", "card over")
                    .replace("card face down", "card as it faces"),
                "back over",
            ),
            false => (dealing, "face down"),
        };
        self.we(format!("deal {turned}"));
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
            Pickup::KeepPile => format!(
                "pick up {}, and put the others aside",
                self.nth(2, "pile", &format!("{own} left"))
            ),
            Pickup::TheirsAt => stack(Order::Theirs(
                &format!("as {}", self.position(2, Side::Top, "pile")),
                Others::InOrder,
            )),
            Pickup::InOrder => match self.value(2) {
                Some(way) => stack(Order::From(&self.routine.vocabulary.text(way))),
                None if self.blank.is_some() => stack(Order::From("___")),
                None => format!("{} ({})", stack(Order::From("leftmost or right")), self.way()),
            },
        };
        self.we(sentence);
    }
}
