//! The same-place tricks.

use serde::Serialize;

use super::plan::{self, Diagnosis, Ending, Pass, Performance};
use crate::core::piles::PileTrick;
use crate::core::piles::report::Report;
use crate::core::position::Position;
use crate::render::phrase::deal_key;

#[derive(Serialize)]
pub struct Piles {
    trick: &'static str,
    cards: u64,
    deal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<&'static str>,
    positions: Vec<u64>,
    passes: Vec<Pass>,
    endings: Vec<Ending>,
    nth_dealt: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<u64>,
    #[serde(flatten)]
    diagnosis: Option<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<Performance>,
}

impl Piles {
    pub fn new(trick: &PileTrick) -> Self {
        let dealing = trick.pass.dealing;
        Self {
            trick: "piles",
            cards: dealing.cards(),
            deal: deal_key(dealing.deal()),
            stack: plan::stack(dealing),
            positions: trick.end().positions().map(Position::number).collect(),
            passes: plan::passes(&trick.plan(), 0),
            endings: plan::endings(trick.ending),
            nth_dealt: trick.ending.nth_dealt(),
            start: None,
            diagnosis: None,
            show: None,
        }
    }
}

impl From<&Report> for Piles {
    fn from(Report { trick, start, diagnosis, performance, .. }: &Report) -> Self {
        Self {
            start: start.map(Position::number),
            diagnosis: diagnosis
                .as_ref()
                .map(|diagnosis| Diagnosis::new(diagnosis, trick.pass.dealing)),
            show: performance.as_ref().map(Performance::new),
            ..Self::new(trick)
        }
    }
}
