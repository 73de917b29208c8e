//! What stays true through a routine: where their card can be, or else the cards of one case.

use std::collections::BTreeSet;

use super::limits::Budget;
use super::play::Played;
use super::prove::{Prover, every_way};
use super::report::Report;
use super::step::MixTiming;
use super::syntax::{Action, Tags};
use super::table::Location;
use crate::core::random::Seed;

pub const MOST_MOMENTS: usize = 120;

pub enum Explanation {
    /// The first moments, and how many more there are.
    EveryCase(Vec<Moment>, usize),
    OneCase(Box<Played>),
}

/// The cases just after a statement.
pub struct Moment {
    pub at: usize,
    pub locations: BTreeSet<Location>,
    /// The most cards that each pile has.
    pub sizes: Vec<usize>,
}

/// The failing case, if there is one. `None` if its gaps cannot be filled.
pub fn explain(report: &Report) -> Option<Explanation> {
    if let Some(failure) = &report.failure {
        return Some(Explanation::OneCase(Box::new(failure.clone())));
    }
    every_case(report).or_else(|| {
        let plays = (1..=12).filter_map(|seed| Some(report.performance(Seed(seed))?.finish()));
        // One that is long mixes enough, and is dear to play again.
        let mut is_long = false;
        let plays = plays.take_while(|played| {
            !std::mem::replace(&mut is_long, played.events.len() > MOST_MOMENTS)
        });
        plays.max_by_key(liveliness).map(Box::new).map(Explanation::OneCase)
    })
}

/// If all that matters is where their card is.
fn every_case(report: &Report) -> Option<Explanation> {
    let routine = report.performed();
    let mut budget = Budget::default().share(25);
    let live = routine.analysis.live[0];
    if routine.analysis.looks == 0
        || routine.has_gaps()
        || live.reads_marks
        || live.reads_starts
        || live.tags != Tags::THEIRS
    {
        return None;
    }
    let mut prover = Prover::new(routine, MixTiming::Early, &mut budget);
    let mut moments = Vec::new();
    let mut untold = 0;
    while let Some(at) = prover.next().filter(|&at| at < routine.statements.len()) {
        prover.step(&mut every_way).ok()?;
        if prover.next() == Some(at)
            || !matches!(routine.statements[at].action, Action::Move(_) | Action::Remember(..))
        {
            continue;
        } else if moments.len() == MOST_MOMENTS {
            untold += 1;
            continue;
        }
        let mut moment = Moment {
            at,
            locations: BTreeSet::new(),
            sizes: vec![0; routine.vocabulary.piles.len()],
        };
        for table in prover.cases().map(|(case, _)| &case.table) {
            moment.locations.extend(table.tagged(Tags::THEIRS).chain(table.hidden(Tags::THEIRS)));
            table
                .ids()
                .zip(&mut moment.sizes)
                .for_each(|(pile, most)| *most = table[pile].size().max(*most));
        }
        moments.push(moment);
    }
    Some(Explanation::EveryCase(moments, untold))
}

/// How many neighbours its moves part, each of which should part some.
fn liveliness(played: &Played) -> (bool, isize, usize) {
    let neighbours = played.events.iter().filter_map(|event| event.table.as_ref()).map(|table| {
        let pairs =
            table.ids().flat_map(|pile| table[pile].cards().zip(table[pile].cards().skip(1)));
        BTreeSet::from_iter(
            pairs.map(|(one, next)| (one.start.min(next.start), one.start.max(next.start))),
        )
    });
    let neighbours = Vec::from_iter(neighbours);
    let parted = Vec::from_iter(
        neighbours.windows(2).map(|two| two[0].symmetric_difference(&two[1]).count()),
    );
    (
        played.failure.is_none(),
        parted.iter().filter(|&&count| count > 0).count().min(12) as isize,
        parted.iter().sum(),
    )
}
