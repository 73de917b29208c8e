//! One step of the search: the fewest words of which every set must have one, and where each leads.
//!
//! Each open letter of a chosen word takes a different one of the missing words. So the lightest
//! holders of those letters must fit the budget together, and what they leave over is all that
//! any other holder may weigh more.

use super::letter_set::LetterSet;
use super::lookahead::Lookahead;
use super::partial::{Candidate, Partial};
use super::weights::LetterWeight;

/// The holders of one open letter, lightest first.
struct WordGroup<L> {
    letter: usize,
    words: Vec<Candidate<L>>,
}

pub struct Fork<'a, L> {
    /// With its words lightest first.
    pub partial: Partial<'a, L>,
    budget: LetterWeight,
    /// For the open letters of one chosen word, so that a set has one word from each. Smallest
    /// first.
    groups: Vec<WordGroup<L>>,
    /// The word that begins each branch.
    pub firsts: Vec<Candidate<L>>,
    /// Whether those stand for the lightest missing word. If not, they are the smallest group.
    are_lightest: bool,
}

impl<'a, L: LetterSet> Fork<'a, L> {
    pub fn new(Lookahead { mut partial, budget, scarcest }: Lookahead<'a, L>) -> Self {
        partial.words.sort_unstable_by_key(Candidate::key);
        let words = &partial.words;
        let group = |letter| {
            let holders = words.iter().filter(|word| word.letters.has(letter));
            WordGroup { letter, words: holders.copied().collect() }
        };
        let own = partial.open.iter().find(|own| scarcest.is_some_and(|letter| own.has(letter)));
        let mut groups: Vec<_> = own.into_iter().flat_map(|own| own.letters()).map(group).collect();
        groups.sort_by_key(|group| group.words.len());
        let light = &words[..words.partition_point(|word| partial.is_light(word, budget))];
        let smallest = groups.first().filter(|group| group.words.len() <= light.len());
        let firsts = smallest.map_or(light, |group| &group.words).to_vec();
        let are_lightest = smallest.is_none();
        Self { partial, budget, groups, firsts, are_lightest }
    }

    /// The set with `word`, one of the firsts, unless it has no way on. No set lies down two
    /// branches.
    pub fn branch(&self, word: &Candidate<L>) -> Option<Partial<'a, L>> {
        let after = |group: &[Candidate<L>]| match self.are_lightest {
            true => group.partition_point(|other| other.key() <= word.key()),
            false => 0,
        };
        let mut slack = self.budget.checked_sub(word.weight)?;
        if self.groups.is_empty() {
            let others = &self.partial.words[after(&self.partial.words)..];
            let rest = word.weight * (self.partial.missing as LetterWeight - 2);
            return Some(self.partial.choose(word, [within(others, slack - rest)]));
        }
        // The lightest word that goes with it in each other group must be paid for in any case.
        let mut others = Vec::with_capacity(self.groups.len());
        for group in self.groups.iter().filter(|group| !word.letters.has(group.letter)) {
            let group = within(&group.words[after(&group.words)..], slack);
            let lightest = group.iter().position(|other| word.goes_with(other))?;
            slack -= group[lightest].weight;
            others.push(&group[lightest..]);
        }
        let others = others.into_iter().map(|group| within(group, group[0].weight + slack));
        Some(self.partial.choose(word, others))
    }
}

fn within<L>(sorted: &[Candidate<L>], heaviest: LetterWeight) -> &[Candidate<L>] {
    &sorted[..sorted.partition_point(|word| word.weight <= heaviest)]
}
