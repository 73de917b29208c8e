//! All the cards of one case: the packet, the other piles, and the mixes that are still open.

pub mod deck;
mod gather;
mod mix;
pub mod moves;
mod part;
mod pile;
mod reorder;
mod weight;

use std::mem::take;
use std::ops::{Index, IndexMut};

use mix::Mix;
pub use mix::alike;
pub use moves::Mixing;
pub use pile::{Face, Pile, TableCard};
pub use weight::Weight;

use super::syntax::{CardSet, PileId, Tags};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub pile: PileId,
    pub index: usize,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Table {
    packet: Pile,
    others: Box<[Pile]>,
    mixes: Vec<Mix>,
}

/// What one case has decided about its cards, each called by its starting position. With this it
/// can be laid out and played with real ones.
#[derive(Clone, Debug, Default)]
pub struct Trace {
    /// For each mix, an order that agrees with all that was decided; or none, to leave it as it is.
    pub orders: Vec<Vec<u16>>,
    pub drawn: Vec<(u16, CardSet)>,
    /// Which of the orders each open mix has.
    open: Vec<(u8, usize)>,
}

impl Trace {
    fn order(&mut self, mix: u8) -> &mut [u16] {
        let open = self.open.iter().rfind(|open| open.0 == mix).expect("the mix was traced");
        &mut self.orders[open.1]
    }
}

impl Index<PileId> for Table {
    type Output = Pile;

    fn index(&self, PileId(id): PileId) -> &Pile {
        if id == 0 { &self.packet } else { &self.others[usize::from(id) - 1] }
    }
}

impl IndexMut<PileId> for Table {
    fn index_mut(&mut self, PileId(id): PileId) -> &mut Pile {
        if id == 0 { &mut self.packet } else { &mut self.others[usize::from(id) - 1] }
    }
}

impl Table {
    pub fn new(piles: usize) -> Self {
        Self { others: vec![Pile::default(); piles - 1].into(), ..Self::default() }
    }

    /// A clone that reuses its memory.
    pub fn copy(&mut self, other: &Self) {
        self.packet.clone_from(&other.packet);
        self.others.clone_from(&other.others);
        self.mixes.clone_from(&other.mixes);
    }

    pub fn ids(&self) -> impl Iterator<Item = PileId> + use<> {
        (0..=self.others.len() as u8).map(PileId)
    }

    /// What it costs to keep or to copy, in cards.
    pub fn weight(&self) -> usize {
        let others = self.others.iter().map(|pile| 2 + pile.weight()).sum::<usize>();
        self.packet.weight() + others + self.mixes.iter().map(Mix::weight).sum::<usize>()
    }

    pub fn card(&self, location: Location) -> TableCard {
        self[location.pile].get(location.index)
    }

    pub fn tagged(&self, tags: Tags) -> impl Iterator<Item = Location> {
        let within = move |pile| self[pile].tagged(tags).map(move |index| Location { pile, index });
        self.ids().flat_map(within)
    }

    /// A slot to decide, while a card with one of these tags may be in one.
    pub fn hiding(&self, tags: Tags) -> Option<Location> {
        let mut mixes = self.mixes.iter().filter(|mix| mix.any(|card| card.tags.meets(tags)));
        let highest = |mix: &Mix| {
            let firsts = self.ids().flat_map(|pile| self[pile].firsts().map(move |it| (pile, it)));
            firsts
                .filter_map(|(pile, (index, card))| {
                    Some((mix.depth(card)?, Location { pile, index }))
                })
                .min()
        };
        mixes.find_map(highest).map(|(_, location)| location)
    }

    /// All the slots that such a card may be in, after a shuffle.
    pub fn hidden(&self, tags: Tags) -> impl Iterator<Item = Location> {
        let mixes = self.mixes.iter().filter(move |mix| mix.any(|card| card.tags.meets(tags)));
        mixes.flat_map(|mix| self.slots(mix)).map(|(_, location)| location)
    }

    /// Each with its depth.
    fn slots(&self, mix: &Mix) -> impl Iterator<Item = (usize, Location)> {
        self.ids().flat_map(move |pile| {
            let slot = move |(index, card)| Some((mix.depth(card)?, Location { pile, index }));
            self[pile].tracked().filter_map(slot)
        })
    }

