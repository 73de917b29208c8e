//! The best sets: familiar ones first, and unlike each other.
//!
//! Sets are ordered by their rarest word, then their next rarest, and so on. Going down that order
//! we take each set that shares no word with those taken. If that leaves too few we go down it
//! again allowing one shared word, then two, and only last of all sets with just one word swapped.
//! Whatever is taken comes out in the order above.

use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::OnceLock;

use rayon::prelude::*;

use super::Progress;
use super::pool::{Partial, Pool};

/// Past this many, sets are taken in plain order and so need not be remembered.
const MOST_VARIED: u64 = 100;

/// Indexes into the pool, rarest word first, so that sets compare in the order above.
type Set = Vec<usize>;
type Visit<'a> = dyn FnMut(&[usize]) -> ControlFlow<()> + 'a;

pub fn best(pool: &Pool, start: &Partial, limit: u64, progress: &Progress, emit: &mut Visit) {
    if start.missing == 0 {
        let _ = emit(&[]);
        return;
    }
    progress.start(pool.len());
    let ranking = Ranking { pool, start, progress, leads: vec![OnceLock::new(); pool.len()] };
    let varied = ranking.varied(limit.min(MOST_VARIED) as usize);

    let mut spare = limit - varied.len() as u64;
    if spare == 0 {
        let _ = varied.iter().try_for_each(|set| emit(set));
        return;
    }
    let mut varied = varied.iter().peekable();
    let mut fill = |set: &[usize]| {
        if varied.next_if(|next| *next == set).is_none() {
            spare -= 1;
        }
        emit(set)?;
        if spare == 0 {
            varied.try_for_each(|set| emit(set))?;
            return Break(());
        }
        Continue(())
    };
    let _ = (0..pool.len()).try_for_each(|leader| ranking.led_by(leader, &[], 0, &mut fill));
}

struct Ranking<'a> {
    pool: &'a Pool,
    start: &'a Partial,
    progress: &'a Progress,
    /// Whether each word is the rarest of any set, once that is known.
    leads: Vec<OnceLock<bool>>,
}

impl Ranking<'_> {
    fn varied(&self, wanted: usize) -> Vec<Set> {
        let mut taken = Vec::new();
        for shared in 0..self.start.missing {
            let mut leaders = 0..self.pool.len();
            while taken.len() < wanted {
                let first_led_by = |leader| {
                    let mut first = None;
                    let _ = self.led_by(leader, &taken, shared, &mut |set| {
                        first = Some(set.to_vec());
                        Break(())
                    });
                    first
                };
                let found = leaders
                    .clone()
                    .into_par_iter()
                    .by_uniform_blocks(64)
                    .find_map_first(first_led_by);
                let Some(set) = found else { break };
                leaders.start = set[0];
                taken.push(set);
            }
        }
        taken.sort();
        taken
    }

    /// In order, the sets whose rarest word is `leader` and that have at most `shared` words in
    /// common with each one `taken`.
    fn led_by(
        &self,
        leader: usize,
        taken: &[Set],
        shared: usize,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        let leads = self.leads[leader].get_or_init(|| {
            self.progress.step();
            self.pool.completions::<true>(&self.then_commoner(self.start, leader)) > 0
        });
        if !leads || shared == 0 && taken.iter().any(|set| set.contains(&leader)) {
            return Continue(());
        }
        self.extend(&mut vec![leader], self.then_commoner(self.start, leader), taken, shared, visit)
    }

    fn extend(
        &self,
        set: &mut Set,
        mut partial: Partial,
        taken: &[Set],
        shared: usize,
        visit: &mut Visit,
    ) -> ControlFlow<()> {
        if partial.missing == 0 {
            return visit(set);
        }
        for other in taken {
            if other.iter().filter(|word| set.contains(word)).count() == shared {
                other.iter().for_each(|&word| partial.alive.remove(word));
            }
        }
        // Taking words in order is slow, so the fast search first says whether it is worth it.
        if self.pool.completions::<true>(&partial) == 0 {
            return Continue(());
        }
        for word in partial.alive.iter() {
            set.push(word);
            self.extend(set, self.then_commoner(&partial, word), taken, shared, visit)?;
            set.pop();
        }
        Continue(())
    }

    fn then_commoner(&self, partial: &Partial, word: usize) -> Partial {
        let mut next = self.pool.choose(partial, word);
        next.alive.keep_below(word);
        next
    }
}
