//! The packs that people own.

use super::CardSet;

const JACK: i64 = 11;

/// By its number of cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pack(usize);

impl Default for Pack {
    fn default() -> Self {
        Self(52)
    }
}

impl Pack {
    pub const SIZES: [usize; 5] = [24, 32, 36, 40, 52];

    pub fn of(size: usize) -> Option<Self> {
        Self::SIZES.contains(&size).then_some(Self(size))
    }

    pub fn size(self) -> usize {
        self.0
    }

    /// From 1, the ace, to 13, the king.
    pub fn ranks(self) -> impl Iterator<Item = i64> {
        let lowest = 15 - self.0 as i64 / 4;
        (1..=13).filter(move |&rank| match self.0 {
            40 => !(8..JACK).contains(&rank),
            _ => rank == 1 || rank >= lowest,
        })
    }

    pub fn cards(self) -> CardSet {
        self.ranks().filter_map(CardSet::rank).collect()
    }

    /// What a card of this rank counts, where a court card counts `courts` if that is given.
    pub fn value(self, rank: i64, courts: Option<i64>) -> i64 {
        match courts {
            _ if rank < JACK => rank,
            Some(value) => value,
            None if self.0 == 40 => rank - 3,
            None => rank,
        }
    }

    /// Each value, with the cards that have it.
    pub fn values(self, courts: Option<i64>) -> Vec<(i64, CardSet)> {
        let with = |value| self.ranks().filter(move |&rank| self.value(rank, courts) == value);
        let values = self.ranks().map(|rank| self.value(rank, courts));
        values.map(|value| (value, with(value).filter_map(CardSet::rank).collect())).collect()
    }
}
