//! A pile, with only the cards that something tells apart.
//!
//! If nothing can tell two cards apart, it cannot matter which is where. So those cards are left
//! out, and piles that differ only in them are equal. With one card looked at, the 52! orders of a
//! deck are 52 piles. That is the whole reason why a proof is quick.

use std::hash::{Hash, Hasher};

use crate::core::routine::syntax::{Mark, Tags};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct TableCard {
    pub tags: Tags,
    pub face: Face,
    /// Its starting position, where the routine can tell; else 0.
    pub start: u16,
    /// Tells it apart in a `Trace`, and has no effect on the routine.
    pub id: u16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Face {
    /// From a shuffled deck, and not yet read; or never to be read again.
    #[default]
    Unknown,
    Marked(Mark),
    /// One of the routine's classes of cards.
    Drawn(u8),
    /// It stands for whichever card of a `Mix` lies here.
    Slot {
        mix: u8,
        number: u16,
    },
}

impl TableCard {
    pub fn is_slot(self) -> bool {
        matches!(self.face, Face::Slot { .. })
    }

    pub fn looks_like(self, other: Self) -> bool {
        Self { id: other.id, ..self } == other
    }

    /// As one number, since a proof spends much of its time hashing.
    fn bits(self) -> u64 {
        let face = match self.face {
            Face::Unknown => 0,
            Face::Marked(mark) => 1 + u64::from(mark.0),
            Face::Drawn(class) => 1 << 17 | u64::from(class),
            Face::Slot { mix, number } => 1 << 18 | u64::from(mix) << 10 | u64::from(number),
        };
        u64::from(self.tags.0) << 32 | face << 12 | u64::from(self.start)
    }
}

impl Hash for TableCard {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.bits());
    }
}

/// A card at an index, and `more` slots after it, numbered on. So a riffle that is read from the
/// top costs the same at each card, however many there are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    index: u16,
    more: u16,
    card: TableCard,
}

impl Entry {
    fn new(index: usize, card: TableCard) -> Self {
        Self { index: index as u16, more: 0, card }
    }

    /// What is left of it from `index` on.
    fn from(mut self, index: u16) -> Self {
        if let Face::Slot { number, .. } = &mut self.card.face {
            *number += index - self.index;
        }
        Self { index, more: self.index + self.more - index, ..self }
    }
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Pile {
    size: u16,
    /// From the top down, and never a plain card, so that equal piles have equal lists.
    entries: Vec<Entry>,
}

impl Clone for Pile {
    fn clone(&self) -> Self {
        Self { size: self.size, entries: self.entries.clone() }
    }

    fn clone_from(&mut self, other: &Self) {
        self.size = other.size;
        self.entries.clone_from(&other.entries);
    }
}

impl Hash for Pile {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u16(self.size);
        for entry in &self.entries {
            (entry.index, entry.card).hash(hasher);
        }
    }
}

impl Pile {
    pub fn plain(size: usize) -> Self {
        Self { size: size as u16, entries: Vec::new() }
    }

    /// The slots of a riffle, in order.
    pub fn of_slots(mix: u8, size: usize) -> Self {
        let card = TableCard { face: Face::Slot { mix, number: 0 }, ..TableCard::default() };
        Self { size: size as u16, entries: vec![Entry { index: 0, more: size as u16 - 1, card }] }
    }

    pub fn size(&self) -> usize {
        self.size.into()
    }

    /// What it costs to keep or to move.
    pub fn weight(&self) -> usize {
        self.entries.len()
    }

    /// The cards that are not plain, from this index down, each with its own.
    pub fn tracked_from(&self, index: usize) -> impl Iterator<Item = (usize, TableCard)> {
        self.entries[self.find(index)..].iter().flat_map(move |&entry| {
            let indexes = entry.index.max(index as u16)..entry.index + entry.more + 1;
            indexes.map(move |index| (index.into(), entry.from(index).card))
        })
    }

    pub fn tracked(&self) -> impl Iterator<Item = (usize, TableCard)> {
        self.tracked_from(0)
    }

    /// The same, with only the first of each run of slots.
    pub fn firsts(&self) -> impl Iterator<Item = (usize, TableCard)> {
        self.entries.iter().map(|entry| (entry.index.into(), entry.card))
    }

