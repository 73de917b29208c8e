//! What each move does to the table.

use std::ops::Range;

use super::gather::PileMove;
use super::reorder::{Reorder, tantalizer, under_down};
use super::{Location, Table, TableCard};
use crate::core::pass::Dealing;
use crate::core::routine::error::CaseError;
use crate::core::routine::limits::MOST_PILES;
use crate::core::routine::syntax::{Count, Move, PileId, PileRef, Settled, Side, Swapped, Tags};

/// The cards that a move mixes.
#[derive(Clone, Copy)]
pub struct Mixing {
    /// Before it: so many from the top of each of two piles. The second may give none.
    pub parts: [(PileId, usize); 2],
    /// After it, they are the top `count` of this pile.
    pub pile: PileId,
    pub count: usize,
    /// In a riffle, how many of those are in the one half.
    pub upper: Option<usize>,
}

/// How cards come to lie on another pile.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Laying {
    OneAtATime,
    Block(Side),
}

impl Table {
    /// Makes a move, up to any mixing. Which way a card faces is followed only if it is `kept`.
    pub fn make(
        &mut self,
        movement: &Move,
        settled: &Settled,
        kept: Tags,
    ) -> Result<(), CaseError> {
        let hand = settled.hand();
        let cards = self[hand].size();
        if cards == 0
            && !matches!(movement, Move::Put { .. } | Move::RiffleInto { .. } | Move::Swap(_))
        {
            return Err(CaseError::NoCards(hand));
        }
        let taken = |count: &Count| taken(settled.number(count), hand, cards);
        let mut transfer =
            |block, laying| self.transfer(block, laying, movement.targets(), settled);
        let reorder = match movement {
            Move::Put { side, .. } => return transfer(0..cards, Laying::Block(*side)),
            Move::RiffleInto { .. } => return transfer(0..cards, Laying::Block(Side::Top)),
            Move::DealOnto { count, .. } => return transfer(0..taken(count)?, Laying::OneAtATime),
            Move::CutOnto { count, from, .. } => {
                let count = taken(count)?;
                let block = if *from == Side::Top { 0..count } else { cards - count..cards };
                return transfer(block, Laying::Block(Side::Top));
            }
            Move::Cut { count, from } => {
                let cut = (counted(settled.number(count))? % cards as u64) as usize;
                let upper = if *from == Side::Top { cut } else { cards - cut };
                Reorder::Exchange { start: 0, upper, lower: cards - upper }
            }
            Move::Bury { count, under } => {
                let [upper, lower] = [count, under].map(|count| settled.number(count));
                counted(upper.min(lower))?;
                self::taken(upper.saturating_add(lower), hand, cards)?;
                Reorder::Exchange { start: 0, upper: upper as usize, lower: lower as usize }
            }
            Move::Discard { count, from: Side::Top } => Reorder::Keep(taken(count)?..cards),
            Move::Discard { count, from: Side::Bottom } => Reorder::Keep(0..cards - taken(count)?),
            Move::DealAndDrop { count } => Reorder::Reverse(taken(count)?, Side::Bottom),
            Move::DealAndReplace { count } | Move::DealAndRiffle { count } => {
                Reorder::Reverse(taken(count)?, Side::Top)
            }
            Move::TurnOver { count } => {
                let count = taken(count)?;
                if kept.meets(Tags::FACE_UP) {
                    let turned = |card: TableCard| Tags(card.tags.0 ^ Tags::FACE_UP.0);
                    self[hand]
                        .change_top(count, |_, card| TableCard { tags: turned(card), ..card });
                }
                Reorder::Reverse(count, Side::Top)
            }
            Move::Swap(cards) => return self.swap(cards, settled),
            Move::Shuffle { count } | Move::Riffle { cut: count } => {
                taken(count).map(|_| Reorder::Keep(0..cards))?
            }
            Move::Faro { way } => Reorder::Faro(settled.way(way)),
            Move::Milk => Reorder::Milk,
            Move::Monge { second } => Reorder::Monge(*second),
            Move::UnderDown => Reorder::only(under_down(cards)),
            // After the first card has gone down, the rest is an under-down deal.
            Move::DownUnder => {
                Reorder::only(if cards == 1 { 0 } else { 1 + under_down(cards - 1) })
            }
            Move::Tantalizer => Reorder::only(tantalizer(cards)),
            Move::DealPiles { piles, deal, pickup } => {
                let piles = settled.number(piles);
                let dealing = Dealing::of_any_depth(cards as u64, piles.max(0) as u64, *deal);
                let dealing = dealing.ok_or(CaseError::CannotDeal { piles })?;
                let theirs = self[hand].tagged(Tags::THEIRS).next();
                Reorder::Gather(PileMove::new(dealing, pickup, settled, theirs)?)
            }
        };
        self[hand].rearrange(reorder.cards_left(cards), |x| reorder.image(x, cards));
        Ok(())
    }

