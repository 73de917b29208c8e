//! Ruling out the words that are too heavy.
//!
//! Each open letter of a chosen word takes a different one of the missing words. So the lightest
//! holders of those letters must fit the budget together, and what they leave over is all that
//! any other holder may weigh more.

use super::letter_set::LetterSet;
use super::partial::Partial;
use super::weights::Weight;

pub struct Pruned<'a, L> {
    pub partial: Partial<'a, L>,
    pub budget: Weight,
    /// The open letter that the fewest candidates hold, once a word has been chosen.
    pub scarcest: Option<usize>,
}

/// The candidates that hold one open letter.
#[derive(Clone, Copy)]
struct Holders {
    count: u32,
    lightest: Weight,
    /// The most that one of them may weigh.
    limit: Weight,
}

/// `None` when the set is seen to have no way on. At least one word must be missing.
pub fn prune<L: LetterSet>(mut partial: Partial<L>) -> Option<Pruned<L>> {
    let open = partial.all_open();
    let none = Holders { count: 0, lightest: Weight::MAX, limit: 0 };
    let mut holders = vec![none; partial.weights.len()];
    // Dropping words raises the lightest, so it is done again for as long as it drops many.
    loop {
        let budget = partial.budget()?;
        for word in &partial.words {
            for letter in (word.letters & open).letters() {
                let holders = &mut holders[letter];
                holders.count += 1;
                holders.lightest = holders.lightest.min(word.weight);
            }
        }
        for own in &partial.open {
            let pay = |left: Weight, letter: usize| left.checked_sub(holders[letter].lightest);
            let slack = own.letters().try_fold(budget, pay)?;
            own.letters().for_each(|at| holders[at].limit = holders[at].lightest + slack);
        }
        // Not `retain`, whose branch would be mispredicted half the time.
        let (before, mut kept) = (partial.words.len(), 0);
        for at in 0..before {
            let word = partial.words[at];
            let limits = (word.letters & open).letters().map(|letter| holders[letter].limit);
            partial.words[kept] = word;
            kept += usize::from(word.weight <= limits.fold(Weight::MAX, Weight::min));
        }
        partial.words.truncate(kept);
        if 10 * kept >= 9 * before {
            let scarcest = open.letters().min_by_key(|&letter| holders[letter].count);
            return Some(Pruned { partial, budget, scarcest });
        }
        holders.fill(none);
    }
}