    /// Shuffles the top `count` cards, or riffles the top `upper` with the rest. None may be a
    /// slot, unless all are alike. `None` if too many mixes are open.
    pub fn mix(
        &mut self,
        pile: PileId,
        count: usize,
        upper: Option<usize>,
        trace: &mut Option<Trace>,
    ) -> Option<()> {
        let top = self[pile].tracked().take_while(|&(index, _)| index < count);
        if alike(count, top.map(|(_, card)| card)) {
            trace.iter_mut().for_each(|trace| trace.orders.push(Vec::new()));
            return Some(());
        }
        let id = (0..=u8::MAX).find(|&id| self.mixes.iter().all(|mix| mix.id != id))?;
        if let Some(trace) = trace {
            trace.open.push((id, trace.orders.len()));
            trace.orders.push(self[pile].cards().take(count).map(|card| card.id).collect());
        }
        let mix = if let Some(upper) = upper {
            Mix::riffle(id, std::mem::replace(&mut self[pile], Pile::of_slots(id, count)), upper)
        } else {
            let mix = Mix::shuffle(id, self[pile].cards().take(count));
            let face = Face::Slot { mix: id, number: 0 };
            let is_traced = u16::from(trace.is_some());
            let slot =
                |index, _| TableCard { face, id: is_traced * index as u16, ..TableCard::default() };
            self[pile].change_top(count, slot);
            mix
        };
        self.mixes.push(mix);
        self.settle(trace);
        Some(())
    }

    fn mix_of(&self, slot: TableCard) -> (usize, usize) {
        let found =
            self.mixes.iter().enumerate().find_map(|(at, mix)| Some((at, mix.depth(slot)?)));
        found.expect("a slot has its mix")
    }

    /// The cards that can lie in a slot, each with its number for `lay`.
    pub fn options(&self, slot: Location) -> Vec<(usize, TableCard, Weight)> {
        let (mix, depth) = self.mix_of(self.card(slot));
        self.mixes[mix].options(depth)
    }

    pub fn lay(&mut self, location: Location, option: usize, trace: &mut Option<Trace>) {
        let slot = self.card(location);
        let (at, depth) = self.mix_of(slot);
        let (card, above) = self.mixes[at].lay(depth, option);
        if let Some(trace) = trace {
            let below = &self.mixes[at];
            let order = trace.order(self.mixes[at].id);
            if below.is_riffle() {
                order[usize::from(below.first) - 1] = card.id;
                for mix in above.iter().chain([below]) {
                    let ids = order[mix.first.into()..].iter_mut().zip(0..mix.size());
                    ids.for_each(|(id, depth)| *id = mix.plainly(depth).id);
                }
            } else if let Some(was) = order.iter().position(|&id| id == card.id) {
                order.swap(was, slot.id.into());
            }
        }
        self.mixes.splice(at..at, above);
        self[location.pile].set(location.index, filled(slot, card));
        self.settle(trace);
    }

    /// Fills the slots of the mixes that have just one order left, as far as anyone can tell.
    fn settle(&mut self, trace: &mut Option<Trace>) {
        while let Some(at) = self.mixes.iter().position(Mix::is_settled) {
            let mix = self.mixes.remove(at);
            let order = trace.as_mut().filter(|_| !mix.is_riffle()).map(|it| &*it.order(mix.id));
            for pile in self.ids() {
                self[pile].spread();
                self[pile].erase(|_, slot| {
                    let Some(card) = mix.depth(*slot).map(|depth| mix.plainly(depth)) else {
                        return;
                    };
                    let id = order.map_or(card.id, |order| order[usize::from(slot.id)]);
                    *slot = filled(*slot, TableCard { id, ..card });
                });
            }
        }
    }

    /// Gives `tags` to one card. Those of them that are `unique` leave any other.
    pub fn retag(
        &mut self,
        location: Location,
        tags: Tags,
        unique: Tags,
        trace: &mut Option<Trace>,
    ) {
        self.erase(|_, card| card.tags = card.tags & !unique, trace);
        let card = self.card(location);
        self[location.pile].set(location.index, TableCard { tags: card.tags | tags, ..card });
    }

    /// Changes every card, given its place, or none for a card that is in a mix.
    pub fn erase(
        &mut self,
        erase: impl Fn(Option<Location>, &mut TableCard),
        trace: &mut Option<Trace>,
    ) {
        for pile in self.ids() {
            self[pile].erase(|index, card| erase(Some(Location { pile, index }), card));
        }
        if !self.mixes.is_empty() {
            let mut mixes = take(&mut self.mixes);
            mixes.retain(|mix| self.slots(mix).next().is_some());
            mixes.iter_mut().for_each(|mix| mix.erase(|card| erase(None, card)));
            self.mixes = mixes;
            self.settle(trace);
        }
    }
}

/// The card, with whatever was done to its slot.
fn filled(slot: TableCard, card: TableCard) -> TableCard {
    let turned = (slot.tags.0 ^ card.tags.0) & Tags::FACE_UP.0;
    TableCard { tags: (slot.tags | card.tags) & !Tags::FACE_UP | Tags(turned), ..card }
}
