//! A set in the making, and the words that can still join it.
//!
//! A single letter of a chosen word is *open* until a second word brings it. A letter that no
//! chosen word has is *new*.

use std::cmp::Reverse;

use super::alphabet::Shapes;
use super::letter_set::LetterSet;
use super::weights::LetterWeight;

/// A word's place in the list.
pub type Index = u32;

#[derive(Clone, Copy)]
pub struct Candidate<L> {
    pub letters: L,
    /// Its new letters other than the doubled one: one for each other word still to come.
    pub fresh: L,
    /// Of its new letters, with the doubled one counted twice.
    pub weight: LetterWeight,
    pub index: Index,
    /// How many words of the list it stands for.
    pub copies: u32,
}

impl<L: LetterSet> Candidate<L> {
    /// Lightest first, with no ties.
    pub fn key(&self) -> u64 {
        u64::from(self.weight) << 32 | u64::from(self.index)
    }

    /// Whether the two share just one letter, and that one is fresh in both.
    pub fn goes_with(&self, other: &Self) -> bool {
        ((self.letters & other.letters).rest() == L::EMPTY) & (self.fresh & other.fresh != L::EMPTY)
    }
}

#[derive(Clone)]
pub struct Partial<'a, L> {
    /// Of each letter. Letters are numbered heaviest first.
    pub weights: &'a [LetterWeight],
    /// The words that go with every word chosen so far.
    pub words: Vec<Candidate<L>>,
    /// For each chosen word, its open letters: one for each word still to come.
    pub open: Vec<L>,
    pub missing: usize,
}

impl<'a, L: LetterSet> Partial<'a, L> {
    /// The empty set. It puts `weights` in the order of its own numbers for the letters.
    pub fn new(shapes: &Shapes, weights: &'a mut [LetterWeight]) -> Self {
        let mut by_weight: Vec<_> = (0..shapes.letters).collect();
        by_weight.sort_by_key(|&id| Reverse(weights[id]));
        let mut bits = vec![L::EMPTY; shapes.letters];
        by_weight.iter().enumerate().for_each(|(letter, &id)| bits[id] = L::only(letter));
        let words = shapes.iter().zip(0..).map(|(shape, index)| {
            let mut word =
                Candidate { letters: L::EMPTY, fresh: L::EMPTY, weight: 0, index, copies: 1 };
            for id in shape.iter().copied().map(usize::from) {
                word.letters = word.letters | bits[id];
                word.fresh = word.fresh ^ bits[id];
                word.weight += weights[id];
            }
            word
        });
        let words = words.collect();
        weights.sort_by_key(|&weight| Reverse(weight));
        Self { weights, words, open: Vec::new(), missing: shapes.rows }
    }

    pub fn with_only(&self, words: &[Candidate<L>]) -> Self {
        Self { words: words.to_vec(), open: self.open.clone(), ..*self }
    }

    /// Adds `word` to the set. Of `others` it keeps, in order, those that go with it.
    pub fn choose<'w>(
        &self,
        word: &Candidate<L>,
        others: impl IntoIterator<Item = &'w [Candidate<L>], IntoIter: Clone>,
    ) -> Self
    where
        L: 'w,
    {
        let others = others.into_iter();
        let mut words = Vec::with_capacity(others.clone().map(<[_]>::len).sum::<usize>() / 3);
        // Wide sets are slow to compare, and most words fail for want of one of these.
        let fresh: Vec<_> = if L::IS_WIDE { word.fresh.letters().collect() } else { Vec::new() };
        let passes = |other: &Candidate<L>| {
            (!L::IS_WIDE || fresh.iter().any(|&letter| other.fresh.has(letter)))
                && word.goes_with(other)
        };
        // Most of the search's time is spent here, so the test has no branch to mispredict.
        for block in others.flat_map(|others| others.chunks(64)) {
            let passed = block.iter().rfold(0, |bits, other| 2 * bits + u64::from(passes(other)));
            words.extend(passed.letters().map(|at| {
                let other = block[at];
                let shared = block[at].fresh & word.fresh;
                let weight = other.weight - self.weights[shared.first()];
                Candidate { fresh: other.fresh ^ shared, weight, ..other }
            }));
        }
        let open = self.open.iter().map(|open| open.without(word.letters)).chain([word.fresh]);
        Self { weights: self.weights, words, open: open.collect(), missing: self.missing - 1 }
    }

    pub fn choose_first(&self) -> Self {
        self.choose(&self.words[0], [&self.words[1..]])
    }

    /// Adds the word at this place, to be followed only by words before it.
    pub fn choose_last(&self, at: usize) -> Self {
        self.choose(&self.words[at], [&self.words[..at]])
    }

    /// The same in a single block of bits, if it is wide and its letters have become few enough.
    pub fn narrowed<'w>(&self, weights: &'w mut Vec<LetterWeight>) -> Option<Partial<'w, u64>> {
        if !L::IS_WIDE {
            return None;
        }
        let held = self.words.iter().fold(self.all_open(), |held, word| held | word.letters);
        let held: Vec<_> = held.letters().take(u64::CAPACITY + 1).collect();
        if held.len() > u64::CAPACITY {
            return None;
        }
        weights.extend(held.iter().map(|&letter| self.weights[letter]));
        let narrow = |set: &L| held.iter().rfold(0, |bits, &at| 2 * bits + u64::from(set.has(at)));
        let words = self.words.iter().map(|word| {
            let letters = narrow(&word.letters);
            let fresh = narrow(&word.fresh);
            Candidate {
                letters,
                fresh,
                weight: word.weight,
                index: word.index,
                copies: word.copies,
            }
        });
        let open = self.open.iter().map(narrow).collect();
        Some(Partial { weights, words: words.collect(), open, missing: self.missing })
    }

    pub fn all_open(&self) -> L {
        self.open.iter().fold(L::EMPTY, |all, &open| all | open)
    }

    /// The most that the missing words can weigh, or `None` if they lack the letters.
    pub fn budget(&self) -> Option<LetterWeight> {
        let held = self.words.iter().fold(L::EMPTY, |held, word| held | word.letters);
        let mut new = held.without(self.all_open()).letters();
        let needed = self.missing * (self.missing + 1) / 2;
        (0..needed).map(|_| Some(2 * self.weights[new.next()?])).sum()
    }

    /// Whether `word` can be the lightest of the missing words.
    pub fn is_light(&self, word: &Candidate<L>, budget: LetterWeight) -> bool {
        word.weight * self.missing as LetterWeight <= budget
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::words::letter_set::Wide;

    #[test]
    fn only_what_fits_one_block_is_narrowed() {
        let narrowed = |letters: usize| {
            let set =
                (0..letters).map(|at| Wide::<4>::only(3 * at)).fold(Wide::EMPTY, |a, b| a | b);
            let wide =
                Partial { weights: &[0; 256], words: Vec::new(), open: vec![set], missing: 1 };
            wide.narrowed(&mut Vec::new()).map(|narrow| narrow.all_open())
        };
        assert_eq!([2, 64, 65].map(narrowed), [Some(0b11), Some(u64::MAX), None]);
    }
}
