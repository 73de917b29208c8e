//! The best sets: familiar ones first, and unlike each other.
//!
//! Going down the order of all sets, we take each that shares no word with those taken. If that
//! leaves too few we go down it again allowing one shared word, then two, and so on. Past the first
//! hundred, sets are taken as they come. Each is given out as soon as its place is settled.

use std::cell::LazyCell;
use std::ops::ControlFlow::{self, Break, Continue};

use super::leaders::{Leaders, Order};
use super::letter_set::LetterSet;
use super::progress::Phase;
use super::variety::{Set, Variety};
use super::walk::Visit;

/// Past this many, sets are taken in plain order and so need not be remembered.
const MOST_VARIED: u64 = 100;

pub fn best<L: LetterSet>(leaders: &Leaders<L>, limit: u64, emit: &mut Visit) -> ControlFlow<()> {
    match leaders.order {
        Order::Rising => sorted(leaders, limit, emit),
        Order::Quickest => as_taken(leaders, limit, emit),
    }
}

/// What comes out is a start of the plain order, and then the varied sets that lie beyond it.
fn sorted<L: LetterSet>(leaders: &Leaders<L>, limit: u64, emit: &mut Visit) -> ControlFlow<()> {
    let varied = LazyCell::new(|| {
        let mut sets = varied(leaders, limit, &mut |_| Continue(())).continue_value();
        sets.iter_mut().for_each(|sets| sets.sort());
        sets.unwrap_or_default()
    });
    let mut left = limit;
    every(leaders, &mut |set| {
        emit(set.clone())?;
        left -= 1;
        // The first set is always a varied one, so 99 at most lie beyond this.
        if left >= MOST_VARIED {
            return Continue(());
        }
        let beyond =
            if left == 0 { &[] } else { &varied[varied.partition_point(|other| *other <= set)..] };
        if (beyond.len() as u64) < left {
            return Continue(());
        }
        beyond.iter().cloned().try_for_each(&mut *emit)?;
        Break(())
    })
}

fn as_taken<L: LetterSet>(leaders: &Leaders<L>, limit: u64, emit: &mut Visit) -> ControlFlow<()> {
    let varied = varied(leaders, limit, emit)?;
    let mut left = limit - varied.len() as u64;
    if left == 0 {
        return Continue(());
    }
    every(leaders, &mut |set| {
        if !varied.contains(&set) {
            emit(set)?;
            left -= 1;
        }
        if left == 0 { Break(()) } else { Continue(()) }
    })
}

fn every<L: LetterSet>(leaders: &Leaders<L>, visit: &mut Visit) -> ControlFlow<()> {
    (0..leaders.len()).try_for_each(|turn| leaders.sets(turn, Phase::Listing, Variety::ANY, visit))
}

/// `emit` sees each set as it is taken.
fn varied<L: LetterSet>(
    leaders: &Leaders<L>,
    limit: u64,
    emit: &mut Visit,
) -> ControlFlow<(), Vec<Set>> {
    let mut taken = Vec::new();
    for shared in 0..leaders.start.missing {
        let mut turn = 0;
        while turn < leaders.len() && (taken.len() as u64) < limit.min(MOST_VARIED) {
            let variety = Variety { taken: &taken, shared };
            let mut first = None;
            let _ = leaders.sets(turn, Phase::Varying { shared }, variety, &mut |set| {
                first = Some(set);
                Break(())
            });
            match first {
                Some(set) => {
                    taken.push(set.clone());
                    emit(set)?;
                }
                None => turn += 1,
            }
        }
    }
    Continue(taken)
}
