//! Every set, in a fixed order. A set's *leader* is its last word in the list, and what each
//! leader turns out to lead is remembered, since the choice of sets goes through them many times.

use std::cell::{Cell, OnceCell};
use std::cmp::Reverse;
use std::ops::ControlFlow::{self, Continue};
use std::ops::Range;

use super::letter_set::LetterSet;
use super::list::Capitals;
use super::partial::{Candidate, Partial};
use super::progress::{Phase, Progress};
use super::variety::{Set, Variety};
use super::walk::{self, Visit};
use super::weights::LetterWeight;

/// The most sets that are remembered.
#[derive(Clone, Copy, Debug)]
pub struct CacheLimits {
    /// For the whole start of a list, which is far quicker to search at once than by its leaders.
    pub of_start: usize,
    pub of_leader: usize,
    pub to_sort: usize,
}

pub const MEMORY: CacheLimits = CacheLimits { of_start: 20_000, of_leader: 32, to_sort: 300 };

#[derive(Clone, Copy, PartialEq)]
pub enum Order {
    /// By the rarest word, then the next rarest.
    Rising,
    /// Led by the lightest words, and then as they are found.
    Quickest,
}

enum LeaderSets {
    Few(Vec<Set>),
    Many,
}

pub struct Leaders<'a, L> {
    pub order: Order,
    pub start: Partial<'a, L>,
    /// The leaders' places among the words of `start`, in the order that they are taken.
    turns: Vec<usize>,
    /// For each of those words, once it is known.
    led: Vec<OnceCell<LeaderSets>>,
    memory: CacheLimits,
    /// Whether the start of the list has been found to hold too many sets to remember.
    crowded: Cell<bool>,
    progress: &'a Progress,
}

impl<'a, L: LetterSet> Leaders<'a, L> {
    pub fn rising(start: Partial<'a, L>, memory: CacheLimits, progress: &'a Progress) -> Self {
        let turns = (0..start.words.len()).collect();
        let led = start.words.iter().map(|_| OnceCell::new()).collect();
        Self { order: Order::Rising, start, turns, led, memory, crowded: false.into(), progress }
    }

    /// For words with no ranking but their `capitals`. Within each tier the heavy words go first,
    /// so that a set's leader is its lightest, and leaders are taken from the end.
    pub fn quickest(mut self, capitals: &[Capitals]) -> Self {
        let tier = |word: &Candidate<L>| capitals[word.index as usize];
        self.start.words.sort_by_key(|word| (tier(word), Reverse(word.weight)));
        let words = &self.start.words;
        let budget = self.start.budget().unwrap_or(0);
        let mut lightest = LetterWeight::MAX;
        self.turns.retain(|&at| {
            lightest = lightest.min(words[at].weight);
            words[at].weight + lightest * (self.start.missing as LetterWeight - 1) <= budget
        });
        self.turns.sort_by_key(|&at| (tier(&words[at]), Reverse(at)));
        Self { order: Order::Quickest, crowded: true.into(), ..self }
    }

    pub fn len(&self) -> usize {
        self.turns.len()
    }

    /// The sets of one leader that `variety` allows. No turn may come before all earlier ones have.
    pub fn sets(
        &self,
        turn: usize,
        phase: Phase,
        variety: Variety,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        self.progress.set(phase, turn, self.len());
        let at = self.turns[turn];
        let leader = [self.start.words[at].index];
        if self.led[at].get().is_none() && !self.crowded.get() {
            self.crowded.set(self.search_start(at, phase).is_none());
        }
        if !variety.allows(&leader) {
            return Continue(());
        }
        let led = self.led[at].get_or_init(|| match self.start.choose_last(at) {
            Partial { missing: 0, .. } => LeaderSets::Many,
            rest => walk::all(rest, &leader, self.memory.of_leader, |_, _| ())
                .map_or(LeaderSets::Many, LeaderSets::Few),
        });
        if let LeaderSets::Few(sets) = led {
            return sets.iter().filter(|set| variety.allows(set)).cloned().try_for_each(visit);
        }
        let rest = self.start.choose_last(at);
        match self.order {
            Order::Rising => walk::in_order(rest, &leader, variety, self.memory.to_sort, visit),
            Order::Quickest => walk::quickly(rest, &leader, variety, visit),
        }
    }

    /// Learns about half as many leaders again as the `known` ones. The work grows so steeply with
    /// the words that searching those again costs little.
    fn search_start(&self, known: usize, phase: Phase) -> Option<()> {
        let mut end = self.len();
        while 2 * end / 3 > known {
            end = 2 * end / 3;
        }
        let progress = self.progress;
        let total = self.len();
        let report =
            |done, branches| progress.set(phase, partway(known..end, done, branches), total);
        let words = &self.start.words[..end];
        let mut sets = walk::all(self.start.with_only(words), &[], self.memory.of_start, report)?;
        for (word, led) in words.iter().zip(&self.led).skip(known).rev() {
            let own = sets.split_off(sets.partition_point(|set| set[0] < word.index));
            led.get_or_init(|| LeaderSets::Few(own));
        }
        Some(())
    }
}

/// Leaders that are searched at once count as tried in proportion, all but the last.
fn partway(leaders: Range<usize>, done: usize, branches: usize) -> usize {
    leaders.start + (leaders.len() - 1) * done / branches
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::words::tests::effort::with_start;
    use crate::core::words::tests::ranked;

    #[test]
    fn the_meter_moves_through_a_run_of_leaders_and_stops_short_of_its_end() {
        assert_eq!([0, 2, 4].map(|done| partway(100..151, done, 4)), [100, 125, 150]);
    }

    #[test]
    fn leaders_are_learned_in_growing_runs_until_their_sets_are_too_many() {
        let list = ranked(&Vec::from_iter(('B'..='U').map(|c| format!("A{c}{c}"))), 2);
        let known_after_each = |start: Partial<u64>| {
            let progress = Progress::default();
            let leaders = Leaders::rising(start, CacheLimits { of_start: 30, ..MEMORY }, &progress);
            let known = |turn| {
                let _ = leaders.sets(turn, Phase::Listing, Variety::ANY, &mut |_| Continue(()));
                leaders.led.iter().filter(|led| led.get().is_some()).count()
            };
            Vec::from_iter((0..10).map(known))
        };
        assert_eq!(with_start(&list, 2, known_after_each), [1, 2, 3, 5, 5, 8, 8, 8, 9, 10]);
    }

    #[test]
    fn a_word_leads_only_if_it_fits_the_budget_with_the_lightest_before_it() {
        let word = |letters, weight| Candidate { letters, fresh: 0, weight, index: 0, copies: 1 };
        let words = [5, 4, 3].map(|weight| word(0b11_1111u64, weight)).to_vec();
        let start = Partial { weights: &[1; 6], words, open: Vec::new(), missing: 3 };
        let progress = Progress::default();
        let leaders = Leaders::rising(start, MEMORY, &progress).quickest(&[Capitals::None]);
        assert_eq!(leaders.turns, [2, 1]);
    }
}
