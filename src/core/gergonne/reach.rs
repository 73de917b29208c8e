//! Which targets a set-up can reach, and what would reach the rest.

use std::ops::RangeInclusive;

use super::{Method, Schedule, Setup};
use crate::core::pass::Dealing;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};

/// How far to either side of a target that is out of reach we look for one that is not.
const NEARBY: usize = 500;

#[derive(Debug, PartialEq, Eq)]
pub enum GoalError {
    /// With a target that would do.
    Missing(Position),
    /// The passes that are done are not the rule's for this target.
    OffTheRule(Position),
    TooFewPasses {
        target: Position,
        given: Vec<Dealing>,
        /// The same with the last pile count repeated until it is enough.
        longer: Vec<Dealing>,
        /// A target above and one below that can be had. `None` when every target is wanted.
        nearby: Option<Vec<Position>>,
    },
    /// One of the targets to drill is not in the packet.
    Targets { outside: u64, cards: u64, nearest: Vec<RangeInclusive<u64>> },
    /// The places to drill leave the position open. `longer` does not.
    Open { end: Span, longer: Plan },
}

impl Setup {
    pub fn first_out_of_reach(&self) -> Option<Position> {
        let whole = self.dealing().whole();
        let reaches_all = match (&self.method, &self.schedule) {
            (Method::Search, Schedule::Fewest(_)) => true,
            // Going back from a target, each pass multiplies the span by its piles. Only once can
            // the span meet the edge of a pile, and at worst that wastes the pass.
            (Method::Search, Schedule::Exactly(dealings)) => {
                let piles = dealings[self.done.len()..].iter().map(|dealing| dealing.piles());
                piles.clone().fold(1, u64::saturating_mul) / piles.fold(1, u64::max)
                    >= whole.width()
                    || self.done.is_empty() && self.rule.is_some()
            }
            _ => self.done.is_empty() && self.plan(whole.first).is_some(),
        };
        if reaches_all {
            None
        } else {
            whole.positions().find(|&target| self.plan(target).is_none())
        }
    }

    /// What to tell someone for whom `plan` found nothing.
    pub fn out_of_reach(&self, target: Position) -> GoalError {
        let whole = self.dealing().whole();
        // The two ends of the packet are the last targets to go out of reach.
        let reachable = |&position: &Position| self.plan(position).is_some();
        let upwards = (0..target.index()).rev().map(Position::from_index);
        let downwards = Span::between(target, whole.last).positions();
        let above = upwards.take(NEARBY).chain([whole.first]).find(reachable);
        let below = downwards.take(NEARBY).chain([whole.last]).find(reachable);
        let mut nearby: Vec<_> = above.into_iter().chain(below).collect();
        nearby.sort();
        nearby.dedup();
        self.lengthened(target, Some(nearby), |longer| longer.plan(target).is_some())
    }

    /// The same, for someone who wants every target.
    pub fn incomplete(&self, target: Position) -> GoalError {
        self.lengthened(target, None, |longer| longer.first_out_of_reach().is_none())
    }

    fn lengthened(
        &self,
        target: Position,
        nearby: Option<Vec<Position>>,
        enough: impl Fn(&Self) -> bool,
    ) -> GoalError {
        if self.rule_in_use().is_some() {
            return GoalError::OffTheRule(target);
        }
        let given = self.schedule.dealings().to_vec();
        let mut longer = self.clone();
        while !enough(&longer) {
            longer.schedule =
                Schedule::Exactly(self.schedule.for_passes(longer.schedule.dealings().len() + 1));
        }
        let longer = longer.schedule.dealings().to_vec();
        GoalError::TooFewPasses { target, given, longer, nearby }
    }
}
