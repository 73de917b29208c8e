//! What the objects of the pile tricks share.

use serde::Serialize;

use super::faces;
use crate::core::cards;
use crate::core::ending;
use crate::core::pass::{Dealing, Stack};
use crate::core::plan::Plan;
use crate::core::position::Span;
use crate::core::slips::{self, Slip};
use crate::render::cards::Faces;

#[derive(Serialize)]
pub struct Pass {
    piles: u64,
    place: u64,
    column: u64,
    range: [u64; 2],
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    done: bool,
}

fn range(span: Span) -> [u64; 2] {
    [span.first.number(), span.last.number()]
}

/// The first `done` of them are already made.
pub fn passes(plan: &Plan, done: usize) -> Vec<Pass> {
    let steps = plan.steps().enumerate().map(|(index, (pass, span))| Pass {
        piles: pass.dealing.piles(),
        place: pass.as_stacked().place.number(),
        column: pass.place.index(),
        range: range(span),
        done: index < done,
    });
    steps.collect()
}

pub fn stack(dealing: Dealing) -> Option<&'static str> {
    (dealing.handling().stack == Stack::FaceUp).then_some("face-up")
}

#[derive(Serialize)]
pub struct Ending {
    last_pile: u64,
    position: u64,
}

pub fn endings(ending: ending::Ending) -> Vec<Ending> {
    let each = |outcome: ending::Outcome| {
        outcome.piles().map(move |pile| Ending {
            last_pile: pile.number(),
            position: outcome.position.number(),
        })
    };
    ending.choices().into_iter().flat_map(each).collect()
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
    pub fn new(diagnosis: &slips::Diagnosis, dealing: Dealing) -> Self {
        let slips = diagnosis.explanations.iter().map(|&(slip, span)| {
            let (slip, pass) = match slip {
                Slip::OtherDeal => ("other-deal", None),
                Slip::OthersOutOfOrder => ("others-out-of-order", None),
                Slip::PlacesReversed => ("places-reversed", None),
                Slip::TopAndBottomSwapped => ("top-and-bottom-swapped", None),
                Slip::OneNotSubtracted => ("one-not-subtracted", None),
                Slip::CountedFromBottom => ("counted-from-bottom", None),
                Slip::OtherStack if stack(dealing).is_some() => ("stacked-face-down", None),
                Slip::OtherStack => ("stacked-face-up", None),
                Slip::CardMissing => ("card-missing", None),
                Slip::CardExtra => ("card-extra", None),
                Slip::Misplaced { pass, .. } => ("pass-misplaced", Some(pass)),
                Slip::LeftOut { pass } => ("pass-left-out", Some(pass)),
            };
            Slipped { slip, pass, range: range(span) }
        });
        Self { landed: diagnosis.landed.number(), slips: slips.collect() }
    }
}

#[derive(Serialize)]
pub struct Performance {
    seed: u64,
    card: String,
    named: Vec<u64>,
    packets: Vec<Vec<String>>,
}

impl Performance {
    pub fn new(cards::Performance { seed, start, passes, .. }: &cards::Performance) -> Self {
        Self {
            seed: seed.0,
            card: Faces::Ascii.plain(start.chosen),
            named: passes.iter().map(|(piles, _)| piles.named.number()).collect(),
            packets: [start]
                .into_iter()
                .chain(passes.iter().map(|(_, packet)| packet))
                .map(|packet| faces(&packet.cards))
                .collect(),
        }
    }
}
