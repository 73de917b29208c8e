//! A page on whole sheets of paper, with its card to cut out if there is room for that.

use std::cmp::min_by_key;

use super::flow::{CARD, Flow};
use super::{blocks, card};
use crate::render::page::{Block, Page};
use crate::render::sheet::{Sheet, Surface};
use crate::render::write::drawing::canvas::Canvas;
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};

pub const MARGIN: f32 = 40.0;
/// Round the card, for the marks and the scissors.
const CUT_ROOM: f32 = 16.0;
const SIZES: [f32; 4] = [10.0, 9.5, 9.0, 8.5];
/// A longer handout is a table that runs on, and a page more or less is no matter.
const MOST_SQUEEZED: usize = 4;

/// The card is left off if it would take a page more, or is not a single card.
pub fn handout(sheet: &dyn Sheet, paper: (f32, f32)) -> Vec<Canvas> {
    let card = card::sides(&sheet.page(Surface::Card));
    let plain = || squeezed(&sheet.page(Surface::Handout), &[], paper);
    if card.len() > 2 {
        return plain();
    }
    match squeezed(&sheet.page(Surface::BesideCard), &card, paper) {
        pages if pages.len() == 1 => pages,
        pages => min_by_key(pages, plain(), Vec::len),
    }
}

/// In the largest type that takes the fewest pages, and then leaves the fewest to read.
fn squeezed(page: &Page, card: &[Canvas], paper: (f32, f32)) -> Vec<Canvas> {
    let set = |size| {
        let mut flow = Flow::new(paper, MARGIN, &page.subtitle());
        let mut parts = page.blocks.split(|block| matches!(block, Block::NewSide));
        let (above, beside) = parted(parts.next().unwrap_or_default(), card);
        blocks::set(&mut flow, above, size, usize::MAX);
        let to_read = flow.sides();
        if !card.is_empty() {
            add_card(&mut flow, card, beside, size);
        }
        for part in parts {
            flow.turn_page();
            blocks::set(&mut flow, part, size, usize::MAX);
        }
        (flow.finish(), to_read)
    };
    let largest = set(SIZES[0]);
    let smaller = if (2..=MOST_SQUEEZED).contains(&largest.0.len()) { &SIZES[1..] } else { &[] };
    let better = |best, next| min_by_key(best, next, |it: &(Vec<_>, _)| (it.0.len(), it.1));
    smaller.iter().copied().map(set).fold(largest, better).0
}

/// Into what goes above the card, and the closing sections of prose that fit beside one side.
fn parted<'a>(blocks: &'a [Block], card: &[Canvas]) -> (&'a [Block], &'a [Block]) {
    let is_heading = |block: &Block| matches!(block, Block::Heading(_));
    let is_prose = |block: &Block| is_heading(block) || matches!(block, Block::Paragraph { .. });
    let is_closing = |&at: &usize| is_heading(&blocks[at]) && blocks[at..].iter().all(is_prose);
    let closing = (0..blocks.len()).find(is_closing).filter(|_| card.len() == 1);
    blocks.split_at(closing.unwrap_or(blocks.len()))
}

fn add_card(flow: &mut Flow, card: &[Canvas], beside: &[Block], size: f32) {
    // The lower marks may stand in the margin.
    flow.need(CUT_ROOM + CARD.1);
    let spare = flow.width() - CARD.0 * card.len() as f32;
    let corner = (MARGIN + if beside.is_empty() { spare / 2.0 } else { spare }, flow.y + CUT_ROOM);
    cut_out(&mut flow.page, corner, card);
    let bands = |block| blocks::bands(block, Ink::plain(size), spare - 1.5 * CUT_ROOM);
    flow.place(&Vec::from_iter(beside.iter().flat_map(bands)));
}

/// A card's one or two `sides` edge to edge, with cut marks that stop short of the corners.
fn cut_out(canvas: &mut Canvas, (left, top): (f32, f32), sides: &[Canvas]) {
    let width = CARD.0 * sides.len() as f32;
    let (right, bottom) = (left + width, top + CARD.1);
    for (index, side) in sides.iter().enumerate() {
        canvas.inset(left + CARD.0 * index as f32, top, side.clone());
    }
    for (x, across) in [(left, -1.0), (right, 1.0)] {
        for (y, down) in [(top, -1.0), (bottom, 1.0)] {
            canvas.line(&[(x + 3.0 * across, y), (x + 12.0 * across, y)]);
            canvas.line(&[(x, y + 3.0 * down), (x, y + 12.0 * down)]);
        }
    }
    let middle = left + width / 2.0;
    let mut caption = "Cut at the marks. Print at 100% for poker size.".to_owned();
    if sides.len() > 1 {
        for dash in (0..CARD.1 as u16).step_by(6).map(f32::from) {
            canvas.line(&[(middle, top + dash), (middle, top + dash + 3.0)]);
        }
        caption += " Fold on the dashes, with the print outside.";
    }
    let ink = Ink::plain(SMALLEST_TYPE).coloured(Colour::GREY);
    canvas.centred(middle, bottom + 10.0, &caption, ink);
}
