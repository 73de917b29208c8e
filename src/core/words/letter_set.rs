//! Sets of letters as bits, so that two words are compared in a step or two.

use std::array;
use std::ops::{BitAnd, BitOr, BitXor};

/// Letters are known by their numbers, from 0.
pub trait LetterSet:
    Copy + Ord + Send + Sync + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self>
{
    const EMPTY: Self;
    const CAPACITY: usize;
    const IS_WIDE: bool = Self::CAPACITY > 64;

    fn only(letter: usize) -> Self;

    /// The lowest letter. There must be one.
    fn first(self) -> usize;

    /// All but the lowest letter.
    fn rest(self) -> Self;

    fn has(&self, letter: usize) -> bool;

    fn without(self, other: Self) -> Self {
        self ^ (self & other)
    }

    /// Lowest first.
    fn letters(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let letter = (self != Self::EMPTY).then(|| self.first())?;
            self = self.rest();
            Some(letter)
        })
    }
}

impl LetterSet for u64 {
    const EMPTY: Self = 0;
    const CAPACITY: usize = 64;

    fn only(letter: usize) -> Self {
        1 << letter
    }

    fn has(&self, letter: usize) -> bool {
        self >> letter & 1 == 1
    }

    fn first(self) -> usize {
        self.trailing_zeros() as usize
    }

    fn rest(self) -> Self {
        self & self.wrapping_sub(1)
    }
}

/// For syllabaries, and for lists that mix alphabets.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Wide<const BLOCKS: usize>([u64; BLOCKS]);

impl<const BLOCKS: usize> LetterSet for Wide<BLOCKS> {
    const EMPTY: Self = Self([0; BLOCKS]);
    const CAPACITY: usize = 64 * BLOCKS;

    fn only(letter: usize) -> Self {
        let mut set = Self::EMPTY;
        set.0[letter / 64] = u64::only(letter % 64);
        set
    }

    fn has(&self, letter: usize) -> bool {
        self.0[letter / 64].has(letter % 64)
    }

    fn first(self) -> usize {
        let block = self.0.iter().take_while(|&&bits| bits == 0).count();
        64 * block + self.0[block].first()
    }

    fn rest(mut self) -> Self {
        if let Some(bits) = self.0.iter_mut().find(|bits| **bits != 0) {
            *bits = bits.rest();
        }
        self
    }
}

macro_rules! block_by_block {
    ($($operator:ident $method:ident),*) => {$(
        impl<const BLOCKS: usize> $operator for Wide<BLOCKS> {
            type Output = Self;

            fn $method(self, other: Self) -> Self {
                Self(array::from_fn(|block| self.0[block].$method(other.0[block])))
            }
        }
    )*};
}
block_by_block!(BitAnd bitand, BitOr bitor, BitXor bitxor);
