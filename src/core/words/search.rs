//! A request and a list, made ready to search.

use std::collections::HashSet;
use std::ops::ControlFlow;

use super::alphabet::{AlphabetError, Shapes};
use super::leaders::{CacheLimits, Leaders, MEMORY};
use super::letter_set::{LetterSet, Wide};
use super::list::{Capitals, Ranking, WordList};
use super::no_set::SearchError;
use super::partial::Partial;
use super::progress::Progress;
use super::request::Request;
use super::variety::Set;
use super::walk::Visit;
use super::weights::{self, LetterWeight};
use super::{count, ranking};
use crate::core::letters::Word;

pub struct WordSearch<'a> {
    request: &'a Request,
    list: &'a WordList,
    /// The included words, and then the list's candidates.
    words: Vec<&'a Word>,
    capitals: Vec<Capitals>,
    shapes: Shapes,
    pub(super) tuning: Tuning,
}

/// What changes the speed of a search, and never which sets there are.
pub(super) struct Tuning {
    pub weights: Vec<LetterWeight>,
    pub memory: CacheLimits,
    /// Sets are scarce when fewer than this percentage of the words are light enough to lead one.
    pub scarce_below: usize,
}

/// Calls a method with the narrowest set of bits that holds the alphabet.
macro_rules! narrowest {
    ($search:ident.$method:ident($($argument:expr),*)) => {
        match $search.shapes.letters {
            letters if letters <= u64::CAPACITY => $search.$method::<u64>($($argument),*),
            letters if letters <= Wide::<4>::CAPACITY => $search.$method::<Wide<4>>($($argument),*),
            _ => $search.$method::<Wide<64>>($($argument),*),
        }
    };
}

impl<'a> WordSearch<'a> {
    pub fn new(request: &'a Request, list: &'a WordList) -> Result<Self, AlphabetError> {
        let rules = request.rules;
        let excluded: HashSet<_> =
            request.excluded.iter().map(|word| word.spelling(rules.accents)).collect();
        let included = request.included.iter().map(|word| (word, Capitals::None));
        let listed = list.words.iter().map(|entry| (&entry.word, entry.capitals));
        let candidates = included.chain(listed).filter_map(|(word, capitals)| {
            let spelling = rules.spelling(word).ok()?;
            (!excluded.contains(&spelling)).then_some((word, capitals, spelling))
        });
        let (words, capitals, spellings): (_, _, Vec<_>) = candidates.collect();
        let shapes = Shapes::new(rules.size.rows(), &spellings)?;
        let tuning = Tuning { weights: weights::tuned(&shapes), memory: MEMORY, scarce_below: 10 };
        Ok(Self { request, list, words, capitals, shapes, tuning })
    }

    /// The number of unordered sets.
    pub fn count(&self, progress: &Progress) -> u128 {
        narrowest!(self.count_with(progress))
    }

    /// Gives `emit` the best `limit` sets, each as soon as it is settled, until it asks to stop.
    pub fn best(
        &self,
        limit: u64,
        progress: &Progress,
        mut emit: impl FnMut(&[&Word]) -> ControlFlow<()>,
    ) {
        let mut emit = |set: Set| {
            let found = set.iter().rev().map(|&index| self.words[index as usize]);
            emit(&self.request.included.iter().chain(found).collect::<Vec<_>>())
        };
        let _ = narrowest!(self.best_with(limit, progress, &mut emit));
    }

    /// For when `best` has given nothing.
    pub fn why_none(&self) -> SearchError {
        let candidates = self.words.len() - self.request.included.len();
        SearchError::new(self.request, self.list, candidates, self.shapes.letters)
    }

    fn count_with<L: LetterSet>(&self, progress: &Progress) -> u128 {
        count::count(self.start::<L>(&mut self.tuning.weights.clone()), progress)
    }

    fn best_with<L: LetterSet>(
        &self,
        limit: u64,
        progress: &Progress,
        emit: &mut Visit,
    ) -> ControlFlow<()> {
        let mut weights = self.tuning.weights.clone();
        let start = self.start::<L>(&mut weights);
        if start.missing == 0 {
            return emit(Set::new());
        }
        let Some(budget) = start.budget() else { return ControlFlow::Continue(()) };
        let light = start.words.iter().filter(|word| start.is_light(word, budget)).count();
        let is_scarce = 100 * light < self.tuning.scarce_below * start.words.len();
        let mut leaders = Leaders::rising(start, self.tuning.memory, progress);
        // The lightest words are odd ones, so they go first only where sets are hard to find.
        if is_scarce && self.list.ranking == Ranking::None {
            leaders = leaders.quickest(&self.capitals);
        }
        ranking::best(&leaders, limit, emit)
    }

    /// The set of the included words.
    fn start<'w, L: LetterSet>(&self, weights: &'w mut [LetterWeight]) -> Partial<'w, L> {
        (0..self.request.included.len())
            .fold(Partial::new(&self.shapes, weights), |partial, _| partial.choose_first())
    }
}
