//! Making the sets that finish a partial one.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use rayon::prelude::*;

use super::endgame;
use super::fork::Fork;
use super::letter_set::LetterSet;
use super::lookahead::lookahead;
use super::partial::{Candidate, Index, Partial};
use super::variety::{Set, Variety};

/// With fewer candidates, waking other threads takes longer than the work.
const SHARED_FROM: usize = 300;

pub type Visit<'a> = dyn FnMut(Set) -> ControlFlow<()> + 'a;

/// The sets in the order that finds them soonest. `chosen` are the words that `partial` has.
pub fn quickly<L: LetterSet>(
    mut partial: Partial<L>,
    chosen: &[Index],
    variety: Variety,
    visit: &mut Visit,
) -> ControlFlow<()> {
    if let Some(narrow) = partial.narrowed(&mut Vec::new()) {
        return quickly(narrow, chosen, variety, visit);
    }
    variety.thin(&mut partial, chosen);
    match partial.missing {
        0 => visit(set(chosen.to_vec())),
        1 => partial.words.iter().try_for_each(|word| visit(set([chosen, &[word.index]].concat()))),
        _ => {
            let Some(mut ahead) = lookahead(partial) else { return Continue(()) };
            if endgame::count(&mut ahead) == Some(0) {
                return Continue(());
            }
            let fork = Fork::new(ahead);
            fork.firsts.iter().try_for_each(|word| down(&fork, word, chosen, variety, visit))
        }
    }
}

/// The sets in rising order. The words of `partial` must be so too, and before all those `chosen`.
/// It holds no more than `most` sets at a time.
pub fn in_order<L: LetterSet>(
    mut partial: Partial<L>,
    chosen: &[Index],
    variety: Variety,
    most: usize,
    visit: &mut Visit,
) -> ControlFlow<()> {
    if partial.missing < 2 {
        return quickly(partial, chosen, variety, visit);
    }
    variety.thin(&mut partial, chosen);
    // Taking words in order is slow, so it only parts the sets into lots that can be sorted.
    let mut sets = Vec::new();
    let outcome = quickly(partial.clone(), chosen, variety, &mut |set| {
        sets.push(set);
        if sets.len() < most { Continue(()) } else { Break(()) }
    });
    if outcome.is_continue() {
        sets.sort_unstable();
        return sets.into_iter().try_for_each(visit);
    }
    partial.words.iter().enumerate().try_for_each(|(at, word)| {
        in_order(partial.choose_last(at), &[chosen, &[word.index]].concat(), variety, most, visit)
    })
}

/// All the sets, sorted, unless there are more than `most`. After each branch `report` hears how
/// many are finished, and how many there are. At least one word must be missing.
pub fn all<L: LetterSet>(
    partial: Partial<L>,
    chosen: &[Index],
    most: usize,
    report: impl Fn(usize, usize) + Sync,
) -> Option<Vec<Set>> {
    let Some(fork) = lookahead(partial).map(Fork::new) else { return Some(Vec::new()) };
    let [found, finished] = [0, 0].map(AtomicUsize::new);
    let sets_down = |word| {
        let mut sets = Vec::new();
        let outcome = down(&fork, word, chosen, Variety::ANY, &mut |set| {
            sets.push(set);
            if found.fetch_add(1, Relaxed) < most { Continue(()) } else { Break(()) }
        });
        report(finished.fetch_add(1, Relaxed) + 1, fork.firsts.len());
        outcome.is_continue().then_some(sets)
    };
    let branches: Option<Vec<_>> = if fork.partial.words.len() < SHARED_FROM {
        fork.firsts.iter().map(sets_down).collect()
    } else {
        fork.firsts.iter().par_bridge().map(sets_down).collect()
    };
    let mut sets: Vec<_> = branches?.into_iter().flatten().collect();
    sets.sort_unstable();
    Some(sets)
}

fn down<L: LetterSet>(
    fork: &Fork<L>,
    word: &Candidate<L>,
    chosen: &[Index],
    variety: Variety,
    visit: &mut Visit,
) -> ControlFlow<()> {
    let Some(partial) = fork.branch(word) else { return Continue(()) };
    quickly(partial, &[chosen, &[word.index]].concat(), variety, visit)
}

fn set(mut words: Vec<Index>) -> Set {
    words.sort_unstable_by(|one, other| other.cmp(one));
    words
}
