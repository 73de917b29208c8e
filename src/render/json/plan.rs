//! What the objects of the pile tricks share.

use serde::Serialize;

use super::faces;
use crate::core::ending::{Ending, Outcome};
use crate::core::pass::{Dealing, Stack};
use crate::core::passes_made::PassesMade;
use crate::core::plan::Plan;
use crate::core::position::Span;
use crate::core::random::Seed;
use crate::core::slips::{Diagnosis, Slip};
use crate::render::cards::Faces;
use crate::render::phrase::deal_key;

#[derive(Serialize)]
pub struct DealingJson {
    cards: u64,
    deal: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    stack: Option<&'static str>,
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    in_hands: bool,
}

impl From<Dealing> for DealingJson {
    fn from(dealing: Dealing) -> Self {
        Self {
            cards: dealing.cards(),
            deal: deal_key(dealing.deal()),
            stack: stack(dealing),
            in_hands: dealing.handling().is_in_hands(),
        }
    }
}

#[derive(Serialize)]
pub struct PassJson {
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
pub fn passes(plan: &Plan, done: usize) -> Vec<PassJson> {
    let steps = plan.steps().enumerate().map(|(index, (pass, span))| PassJson {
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
pub struct EndingJson {
    last_pile: u64,
    position: u64,
}

pub fn endings(ending: Ending) -> Vec<EndingJson> {
    let each = |outcome: Outcome| {
        outcome.piles().map(move |pile| EndingJson {
            last_pile: pile.number(),
            position: outcome.position.number(),
        })
    };
    ending.choices().into_iter().flat_map(each).collect()
}

#[derive(Serialize)]
pub struct DiagnosisJson {
    landed: u64,
    slips: Vec<SlipJson>,
}

#[derive(Serialize)]
struct SlipJson {
    slip: &'static str,
    pass: Option<usize>,
    range: [u64; 2],
}

impl DiagnosisJson {
    pub fn new(diagnosis: &Diagnosis, dealing: Dealing) -> Self {
        let slips = diagnosis.explanations.iter().map(|&(slip, span)| {
            let (slip, pass) = match slip {
                Slip::OtherDeal => ("other-deal", None),
                Slip::OthersOutOfOrder => ("others-out-of-order", None),
                Slip::PlacesReversed => ("places-reversed", None),
                Slip::TopAndBottomSwapped => ("top-and-bottom-swapped", None),
                Slip::OneNotSubtracted => ("one-not-subtracted", None),
                Slip::CountsForPlaces => ("counts-for-places", None),
                Slip::CountedFromBottom => ("counted-from-bottom", None),
                Slip::OtherStack if stack(dealing).is_some() => ("stacked-face-down", None),
                Slip::OtherStack => ("stacked-face-up", None),
                Slip::CardMissing => ("card-missing", None),
                Slip::CardExtra => ("card-extra", None),
                Slip::Misplaced { pass, .. } => ("pass-misplaced", Some(pass)),
                Slip::LeftOut { pass } => ("pass-left-out", Some(pass)),
            };
            SlipJson { slip, pass, range: range(span) }
        });
        Self { landed: diagnosis.landed.number(), slips: slips.collect() }
    }
}

#[derive(Serialize)]
pub struct PerformanceJson {
    seed: u64,
    card: String,
    named: Vec<u64>,
    packets: Vec<Vec<String>>,
}

impl PerformanceJson {
    pub fn of(plan: &Plan, seed: Seed) -> Self {
        Self::new(&PassesMade::of(plan, seed), seed)
    }

    pub fn new(PassesMade { start, passes }: &PassesMade, seed: Seed) -> Self {
        Self {
            seed: seed.0,
            card: Faces::Ascii.plain(start.chosen),
            named: passes.iter().map(|pass| pass.piles.named.number()).collect(),
            packets: [start]
                .into_iter()
                .chain(passes.iter().map(|pass| &pass.packet))
                .map(|packet| faces(&packet.cards))
                .collect(),
        }
    }
}
