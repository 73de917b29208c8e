//! The plan for every target of a sheet, made one at a time.

use std::ops::RangeInclusive;

use super::goal::Recipe;
use super::reach::GoalError;
use super::{Aim, Method, Schedule, Setup};
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};
use crate::core::reveal::Reveal;

pub struct Plans {
    pub setup: Setup,
    pub targets: Span,
    /// `Count` when every target is there.
    pub reveal: Reveal,
}

impl Plans {
    pub fn new(setup: Setup) -> Result<Self, GoalError> {
        match setup.first_out_of_reach() {
            None => Ok(Self { targets: setup.dealing().whole(), setup, reveal: Reveal::Count }),
            Some(target) => Err(setup.incomplete(target)),
        }
    }

    /// Just the one that a reveal needs.
    pub fn only(setup: Setup, Recipe { reveal, target, plan }: Recipe) -> Self {
        Self { setup, targets: target.map_or(plan.end(), Span::at), reveal }
    }

    pub fn has_all(&self) -> bool {
        self.reveal == Reveal::Count
    }

    /// One to show the use of the sheet on: the 20th, or in a small deck one that is not near the end,
    /// or the next after that with two endings.
    pub fn example(&self) -> Option<Recipe> {
        let usual = self
            .targets
            .positions()
            .take(20.min(self.targets.width() * 3 / 4).max(1) as usize)
            .last()?;
        let mut later = Span::between(usual, self.targets.last).positions().take(20);
        let has_two =
            |&target: &Position| self.setup.plan(target).is_some_and(|plan| plan.end().width() > 1);
        let target = later.find(has_two).unwrap_or(usual);
        let reveal =
            if self.has_all() { Reveal::Number(target.number()) } else { self.reveal.clone() };
        Some(Recipe { plan: self.setup.plan(target)?, target: Some(target), reveal })
    }

    /// From the top card down.
    pub fn iter(&self) -> impl Iterator<Item = (Position, Plan)> + Clone {
        self.targets.positions().filter_map(|target| Some((target, self.setup.plan(target)?)))
    }

    /// From the shortest plan to the longest.
    pub fn passes(&self) -> RangeInclusive<usize> {
        let setup = &self.setup;
        // How far apart they can be. From a fresh start, none takes more than one beyond the fewest.
        let spread = match (&setup.method, &setup.schedule, setup.aim) {
            (Method::Search, Schedule::Fewest(_), Aim::Exact) if setup.done.is_empty() => 1,
            (Method::Search, Schedule::Fewest(_), _) => usize::MAX,
            _ => 0,
        };
        let mut fewest = usize::MAX;
        let mut most = 0;
        for passes in self.iter().map(|(_, plan)| plan.passes().len()) {
            fewest = fewest.min(passes);
            most = most.max(passes);
            if most - fewest == spread {
                break;
            }
        }
        fewest..=most
    }

    /// Whether the other piles must keep their order for some target.
    pub fn order_matters(&self) -> bool {
        let mut dealings = self.setup.schedule.dealings().iter();
        dealings.any(|dealing| !dealing.is_even() && dealing.piles() > 2)
            && self.iter().any(|(_, plan)| plan.order_matters())
    }

    /// The plans a row at a time, if those of a row differ only in their last place. Each pile of
    /// the last deal is then a column.
    pub fn folded(&self) -> Option<Vec<Vec<(Position, Plan)>>> {
        let last = *self.setup.schedule.dealings().last()?;
        (last.is_even() && self.targets == last.whole()).then_some(())?;
        let all = Vec::from_iter(self.iter());
        let depth = last.depth() as usize;
        let row = |first: usize| Vec::from_iter(all[first..].iter().step_by(depth).cloned());
        let rows: Vec<_> = (0..depth).map(row).collect();
        let is_alike = |row: &Vec<(Position, Plan)>| {
            row.iter().zip(0..).all(|((_, plan), column)| {
                let (earlier, last) = plan.split();
                earlier == row[0].1.split().0
                    && last.place.index() == column
                    && earlier.len() == all[0].1.split().0.len()
            })
        };
        rows.iter().all(is_alike).then_some(rows)
    }
}
