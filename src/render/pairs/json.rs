//! The pair trick.

use serde::Serialize;

use crate::core::pairs::spread::Spread;
use crate::core::pairs::{Group, Layout, Pattern};
use crate::core::random::Seed;
use crate::render::json::faces;

#[derive(Serialize)]
pub struct PairsJson {
    trick: &'static str,
    cards: u64,
    words: Option<Vec<String>>,
    layout: Vec<Vec<usize>>,
    answers: Vec<GroupJson>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<SpreadJson>,
}

#[derive(Serialize)]
struct GroupJson {
    rows: Vec<u64>,
    cells: Vec<[u64; 2]>,
}

impl PairsJson {
    pub fn new(layout: &Layout, answers: &[&Group]) -> Self {
        let answers = answers.iter().map(|group| GroupJson {
            rows: group.rows().iter().map(|row| row.number()).collect(),
            cells: group.cells.iter().map(|it| [it.row.number(), it.column.number()]).collect(),
        });
        Self {
            trick: "pairs",
            cards: layout.cards(),
            words: layout
                .mnemonic()
                .map(|mnemonic| mnemonic.words.iter().map(ToString::to_string).collect()),
            layout: layout.turns(),
            answers: answers.collect(),
            show: None,
            seed: if let Pattern::Scrambled(seed) = layout.pattern { Some(seed.0) } else { None },
        }
    }
}

#[derive(Serialize)]
pub struct SpreadJson {
    seed: u64,
    cards: Vec<String>,
    named: Vec<u64>,
    grid: Vec<Vec<String>>,
}

impl SpreadJson {
    pub fn new(seed: Seed, spread: &Spread) -> Self {
        let named = spread.rows_named().iter().map(|row| row.number()).collect();
        Self {
            seed: seed.0,
            cards: faces(&spread.chosen),
            named,
            grid: spread.grid.iter().map(|row| faces(row)).collect(),
        }
    }
}
