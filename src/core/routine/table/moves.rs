//! Where each move takes the card at each index.
//!
//! No move looks at the faces, so each is a map from index to index that depends only on the size
//! of the packet. A card can so be followed without moving the others, and a move costs no more
//! with 1,000 cards than with 9. The tests hold every map to a player who does move the cards.

use std::ops::Range;

use super::gather::PileMove;
use super::{Place, Table};
use crate::core::routine::error::CaseError;
use crate::core::routine::syntax::{PileId, Side, Tags, Value, Verb, Way};

impl Table {
    /// Makes a move, up to any mixing. `operands` begin with the pile in the hands.
    pub fn make(&mut self, verb: Verb, operands: &[Value]) -> Result<(), CaseError> {
        let (hand, operand) = (operands[0].pile(), |at| operands.get(at).copied());
        let cards = self[hand].size();
        match verb {
            Verb::Put(side) => return self.transfer(hand, 0..cards, verb, side, &operands[1..]),
            Verb::Riffle => return self.transfer(hand, 0..cards, verb, Side::Top, &operands[1..]),
            _ if cards == 0 => return Err(CaseError::NoCards(hand)),
            Verb::DealOnto | Verb::CutOnto(_) => {
                let count = taken(operands[1].number(), hand, cards)?;
                let first = if verb == Verb::CutOnto(Side::Bottom) { cards - count } else { 0 };
                return self.transfer(hand, first..first + count, verb, Side::Top, &operands[2..]);
            }
            _ => {}
        }
        let values = [1, 2].map(|at| operand(at).unwrap_or(Value::Number(0)));
        let next = Move::new(verb, values, hand, cards, || self[hand].tagged(Tags::THEIRS).next())?;
        self[hand].rearrange(next.cards_left(cards), |x| next.image(x, cards));
        Ok(())
    }

    /// Takes `block` from one end of a pile to the `side` of others.
    fn transfer(
        &mut self,
        from: PileId,
        block: Range<usize>,
        verb: Verb,
        side: Side,
        onto: &[Value],
    ) -> Result<(), CaseError> {
        if onto.contains(&Value::Pile(from)) {
            return Err(CaseError::SamePile);
        }
        let mut source = std::mem::take(&mut self[from]);
        for (turn, &target) in onto.iter().enumerate().filter(|&(at, it)| !onto[..at].contains(it))
        {
            // How many of the first `dealt` go to this pile, which may be named more than once.
            let within = |turns: usize| {
                onto[turn..turns.max(turn)].iter().filter(|&&it| it == target).count()
            };
            let given =
                |dealt: usize| dealt / onto.len() * within(onto.len()) + within(dealt % onto.len());
            let (count, pile) = (given(block.len()), &mut self[target.pile()]);
            pile.insert(if side == Side::Top { 0 } else { pile.size() }, count, &source, |x| {
                match verb {
                    _ if !block.contains(&x) => None,
                    Verb::DealOnto => {
                        (onto[x % onto.len()] == target).then(|| count - 1 - given(x))
                    }
                    _ => Some(x - block.start),
                }
            });
        }
        let kept = |x| if x < block.start { Some(x) } else { usize::checked_sub(x, block.end) };
        source.rearrange(source.size() - block.len(), kept);
        self[from] = source;
        Ok(())
    }

    /// The place of the card that is so far from one `side` of a pile.
    pub fn place(&self, pile: PileId, number: i64, side: Side) -> Result<Place, CaseError> {
        let cards = self[pile].size() as i64;
        match side {
            _ if !(1..=cards).contains(&number) => Err(CaseError::NoSuchPosition(pile, number)),
            Side::Top => Ok(Place { pile, index: number as usize - 1 }),
            Side::Bottom => Ok(Place { pile, index: (cards - number) as usize }),
        }
    }
}

/// A move within one pile.
enum Move {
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
    Piles(PileMove),
}

impl Move {
    /// `verb` on a pile of `cards`. `theirs` finds the index of their card.
    fn new(
        verb: Verb,
        values: [Value; 2],
        hand: PileId,
        cards: usize,
        theirs: impl Fn() -> Option<usize>,
    ) -> Result<Self, CaseError> {
        let amount = || taken(values[0].number(), hand, cards);
        let only = |index| Self::Keep(index..index + 1);
        Ok(match verb {
            Verb::Cut(side) => {
                let cut = (counted(values[0].number())? % cards as u64) as usize;
                let upper = if side == Side::Top { cut } else { cards - cut };
                Self::Exchange { start: 0, upper, lower: cards - upper }
            }
            Verb::Bury => {
                let [upper, lower] = values.map(Value::number);
                counted(upper.min(lower))?;
                taken(upper.saturating_add(lower), hand, cards)?;
                Self::Exchange { start: 0, upper: upper as usize, lower: lower as usize }
            }
            Verb::Discard(Side::Top) => Self::Keep(amount()?..cards),
            Verb::Discard(Side::Bottom) => Self::Keep(0..cards - amount()?),
            Verb::DealAndDrop => Self::Reverse(amount()?, Side::Bottom),
            Verb::DealAndReplace | Verb::DealAndRiffle | Verb::TurnOver => {
                Self::Reverse(amount()?, Side::Top)
            }
            Verb::Shuffle | Verb::DealOnto | Verb::CutOnto(_) | Verb::Put(_) | Verb::Riffle => {
                amount().map(|_| Self::Keep(0..cards))?
            }
            Verb::Faro if values[0] == Value::Way(Way::In) => Self::Faro(Way::In),
            Verb::Faro => Self::Faro(Way::Out),
            Verb::Milk => Self::Milk,
            Verb::Monge(side) => Self::Monge(side),
            Verb::UnderDown => only(under_down(cards)),
            // After the first card has gone down, the rest is an under-down deal.
            Verb::DownUnder => only(if cards == 1 { 0 } else { 1 + under_down(cards - 1) }),
            Verb::Tantalizer => only(tantalizer(cards)),
            Verb::Piles(deal, pickup) => {
                Self::Piles(PileMove::new(deal, pickup, values, cards, theirs())?)
            }
        })
    }

    /// The new index of the card at index `x`, unless it leaves the packet.
    fn image(&self, x: usize, cards: usize) -> Option<usize> {
        let (half, last) = (cards / 2, cards - 1);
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
            Self::Piles(ref piles) => piles.image(x)?,
        })
    }

    fn cards_left(&self, cards: usize) -> usize {
        match self {
            Self::Keep(kept) => kept.len(),
            Self::Piles(piles) => piles.cards_left(),
            _ => cards,
        }
    }
}

pub fn counted(amount: i64) -> Result<u64, CaseError> {
    amount.try_into().map_err(|_| CaseError::BelowZero(amount))
}

fn taken(wanted: i64, pile: PileId, cards: usize) -> Result<usize, CaseError> {
    let wanted = counted(wanted)?;
    if wanted <= cards as u64 {
        Ok(wanted as usize)
    } else {
        Err(CaseError::TooFewCards(pile, wanted))
    }
}

/// The index that survives. With a power of two, every round halves the packet and spares the top
/// card. So deal until a power of two is left, at two cards for each that goes, and take the top.
fn under_down(cards: usize) -> usize {
    2 * (cards - (1 << cards.ilog2()))
}

/// The index that survives. The pile that is kept has the odd indexes, in reverse order.
fn tantalizer(cards: usize) -> usize {
    let kept = cards / 2;
    if kept == 0 { 0 } else { 2 * (kept - 1 - tantalizer(kept)) + 1 }
}
