//! The JSON that scripts rely on (docs/scripting.md). Keys may be added, never renamed or removed.

use std::io::{self, Write};

use serde::Serialize;

use super::cards::Faces;
use super::phrase::deal_key;
use crate::core::cards::{Card, Packet, Spread};
use crate::core::gergonne::slips::{Explanation, Slip};
use crate::core::pairs::{Group, Layout, Pattern};
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};
use crate::core::random::Seed;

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
    #[serde(flatten)]
    pub diagnosis: Option<Diagnosis>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Performance>,
}

impl Gergonne {
    pub fn new(plan: &Plan) -> Self {
        Self {
            trick: "gergonne",
            cards: plan.dealing().cards(),
            deal: deal_key(plan.dealing().deal()),
            target: plan.end().single().map(Position::number),
            passes: passes(plan),
            diagnosis: None,
            show: None,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<Performance>,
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
            show: None,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    pub show: Option<PairPerformance>,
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
            show: None,
            seed: if let Pattern::Scrambled(seed) = layout.pattern { Some(seed.0) } else { None },
        }
    }
}

#[derive(Serialize)]
pub struct Diagnosis {
    landed: u64,
    slips: Vec<Slipped>,
}

#[derive(Serialize)]
struct Slipped {
    slip: &'static str,
    pass: Option<usize>,
    range: [u64; 2],
}

impl Diagnosis {
    pub fn new(landed: Position, explanations: &[Explanation]) -> Self {
        let slips = explanations.iter().map(|&(slip, span)| {
            let (slip, pass) = match slip {
                Slip::OtherDeal => ("other-deal", None),
                Slip::OthersOutOfOrder => ("others-out-of-order", None),
                Slip::PlacesReversed => ("places-reversed", None),
                Slip::TopAndBottomSwapped => ("top-and-bottom-swapped", None),
                Slip::OneNotSubtracted => ("one-not-subtracted", None),
                Slip::CountedFromBottom => ("counted-from-bottom", None),
                Slip::Misplaced { pass, .. } => ("pass-misplaced", Some(pass)),
                Slip::LeftOut { pass } => ("pass-left-out", Some(pass)),
            };
            Slipped { slip, pass, range: range(span) }
        });
        Self { landed: landed.number(), slips: slips.collect() }
    }
}

fn faces(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|&card| Faces::Ascii.plain(card)).collect()
}

#[derive(Serialize)]
pub struct Performance {
    seed: u64,
    card: String,
    named: Vec<u64>,
    packets: Vec<Vec<String>>,
}

impl Performance {
    pub fn new(seed: Seed, start: &Packet, plan: &Plan) -> Self {
        let (named, packets): (_, Vec<_>) = start
            .perform(plan)
            .iter()
            .map(|(piles, packet)| (piles.named.number(), faces(&packet.cards)))
            .unzip();
        Self {
            seed: seed.0,
            card: Faces::Ascii.plain(start.chosen),
            named,
            packets: [vec![faces(&start.cards)], packets].concat(),
        }
    }
}

#[derive(Serialize)]
pub struct PairPerformance {
    seed: u64,
    cards: Vec<String>,
    named: Vec<u64>,
    grid: Vec<Vec<String>>,
}

impl PairPerformance {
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
