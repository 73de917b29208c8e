//! The trick for a crowd.

use serde::Serialize;

use super::plan::Performance;
use crate::core::crowd;
use crate::render::phrase::deal_key;

#[derive(Serialize)]
pub struct Crowd {
    trick: &'static str,
    cards: u64,
    piles: u64,
    deal: &'static str,
    passes: usize,
    answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Performance>,
}

#[derive(Serialize)]
struct Answer {
    named: Vec<u64>,
    start: u64,
    nth_dealt: u64,
}

impl Crowd {
    pub fn new(crowd: &crowd::Crowd, answers: &[crowd::Answer]) -> Self {
        let answers = answers.iter().map(|answer| Answer {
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
            show: None,
        }
    }
}