    /// For a move that is still to be made.
    #[inline]
    pub fn mixing(&self, movement: &Move, settled: &Settled) -> Option<Mixing> {
        let hand = settled.hand();
        let cards = self[hand].size();
        let taken = |count: &Count| (settled.number(count).max(0) as usize).min(cards);
        let in_hand =
            |count, upper| Mixing { parts: [(hand, count), (hand, 0)], pile: hand, count, upper };
        match movement {
            Move::Shuffle { count } => Some(in_hand(taken(count), None)),
            Move::DealAndRiffle { count } | Move::Riffle { cut: count } => {
                Some(in_hand(cards, Some(taken(count))))
            }
            Move::RiffleInto { into } => {
                let pile = settled.pile(into);
                let parts = [(hand, cards), (pile, self[pile].size())];
                Some(Mixing { parts, pile, count: cards + self[pile].size(), upper: Some(cards) })
            }
            Move::Cut { .. }
            | Move::CutOnto { .. }
            | Move::Discard { .. }
            | Move::DealAndDrop { .. }
            | Move::DealAndReplace { .. }
            | Move::DealOnto { .. }
            | Move::DealPiles { .. }
            | Move::Put { .. }
            | Move::TurnOver { .. }
            | Move::Bury { .. }
            | Move::Swap(_)
            | Move::Faro { .. }
            | Move::Milk
            | Move::Monge { .. }
            | Move::DownUnder
            | Move::UnderDown
            | Move::Tantalizer => None,
        }
    }

    fn swap(&mut self, cards: &[Swapped; 2], settled: &Settled) -> Result<(), CaseError> {
        let location = |Swapped { pile, position }: &Swapped| {
            self.location(settled.pile(pile), settled.number(&position.number), position.side)
        };
        let [one, other] = [location(&cards[0])?, location(&cards[1])?];
        for (location, card) in [(one, self.card(other)), (other, self.card(one))] {
            self[location.pile].set(location.index, card);
        }
        Ok(())
    }

    /// Takes the top card out of play.
    pub fn take_top(&mut self, pile: PileId) -> Result<TableCard, CaseError> {
        let left = self[pile].size().checked_sub(1).ok_or(CaseError::NoCards(pile))?;
        let top = self[pile].get(0);
        self[pile].rearrange(left, |x| x.checked_sub(1));
        Ok(top)
    }

    /// Takes `block` from one end of the pile in the hands to others.
    fn transfer(
        &mut self,
        block: Range<usize>,
        laying: Laying,
        onto: &[PileRef],
        settled: &Settled,
    ) -> Result<(), CaseError> {
        let from = settled.hand();
        let pile = |turn: usize| settled.pile(&onto[turn]);
        let turns = onto.len();
        if (0..turns).any(|turn| pile(turn) == from) {
            return Err(CaseError::SamePile);
        }
        let mut source = std::mem::take(&mut self[from]);
        for turn in (0..turns).filter(|&turn| (0..turn).all(|earlier| pile(earlier) != pile(turn)))
        {
            let target = pile(turn);
            // How many of the first `dealt` go to this pile, which may be named more than once.
            let mut within = [0; MOST_PILES + 1];
            (0..turns).for_each(|it| within[it + 1] = within[it] + u8::from(pile(it) == target));
            let given = |dealt: usize| {
                dealt / turns * usize::from(within[turns]) + usize::from(within[dealt % turns])
            };
            let count = given(block.len());
            let at = if laying == Laying::Block(Side::Bottom) { self[target].size() } else { 0 };
            self[target].insert(at, count, &source, |x| match laying {
                _ if !block.contains(&x) => None,
                Laying::OneAtATime => (pile(x % turns) == target).then(|| count - 1 - given(x)),
                Laying::Block(_) => Some(x - block.start),
            });
        }
        let kept = |x| if x < block.start { Some(x) } else { usize::checked_sub(x, block.end) };
        source.rearrange(source.size() - block.len(), kept);
        self[from] = source;
        Ok(())
    }

    /// Of the card that is so far from one `side` of a pile.
    pub fn location(&self, pile: PileId, number: i64, side: Side) -> Result<Location, CaseError> {
        let cards = self[pile].size() as i64;
        match side {
            _ if !(1..=cards).contains(&number) => Err(CaseError::NoSuchPosition(pile, number)),
            Side::Top => Ok(Location { pile, index: number as usize - 1 }),
            Side::Bottom => Ok(Location { pile, index: (cards - number) as usize }),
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
