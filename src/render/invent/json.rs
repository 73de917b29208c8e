//! `trick invent --format json`

use serde::Serialize;

use super::words;
use crate::core::invent::Trick;
use crate::core::routine::syntax::Words;

#[derive(Serialize)]
pub struct InventJson<'a> {
    trick: &'static str,
    phrase: &'a str,
    routines: Vec<TrickJson<'a>>,
}

#[derive(Serialize)]
struct TrickJson<'a> {
    title: &'a str,
    effect: &'a str,
    kind: &'static str,
    cards: usize,
    /// As text, since it can be far past what a double holds.
    cases: String,
    source: &'a str,
}

impl<'a> InventJson<'a> {
    pub fn new(phrase: &'a str, tricks: &'a [Trick]) -> Self {
        let json = |trick: &'a Trick| TrickJson {
            title: words(trick, Words::Title),
            effect: words(trick, Words::Effect),
            kind: trick.kind.name,
            cards: trick.cards,
            cases: trick.cases.to_string(),
            source: &trick.source,
        };
        Self { trick: "invent", phrase, routines: tricks.iter().map(json).collect() }
    }
}
