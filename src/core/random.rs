//! Seeded chance. People memorise a scrambled layout, so its seed must give the same one in every
//! release: the stream is ChaCha8, and the shuffle is not left to a library that may change it.

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(pub u64);

pub struct Random(ChaCha8Rng);

impl Random {
    pub fn new(seed: Seed) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed.0))
    }

    /// A number from 0 up to, but not including, `count`.
    pub fn below(&mut self, count: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(count)) >> 64) as u64
    }

    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> &'a T {
        &items[self.below(items.len() as u64) as usize]
    }

    /// `wanted` numbers below `count`, with no repeat until all have come up.
    pub fn different(&mut self, wanted: usize, count: usize) -> Vec<usize> {
        let mut all = Vec::from_iter(0..count);
        self.shuffle(&mut all);
        all.into_iter().cycle().take(wanted).collect()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u64 + 1) as usize);
        }
    }
}
