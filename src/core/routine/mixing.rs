//! A riffle or a shuffle, made a card at a time.
//!
//! A deck has 5 × 10^14 riffles, but each is only a run of choices of the next card: from the pile
//! or from the rest. In a shuffle it is any card in hand. Each run makes a different order, so the
//! count is exact, and runs that differ only in plain cards merge as they go.

use super::amount::Value;
use super::moves::Move;
use super::options::{Options, Stretch};
use super::outline::Outline;
use super::statement::Verb;

/// The top `laid` cards are settled. The next `held` are the dealt pile, or the cards to shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mixing {
    is_riffle: bool,
    laid: u16,
    held: u16,
}

impl Mixing {
    /// What follows `verb` on the top `held` cards, if it leaves a choice.
    pub fn after(verb: Verb, held: i64, packet: &Outline) -> Option<Self> {
        let is_riffle = verb == Verb::DealAndRiffle;
        Self { is_riffle, laid: 0, held: held as u16 }.with_choice(packet).filter(|_| verb.mixes())
    }

    pub fn options(self, packet: &Outline) -> Options {
        let (Self { is_riffle, laid, held }, cards) = (self, packet.cards() as u16);
        let card = |from| Stretch::One(Value::Laid { from, to: laid, held, cards });
        Options::Several(match is_riffle {
            true => vec![card(laid), card(laid + held)],
            false => (laid..laid + held).map(card).collect(),
        })
    }

    /// Lays one of those cards. `None` once there is no choice of the next.
    pub fn lay(self, card: Value, packet: &mut Outline) -> Option<Self> {
        let (Self { laid, held, .. }, Value::Laid { from, .. }) = (self, card) else { return None };
        packet.make(&Move::Exchange { start: laid.into(), upper: (from - laid).into(), lower: 1 });
        let held = if from < laid + held { held - 1 } else { held };
        Self { laid: laid + 1, held, ..self }.with_choice(packet)
    }

    fn with_choice(self, packet: &Outline) -> Option<Self> {
        let has_rest = usize::from(self.laid + self.held) < packet.cards();
        let has_choice = if self.is_riffle { self.held > 0 && has_rest } else { self.held > 1 };
        has_choice.then_some(self)
    }
}
