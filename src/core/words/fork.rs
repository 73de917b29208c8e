//! One step of the search: rule out what the budget forbids, then find the fewest words of which
//! every set must have one.
//!
//! Each open letter of a chosen word takes a different one of the missing words. So the lightest
//! holders of those letters must fit the budget together, and what they leave over is all that
//! any other holder may weigh more.

use super::letter_set::LetterSet;
use super::partial::{Candidate, Partial};
use super::weights::Weight;

/// With this many words missing there are enough candidates, and branches, to repay a sort.
const SORTED_FROM: usize = 4;

/// The candidates that hold one open letter.
#[derive(Clone, Copy)]
struct Holders {
    count: u32,
    lightest: Weight,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Firsts {
    /// The holders of the scarcest open letter. A set has exactly one of them.
    Holders,
    /// The words within an even share of the budget, lightest first. A set has at least one.
    Lightest,
}

pub struct Fork<'a, L> {
    /// Its words begin with one for each branch.
    pub partial: Partial<'a, L>,
    pub branches: usize,
    pub firsts: Firsts,
    budget: Weight,
    holders: Vec<Holders>,
}

impl<'a, L: LetterSet> Fork<'a, L> {
    /// `None` when the set is seen to have no way on. At least one word must be missing.
    pub fn new(mut partial: Partial<'a, L>) -> Option<Self> {
        let (budget, holders) = prune(&mut partial)?;
        let scarcest = partial.all_open().letters().min_by_key(|&letter| holders[letter].count);
        let light = |word: &&Candidate<L>| partial.is_light(word, budget);
        // The endgame is quicker than any other way through the last three.
        let light = (partial.missing > 3).then(|| partial.words.iter().filter(light).count());
        let (firsts, branches) = match scarcest.map(|letter| (letter, holders[letter].count)) {
            Some((letter, count)) if light.is_none_or(|light| count as usize <= light) => {
                let mut moved = 0;
                for at in 0..partial.words.len() {
                    let holds = partial.words[at].letters & L::only(letter) != L::EMPTY;
                    partial.words.swap(moved, at);
                    moved += usize::from(holds);
                }
                if partial.missing >= SORTED_FROM {
                    sort(&mut partial.words[..moved]);
                    sort(&mut partial.words[moved..]);
                }
                (Firsts::Holders, moved)
            }
            _ => {
                sort(&mut partial.words);
                let light = partial.words.partition_point(|word| partial.is_light(word, budget));
                (Firsts::Lightest, light)
            }
        };
        Some(Self { partial, branches, firsts, budget, holders })
    }

    /// The word that begins a branch, and the set with it. No set lies down two branches.
    pub fn branch(&self, at: usize) -> (&Candidate<L>, Partial<'a, L>) {
        let Partial { words, open, missing, .. } = &self.partial;
        let word = &words[at];
        let (mut others, floor) = match self.firsts {
            Firsts::Holders => (&words[self.branches..], 0),
            Firsts::Lightest => (&words[at + 1..], word.weight),
        };
        // No word may weigh more than is left when all the rest are as light as can be.
        let needed_by = |open: &L| {
            let least = open.without(word.letters).letters();
            let least = least.map(|letter| self.holders[letter].lightest.max(floor));
            let (sum, most) = least.fold((0, 0), |(sum, most), one| (sum + one, one.max(most)));
            sum - most
        };
        let needed = open.iter().map(needed_by).max();
        let needed = needed.unwrap_or(floor * missing.saturating_sub(2) as Weight);
        let heaviest = self.budget.saturating_sub(word.weight + needed);
        if *missing >= SORTED_FROM {
            others = &others[..others.partition_point(|other| other.weight <= heaviest)];
        }
        (word, self.partial.choose(word, others, heaviest))
    }
}

fn sort<L>(words: &mut [Candidate<L>]) {
    words.sort_unstable_by_key(|word| u64::from(word.weight) << 32 | u64::from(word.index));
}

/// Drops the words that are too heavy, for as long as that drops many. Gives the budget, and the
/// holders of each letter that are left.
fn prune<L: LetterSet>(partial: &mut Partial<L>) -> Option<(Weight, Vec<Holders>)> {
    let open = partial.all_open();
    loop {
        let budget = partial.budget()?;
        let mut holders = vec![Holders { count: 0, lightest: Weight::MAX }; partial.weights.len()];
        for word in &partial.words {
            for letter in (word.letters & open).letters() {
                let Holders { count, lightest } = holders[letter];
                holders[letter] = Holders { count: count + 1, lightest: lightest.min(word.weight) };
            }
        }
        let mut heaviest = vec![0; holders.len()];
        for own in &partial.open {
            let pay = |left: Weight, letter: usize| left.checked_sub(holders[letter].lightest);
            let slack = own.letters().try_fold(budget, pay)?;
            own.letters().for_each(|letter| heaviest[letter] = holders[letter].lightest + slack);
        }
        let (before, mut kept) = (partial.words.len(), 0);
        for at in 0..before {
            let word = partial.words[at];
            let limits = (word.letters & open).letters().map(|letter| heaviest[letter]);
            partial.words[kept] = word;
            kept += usize::from(word.weight <= limits.fold(Weight::MAX, Weight::min));
        }
        partial.words.truncate(kept);
        if 10 * kept >= 9 * before {
            return Some((budget, holders));
        }
    }
}
