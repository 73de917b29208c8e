//! The cards that are still to fall from one side of a riffle.

use std::hash::{BuildHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;

use rustc_hash::FxBuildHasher;

use super::pile::{Pile, TableCard};

#[derive(Clone, Debug)]
pub struct Part {
    /// All the cases of one riffle share it.
    pile: Rc<Pile>,
    range: Range<usize>,
    /// A hash of all its cards that rolls as they fall, so each costs the same however many are left.
    digest: u64,
}

impl Part {
    pub fn new(pile: Rc<Pile>, range: Range<usize>) -> Self {
        let part = Self { pile, range, digest: 0 };
        Self { digest: part.digest_of_top(part.size()), ..part }
    }

    pub fn size(&self) -> usize {
        self.range.len()
    }

    pub fn get(&self, index: usize) -> TableCard {
        self.pile.get(self.range.start + index)
    }

    pub fn tracked(&self) -> impl Iterator<Item = (usize, TableCard)> {
        let Range { start, end } = self.range;
        let within = self.pile.tracked_from(start).take_while(move |&(index, _)| index < end);
        within.map(move |(index, card)| (index - start, card))
    }

    pub fn top(&self, count: usize) -> Self {
        Self::new(self.pile.clone(), self.range.start..self.range.start + count)
    }

    pub fn skip(&mut self, count: usize) {
        if count > 0 {
            self.digest = self.digest.wrapping_sub(self.digest_of_top(count));
            self.range.start += count;
        }
    }

    pub fn erase(&mut self, erase: impl Fn(&mut TableCard)) {
        Rc::make_mut(&mut self.pile).erase(|_, card| erase(card));
        self.digest = self.digest_of_top(self.size());
    }

    /// A polynomial in an odd number, with each card's height from the bottom as its power.
    fn digest_of_top(&self, count: usize) -> u64 {
        let term = |(index, card)| {
            let power = 0x9E37_79B9_7F4A_7C15_u64.wrapping_pow((self.size() - index) as u32);
            power.wrapping_mul(FxBuildHasher.hash_one(card))
        };
        self.tracked().take_while(|it| it.0 < count).map(term).fold(0, u64::wrapping_add)
    }
}

impl PartialEq for Part {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.pile, &other.pile) && self.range == other.range
            || self.size() == other.size() && self.tracked().eq(other.tracked())
    }
}

impl Eq for Part {}

impl Hash for Part {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.size(), self.digest).hash(hasher);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::core::routine::syntax::Tags;

    /// Of 20 cards, with theirs wherever a bit is set.
    fn part(bits: u32) -> Part {
        let mut pile = Pile::plain(20);
        let theirs = TableCard { tags: Tags::THEIRS, ..TableCard::default() };
        (0..20).filter(|at| bits >> at & 1 == 1).for_each(|at| pile.set(at, theirs));
        Part::new(Rc::new(pile), 0..20)
    }

    #[test]
    fn equal_parts_hash_alike_however_they_were_made() {
        let mut fallen = part(0b1011_0110);
        fallen.skip(3);
        let direct = part(0b1_0110).top(17);
        assert_eq!(fallen, direct);
        assert_eq!(fallen.digest, direct.digest);
    }

    #[test]
    fn parts_that_differ_only_deep_down_hash_apart() {
        let digests = HashSet::<_>::from_iter((0..1 << 10).map(|it| part(it << 10 | 0x3FF).digest));
        assert_eq!(digests.len(), 1 << 10);
    }
}
