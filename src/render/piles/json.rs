//! The same-place tricks.

use serde::Serialize;

use crate::core::piles::PileTrick;
use crate::core::piles::report::Report;
use crate::core::position::Position;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;
use crate::render::json::plan::{
    self, DealingJson, DiagnosisJson, EndingJson, PassJson, PerformanceJson,
};
use crate::render::reveal;

#[derive(Serialize)]
pub struct PilesJson {
    trick: &'static str,
    #[serde(flatten)]
    dealing: DealingJson,
    positions: Vec<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    target: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    reveal: Option<String>,
    passes: Vec<PassJson>,
    endings: Vec<EndingJson>,
    nth_dealt: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u64>,
    #[serde(flatten)]
    diagnosis: Option<DiagnosisJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<PerformanceJson>,
}

impl PilesJson {
    pub fn new(trick: &PileTrick, reveal: &Reveal) -> Self {
        let dealing = trick.pass.dealing;
        let reveal = reveal::text(reveal);
        Self {
            trick: "piles",
            dealing: dealing.into(),
            positions: trick.end().positions().map(Position::number).collect(),
            target: reveal.as_ref().map(|_| trick.end().first.number()),
            reveal,
            passes: plan::passes(&trick.plan(), 0),
            endings: plan::endings(trick.ending),
            nth_dealt: trick.ending.nth_dealt(),
            start: None,
            diagnosis: None,
            show: None,
        }
    }

    pub fn of(Report { trick, reveal, start, diagnosis, .. }: &Report, show: Option<Seed>) -> Self {
        let diagnosis = diagnosis.as_ref().map(|it| DiagnosisJson::new(it, trick.pass.dealing));
        let show = show.map(|seed| PerformanceJson::of(&trick.plan(), seed));
        Self { start: start.map(Position::number), diagnosis, show, ..Self::new(trick, reveal) }
    }
}
