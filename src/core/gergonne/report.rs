//! All that one command asks about a set-up, answered at once.

use super::Setup;
use super::routine::{Goal, GoalError, Routine};
use super::rule::Rule;
use crate::core::bounds::{Room, TooBig};
use crate::core::cards::Performance;
use crate::core::random::Seed;
use crate::core::slips::Diagnosis;

pub struct Report {
    pub setup: Setup,
    /// Set when the rule is asked for with no goal. The routine is then only an example of it.
    pub lesson: Option<Rule>,
    pub routine: Routine,
    pub diagnosis: Option<Diagnosis>,
    pub performance: Option<Performance>,
}

#[derive(Debug)]
pub enum ReportError {
    Goal(GoalError),
    TooBig(TooBig),
}

impl Setup {
    /// `landed` is where the card turned up by mistake, and `show` the seed of a performance.
    pub fn report(
        self,
        goal: Option<Goal>,
        landed: Option<u64>,
        show: Option<Seed>,
    ) -> Result<Report, ReportError> {
        let lesson =
            self.rule.clone().filter(|_| self.by_rule && goal.is_none() && landed.is_none());
        let routine = self
            .routine(
                goal.or_else(|| lesson.as_ref().map(|_| Goal::Number(self.any_target().number()))),
            )
            .map_err(ReportError::Goal)?;
        let diagnosis = landed.map(|landed| self.diagnosis(&routine, landed)).transpose();
        let diagnosis = diagnosis.map_err(|error| ReportError::Goal(GoalError::Bounds(error)))?;
        show.map(|_| self.fits(Room::Show)).transpose().map_err(ReportError::TooBig)?;
        let performance = show.map(|seed| Performance::new(&routine.plan, seed));
        Ok(Report { setup: self, lesson, routine, diagnosis, performance })
    }
}

impl Report {
    /// An even count of piles among which one of the places given asks for the middle.
    pub fn two_middles(&self) -> Option<u64> {
        let Goal::Places(names) = &self.routine.goal else { return None };
        self.setup.two_middles(names)
    }
}
