//! Counting sets without making them.

use rayon::prelude::*;

use super::Progress;
use super::pool::{Partial, Pool};

pub fn count(pool: &Pool, start: &Partial, progress: &Progress) -> u128 {
    if start.missing == 0 {
        return 1;
    }
    // Words with the same doubled letter and the same single ones are searched once.
    // Those with common letters go last: each word looks only at the words before it, and they
    // are the ones that get on with the fewest.
    let counts = pool.letter_counts();
    let key = |word: usize| {
        let mut shape = pool.shape(word).to_vec();
        shape[1..].sort_unstable();
        (shape.iter().map(|&letter| counts[usize::from(letter)]).sum::<usize>(), shape, word)
    };
    let mut keys: Vec<_> = (0..pool.len()).map(key).collect();
    keys.sort_unstable();
    let classes =
        keys.chunk_by(|one, other| one.1 == other.1).map(|class| (class[0].2, class.len() as u32));
    let (pool, start) = pool.select(start, classes);

    progress.start(pool.len());
    let ending_with = |word| {
        let mut partial = pool.choose(&start, word);
        partial.alive.keep_below(word);
        progress.step();
        pool.weight(word) * pool.completions::<false>(&partial)
    };
    (0..pool.len()).into_par_iter().map(ending_with).sum()
}
