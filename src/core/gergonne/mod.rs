//! Gergonne's trick: choose a place for each pass, so that any card ends at the target.

pub mod advice;
pub mod array;
pub mod columns;
pub mod multiplier;
pub mod plans;
pub mod report;
pub mod request;
pub mod routine;
pub mod rule;
pub mod search;
pub mod suggest;

use super::bounds::{Room, Smaller, TooBig};
use super::pass::{Dealing, Pass};
use super::plan::{MAX_PASSES, Plan, follow};
use super::position::{Position, Span};
use array::Array;
use rule::Rule;

/// How near the target the card must end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Exact,
    /// At the target or just after it, with the last pile saying which.
    OrNext,
}

impl Aim {
    pub fn span(self, target: Position, dealing: Dealing) -> Span {
        let last = Position::from_index(target.index() + u64::from(self == Self::OrNext));
        Span::between(target, last.min(dealing.whole().last))
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Schedule {
    /// The same piles each time, for as few passes as the target allows.
    Fewest(Dealing),
    /// One dealing for each pass.
    Exactly(Vec<Dealing>),
}

impl Schedule {
    /// A dealing for each pass, or just one when it serves for them all.
    pub fn dealings(&self) -> &[Dealing] {
        match self {
            Self::Fewest(dealing) => std::slice::from_ref(dealing),
            Self::Exactly(dealings) => dealings,
        }
    }

    /// `None` when the target decides.
    pub fn passes(&self) -> Option<usize> {
        matches!(self, Self::Exactly(_)).then(|| self.dealings().len())
    }

    /// The dealings of this many passes, with the last repeated if need be.
    pub fn for_passes(&self, passes: usize) -> Vec<Dealing> {
        let dealings = self.dealings();
        (0..passes).map(|pass| dealings[pass.min(dealings.len() - 1)]).collect()
    }
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub schedule: Schedule,
    pub aim: Aim,
    /// The passes that are already made.
    pub done: Vec<Pass>,
    /// Set when the deck was given as the paper's array, whose columns are then used.
    pub array: Option<Array>,
    /// The deck's rule, if it has one.
    pub rule: Option<Rule>,
    /// Whether the plans are the rule's alone.
    pub by_rule: bool,
}

impl Setup {
    pub fn new(schedule: Schedule, aim: Aim) -> Self {
        let rule = Rule::new(&schedule, aim);
        Self { schedule, aim, done: Vec::new(), array: None, rule, by_rule: false }
    }

    /// The first pass's dealing.
    pub fn dealing(&self) -> Dealing {
        self.schedule.dealings()[0]
    }

    /// The array, when the plans are its own.
    pub fn array_in_use(&self) -> Option<Array> {
        self.array.filter(|_| !self.by_rule && self.done.is_empty())
    }

    pub fn fits(&self, room: Room) -> Result<(), TooBig> {
        let smaller = |limit| {
            self.array
                .map_or(Smaller::Cards(limit), |array| Smaller::Array(array.powers.within(limit)))
        };
        room.holds(self.dealing().cards(), smaller)
    }

    pub fn plan(&self, target: Position) -> Option<Plan> {
        if self.by_rule {
            return self.rule_plan(&self.done, target);
        }
        if let Some(array) = self.array_in_use() {
            return array.plan(target, self.schedule.passes().unwrap_or(array.passes()));
        }
        let (made, start) = (self.done.len(), follow(self.dealing().whole(), &self.done));
        match (&self.schedule, self.aim) {
            (Schedule::Exactly(dealings), _) => self.carry_on(&self.done, dealings, target),
            (&Schedule::Fewest(dealing), Aim::Exact) if start != Span::at(target) => {
                let mut passes = search::shortest(dealing, start, target)?;
                passes.splice(0..0, self.done.iter().copied());
                Some(Plan::new(passes))
            }
            (&Schedule::Fewest(dealing), _) => {
                let is_there = made > 0 && self.serves(&self.done, target);
                let fewest = made + if is_there { 0 } else { dealing.fewest_passes(start) };
                (fewest..fewest + MAX_PASSES)
                    .find_map(|passes| self.carry_on(&self.done, &vec![dealing; passes], target))
            }
        }
    }

    /// The plan with these dealings that begins with `made`. When the next card will do, one that
    /// ends on the target itself is preferred, and then the rule's.
    pub fn carry_on(&self, made: &[Pass], dealings: &[Dealing], target: Position) -> Option<Plan> {
        let (later, start) = (&dealings[made.len()..], follow(self.dealing().whole(), made));
        if later.is_empty() {
            return self.serves(made, target).then(|| Plan::new(made.to_vec()));
        }
        let into = |goal| Some(Plan::new([made, &search::easiest(later, start, goal)?].concat()));
        if self.aim == Aim::Exact {
            return into(Span::at(target));
        }
        match self.rule_plan(made, target).filter(|plan| plan.passes().len() == dealings.len()) {
            Some(ruled) if ruled.end() == Span::at(target) => Some(ruled),
            ruled => into(Span::at(target))
                .or(ruled)
                .or_else(|| into(self.aim.span(target, self.dealing()))),
        }
    }

    /// The rule's plan, if `made` has kept to it.
    pub fn rule_plan(&self, made: &[Pass], target: Position) -> Option<Plan> {
        let rule = self.rule.as_ref()?;
        let mut passes = rule.plan(target).passes().to_vec();
        passes.iter_mut().zip(made).take(rule.spare).for_each(|(spare, &made)| *spare = made);
        passes.starts_with(made).then(|| Plan::new(passes))
    }

    fn serves(&self, passes: &[Pass], target: Position) -> bool {
        let ending = Plan::new(passes.to_vec()).ending();
        ending.is_settled() && self.aim.span(target, self.dealing()).covers(ending.span())
    }
}

#[cfg(test)]
mod tests;
