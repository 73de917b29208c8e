//! Each move, as a magic book would give it.

use super::Wording;
use crate::core::pass::{Deal, Stack};
use crate::core::routine::syntax::{Pickup, Side, Term, Value, Verb, Way};
use crate::render::phrase::{list, when};
use crate::render::protocol::{self, Order, Others};

impl Wording<'_> {
    pub(super) fn moving(&mut self, verb: Verb) {
        let (hand, of, own) = (self.hand(), self.of_hand(), self.actor().own);
        match verb {
            Verb::Put(_) if self.is_new(1) => {
                self.we(format!("put all of {hand} down as {}", self.piles(1)))
            }
            Verb::Put(side) => {
                let side = if side == Side::Top { "on top of" } else { "under" };
                self.we(format!("put all of {hand} {side} {}, as one block", self.piles(1)));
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

    /// The moves of a number of cards.
    fn moving_some(&mut self, verb: Verb) {
        let (hand, of, they) = (self.hand(), self.of_hand(), self.spectator().subject);
        let (is_one, is_all) =
            (self.value(1) == Some(Value::Number(1)), self.operand(1).term() == Some(&Term::All));
        let is_any = self.operand(1).is_any() && self.value(1).is_none();
        let cards = self.many(1, "card");
        let is_spelled = cards.ends_with("letter");
        let end = |side| if side == Side::Top { "top" } else { "bottom" };
        // "the top card", "3 cards from the top", "all the cards".
        let some = |side| match (is_one, is_all) {
            (true, _) => format!("the {} card{of}", end(side)),
            (_, true) => format!("all of {hand}"),
            _ => format!("{cards} from the {}{of}", end(side)),
        };
        let (top, singly) = (some(Side::Top), when(!is_one, ", one at a time,"));
        let sentence = match verb {
            Verb::Cut(_) if is_any => {
                format!("cut {hand} wherever {they} like, and complete the cut")
            }
            Verb::Cut(side) if is_one || is_spelled || self.routine.may_wrap(self.at) => {
                let other = if side == Side::Top { "bottom" } else { "top" };
                format!("move {} to the {other}{}", some(side), singly.trim_end_matches(','))
            }
            Verb::Cut(Side::Top) => {
                let how = when(!self.is_told, " by putting the rest on top of them");
                format!("cut {top}, and complete the cut{how}")
            }
            Verb::Cut(side) => format!("cut {}, and put them on top in the same order", some(side)),
            Verb::Discard(side) => format!("put aside {}, out of play", some(side)),
            Verb::DealAndDrop => format!(
                "deal {top}{singly} into a pile, drop the rest on top, and pick them all up"
            ),
            Verb::DealAndReplace if is_all => {
                format!("deal {top}{singly} into a pile, which reverses it, and pick it up")
            }
            Verb::DealAndReplace => {
                format!("deal {top}{singly} into a pile, and put that pile back on top")
            }
            Verb::DealAndRiffle => format!(
                "deal {top}{singly} into a pile, and riffle it into the rest, once, neatly or not"
            ),
            Verb::Shuffle if is_all => format!("shuffle {hand} as much as {they} like"),
            Verb::Shuffle => format!("take {top}, shuffle them, and put them back on top"),
            Verb::TurnOver if is_one => format!("turn over {top}, and leave it on top"),
            Verb::TurnOver if is_all => format!("turn {top} over, as one block"),
            Verb::TurnOver => {
                format!("lift {top}, turn them over as one block, and put them back on top")
            }
            Verb::Bury => {
                let (it, below) =
                    (if is_one { "it" } else { "them together" }, self.many(2, "card"));
                format!("take {top}, and push {it} into the rest, below {below}")
            }
            Verb::CutOnto(side) if self.is_new(2) => {
                format!(
                    "{} {}{} as {}",
                    if is_one { "put down" } else { "cut off" },
                    some(side),
                    when(!is_one, ", and put them down"),
                    self.piles(2)
                )
            }
            Verb::CutOnto(side) if is_one || is_all => {
                format!("put {} onto {}", some(side), self.piles(2))
            }
            Verb::CutOnto(side) => {
                format!("cut off {} as one block, and put them onto {}", some(side), self.piles(2))
            }
            _ => {
                let piles = list(
                    (2..self.statement().operands.len()).map(|index| self.piles(index)),
                    "and",
                );
                match self.statement().operands.len() {
                    3 if self.is_new(2) => format!("deal {top}{singly} into {piles}"),
                    3 => format!("deal {top}{singly} onto {piles}"),
                    _ => format!("deal {top} onto {piles}, one card to each in turn"),
                }
            }
        };
        self.we(sentence);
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
