//! What the performer asks of a set-up, and the plan that answers it.

use super::Setup;
use super::reach::GoalError;
use super::rule::Rule;
use crate::core::bounds::BoundsError;
use crate::core::deck::{ListError, Listed};
use crate::core::error::RequestError;
use crate::core::plan::Plan;
use crate::core::position::{PlaceName, Position};
use crate::core::reveal::Reveal;
use crate::core::slips::Diagnosis;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Reveal(Reveal),
    /// The spectator stacks, and the performer names the position.
    Places(Vec<PlaceName>),
}

impl Goal {
    pub fn number(number: u64) -> Self {
        Self::Reveal(Reveal::Number(number))
    }
}

#[derive(Clone, Debug)]
pub struct Recipe {
    pub plan: Plan,
    /// `None` when the places were given.
    pub target: Option<Position>,
    pub reveal: Reveal,
}

impl Setup {
    pub fn recipe(&self, goal: Goal) -> Result<Recipe, RequestError<GoalError>> {
        let cards = self.dealing().cards();
        let reveal = match goal {
            Goal::Reveal(reveal) => reveal,
            Goal::Places(names) => {
                let plan = self.stacked_as(&names)?;
                return Ok(Recipe { plan, target: None, reveal: Reveal::Count });
            }
        };
        let targets = reveal.targets(cards)?;
        let any = Position::from_index(cards.min(20) - 1);
        let &first = targets.first().ok_or(RequestError::Own(GoalError::Missing(any)))?;
        let mut plans = targets.into_iter().filter_map(|target| Some((target, self.plan(target)?)));
        let (target, plan) =
            plans.next().ok_or_else(|| RequestError::Own(self.out_of_reach(first)))?;
        Ok(Recipe { plan, target: Some(target), reveal })
    }

    /// For the target that the rule is taught with, or else one within reach, if one is soon found.
    pub fn example(&self) -> Result<Recipe, RequestError<GoalError>> {
        let whole = self.dealing().whole();
        let shown = self.rule.iter().map(Rule::example);
        let mut targets = shown.chain(whole.positions().take(1000));
        let target = targets.find(|&target| self.plan(target).is_some()).unwrap_or(whole.first);
        self.recipe(Goal::number(target.number()))
    }

    fn stacked_as(&self, names: &[PlaceName]) -> Result<Plan, ListError> {
        Listed::Places.one_each(names.len(), self.schedule.passes().unwrap_or(names.len()))?;
        self.schedule.gathered_as(Listed::Places, names).map(Plan::new)
    }

    /// An even count of piles among which one of `names` asks for the middle.
    pub fn two_middles(&self, names: &[PlaceName]) -> Option<u64> {
        let mut passes = names.iter().zip(self.schedule.for_passes(names.len()));
        passes.find_map(|(name, dealing)| name.two_middles(dealing.piles()))
    }

    /// The rule's plan for the next target. Past the last card its digits roll over to the first.
    pub fn off_by_one(&self, target: Position) -> Option<Plan> {
        self.rule_plan(&self.done, Position::from_index(target.number() % self.dealing().cards()))
    }

    pub fn diagnosis(&self, recipe: &Recipe, landed: u64) -> Result<Diagnosis, BoundsError> {
        Diagnosis::new(&recipe.plan, landed, recipe.target.and_then(|at| self.off_by_one(at)))
    }
}
