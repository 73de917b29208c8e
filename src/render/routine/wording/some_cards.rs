//! The moves of a number of cards.

use super::Wording;
use crate::core::routine::syntax::{CardRef, Side, Sign, Term, Value, Verb};
use crate::render::phrase::{count, list, when};

impl Wording<'_> {
    pub(super) fn moving_some(&mut self, verb: Verb) {
        if let Some(last) = self.counted_up_to().filter(|_| verb == Verb::DealOnto) {
            let (of, onto) = (self.of_hand(), self.onto());
            self.we(format!("see the value of the top card{of}, and deal it {onto}"));
            self.we(format!(
                "count on from that value up to {last}, dealing one more card on it for each number"
            ));
            return self.add(match self.value(1) {
                Some(total) => format!("that makes {}", count(total.number(), "card")),
                None => format!("a card worth {} gets 1 more, and one worth {last} none", last - 1),
            });
        }
        let (hand, of, they) = (self.hand(), self.of_hand(), self.spectator().subject);
        let is_one = self.value(1) == Some(Value::Number(1));
        let is_all = self.operand(1).term() == Some(&Term::All);
        let is_any = self.operand(1).is_any() && self.value(1).is_none();
        let cards = self.many(1, "card");
        let is_spelled = cards.contains("each letter");
        let end = |side| if side == Side::Top { "top" } else { "bottom" };
        // "the top card", "the top 3 cards", "that many cards from the top", "all of the deck".
        let some = |side| match self.value(1) {
            _ if is_one => format!("the {} card{of}", end(side)),
            _ if is_all => format!("all of {hand}"),
            Some(Value::Number(2..)) => format!("the {} {cards}{of}", end(side)),
            _ => format!("{cards} from the {}{of}", end(side)),
        };
        let top = some(Side::Top);
        let dealt = match self.is_told {
            _ if is_one => top.clone(),
            _ if is_all => format!("{top}, one card at a time,"),
            true => cards.clone() + &of.replacen("of", "from", 1),
            false if is_spelled => format!("{cards} from the top{of}"),
            false => format!("{cards} from the top{of}, one at a time,"),
        };
        let sentence = match verb {
            Verb::Cut(_) if is_any => {
                format!("cut {hand} wherever {they} like, and complete the cut")
            }
            Verb::Cut(side) if is_one || is_spelled || self.routine.may_wrap(self.at) => {
                let other = if side == Side::Top { "bottom" } else { "top" };
                format!("move {} to the {other}{}", some(side), when(!is_one, ", one at a time"))
            }
            Verb::Cut(Side::Top) => {
                let how = when(!self.is_told, " by putting the rest on top of them");
                format!("cut off {top}, and complete the cut{how}")
            }
            Verb::Cut(side) => format!("cut {}, and put them on top in the same order", some(side)),
            Verb::Discard(side) => format!("put aside {}, out of play", some(side)),
            Verb::DealAndDrop => {
                format!("deal {dealt} into a pile, drop the rest on top, and pick them all up")
            }
            Verb::DealAndReplace if is_all => {
                format!("deal {dealt} into a pile, which reverses it, and pick it up")
            }
            Verb::DealAndReplace => {
                format!("deal {dealt} into a pile, and put that pile back on top")
            }
            Verb::DealAndRiffle => format!(
                "deal {dealt} into a pile, and riffle it into the rest, once, neatly or not"
            ),
            Verb::Shuffle if is_all => format!("shuffle {hand} as much as {they} like"),
            Verb::Shuffle => format!("take {top}, shuffle them, and put them back on top"),
            Verb::TurnOver if is_one => format!("turn over {top}, and leave it on top"),
            Verb::TurnOver if is_all => format!("turn {hand} over, as one block"),
            Verb::TurnOver => format!("turn over {top} as one block, and leave them on top"),
            Verb::Bury => {
                let it = if is_one { "it" } else { "them together" };
                format!("take {top}, and push {it} into the rest, below {}", self.many(2, "card"))
            }
            Verb::CutOnto(side) if is_one || is_all => {
                format!("move {} {}", some(side), self.onto())
            }
            Verb::CutOnto(side) if self.is_empty(2) => {
                format!("cut off {} {}", some(side), self.onto())
            }
            Verb::CutOnto(side) => format!("cut off {}, and put them {}", some(side), self.onto()),
            _ if self.statement().targets().len() > 1 => {
                format!("deal {dealt} {}, a card to each in turn", self.onto())
            }
            _ => format!("deal {dealt} {}", self.onto()),
        };
        self.we(sentence);
    }

    /// "onto pile A", "to start pile A and pile B".
    fn onto(&self) -> String {
        let targets = 2..self.statement().operands.len();
        let is_start = targets.clone().all(|index| self.is_empty(index));
        let piles = list(targets.map(|index| self.piles(index)), "and");
        format!("{} {piles}", if is_start { "to start" } else { "onto" })
    }

    /// Nobody works out `14 - value of top`: they count on from the card's value up to 13.
    fn counted_up_to(&self) -> Option<i64> {
        let sum = self.operand(1).fixed().filter(|_| self.statement().targets().len() == 1)?;
        let [(Sign::Minus, Term::ValueOf(card))] = &sum.rest[..] else { return None };
        let CardRef::At { position, side: Side::Top, pile } = &**card else { return None };
        let last = self.constant(&sum.first)?.number() - 1;
        let is_next = *position == Term::number(1) && self.pile(pile) == self.hand();
        let is_reached = self.routine.analysis.values.iter().all(|value| value.0 <= last);
        (is_next && is_reached && self.blank.is_none()).then_some(last)
    }
}
