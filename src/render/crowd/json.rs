//! The trick for a crowd.

use serde::Serialize;

use crate::core::crowd::{Answer, Crowd};
use crate::core::passes_made::PassesMade;
use crate::core::random::Seed;
use crate::render::json::plan::PerformanceJson;
use crate::render::phrase::deal_key;

#[derive(Serialize)]
pub struct CrowdJson {
    trick: &'static str,
    cards: u64,
    piles: u64,
    deal: &'static str,
    passes: usize,
    answers: Vec<AnswerJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    show: Option<PerformanceJson>,
}

#[derive(Serialize)]
struct AnswerJson {
    named: Vec<u64>,
    start: u64,
    nth_dealt: u64,
}

impl CrowdJson {
    pub fn new(crowd: &Crowd, answers: &[Answer], show: Option<Seed>) -> Self {
        let answers = answers.iter().map(|answer| AnswerJson {
            named: answer.named.iter().map(|pile| pile.number()).collect(),
            start: answer.start.number(),
            nth_dealt: answer.nth_dealt,
        });
        Self {
            trick: "crowd",
            cards: crowd.dealing.cards(),
            piles: crowd.dealing.piles(),
            deal: deal_key(crowd.dealing.deal()),
            passes: crowd.passes,
            answers: answers.collect(),
            show: show.map(|seed| {
                let (played, _) = crowd.play(PassesMade::seeded(crowd.dealing.cards(), seed));
                PerformanceJson::new(&played, seed)
            }),
        }
    }
}
