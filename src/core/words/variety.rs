//! How unlike the sets already taken a new one must be.

use super::partial::{Index, Partial};

/// A set's words, rarest first, so that sets compare by their rarest word, then their next.
pub type Set = Vec<Index>;

#[derive(Clone, Copy)]
pub struct Variety<'a> {
    pub taken: &'a [Set],
    /// The most words that a set may have in common with each one taken.
    pub shared: usize,
}

impl Variety<'_> {
    pub const ANY: Self = Self { taken: &[], shared: 0 };

    pub fn allows(self, words: &[Index]) -> bool {
        self.taken.iter().all(|set| in_common(set, words) <= self.shared)
    }

    /// Drops the words that would be one too many in common. It is called as each word is chosen.
    pub fn thin<L>(self, partial: &mut Partial<L>, chosen: &[Index]) {
        let is_news = |set: &Set| match chosen {
            [_, .., last] => set.contains(last),
            _ => true,
        };
        let full = |set: &&Set| is_news(set) && in_common(set, chosen) == self.shared;
        let mut barred: Vec<_> = self.taken.iter().filter(full).flatten().collect();
        if !barred.is_empty() {
            barred.sort_unstable();
            partial.words.retain(|word| barred.binary_search(&&word.index).is_err());
        }
    }
}

fn in_common(set: &Set, words: &[Index]) -> usize {
    words.iter().filter(|word| set.contains(word)).count()
}
