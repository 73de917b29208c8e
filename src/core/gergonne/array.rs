//! The b^r × b^c array of "A Single Diagram That Generalizes the Gergonne 27-Card Trick".
//!
//! Write the target less one with r + c digits in base b, then write those digits again. Cut
//! ⌈1 + r/c⌉ tiles of c digits from the left. The tiles, last first, are the designated columns.

use super::columns;
use crate::core::cards::MAX_HELD;
use crate::core::pass::{Deal, Dealing, Handling};
use crate::core::plan::Plan;
use crate::core::position::Position;

/// A base and two exponents, as given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Powers {
    pub base: u64,
    pub rows: u64,
    pub cols: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ArrayError {
    BaseTooSmall,
    ZeroExponent,
    TooManyCards,
}

#[derive(Clone, Copy, Debug)]
pub struct Array {
    pub powers: Powers,
    pub dealing: Dealing,
}

/// The paper's diagram for one target.
pub struct Diagram {
    pub digits: Vec<u64>,
    /// The value of each tile, from the left.
    pub tiles: Vec<u64>,
}

impl Array {
    pub fn new(given: Powers, handling: Handling) -> Result<Self, ArrayError> {
        let Powers { base, rows, cols } = given;
        let power = |exponent: u64| base.checked_pow(exponent.try_into().ok()?);
        let dealing = || Dealing::new(power(rows.checked_add(cols)?)?, power(cols)?, handling).ok();
        match dealing() {
            Some(dealing) => Ok(Self { powers: given, dealing }),
            None if base < 2 => Err(ArrayError::BaseTooSmall),
            None if rows == 0 || cols == 0 => Err(ArrayError::ZeroExponent),
            None => Err(ArrayError::TooManyCards),
        }
    }

    pub fn passes(self) -> usize {
        1 + self.powers.rows.div_ceil(self.powers.cols) as usize
    }

    pub fn diagram(self, target: Position) -> Diagram {
        let Powers { base, rows, cols } = self.powers;
        let mut digits = vec![0; (rows + cols) as usize];
        digits.iter_mut().rfold(target.index(), |rest, digit| {
            *digit = rest % base;
            rest / base
        });
        let mut twice = digits.iter().chain(&digits);
        let mut tile =
            || twice.by_ref().take(cols as usize).fold(0, |value, digit| value * base + digit);
        let tiles = (0..self.passes()).map(|_| tile()).collect();
        Diagram { digits, tiles }
    }

    /// The paper's plan. Passes beyond those it needs come first, where any place will do.
    pub fn plan(self, target: Position, passes: usize) -> Option<Plan> {
        let columns: Vec<_> = self.diagram(target).tiles.into_iter().rev().collect();
        (passes >= columns.len()).then(|| columns::plan(&vec![self.dealing; passes], &columns))
    }
}

impl Powers {
    /// The nearest array of at most this many cards.
    pub fn within(self, cards: u64) -> Self {
        let base = self.base.clamp(2, cards.isqrt());
        let digits = u64::from(cards.ilog(base));
        let cols = self.cols.clamp(1, digits - 1);
        Self { base, rows: self.rows.clamp(1, digits - cols), cols }
    }

    /// The deck that was probably meant, if the exponents look like plain counts of rows and piles.
    pub fn read_as_counts(self) -> Option<Dealing> {
        let too_big_to_hold = self.base >= 2 && self.within(MAX_HELD) != self;
        let counted =
            Dealing::new(self.rows.checked_mul(self.cols)?, self.cols, Deal::FaceUp).ok()?;
        (too_big_to_hold && self.cols >= self.base).then_some(counted)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::{dealt_ends, position};

    fn array(base: u64, rows: u64, cols: u64, deal: Deal) -> Result<Array, ArrayError> {
        Array::new(Powers { base, rows, cols }, deal.into())
    }

    #[test]
    fn the_papers_examples() {
        let columns = |base, rows, cols, target| {
            let array = array(base, rows, cols, Deal::FaceUp).unwrap();
            let plan = array.plan(position(target), array.passes()).unwrap();
            plan.passes().iter().map(|pass| pass.place.index()).collect::<Vec<_>>()
        };
        assert_eq!(columns(3, 2, 1, 8), [1, 2, 0]);
        assert_eq!(columns(2, 2, 3, 20), [7, 4]);
        assert_eq!(columns(2, 3, 2, 20), [3, 1, 2]);
        assert_eq!(columns(10, 3, 2, 12345), [41, 34, 12]);
    }

    #[test]
    fn spare_passes_do_no_harm_and_too_few_find_nothing() {
        for deal in [Deal::FaceUp, Deal::FaceDown] {
            let array = array(2, 3, 1, deal).unwrap();
            for target in array.dealing.whole().positions() {
                assert_eq!(array.plan(target, 3), None);
                let plan = array.plan(target, 5).unwrap();
                assert_eq!((plan.passes().len(), dealt_ends(plan.passes())), (5, vec![target]));
            }
        }
    }

    #[test]
    fn impossible_arrays_are_refused() {
        let error = |base, rows, cols| array(base, rows, cols, Deal::FaceUp).err();
        assert_eq!(error(1, 2, 2), Some(ArrayError::BaseTooSmall));
        assert_eq!([error(2, 0, 2), error(2, 2, 0)], [Some(ArrayError::ZeroExponent); 2]);
        assert_eq!([error(10, 15, 1), error(2, u64::MAX, 1)], [Some(ArrayError::TooManyCards); 2]);
        assert_eq!(error(10, 14, 1), None);
        let nearest = |base, rows, cols| {
            let Powers { base, rows, cols } = Powers { base, rows, cols }.within(1000);
            [base, rows, cols]
        };
        assert_eq!(
            [nearest(10, 3, 1), nearest(99, 0, 5), nearest(0, 9, 9)],
            [[10, 2, 1], [31, 1, 1], [2, 1, 8]]
        );
    }

    #[test]
    fn exponents_that_look_like_counts_are_noticed() {
        let meant =
            |base, rows, cols| Powers { base, rows, cols }.read_as_counts().map(Dealing::cards);
        assert_eq!([meant(3, 9, 3), meant(4, 13, 13)], [Some(27), Some(169)]);
        assert_eq!([meant(2, 2, 3), meant(10, 3, 2), meant(1, 9, 3)], [None; 3]);
    }
}
