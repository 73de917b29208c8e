//! Counting sets without making them.

use rayon::prelude::*;

use super::endgame;
use super::fork::Fork;
use super::letter_set::LetterSet;
use super::lookahead::lookahead;
use super::partial::{Candidate, Partial};
use super::progress::{Phase, Progress};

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
    let Some(fork) = lookahead(start).map(Fork::new) else { return 0 };
    progress.set(Phase::Counting, 0, fork.firsts.len());
    // The first branches are by far the longest, so each thread takes the next as it comes free.
    let branches = fork.firsts.iter().par_bridge().map(|word| down(&fork, word));
    branches.inspect(|_| progress.advance()).sum()
}

fn completions<L: LetterSet>(partial: Partial<L>) -> u128 {
    if let Some(narrow) = partial.narrowed(&mut Vec::new()) {
        return completions(narrow);
    }
    match partial.missing {
        0 => 1,
        1 => partial.words.iter().map(|word| u128::from(word.copies)).sum(),
        _ => lookahead(partial).map_or(0, |mut ahead| {
            endgame::count(&mut ahead).unwrap_or_else(|| {
                let fork = Fork::new(ahead);
                fork.firsts.iter().map(|word| down(&fork, word)).sum()
            })
        }),
    }
}

fn down<L: LetterSet>(fork: &Fork<L>, word: &Candidate<L>) -> u128 {
    u128::from(word.copies) * fork.branch(word).map_or(0, completions)
}
