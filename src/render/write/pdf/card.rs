//! A page at the size of a poker card, in the largest type that keeps it on the fewest sides.

use super::blocks;
use super::flow::{CARD, Flow, running_head};
use super::tables::Fit;
use crate::render::page::text::Text;
use crate::render::page::{Block, Page};
use crate::render::write::drawing::canvas::Canvas;
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};

const MARGIN: f32 = 9.0;
const SIZES: [f32; 8] = [12.0, 11.0, 10.0, 9.0, 8.5, 8.0, 7.5, SMALLEST_TYPE];
/// Steps that need several sides anyway may as well be easy to read.
const RUNNING_SIZES: &[f32] = SIZES.split_at(3).1;
/// A table gets the largest type in which this many rows fit one card, and runs on in that size.
const FULL_DECK: usize = 54;
/// The height of the words that say where to go on.
const CUE: f32 = 8.0;

/// Its front and then its back. What is too much for a side runs on to more.
pub fn sides(page: &Page) -> Vec<Canvas> {
    let head = page.subtitle();
    let parts = page.blocks[1..].split(|block| matches!(block, Block::NewSide));
    let mut parts = Vec::from_iter(parts.filter(|part| !part.is_empty()));
    let mut sides = Vec::new();
    for (index, part) in parts.iter().enumerate() {
        sides.extend(self::part(&head, part, if index + 1 < parts.len() { CUE } else { 0.0 }));
    }
    // A small table goes under the steps, if that saves a second card.
    if sides.len() == 3 && parts.len() == 2 {
        parts.reverse();
        let shared = run_on(&head, &parts.concat(), RUNNING_SIZES);
        sides = if shared.len() <= 2 { shared } else { sides };
    }
    let followed = sides.len().saturating_sub(1);
    for (index, side) in sides[..followed].iter_mut().enumerate() {
        let cue = if index % 2 == 0 { "Turn over ▸" } else { "Go on to the next card ▸" };
        let ink = Ink::plain(SMALLEST_TYPE).coloured(Colour::ACCENT);
        side.text(CARD.0 - MARGIN - ink.width(cue), CARD.1 - MARGIN - 3.3, cue, ink);
    }
    sides
}

/// On one side with this `foot` left free, or else on several.
fn part(head: &Text, blocks: &[Block], foot: f32) -> Vec<Canvas> {
    let on_one_side = |size| {
        let (flow, fit) = set(head, blocks, size, foot, FULL_DECK);
        (flow.sides() == 1 && fit != Fit::TooWide).then_some((fit, size))
    };
    match SIZES.into_iter().filter_map(on_one_side).min_by_key(|&(fit, _)| fit) {
        Some((_, size)) => match set(head, blocks, size, foot, usize::MAX).0 {
            whole if whole.sides() == 1 => whole.finish(),
            _ => run_on(head, blocks, &[size]),
        },
        None if blocks.iter().any(|block| matches!(block, Block::Table(_))) => {
            run_on(head, blocks, &[SMALLEST_TYPE])
        }
        None => run_on(head, blocks, RUNNING_SIZES),
    }
}

/// On the fewest sides that any of these `sizes` gives, with room on each for a cue.
fn run_on(head: &Text, blocks: &[Block], sizes: &[f32]) -> Vec<Canvas> {
    let tries = sizes.iter().map(|&size| set(head, blocks, size, CUE, usize::MAX));
    let best = tries.min_by_key(|(flow, fit)| (flow.sides(), flow.strain, *fit));
    best.map_or(Vec::new(), |(flow, _)| flow.finish())
}

fn set(head: &Text, blocks: &[Block], size: f32, foot: f32, most_rows: usize) -> (Flow, Fit) {
    let mut flow = Flow::new(CARD, MARGIN, head);
    flow.foot = foot;
    flow.put(running_head(head, flow.width(), usize::MAX));
    let fit = blocks::set(&mut flow, blocks, size, most_rows);
    (flow, fit)
}
