//! Candidate words as bit sets, so that one step rules out 64 words at a time.
//!
//! A single letter of a chosen word is *open* until a second word brings it, and exactly one of
//! the words still to come must do that. So the search takes the open letter that the fewest
//! candidates hold, tries each of those, and turns back as soon as an open letter has none.

use super::endgame::{self, Masks};

pub type LetterId = u16;

/// A set of a pool's words.
#[derive(Clone)]
pub struct Bits(Vec<u64>);

impl Bits {
    pub fn contains(&self, word: usize) -> bool {
        self.0[word / 64] >> (word % 64) & 1 == 1
    }

    pub fn remove(&mut self, word: usize) {
        self.0[word / 64] &= !(1 << (word % 64));
    }

    pub fn keep_below(&mut self, word: usize) {
        self.0[word / 64] &= (1 << (word % 64)) - 1;
        self.0[word / 64 + 1..].fill(0);
    }

    fn len(&self) -> usize {
        self.0.iter().map(|bits| bits.count_ones() as usize).sum()
    }

    pub fn iter(&self) -> impl Iterator<Item = usize> {
        ones(self.0.iter().copied())
    }
}

fn ones(blocks: impl Iterator<Item = u64>) -> impl Iterator<Item = usize> {
    blocks.enumerate().flat_map(|(block, mut bits)| {
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(block * 64 + bit as usize)
        })
    })
}

/// A set in the making.
#[derive(Clone)]
pub struct Partial {
    /// The words that go with every word chosen so far.
    pub alive: Bits,
    open: Vec<LetterId>,
    pub missing: usize,
}

pub struct Pool {
    rows: usize,
    letters: usize,
    /// `rows` letters for each word: the doubled one, then the single ones.
    shapes: Vec<LetterId>,
    /// How many words of the list each word stands for.
    weights: Vec<u32>,
    blocks: usize,
    /// For each letter, the words that hold it, and those that hold it twice.
    holding: Vec<u64>,
    doubling: Vec<u64>,
}

impl Pool {
    pub fn new(rows: usize, letters: usize, shapes: Vec<LetterId>) -> Self {
        let weights = vec![1; shapes.len() / rows];
        Self::weighted(rows, letters, shapes, weights)
    }

    fn weighted(rows: usize, letters: usize, shapes: Vec<LetterId>, weights: Vec<u32>) -> Self {
        let blocks = weights.len().div_ceil(64);
        let [mut holding, mut doubling] = [(); 2].map(|()| vec![0; letters * blocks]);
        for (word, shape) in shapes.chunks_exact(rows).enumerate() {
            let (block, bit) = (word / 64, 1 << (word % 64));
            doubling[usize::from(shape[0]) * blocks + block] |= bit;
            shape.iter().for_each(|&letter| holding[usize::from(letter) * blocks + block] |= bit);
        }
        Self { rows, letters, shapes, weights, blocks, holding, doubling }
    }

    pub fn len(&self) -> usize {
        self.weights.len()
    }

    pub fn shape(&self, word: usize) -> &[LetterId] {
        &self.shapes[word * self.rows..][..self.rows]
    }

    pub fn weight(&self, word: usize) -> u128 {
        self.weights[word].into()
    }

    /// For each letter, how many words hold it.
    pub fn letter_counts(&self) -> Vec<usize> {
        let mut counts = vec![0; self.letters];
        self.shapes.iter().for_each(|&letter| counts[usize::from(letter)] += 1);
        counts
    }

    pub fn start(&self) -> Partial {
        let block = |block: usize| u64::MAX >> (64 * (block + 1)).saturating_sub(self.len());
        Partial {
            alive: Bits((0..self.blocks).map(block).collect()),
            open: Vec::new(),
            missing: self.rows,
        }
    }

    /// A pool of these words, each standing for some number, and `partial` with all of them alive.
    pub fn select(
        &self,
        partial: &Partial,
        words: impl Iterator<Item = (usize, u32)>,
    ) -> (Self, Partial) {
        let most = partial.alive.len();
        let (mut shapes, mut weights) =
            (Vec::with_capacity(most * self.rows), Vec::with_capacity(most));
        for (word, weight) in words {
            shapes.extend_from_slice(self.shape(word));
            weights.push(weight);
        }
        let pool = Self::weighted(self.rows, self.letters, shapes, weights);
        let partial = Partial { alive: pool.start().alive, open: partial.open.clone(), ..*partial };
        (pool, partial)
    }

