//! Where a move within one pile takes the card at each index.
//!
//! No move looks at the faces, so each is a map from index to index that depends only on the size
//! of the packet. A card can so be followed without moving the others, and a move costs no more
//! with 1,000 cards than with 9. The tests hold every map to a player who does move the cards.

use std::ops::Range;

use super::gather::PileMove;
use crate::core::routine::syntax::{Side, Way};

pub enum Reorder {
    /// Below the top `start` cards, two blocks change places.
    Exchange {
        start: usize,
        upper: usize,
        lower: usize,
    },
    /// The top cards end in reverse order: on top, or at the bottom.
    Reverse(usize, Side),
    Keep(Range<usize>),
    Faro(Way),
    Milk,
    Monge(Side),
    Gather(PileMove),
}

impl Reorder {
    pub fn only(index: usize) -> Self {
        Self::Keep(index..index + 1)
    }

    /// The new index of the card at index `x`, unless it leaves the packet.
    pub fn image(&self, x: usize, cards: usize) -> Option<usize> {
        let half = cards / 2;
        let last = cards - 1;
        Some(match *self {
            Self::Exchange { start, upper, lower } => match x {
                _ if x < start || x >= start + upper + lower => x,
                _ if x < start + upper => x + lower,
                _ => x - upper,
            },
            Self::Reverse(dealt, Side::Top) if x < dealt => dealt - 1 - x,
            Self::Reverse(_, Side::Top) => x,
            Self::Reverse(dealt, Side::Bottom) if x < dealt => last - x,
            Self::Reverse(dealt, Side::Bottom) => x - dealt,
            Self::Keep(ref kept) => kept.contains(&x).then(|| x - kept.start)?,
            // A faro doubles the index, round a circle with an odd number of seats.
            Self::Faro(Way::In) => (2 * x + 1) % (cards | 1),
            Self::Faro(_) if 2 * x <= last => 2 * x,
            Self::Faro(_) => 2 * x - (last | 1),
            // The pairs pile up from the bottom.
            Self::Milk if x < half => last - 2 * x - 1,
            Self::Milk => last - 2 * (last - x),
            // Cards go by turns to either side of the first.
            Self::Monge(second) => {
                let over_first = if x % 2 == 1 { half - 1 - x / 2 } else { half + x / 2 };
                if second == Side::Top { over_first } else { last - over_first }
            }
            Self::Gather(ref piles) => piles.image(x)?,
        })
    }

    pub fn cards_left(&self, cards: usize) -> usize {
        match self {
            Self::Keep(kept) => kept.len(),
            Self::Gather(piles) => piles.cards_left(),
            _ => cards,
        }
    }
}

/// The index that survives. With a power of two, every round halves the packet and spares the top
/// card. So deal until a power of two is left, at two cards for each that goes, and take the top.
pub fn under_down(cards: usize) -> usize {
    2 * (cards - (1 << cards.ilog2()))
}

/// The index that survives. The pile that is kept has the odd indexes, in reverse order.
pub fn tantalizer(cards: usize) -> usize {
    let kept = cards / 2;
    if kept == 0 { 0 } else { 2 * (kept - 1 - tantalizer(kept)) + 1 }
}
