//! Gergonne's trick, and the set-ups suggested for it.

use serde::Serialize;

use super::suggest::{command, flags};
use crate::core::gergonne::Setup;
use crate::core::gergonne::report::Report;
use crate::core::gergonne::suggest::Suggestion;
use crate::core::plan::Plan;
use crate::core::position::Position;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;
use crate::render::json::plan::{
    self, DealingJson, DiagnosisJson, EndingJson, PassJson, PerformanceJson,
};
use crate::render::reveal;

#[derive(Serialize)]
pub struct GergonneJson {
    trick: &'static str,
    #[serde(flatten)]
    dealing: DealingJson,
    target: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passes: Option<Vec<PassJson>>,
    endings: Vec<EndingJson>,
    nth_dealt: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    rule: Option<RuleJson>,
    #[serde(flatten)]
    diagnosis: Option<DiagnosisJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<PerformanceJson>,
}

#[derive(Serialize)]
struct RuleJson {
    depth: u64,
    multiplier: [u64; 2],
    passes: usize,
}

impl GergonneJson {
    /// With no plan, the rule alone.
    pub fn new(
        setup: &Setup,
        reveal: &Reveal,
        target: Option<Position>,
        plan: Option<&Plan>,
    ) -> Self {
        let dealing = setup.dealing();
        let ending = plan.map(Plan::ending);
        let rule = setup.rule_in_use().map(|rule| RuleJson {
            depth: rule.shape.depth,
            multiplier: [rule.multiplier.up, rule.multiplier.down],
            passes: rule.ruled().len(),
        });
        Self {
            trick: "gergonne",
            dealing: dealing.into(),
            target: target.or_else(|| ending?.span().single()).map(Position::number),
            reveal: reveal::text(reveal),
            passes: plan.map(|plan| plan::passes(plan, setup.done.len())),
            endings: ending.map(plan::endings).unwrap_or_default(),
            nth_dealt: ending.and_then(|ending| ending.nth_dealt()),
            rule,
            diagnosis: None,
            show: None,
        }
    }

    pub fn of(
        Report { setup, lesson, recipe, diagnosis, .. }: &Report,
        show: Option<Seed>,
    ) -> Self {
        let asked = Some(recipe).filter(|_| lesson.is_none() || show.is_some());
        let target = asked.and_then(|it| it.target);
        let plan = asked.map(|it| &it.plan);
        Self {
            diagnosis: diagnosis.as_ref().map(|found| DiagnosisJson::new(found, setup.dealing())),
            show: show.map(|seed| PerformanceJson::of(&recipe.plan, seed)),
            ..Self::new(setup, &recipe.reveal, target, plan)
        }
    }
}

#[derive(Serialize)]
pub struct SuggestionsJson {
    cards: u64,
    suggestions: Vec<SuggestionJson>,
}

#[derive(Serialize)]
struct SuggestionJson {
    cards: u64,
    piles: Vec<u64>,
    passes: usize,
    or_next: bool,
    keep_order: bool,
    rule: bool,
    command: String,
    setup: Vec<String>,
}

impl SuggestionsJson {
    pub fn new(cards: u64, suggestions: &[Suggestion]) -> Self {
        let suggestions = suggestions.iter().map(|one| SuggestionJson {
            cards: one.setup.dealing().cards(),
            piles: one.piles(),
            passes: one.passes,
            or_next: one.setup.takes_next(),
            keep_order: one.keep_order,
            rule: one.setup.rule.is_some(),
            command: command(one),
            setup: flags(one),
        });
        Self { cards, suggestions: suggestions.collect() }
    }
}
