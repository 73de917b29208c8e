//! The cases that wait at each statement, with equal ones merged, and one way back from each.

use std::collections::BTreeMap;
use std::hash::BuildHasher;

use indexmap::IndexMap;
use indexmap::map::raw_entry_v1::{RawEntryApiV1, RawEntryMut};
use num_bigint::BigUint;
use rustc_hash::FxBuildHasher;

use crate::core::routine::step::{Case, Choice};

/// The ways to come to a case.
#[derive(Clone, Debug, Default)]
pub struct Reach {
    /// 0 once a card has been left to chance, since they are then not counted.
    pub cases: BigUint,
    pub chance: f64,
    pub moves: u32,
    /// The last choice of the first way, in the `log`.
    pub link: Option<u32>,
}

pub type Layer = IndexMap<Case, Reach, FxBuildHasher>;

#[derive(Default)]
pub struct Frontier {
    layers: BTreeMap<usize, Layer>,
    /// Each choice, with the one before it.
    log: Vec<(Choice, Option<u32>)>,
    pub bytes: usize,
}

/// About what it takes to keep a case, with its share of a map that may be half empty.
pub fn bytes(case: &Case) -> usize {
    400 + 24 * case.weight()
}

impl Frontier {
    /// Takes the case if it is new, and says whether it was. `picks` led to it from `reach.link`.
    pub fn add(
        &mut self,
        key: usize,
        case: &mut Case,
        reach: &Reach,
        chance: f64,
        picks: &[Choice],
    ) -> bool {
        let layer = self.layers.entry(key).or_default();
        let hash = FxBuildHasher.hash_one(&*case);
        match layer.raw_entry_mut_v1().from_key_hashed_nocheck(hash, &*case) {
            RawEntryMut::Occupied(known) => {
                let known = known.into_mut();
                known.cases += &reach.cases;
                known.chance += chance;
                known.moves = known.moves.max(reach.moves);
                false
            }
            RawEntryMut::Vacant(room) => {
                let link = picks.iter().fold(reach.link, |link, &pick| {
                    self.log.push((pick, link));
                    Some(self.log.len() as u32 - 1)
                });
                self.bytes += bytes(case)
                    + picks.len() * size_of::<(Choice, u64)>()
                    + reach.cases.bits() as usize / 8;
                let reach = Reach { chance, link, ..reach.clone() };
                room.insert_hashed_nocheck(hash, std::mem::take(case), reach);
                true
            }
        }
    }

    pub fn earliest(&self) -> Option<usize> {
        self.layers.keys().next().copied()
    }

    pub fn take(&mut self, key: usize) -> Layer {
        self.layers.remove(&key).unwrap_or_default()
    }

    /// Notes that a case that was taken is no longer in hand.
    pub fn release(&mut self, case: &Case, reach: &Reach) {
        self.bytes = self.bytes.saturating_sub(bytes(case) + reach.cases.bits() as usize / 8);
    }

    pub fn all(&self) -> impl Iterator<Item = (&Case, &Reach)> {
        self.layers.values().flatten()
    }

    /// From the first on.
    pub fn choices(&self, link: Option<u32>) -> Vec<Choice> {
        let links = std::iter::successors(link, |&link| self.log[link as usize].1);
        let mut choices = Vec::from_iter(links.map(|link| self.log[link as usize].0));
        choices.reverse();
        choices
    }
}
