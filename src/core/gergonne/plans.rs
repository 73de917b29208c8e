//! The plan for every target, made one at a time.

use std::ops::RangeInclusive;

use super::advice::OutOfReach;
use super::{Aim, Schedule, Setup};
use crate::core::plan::Plan;
use crate::core::position::Position;

pub struct Plans {
    pub setup: Setup,
    /// From the shortest plan to the longest.
    pub passes: RangeInclusive<usize>,
}

impl Plans {
    pub fn new(setup: Setup) -> Result<Self, OutOfReach> {
        match setup.passes_taken() {
            Ok(passes) => Ok(Self { setup, passes }),
            Err(target) => Err(setup.incomplete(target)),
        }
    }

    /// Whether the other piles must keep their order for some target.
    pub fn order_matters(&self) -> bool {
        let uneven = self
            .setup
            .schedule
            .dealings()
            .iter()
            .any(|dealing| !dealing.is_even() && dealing.piles() > 2);
        uneven && self.iter().any(|(_, plan)| plan.order_matters())
    }

    /// From the top card down.
    pub fn iter(&self) -> impl Iterator<Item = (Position, Plan)> {
        let targets = self.setup.dealing().whole().positions();
        targets.filter_map(|target| Some((target, self.setup.plan(target)?)))
    }
}

impl Setup {
    /// The fewest and the most passes that a target takes, or the first target that is out of
    /// reach.
    pub fn passes_taken(&self) -> Result<RangeInclusive<usize>, Position> {
        let whole = self.dealing().whole();
        let passes = |target| self.plan(target).map(|plan| plan.passes().len()).ok_or(target);
        let first = passes(whole.first)?;
        let (mut fewest, mut most) = (first, first);
        let afresh = self.done.is_empty();
        if afresh && (self.by_rule || self.array.is_some()) {
            return Ok(first..=first);
        }
        // Then the top card takes the fewest passes, and no target takes more than one beyond
        // those.
        let two_lengths =
            afresh && self.aim == Aim::Exact && matches!(self.schedule, Schedule::Fewest(_));
        for target in whole.positions() {
            let taken = passes(target)?;
            (fewest, most) = (fewest.min(taken), most.max(taken));
            if two_lengths && fewest < most {
                break;
            }
        }
        Ok(fewest..=most)
    }
}
