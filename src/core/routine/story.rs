//! A routine followed line by line, to show why it works or where it goes wrong.

use super::Routine;
use super::amount::Value;
use super::budget::Budget;
use super::options::Options;
use super::outline::{Detail, Outline};
use super::prover::{Prover, every_way, first_way};
use super::statement::Action;
use super::study::{Finding, Study};
use super::trail::Spot;
use crate::core::position::Position;

const MOST_MOMENTS: usize = 120;

/// The cases just after a statement.
pub struct Moment {
    pub at: usize,
    pub positions: Vec<Position>,
    /// The largest of their packets.
    pub packet: Outline,
}

/// The first moments, and how many more there are.
#[derive(Default)]
pub struct Story {
    pub moments: Vec<Moment>,
    pub untold: usize,
}

impl Story {
    /// Follows the routine to perform: in the failing case if there is one, else in every case.
    /// With no card of theirs to follow, it follows every card in the first case. A crib is
    /// followed for its first solution.
    pub fn of(study: &Study) -> Option<Self> {
        let (routine, failure) = (study.performed(), study.failure());
        let (asked, gaps) = match (&study.finding, failure) {
            (Finding::Gaps { solutions, finished: None, .. }, None) => {
                solutions.found.first().map(|first| (&first.asked[..], &first.gaps[..]))?
            }
            _ => (&[][..], &[][..]),
        };
        let (heard, looks) = (heard(routine, asked), routine.looks());
        let mut choices = failure.map(|failure| failure.choices.iter());
        let mut spectator = |spot: Spot, options: Options| match (&mut choices, heard[spot.at]) {
            (Some(choices), _) => choices.next().map_or(Options::NONE, |it| it.value.into()),
            (None, Some(value)) => options.only(value),
            (None, None) if looks => every_way(spot, options),
            (None, None) => first_way(spot, options),
        };
        let detail = if looks { Detail::needed_by(routine) } else { Detail::FULL };
        let (mut budget, mut story) = (Budget::default(), Self::default());
        let mut prover = Prover::new(routine, detail, &mut budget);
        prover.setting.order = failure.and(study.order()).cloned().unwrap_or_default();
        // If following every card is too much, the start of the story still stands.
        let _ = prover.watch(gaps, &mut spectator, &mut |at, prover| story.add(at, prover));
        Some(story)
    }

    fn add(&mut self, at: usize, prover: &Prover) {
        use Action::*;
        let action = |at: usize| &prover.setting.routine.statements[at].action;
        let is_mixing = prover.next().is_some_and(|next| matches!(action(next), Mix));
        if is_mixing || matches!(action(at), Let(_) | Ask(_) | Loop { .. } | End { .. }) {
            return;
        }
        if self.moments.len() == MOST_MOMENTS {
            self.untold += 1;
        } else if let Some(packet) = prover.waiting.packets().max_by_key(|packet| packet.cards()) {
            let positions = prover.waiting.positions().into_iter().collect();
            self.moments.push(Moment { at, positions, packet: packet.clone() });
        }
    }
}

/// What is said at each statement, if it is an `ask`.
fn heard(routine: &Routine, asked: &[Value]) -> Vec<Option<Value>> {
    let mut asked = asked.iter().copied();
    let is_ask = routine.statements.iter().map(|it| matches!(it.action, Action::Ask(_)));
    is_ask.map(|is_ask| if is_ask { asked.next() } else { None }).collect()
}