    /// The indexes of the cards that have one of these tags.
    pub fn tagged(&self, tags: Tags) -> impl Iterator<Item = usize> {
        self.entries.iter().filter(move |it| it.card.tags.meets(tags)).map(|it| it.index.into())
    }

    pub fn cards(&self) -> impl Iterator<Item = TableCard> {
        let mut tracked = self.tracked().peekable();
        (0..self.size()).map(move |at| tracked.next_if(|it| it.0 == at).unwrap_or_default().1)
    }

    pub fn get(&self, index: usize) -> TableCard {
        let entry = self.entries.get(self.find(index)).filter(|it| usize::from(it.index) <= index);
        entry.map(|entry| entry.from(index as u16).card).unwrap_or_default()
    }

    pub fn set(&mut self, index: usize, card: TableCard) {
        let found = self.find(index);
        let at = index as u16;
        let old = self.entries.get(found).copied().filter(|old| old.index <= at);
        let above =
            old.filter(|old| old.index < at).map(|it| Entry { more: at - it.index - 1, ..it });
        let below = old.filter(|old| at < old.index + old.more).map(|old| old.from(at + 1));
        let new = (card != TableCard::default()).then_some(Entry::new(index, card));
        let replaced = found..found + usize::from(old.is_some());
        self.entries.splice(replaced, above.into_iter().chain(new).chain(below));
    }

    /// Changes each of the top `count` cards, given its index.
    pub fn change_top(&mut self, count: usize, change: impl Fn(usize, TableCard) -> TableCard) {
        let top = self.cards().take(count).enumerate().map(|(at, card)| (at, change(at, card)));
        let all =
            top.filter(|&(_, card)| card != TableCard::default()).chain(self.tracked_from(count));
        self.entries = all.map(|(index, card)| Entry::new(index, card)).collect();
    }

    /// Changes the cards that are not plain. A run of slots is changed as one.
    pub fn erase(&mut self, erase: impl Fn(usize, &mut TableCard)) {
        self.entries.retain_mut(|entry| {
            erase(entry.index.into(), &mut entry.card);
            entry.card != TableCard::default()
        });
    }

    /// Gives each slot an entry of its own.
    pub fn spread(&mut self) {
        if self.entries.iter().any(|entry| entry.more > 0) {
            self.change_top(0, |_, card| card);
        }
    }

    /// Takes the card at each index to its `image`, or out of the pile, which is left with `size`.
    pub fn rearrange(&mut self, size: usize, image: impl Fn(usize) -> Option<usize>) {
        self.spread();
        self.entries
            .retain_mut(|it| image(it.index.into()).map(|to| it.index = to as u16).is_some());
        self.entries.sort_by_key(|entry| entry.index);
        self.size = size as u16;
    }

    /// Makes room for `count` cards at index `at`, and copies in those that have an `image` there.
    pub fn insert(
        &mut self,
        at: usize,
        count: usize,
        from: &Self,
        image: impl Fn(usize) -> Option<usize>,
    ) {
        self.rearrange(self.size() + count, |x| Some(if x < at { x } else { x + count }));
        let added = from.tracked().filter_map(|(x, card)| Some(Entry::new(at + image(x)?, card)));
        self.entries.extend(added);
        self.entries.sort_by_key(|entry| entry.index);
    }

    /// For a pile that will only be counted. Slots, and cards with a name, stay where they are.
    pub fn sort(&mut self) {
        let stays = |entry: &Entry| entry.card.is_slot() || entry.card.tags.meets(!Tags::FACE_UP);
        let (fixed, mut loose): (Vec<_>, Vec<_>) = self.entries.iter().copied().partition(stays);
        loose.sort_by_key(|entry| entry.card);
        let mut index = 0;
        let mut below = fixed.iter().peekable();
        self.entries.clear();
        for entry in loose {
            while let Some(&fixed) = below.next_if(|fixed| fixed.index <= index) {
                self.entries.push(fixed);
                index = fixed.index + fixed.more + 1;
            }
            self.entries.push(Entry { index, ..entry });
            index += 1;
        }
        self.entries.extend(below);
    }

    /// The first entry that does not end above `index`.
    fn find(&self, index: usize) -> usize {
        self.entries.partition_point(|entry| usize::from(entry.index + entry.more) < index)
    }
}
