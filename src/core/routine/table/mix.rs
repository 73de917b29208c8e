//! A shuffle or a riffle whose order is not yet decided.
//!
//! It leaves slots on the table, which move as cards do. When something reads a slot, the case
//! splits by which card lies there, each part with its share of the orders. What is left is again
//! a shuffle, of one card fewer; or two riffles, of the cards that fell above and below. So nothing
//! is ever counted twice, and what nobody reads is never decided.

use std::rc::Rc;

use super::part::Part;
use super::pile::{Face, Pile, TableCard};
use super::weight::Weight;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Mix {
    pub id: u8,
    /// The number of its first slot. The slots of a shuffle are all alike, and all 0.
    pub first: u16,
    cards: Cards,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Cards {
    /// With how many there are of each.
    Shuffled(Vec<(TableCard, u16)>),
    Riffled([Part; 2]),
}

/// Whether `size` cards, of which these are not plain, are all alike.
pub fn alike(size: usize, mut tracked: impl Iterator<Item = TableCard>) -> bool {
    let Some(first) = tracked.next() else { return true };
    let count = tracked.try_fold(1, |count, card| card.looks_like(first).then_some(count + 1));
    count.is_some_and(|count| count == size || first.looks_like(TableCard::default()))
}

impl Mix {
    pub fn shuffle(id: u8, cards: impl Iterator<Item = TableCard>) -> Self {
        let cards = Cards::Shuffled(sorted(cards.map(|card| (card, 1)).collect()));
        Self { id, first: 0, cards }
    }

    /// Of the top `upper` cards of a pile with the rest.
    pub fn riffle(id: u8, pile: Pile, upper: usize) -> Self {
        let size = pile.size();
        let pile = Rc::new(pile);
        let cards = Cards::Riffled([0..upper, upper..size].map(|it| Part::new(pile.clone(), it)));
        Self { id, first: 0, cards }
    }

    pub fn size(&self) -> usize {
        match &self.cards {
            Cards::Shuffled(cards) => cards.iter().map(|&(_, count)| usize::from(count)).sum(),
            Cards::Riffled([left, right]) => left.size() + right.size(),
        }
    }

    /// What it costs to keep.
    pub fn weight(&self) -> usize {
        4 + if let Cards::Shuffled(cards) = &self.cards { cards.len() } else { 0 }
    }

    pub fn is_riffle(&self) -> bool {
        matches!(self.cards, Cards::Riffled(_))
    }

    /// How far down among its slots this is, if it is one of them.
    pub fn depth(&self, slot: TableCard) -> Option<usize> {
        let Face::Slot { mix, number } = slot.face else { return None };
        let depth = usize::from(number.checked_sub(self.first).filter(|_| mix == self.id)?);
        (!self.is_riffle() || depth < self.size()).then_some(depth)
    }

    pub fn any(&self, is_so: impl Fn(TableCard) -> bool) -> bool {
        match &self.cards {
            Cards::Shuffled(cards) => cards.iter().any(|&(card, _)| is_so(card)),
            Cards::Riffled(parts) => parts.iter().flat_map(Part::tracked).any(|it| is_so(it.1)),
        }
    }

    /// The card at `depth` in one of its orders: the only one, if it `is_settled`.
    pub fn plainly(&self, depth: usize) -> TableCard {
        match &self.cards {
            Cards::Shuffled(cards) => cards[0].0,
            Cards::Riffled([left, _]) if depth < left.size() => left.get(depth),
            Cards::Riffled([left, right]) => right.get(depth - left.size()),
        }
    }

    /// Whether all its orders look the same.
    pub fn is_settled(&self) -> bool {
        match &self.cards {
            Cards::Shuffled(cards) => cards.iter().all(|it| it.0.looks_like(cards[0].0)),
            Cards::Riffled(parts) => {
                parts.iter().any(|part| part.size() == 0)
                    || alike(self.size(), parts.iter().flat_map(Part::tracked).map(|it| it.1))
            }
        }
    }

    /// The cards that can lie at `depth`, each with a number for `lay`, and its share of the orders.
    pub fn options(&self, depth: usize) -> Vec<(usize, TableCard, Weight)> {
        let size = self.size();
        let mut options = Vec::new();
        match &self.cards {
            Cards::Shuffled(cards) => {
                for (option, same) in cards.chunk_by(|a, b| a.0.looks_like(b.0)).enumerate() {
                    let count = same.iter().map(|&(_, count)| u64::from(count)).sum();
                    options.push((option, same[0].0, Weight::Share(count, size as u64)));
                }
            }
            Cards::Riffled(parts) => {
                let sizes = [0, 1].map(|side| parts[side].size());
                for left in depth.saturating_sub(sizes[1])..=depth.min(sizes[0]) {
                    let above = [left, depth - left];
                    for side in (0..2).filter(|&side| above[side] < sizes[side]) {
                        let weight = Weight::of_riffles(sizes, above, side);
                        options.push((2 * left + side, parts[side].get(above[side]), weight));
                    }
                }
            }
        }
        options
    }

    /// Takes out the card that lies at `depth`. This keeps what is below it, and returns what is
    /// above it in a riffle.
    pub fn lay(&mut self, depth: usize, option: usize) -> (TableCard, Option<Self>) {
        match &mut self.cards {
            Cards::Shuffled(cards) => {
                let earlier = cards.chunk_by(|a, b| a.0.looks_like(b.0)).take(option);
                let index = earlier.map(<[_]>::len).sum::<usize>();
                let card = cards[index].0;
                cards[index].1 -= 1;
                cards.retain(|&(_, count)| count > 0);
                (card, None)
            }
            Cards::Riffled(parts) => {
                let fallen = [option / 2, depth - option / 2];
                let side = option % 2;
                let card = parts[side].get(fallen[side]);
                let above = (depth > 0).then(|| Self {
                    id: self.id,
                    first: self.first,
                    cards: Cards::Riffled([0, 1].map(|it| parts[it].top(fallen[it]))),
                });
                (0..2).for_each(|it| parts[it].skip(fallen[it] + usize::from(it == side)));
                self.first += depth as u16 + 1;
                (card, above)
            }
        }
    }

    pub fn erase(&mut self, erase: impl Fn(&mut TableCard)) {
        let erased = |mut card| {
            erase(&mut card);
            card
        };
        if !self.any(|card| erased(card) != card) {
            return;
        }
        match &mut self.cards {
            Cards::Shuffled(cards) => {
                *cards = sorted(cards.iter().map(|&(card, count)| (erased(card), count)).collect());
            }
            Cards::Riffled(parts) => parts.iter_mut().for_each(|part| part.erase(&erase)),
        }
    }
}

/// Cards that differ only in their start keep their order.
fn sorted(mut cards: Vec<(TableCard, u16)>) -> Vec<(TableCard, u16)> {
    cards.sort_by_key(|(card, _)| (card.tags, card.face));
    let counted = |same: &[(TableCard, u16)]| (same[0].0, same.iter().map(|it| it.1).sum());
    cards.chunk_by(|one, next| one.0 == next.0).map(counted).collect()
}
