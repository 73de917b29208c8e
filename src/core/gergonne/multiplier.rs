//! The smallest numbers that make one rule hold for every target.
//!
//! Let the last pass have piles of q cards, and let P be the product of the earlier pile counts.
//! Earlier columns that spell D bring the card to row r of the last deal when r·P ≤ q·D and
//! q·(D + 1) ≤ (r + 1)·P; if the next row will do too, (r + 2)·P. The rule takes D = ⌈r·u/v⌉.
//! Any u/v from P/q up meets the first bound, and a smaller one is never simpler. The second holds
//! until u/v grows too large. So we walk down to P/q through ever less simple fractions (the
//! Stern-Brocot tree), and stop at the first that fits.

use num_integer::Integer;

use super::Aim;
use crate::core::bounds::least;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fraction {
    pub up: u64,
    pub down: u64,
}

impl Fraction {
    /// Rounded up.
    pub fn times(self, number: u64) -> u128 {
        (u128::from(number) * u128::from(self.up)).div_ceil(self.down.into())
    }

    fn plus(self, steps: u64, other: Self) -> Self {
        Self { up: self.up + steps * other.up, down: self.down + steps * other.down }
    }
}

/// q, P, and the piles of the last pass.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    pub depth: u64,
    pub product: u128,
    pub piles: u64,
}

impl Shape {
    /// The u/v with the least v, and then the least u, that serves every row.
    pub fn multiplier(self, aim: Aim) -> Option<Fraction> {
        let depth = u128::from(self.depth);
        let piles = u128::from(self.piles);
        // The last pile must settle the card wherever D puts the span. No rule dodges a D that
        // fails.
        let worst_start = self.product - self.product.gcd(&(piles * depth));
        if worst_start > piles * self.product.checked_sub(depth)? {
            return None;
        }
        // Each fraction, with its distance from P/q times both denominators.
        let mut lower = Fraction { up: 0, down: 1 };
        let mut short = self.product;
        let mut upper = Fraction { up: 1, down: 0 };
        let mut over = depth;
        while over > 0 {
            let steps = (short - 1) / over;
            lower = lower.plus(steps as u64, upper);
            short -= steps * over;
            let steps = (over / short) as u64;
            if let Some(step) = least(1..=steps, |step| self.fits(upper.plus(step, lower), aim)) {
                return Some(upper.plus(step, lower));
            }
            upper = upper.plus(steps, lower);
            over %= short;
        }
        None
    }

    /// Whether a multiplier of at least P/q is small enough for every row.
    pub fn fits(self, multiplier: Fraction, aim: Aim) -> bool {
        let depth = i128::from(self.depth);
        let product = self.product as i128;
        let up = i128::from(multiplier.up);
        let down = i128::from(multiplier.down);
        let overshoot = highest(depth, (-product, depth), (up, down - 1, down));
        let rows = if aim == Aim::OrNext { 2 } else { 1 };
        overshoot + depth <= rows * product && multiplier.times(self.depth - 1) < self.product
    }
}

/// The most that s·x + t·((a·x + b) div m) comes to for x below `count`. It is reached at an end
/// or beside a step of the quotient, and the steps are the same problem with a and m exchanged.
fn highest(count: i128, (s, t): (i128, i128), (a, b, m): (i128, i128, i128)) -> i128 {
    let s = s + t * (a / m);
    let whole = t * (b / m);
    let a = a % m;
    let b = b % m;
    let steps = (a * (count - 1) + b) / m;
    let at_an_end = (s * (count - 1) + t * steps).max(0);
    let before_a_step = (steps > 0).then(|| highest(steps, (t, s), (m, m - b - 1, a)));
    whole + before_a_step.map_or(at_an_end, |before| at_an_end.max(before + (s + t).max(0)))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::testing::seeded;

    /// Follows both ends of the packet for every row.
    fn works(Shape { depth, product, piles }: Shape, multiplier: Fraction, aim: Aim) -> bool {
        let cards = u128::from(depth * piles);
        let piles = u128::from(piles);
        (0..depth).all(|row| {
            let number = multiplier.times(row);
            let [first, last] = [0, cards - 1].map(|start| (start + cards * number) / product);
            let rows = u128::from(row)..=u128::from(row) + u128::from(aim == Aim::OrNext);
            number < product
                && last - first < piles
                && rows.contains(&(first / piles))
                && rows.contains(&(last / piles))
        })
    }

    #[test]
    fn the_multiplier_is_the_simplest_that_works() {
        for (depth, piles) in (2..=52).flat_map(|depth| (2..=6).map(move |piles| (depth, piles))) {
            for product in (2..4 * depth)
                .filter(|&product| u128::from(depth * piles).pow(8) % u128::from(product) == 0)
            {
                let shape = Shape { depth, product: product.into(), piles };
                let fractions = (1..=depth).flat_map(|down| {
                    ((product * down / depth).max(2) - 1..=product * down / (depth - 1))
                        .map(move |up| Fraction { up, down })
                });
                for aim in [Aim::Exact, Aim::OrNext] {
                    let simplest = fractions.clone().find(|&fraction| works(shape, fraction, aim));
                    assert_eq!(shape.multiplier(aim), simplest, "{shape:?} {aim:?}");
                }
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(500))]

        #[test]
        fn the_highest_value_is_found(count in 1..60i128, s in -50..50i128, t in -50..50i128, a in 0..90i128, b in 0..90i128, m in 1..40i128) {
            let values = (0..count).map(|x| s * x + t * ((a * x + b) / m));
            prop_assert_eq!(Some(highest(count, (s, t), (a, b, m))), values.max());
        }
    }
}
