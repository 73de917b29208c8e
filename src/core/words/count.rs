//! Counting sets without making them.

use rayon::prelude::*;

use super::endgame;
use super::fork::Fork;
use super::letter_set::LetterSet;
use super::partial::Partial;
use super::progress::{Progress, Stage};

pub fn count<L: LetterSet>(mut start: Partial<L>, progress: &Progress) -> u128 {
    // Words with the same doubled letter and the same single ones are searched once.
    start.words.sort_unstable_by_key(|word| (word.letters, word.fresh));
    start.words.dedup_by(|word, kept| {
        let same = (word.letters, word.fresh) == (kept.letters, kept.fresh);
        kept.copies += u32::from(same);
        same
    });
    if start.missing < 2 {
        return completions(start);
    }
    let Some(fork) = Fork::new(start) else { return 0 };
    progress.set(Stage::Counting, 0, fork.branches);
    // The first branches are by far the longest, so each thread takes the next as it comes free.
    let branches = (0..fork.branches).par_bridge().map(|at| down(&fork, at));
    branches.inspect(|_| progress.advance(1)).sum()
}

fn completions<L: LetterSet>(partial: Partial<L>) -> u128 {
    match partial.missing {
        0 => 1,
        1 => partial.words.iter().map(|word| u128::from(word.copies)).sum(),
        _ => Fork::new(partial).map_or(0, |fork| {
            endgame::count(&fork)
                .unwrap_or_else(|| (0..fork.branches).map(|at| down(&fork, at)).sum())
        }),
    }
}

fn down<L: LetterSet>(fork: &Fork<L>, at: usize) -> u128 {
    let (word, partial) = fork.branch(at);
    u128::from(word.copies) * completions(partial)
}
