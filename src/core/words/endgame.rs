//! The last three words of a set, counted without choosing them one by one.
//!
//! Each has two fresh letters, and they form a triangle: pq, pt, qt. So the candidates are filed
//! under their fresh letters, and a first word looks only in the files of its own two.

use super::letter_set::LetterSet;
use super::lookahead::Lookahead;
use super::partial::Candidate;

/// The number of ways to finish a set, if three words are missing and some are chosen.
pub fn count<L: LetterSet>(Lookahead { partial, scarcest, .. }: &mut Lookahead<L>) -> Option<u128> {
    let scarcest = scarcest.filter(|_| partial.missing == 3)?;
    let mut holders = 0;
    for at in 0..partial.words.len() {
        partial.words.swap(holders, at);
        holders += usize::from(partial.words[holders].letters.has(scarcest));
    }
    let (firsts, others) = partial.words.split_at(holders);
    let files = LetterIndex::new(others, partial.weights.len());
    let [mut seconds, mut thirds] = [others.to_vec(), others.to_vec()];
    let sets = firsts.iter().map(|first| {
        let thirds = files.meeting(first, first.fresh.first(), &mut thirds);
        if thirds.is_empty() {
            return 0;
        }
        let seconds = files.meeting(first, first.fresh.rest().first(), &mut seconds);
        let pairs = seconds.iter().map(|second| {
            let closes = |third: &Candidate<L>| {
                (third.fresh == second.fresh) & (third.letters & second.letters == second.fresh)
            };
            let thirds = thirds.iter().map(|third| u32::from(closes(third)) * third.copies);
            u64::from(second.copies) * u64::from(thirds.sum::<u32>())
        });
        u128::from(first.copies) * u128::from(pairs.sum::<u64>())
    });
    Some(sets.sum())
}

struct LetterIndex<L> {
    /// Each word twice, without the letter that it is filed under.
    words: Vec<Candidate<L>>,
    /// Where each letter's file starts, and then where the last one ends.
    starts: Vec<usize>,
}

impl<L: LetterSet> LetterIndex<L> {
    fn new(others: &[Candidate<L>], letters: usize) -> Self {
        let both = |word: &Candidate<L>| [word.fresh.first(), word.fresh.rest().first()];
        let mut starts = vec![0; letters + 1];
        others.iter().flat_map(both).for_each(|letter| starts[letter] += 1);
        (0..letters).for_each(|letter| starts[letter + 1] += starts[letter]);
        let mut words = others.repeat(2);
        for word in others {
            for letter in both(word) {
                starts[letter] -= 1;
                let [letters, fresh] = [word.letters, word.fresh].map(|set| set ^ L::only(letter));
                words[starts[letter]] = Candidate { letters, fresh, ..*word };
            }
        }
        Self { words, starts }
    }

    /// The words that share `letter` with `first`, and no other, gathered in `room`.
    fn meeting<'a>(
        &self,
        first: &Candidate<L>,
        letter: usize,
        room: &'a mut [Candidate<L>],
    ) -> &'a [Candidate<L>] {
        let mut kept = 0;
        for word in &self.words[self.starts[letter]..self.starts[letter + 1]] {
            room[kept] = *word;
            kept += usize::from(word.letters & first.letters == L::EMPTY);
        }
        &room[..kept]
    }
}
