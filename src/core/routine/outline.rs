//! A packet, with only the cards that something tells apart.
//!
//! If no claim can tell two cards apart, it cannot matter which is where. So those cards are left
//! out, and packets that differ only in them are equal. With one card looked at, the 52! orders of
//! a deck are 52 outlines. That is the whole reason why a proof is quick.

use std::hash::{Hash, Hasher};

use super::Routine;
use super::amount::Label;
use super::moves::Move;
use super::statement::{Action, Claim};
use crate::core::position::Position;

/// What tells cards apart, besides being theirs or having a mark.
#[derive(Clone, Copy)]
pub struct Detail {
    pub faces: bool,
    pub starts: bool,
}

impl Detail {
    pub const FULL: Self = Self { faces: true, starts: true };

    pub fn needed_by(routine: &Routine) -> Self {
        let faces = |action: &_| matches!(action, Action::Claim(Claim::Reversed | Claim::FaceUp));
        Self { faces: routine.any(faces), starts: routine.shows() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tracked {
    pub index: u16,
    pub is_theirs: bool,
    pub is_face_up: bool,
    pub mark: Option<Label>,
    /// Its index in the starting order.
    pub start: Option<u16>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Outline {
    cards: u16,
    /// From the top down, and never a plain card, so that equal packets have equal lists.
    tracked: Vec<Tracked>,
}

impl Tracked {
    fn plain(index: usize) -> Self {
        Self { index: index as u16, ..Self::default() }
    }

    pub fn position(&self) -> Position {
        Position::from_index(self.index.into())
    }
}

impl Hash for Tracked {
    /// As one number, since the proof spends much of its time here.
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let flags = u64::from(self.is_theirs) << 1 | u64::from(self.is_face_up);
        let (mark, start) = (self.mark.map_or(0, |mark| mark.0), self.start.unwrap_or(0));
        hasher.write_u64(
            u64::from(mark) << 32 | u64::from(start) << 16 | u64::from(self.index) << 2 | flags,
        );
    }
}

impl Outline {
    pub fn new(cards: usize, detail: Detail) -> Self {
        let mut outline = Self { cards: cards as u16, tracked: Vec::new() };
        if detail.starts {
            outline.change_top(cards, |card| card.start = Some(card.index));
        }
        outline
    }

    pub fn cards(&self) -> usize {
        self.cards.into()
    }

    pub fn tracked(&self) -> &[Tracked] {
        &self.tracked
    }

    pub fn theirs(&self) -> impl Iterator<Item = &Tracked> {
        self.tracked.iter().filter(|card| card.is_theirs)
    }

    pub fn card(&self, index: usize) -> Tracked {
        self.find(index).map_or(Tracked::plain(index), |found| self.tracked[found])
    }

    pub fn look_at(&mut self, index: usize) {
        match self.find(index) {
            Ok(found) => self.tracked[found].is_theirs = true,
            Err(room) => {
                self.tracked.insert(room, Tracked { is_theirs: true, ..Tracked::plain(index) })
            }
        }
    }

    pub fn change_top(&mut self, cards: usize, change: impl Fn(&mut Tracked)) {
        let mut top: Vec<_> = (0..cards).map(Tracked::plain).collect();
        let (Ok(below) | Err(below)) = self.find(cards);
        self.tracked[..below].iter().for_each(|&card| top[usize::from(card.index)] = card);
        top.iter_mut().for_each(change);
        top.retain(|card| *card != Tracked::plain(card.index.into()));
        self.tracked.splice(..below, top);
    }

    pub(super) fn make(&mut self, next: &Move) {
        let cards = self.cards();
        self.tracked.retain_mut(|card| {
            next.image(card.index.into(), cards).map(|index| card.index = index as u16).is_some()
        });
        self.tracked.sort_by_key(|card| card.index);
        self.cards = next.cards_left(cards) as u16;
    }

    fn find(&self, index: usize) -> Result<usize, usize> {
        self.tracked.binary_search_by_key(&index, |card| card.index.into())
    }
}