    /// The living words alone, in the same order, so that later steps have fewer blocks to scan.
    pub fn compact(&self, partial: &Partial) -> (Self, Partial) {
        self.select(partial, partial.alive.iter().map(|word| (word, self.weights[word])))
    }

    pub fn choose(&self, partial: &Partial, word: usize) -> Partial {
        let mut next = partial.clone();
        self.choose_into(&mut next, partial, word);
        next
    }

    fn choose_into(&self, next: &mut Partial, partial: &Partial, word: usize) {
        let shape = self.shape(word);
        next.missing = partial.missing - 1;
        next.open.clear();
        next.open.extend(partial.open.iter().filter(|letter| !shape.contains(letter)));
        let still_open = next.open.len();
        next.open.extend(shape[1..].iter().filter(|letter| !partial.open.contains(letter)));
        let opened = &next.open[still_open..];

        for (block, (alive, before)) in next.alive.0.iter_mut().zip(&partial.alive.0).enumerate() {
            let at = |letter: LetterId| usize::from(letter) * self.blocks + block;
            let (mut shares, mut barred) = (0, 0);
            for &letter in shape {
                barred |= shares & self.holding[at(letter)];
                shares |= self.holding[at(letter)];
            }
            let fresh = opened.iter().fold(0, |fresh, &letter| {
                fresh | self.holding[at(letter)] & !self.doubling[at(letter)]
            });
            *alive = before & fresh & !barred;
        }
    }

    /// The number of ways to finish `partial`, or with `ANY` just whether there is one.
    pub fn completions<const ANY: bool>(&self, partial: &Partial) -> u128 {
        if partial.missing <= 3 {
            return self.descend::<ANY>(partial);
        }
        let (pool, partial) = self.compact(partial);
        pool.descend::<ANY>(&partial)
    }

    fn descend<const ANY: bool>(&self, partial: &Partial) -> u128 {
        match partial.missing {
            0 => return 1,
            1 => return partial.alive.iter().map(|word| self.weight(word)).sum(),
            _ => {}
        }
        let Some(letter) = self.scarcest(partial) else { return 0 };
        if partial.missing == 3 && self.letters <= endgame::MOST_LETTERS && !ANY {
            return self.last_three(partial, letter);
        }
        let mut next = partial.clone();
        let mut found = 0;
        for word in ones(self.holders(partial, letter)) {
            self.choose_into(&mut next, partial, word);
            found += self.weight(word) * self.descend::<ANY>(&next);
            if ANY && found > 0 {
                break;
            }
        }
        found
    }

    /// `None` when some open letter has no word left to close it.
    fn scarcest(&self, partial: &Partial) -> Option<LetterId> {
        let mut scarcest = (u32::MAX, 0);
        for &letter in &partial.open {
            let holders: u32 = self.holders(partial, letter).map(u64::count_ones).sum();
            if holders == 0 {
                return None;
            }
            scarcest = scarcest.min((holders, letter));
        }
        Some(scarcest.1)
    }

    fn last_three(&self, partial: &Partial, letter: LetterId) -> u128 {
        let mask =
            |letters: &[LetterId]| letters.iter().fold(0u64, |mask, letter| mask | 1 << letter);
        let open = mask(&partial.open);
        let masks = |word| {
            let (doubled, singles) = (1 << self.shape(word)[0], mask(&self.shape(word)[1..]));
            Masks {
                fresh: singles & !open,
                own: singles & open | doubled,
                weight: self.weights[word],
            }
        };
        let mut words = Vec::with_capacity(partial.alive.len());
        ones(self.holders(partial, letter)).for_each(|word| words.push(masks(word)));
        let firsts = words.len();
        let others = self
            .holders(partial, letter)
            .zip(&partial.alive.0)
            .map(|(holds, alive)| alive & !holds);
        ones(others).for_each(|word| words.push(masks(word)));
        endgame::count(&words[..firsts], &words[firsts..])
    }

    /// The living words that hold `letter`, block by block.
    fn holders(&self, partial: &Partial, letter: LetterId) -> impl Iterator<Item = u64> {
        let row = &self.holding[usize::from(letter) * self.blocks..][..self.blocks];
        row.iter().zip(&partial.alive.0).map(|(holds, alive)| holds & alive)
    }
}
