//! What the performer asks of a set-up, and the plan that answers it.

use super::Setup;
use super::advice::OutOfReach;
use super::rule::Rule;
use crate::core::bounds::{OutOfBounds, Quantity};
use crate::core::deck::{ListError, Listed};
use crate::core::plan::Plan;
use crate::core::position::{PlaceName, Position, Span};
use crate::core::slips::Diagnosis;
use crate::core::spelling::Spelling;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Number(u64),
    Name(Spelling),
    /// The spectator stacks, and the performer names the position.
    Places(Vec<PlaceName>),
}

#[derive(Debug)]
pub enum GoalError {
    /// With a target that would do.
    Missing(Position),
    Bounds(OutOfBounds),
    List(ListError),
    OutOfReach(OutOfReach),
}

#[derive(Clone, Debug)]
pub struct Routine {
    pub goal: Goal,
    /// `None` when the places were given.
    pub target: Option<Position>,
    pub plan: Plan,
}

impl Setup {
    pub fn routine(&self, goal: Option<Goal>) -> Result<Routine, GoalError> {
        let cards = self.dealing().cards();
        let goal = goal.ok_or(GoalError::Missing(Position::from_index(cards.min(20) - 1)))?;
        let target = match &goal {
            Goal::Number(number) => Quantity::Target.in_packet(*number, cards),
            Goal::Name(spelling) => Quantity::Letters.in_packet(spelling.cards(), cards),
            Goal::Places(names) => {
                let plan = self.stacked_as(names).map_err(GoalError::List)?;
                return Ok(Routine { goal, target: None, plan });
            }
        };
        let target = target.map_err(GoalError::Bounds)?;
        let plan =
            self.plan(target).ok_or_else(|| GoalError::OutOfReach(self.out_of_reach(target)))?;
        Ok(Routine { goal, target: Some(target), plan })
    }

    /// A target that is within reach, if one is soon found: the rule's example where that will do.
    pub fn any_target(&self) -> Position {
        let (whole, examples) = (self.dealing().whole(), self.rule.iter().flat_map(Rule::examples));
        let mut targets = examples.chain(whole.positions().take(1000));
        targets.find(|&target| self.plan(target).is_some()).unwrap_or(whole.first)
    }

    fn stacked_as(&self, names: &[PlaceName]) -> Result<Plan, ListError> {
        if let Some(passes) = self.schedule.passes() {
            Listed::Places.one_each(&self.schedule.numbers(names), passes)?;
        }
        self.schedule.gathered_as(Listed::Places, names).map(Plan::new)
    }

    /// An even count of piles among which one of `names` asks for the middle.
    pub fn two_middles(&self, names: &[PlaceName]) -> Option<u64> {
        let mut passes = names.iter().zip(self.schedule.for_passes(names.len()));
        passes.find_map(|(name, dealing)| name.two_middles(dealing.piles()))
    }

    pub fn diagnosis(&self, routine: &Routine, landed: u64) -> Result<Diagnosis, OutOfBounds> {
        // Forgetting to subtract 1 gives the rule's places for the next target. Past the last card
        // the digits roll over to the first.
        let off_by_one = || -> Option<Span> {
            let next = Position::from_index(routine.target?.number() % self.dealing().cards());
            Some(self.rule_plan(&self.done, next)?.end())
        };
        Diagnosis::new(&routine.plan, landed, off_by_one())
    }
}
