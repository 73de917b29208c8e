//! Gergonne's trick, and the set-ups suggested for it.

use serde::Serialize;

use super::plan::{self, Diagnosis, Ending, Pass, Performance};
use crate::core::gergonne::report::Report;
use crate::core::gergonne::{Aim, Setup, suggest};
use crate::core::plan::Plan;
use crate::core::position::Position;
use crate::render::phrase::deal_key;
use crate::render::suggest::command;

#[derive(Serialize)]
pub struct Gergonne {
    trick: &'static str,
    cards: u64,
    deal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<&'static str>,
    target: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<Vec<Pass>>,
    endings: Vec<Ending>,
    nth_dealt: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<Rule>,
    #[serde(flatten)]
    diagnosis: Option<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Performance>,
}

#[derive(Serialize)]
struct Rule {
    depth: u64,
    multiplier: [u64; 2],
    passes: usize,
}

impl Gergonne {
    /// With no plan, the rule alone.
    pub fn new(setup: &Setup, target: Option<Position>, plan: Option<&Plan>) -> Self {
        let (dealing, ending) = (setup.dealing(), plan.map(Plan::ending));
        let rule = setup.rule.as_ref().filter(|_| setup.by_rule).map(|rule| Rule {
            depth: rule.shape.depth,
            multiplier: [rule.multiplier.up, rule.multiplier.down],
            passes: rule.ruled().len(),
        });
        Self {
            trick: "gergonne",
            cards: dealing.cards(),
            deal: deal_key(dealing.deal()),
            stack: plan::stack(dealing),
            target: target.or_else(|| ending?.span().single()).map(Position::number),
            passes: plan.map(|plan| plan::passes(plan, setup.done.len())),
            endings: ending.map(plan::endings).unwrap_or_default(),
            nth_dealt: ending.and_then(|ending| ending.nth_dealt()),
            rule,
            diagnosis: None,
            show: None,
        }
    }
}

impl From<&Report> for Gergonne {
    fn from(Report { setup, lesson, routine, diagnosis, performance }: &Report) -> Self {
        let routine = Some(routine).filter(|_| lesson.is_none() || performance.is_some());
        Self {
            diagnosis: diagnosis
                .as_ref()
                .map(|diagnosis| Diagnosis::new(diagnosis, setup.dealing())),
            show: performance.as_ref().map(Performance::new),
            ..Self::new(
                setup,
                routine.and_then(|routine| routine.target),
                routine.map(|routine| &routine.plan),
            )
        }
    }
}

#[derive(Serialize)]
pub struct Suggestions {
    cards: u64,
    suggestions: Vec<Suggestion>,
}

#[derive(Serialize)]
struct Suggestion {
    cards: u64,
    piles: Vec<u64>,
    passes: usize,
    or_next: bool,
    keep_order: bool,
    rule: bool,
    command: String,
}

impl Suggestions {
    pub fn new(cards: u64, suggestions: &[suggest::Suggestion]) -> Self {
        let suggestions = suggestions.iter().map(|one| Suggestion {
            cards: one.setup.dealing().cards(),
            piles: one.piles(),
            passes: one.passes,
            or_next: one.setup.aim == Aim::OrNext,
            keep_order: one.keep_order,
            rule: one.setup.by_rule,
            command: command(one),
        });
        Self { cards, suggestions: suggestions.collect() }
    }
}
