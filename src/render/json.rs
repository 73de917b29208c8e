//! The JSON that scripts rely on (docs/scripting.md). Keys may be added, never renamed or removed.

use std::io::{self, Write};

use serde::Serialize;

use super::phrase::deal_key;
use crate::core::pairs::{Group, Layout, Pattern};
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// One item a line, each written as it comes.
pub fn write_array(
    out: &mut dyn Write,
    items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut line = Vec::new();
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        line.clear();
        line.extend(if index == 0 { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut line, &item)?;
        out.write_all(&line)?;
    }
    out.write_all(b"\n]\n")
}

#[derive(Serialize)]
struct Pass {
    piles: u64,
    place: u64,
    column: u64,
    range: [u64; 2],
}

fn range(span: Span) -> [u64; 2] {
    [span.first.number(), span.last.number()]
}

fn passes(plan: &Plan) -> Vec<Pass> {
    let steps = plan.steps().map(|(pass, span)| Pass {
        piles: pass.dealing.piles(),
        place: pass.place.number(),
        column: pass.place.index(),
        range: range(span),
    });
    steps.collect()
}

#[derive(Serialize)]
pub struct Gergonne {
    trick: &'static str,
    cards: u64,
    deal: &'static str,
    target: Option<u64>,
    passes: Vec<Pass>,
}

impl Gergonne {
    pub fn new(plan: &Plan) -> Self {
        Self {
            trick: "gergonne",
            cards: plan.dealing().cards(),
            deal: deal_key(plan.dealing().deal()),
            target: plan.end().single().map(Position::number),
            passes: passes(plan),
        }
    }
}

#[derive(Serialize)]
pub struct Piles {
    trick: &'static str,
    cards: u64,
    deal: &'static str,
    positions: Vec<u64>,
    passes: Vec<Pass>,
    endings: Vec<Ending>,
}

#[derive(Serialize)]
struct Ending {
    last_pile: u64,
    position: u64,
}

impl Piles {
    pub fn new(trick: &PileTrick) -> Self {
        let endings = trick.endings().into_iter().flat_map(|ending| {
            ending.piles().map(move |pile| Ending {
                last_pile: pile.number(),
                position: ending.position.number(),
            })
        });
        Self {
            trick: "piles",
            cards: trick.pass.dealing.cards(),
            deal: deal_key(trick.pass.dealing.deal()),
            positions: trick.end.positions().map(Position::number).collect(),
            passes: passes(&trick.plan()),
            endings: endings.collect(),
        }
    }
}

#[derive(Serialize)]
pub struct Pairs {
    trick: &'static str,
    cards: u64,
    words: Option<Vec<String>>,
    layout: Vec<Vec<usize>>,
    answers: Vec<Answer>,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
}

#[derive(Serialize)]
struct Answer {
    rows: Vec<u64>,
    cells: Vec<[u64; 2]>,
}

impl Pairs {
    pub fn new(layout: &Layout, answers: &[&Group]) -> Self {
        let answers = answers.iter().map(|group| Answer {
            rows: group.rows().iter().map(|row| row.number()).collect(),
            cells: group
                .cells
                .iter()
                .map(|cell| [cell.row.number(), cell.column.number()])
                .collect(),
        });
        Self {
            trick: "pairs",
            cards: layout.cards(),
            words: layout
                .mnemonic()
                .map(|mnemonic| mnemonic.words.iter().map(ToString::to_string).collect()),
            layout: layout
                .grid()
                .iter()
                .map(|row| row.iter().map(|group| group.number).collect())
                .collect(),
            answers: answers.collect(),
            seed: if let Pattern::Scrambled(seed) = layout.pattern { Some(seed.0) } else { None },
        }
    }
}
