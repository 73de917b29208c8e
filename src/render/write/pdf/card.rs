//! A page at the size of a poker card, in the largest type that keeps it on the fewest sides.

use super::flow::{CARD, Flow, ROUNDING, running_head};
use super::tables::Fit;
use super::{blocks, head_of};
use crate::render::page::text::Text;
use crate::render::page::{Block, Page};
use crate::render::write::drawing::canvas::Canvas;
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};

const MARGIN: f32 = 9.0;
const SIZES: [f32; 8] = [12.0, 11.0, 10.0, 9.0, 8.5, 8.0, 7.5, SMALLEST_TYPE];
/// A table gets the largest type in which this many rows fit one card, and runs on in that size.
const FULL_DECK: usize = 54;
/// The height of the words that say where to go on.
const CUE: f32 = 8.0;

/// Its front and then its back. What is too much for a side runs on to more.
pub fn sides(page: &Page) -> Vec<Canvas> {
    let head = head_of(page);
    let parts = page.blocks[1..].split(|block| matches!(block, Block::NewSide));
    let parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let mut sides = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        sides.extend(self::part(&head, part, if index + 1 < parts.len() { CUE } else { 0.0 }));
    }
    let followed = sides.len().saturating_sub(1);
    for (index, (side, left)) in sides[..followed].iter_mut().enumerate() {
        let cue = if index % 2 == 0 { "Turn over ▸" } else { "Go on to the next card ▸" };
        let ink = Ink::plain(SMALLEST_TYPE).coloured(Colour::ACCENT);
        if *left + ROUNDING >= CUE {
            side.text(CARD.0 - MARGIN - ink.width(cue), CARD.1 - MARGIN - 3.3, cue, ink);
        }
    }
    sides.into_iter().map(|(side, _)| side).collect()
}

/// On one side with this `foot` left free, or else with none; or on several that each have a cue.
fn part(head: &Text, blocks: &[Block], foot: f32) -> Vec<(Canvas, f32)> {
    let set = |size, foot, most_rows| {
        let mut flow = Flow::new(CARD, MARGIN, head);
        flow.foot = foot;
        flow.put(running_head(head, flow.width(), usize::MAX));
        let fit = blocks::set(&mut flow, blocks, size, most_rows);
        let strain = flow.strain;
        (flow.finish(), fit, strain)
    };
    let on_one_side = |(size, foot)| {
        let (sides, fit, _) = set(size, foot, FULL_DECK);
        (sides.len() == 1 && fit != Fit::TooWide).then_some((fit, size, foot))
    };
    let tries = [foot, 0.0].into_iter().flat_map(|foot| SIZES.map(|size| (size, foot)));
    if let Some((_, size, foot)) = tries.filter_map(on_one_side).min_by_key(|&(fit, ..)| fit) {
        let (sides, ..) = set(size, foot, usize::MAX);
        return if sides.len() == 1 { sides } else { set(size, CUE, usize::MAX).0 };
    }
    // Steps that need several sides anyway may as well be easy to read.
    let is_prose = !blocks.iter().any(|block| matches!(block, Block::Table(_)));
    let sizes = SIZES.into_iter().filter(|&size| size == SMALLEST_TYPE || is_prose && size <= 9.0);
    let tries = sizes.map(|size| set(size, CUE, usize::MAX));
    tries.min_by_key(|(sides, _, strain)| (sides.len(), *strain)).map_or(Vec::new(), |best| best.0)
}
