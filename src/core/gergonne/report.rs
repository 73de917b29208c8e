//! All that one command asks about a set-up, answered at once.

use super::Setup;
use super::goal::{Goal, Recipe};
use super::reach::GoalError;
use super::rule::Rule;
use crate::core::error::RequestError;
use crate::core::reveal::Reveal;
use crate::core::slips::Diagnosis;

pub struct Report {
    pub setup: Setup,
    /// Set when the rule is asked for with no goal. The recipe is then only an example of it.
    pub lesson: Option<Rule>,
    pub recipe: Recipe,
    /// An even count of piles among which one of the places given asks for the middle.
    pub two_middles: Option<u64>,
    pub diagnosis: Option<Diagnosis>,
}

impl Setup {
    /// `landed` is where the card turned up by mistake.
    pub fn report(
        self,
        goal: Goal,
        landed: Option<u64>,
    ) -> Result<Report, RequestError<GoalError>> {
        let asks_nothing = goal == Goal::Reveal(Reveal::Count) && landed.is_none();
        let lesson = self.rule_in_use().filter(|_| asks_nothing).cloned();
        let two_middles =
            if let Goal::Places(names) = &goal { self.two_middles(names) } else { None };
        let recipe = if lesson.is_some() { self.example()? } else { self.recipe(goal)? };
        let diagnosis = landed.map(|landed| self.diagnosis(&recipe, landed)).transpose()?;
        Ok(Report { setup: self, lesson, recipe, two_middles, diagnosis })
    }
}
