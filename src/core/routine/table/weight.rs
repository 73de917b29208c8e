//! An exact fraction, as small factors: how many of some orders or decks go one way.

use num_bigint::BigUint;

#[derive(Clone, Debug)]
pub enum Weight {
    Share(u64, u64),
    Product(Vec<(u64, u64)>),
}

impl Weight {
    /// How many orders a shuffle has, or a riffle of the top `upper` with the rest.
    pub fn of_orders(cards: usize, upper: Option<usize>) -> Self {
        Self::Product(match upper {
            Some(upper) => binomial(cards, upper).collect(),
            None => (2..=cards as u64).map(|factor| (factor, 1)).collect(),
        })
    }

    /// The share of the riffles of two piles in which so many of each lie `above` a card that is
    /// from pile `side`. It is that of drawing them from an urn, in any order, and then it.
    pub fn of_riffles(sizes: [usize; 2], above: [usize; 2], side: usize) -> Self {
        let below = [0, 1].map(|it| sizes[it] - above[it] - usize::from(it == side));
        // It is the same from either end, and shorter from the nearer.
        let drawn = if above[0] + above[1] <= below[0] + below[1] { above } else { below };
        let all = (sizes[0] + sizes[1]) as u64;
        if drawn == [0, 0] {
            return Self::Share(sizes[side] as u64, all);
        }
        let left = |it: usize| (0..drawn[it]).map(move |taken| (sizes[it] - taken) as u64);
        let draws = left(0).chain(left(1)).chain([(sizes[side] - drawn[side]) as u64]);
        let orders = binomial(drawn[0] + drawn[1], drawn[0]);
        Self::Product(orders.chain(draws.zip((1..=all).rev())).collect())
    }

    fn factors(&self) -> impl Iterator<Item = (u64, u64)> {
        let (one, several) = match self {
            &Self::Share(ways, of) => (Some((ways, of)), &[][..]),
            Self::Product(factors) => (None, &factors[..]),
        };
        one.into_iter().chain(several.iter().copied())
    }

    /// What it took to make.
    pub fn work(&self) -> u64 {
        self.factors().count() as u64 / 2
    }

    pub fn chance(&self) -> f64 {
        self.factors().map(|(ways, of)| ways as f64 / of as f64).product()
    }

    /// That many of `cases`, which is always a whole number; and the work that it took.
    pub fn of(&self, cases: &BigUint) -> (BigUint, u64) {
        let mut cases = cases.clone();
        in_batches(self.factors().map(|(ways, _)| ways)).for_each(|ways| cases *= ways);
        let work = self.factors().count() as u64 * (1 + cases.bits() / 256);
        in_batches(self.factors().map(|(_, of)| of)).for_each(|of| cases /= of);
        (cases, work)
    }
}

/// The same product in fewer factors, since a long number takes as long for a large one as a small.
fn in_batches(factors: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    let mut factors = factors.filter(|&factor| factor != 1).peekable();
    std::iter::from_fn(move || {
        let mut batch = factors.next()?;
        while let Some(factor) = factors.next_if(|&factor| batch.checked_mul(factor).is_some()) {
            batch *= factor;
        }
        Some(batch)
    })
}

fn binomial(all: usize, some: usize) -> impl Iterator<Item = (u64, u64)> {
    (0..some.min(all - some) as u64).map(move |taken| (all as u64 - taken, taken + 1))
}
