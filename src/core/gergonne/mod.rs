//! Gergonne's trick: choose a place for each pass, so that any card ends at the target.

pub mod advice;
pub mod array;
pub mod columns;
pub mod goal;
pub mod multiplier;
pub mod plans;
pub mod practice;
pub mod reach;
pub mod report;
pub mod request;
pub mod rule;
pub mod search;
pub mod suggest;

use super::bounds::{Medium, SizeError};
use super::cards::MAX_HELD;
use super::pass::{Dealing, Pass};
use super::plan::{MAX_PASSES, Plan, follow};
use super::position::{Position, Span};
use array::{Array, Powers};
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

/// Where the places come from.
#[derive(Clone, Debug)]
pub enum Method {
    /// The fewest passes, and then the easiest.
    Search,
    /// The paper's own columns.
    Array(Array),
    Rule(Rule),
}

#[derive(Clone, Debug)]
pub struct Setup {
    pub schedule: Schedule,
    pub aim: Aim,
    /// The passes that are already made.
    pub done: Vec<Pass>,
    pub method: Method,
    /// The deck's rule, if it has one. Hints and explanations teach it under any method.
    pub rule: Option<Rule>,
    /// Set when the deck was given in the paper's form.
    pub powers: Option<Powers>,
}

/// A deck that can be held, in the form in which the deck was given.
#[derive(Debug, PartialEq, Eq)]
pub enum SmallerDeck {
    Cards(u64),
    Array(Powers),
}

impl Setup {
    pub fn new(schedule: Schedule, aim: Aim) -> Self {
        let rule = Rule::new(&schedule, aim);
        Self { schedule, aim, done: Vec::new(), method: Method::Search, rule, powers: None }
    }

    /// The same with the rule's plans alone, if there is a rule.
    pub fn ruled(&self) -> Option<Self> {
        Some(Self { method: Method::Rule(self.rule.clone()?), ..self.clone() })
    }

    pub fn rule_in_use(&self) -> Option<&Rule> {
        if let Method::Rule(rule) = &self.method { Some(rule) } else { None }
    }

    /// The first pass's dealing.
    pub fn dealing(&self) -> Dealing {
        self.schedule.dealings()[0]
    }

    pub fn takes_next(&self) -> bool {
        self.aim == Aim::OrNext
    }

    /// The passes of `plan` that are still to be made.
    pub fn remaining<'a>(&self, plan: &'a Plan) -> &'a [Pass] {
        &plan.passes()[self.done.len()..]
    }

    pub fn fits(&self, medium: Medium) -> Result<(), SizeError<SmallerDeck>> {
        let array = self.powers.map(|powers| SmallerDeck::Array(powers.within(MAX_HELD)));
        medium.holds(self.dealing().cards(), || array.unwrap_or(SmallerDeck::Cards(MAX_HELD)))
    }

    pub fn plan(&self, target: Position) -> Option<Plan> {
        match &self.method {
            Method::Search => self.search(target),
            Method::Array(array) => {
                array.plan(target, self.schedule.passes().unwrap_or(array.passes()))
            }
            Method::Rule(_) => self.rule_plan(&self.done, target),
        }
    }

    fn search(&self, target: Position) -> Option<Plan> {
        let made = self.done.len();
        let start = follow(self.dealing().whole(), &self.done);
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
        let later = &dealings[made.len()..];
        let start = follow(self.dealing().whole(), made);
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
