//! A page on whole sheets of paper, with its card to cut out if that is a single card.

use super::flow::{CARD, Flow};
use super::{blocks, card, head_of};
use crate::render::page::Block;
use crate::render::sheet::{Sheet, Surface};
use crate::render::write::drawing::canvas::{Band, Canvas};
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};

const MARGIN: f32 = 40.0;
/// Round the card, for the marks and the scissors.
const CUT_ROOM: f32 = 16.0;
const SIZES: [f32; 4] = [10.0, 9.5, 9.0, 8.5];
/// A longer handout is a table that runs on, and a page more or less is no matter.
const MOST_SQUEEZED: usize = 4;

pub fn handout(sheet: &dyn Sheet, paper: (f32, f32)) -> Vec<Canvas> {
    let card = Some(card::sides(&sheet.page(Surface::Card))).filter(|sides| sides.len() <= 2);
    let page = sheet.page(if card.is_some() { Surface::BesideCard } else { Surface::Handout });
    let head = head_of(&page);
    let set = |size| {
        let mut flow = Flow::new(paper, MARGIN, &head);
        let mut parts = page.blocks.split(|block| matches!(block, Block::NewSide));
        blocks::set(&mut flow, parts.next().unwrap_or_default(), size, usize::MAX);
        // A last page that has only the card is no loss, since it is cut up.
        let to_read = flow.sides();
        if let Some(band) = card.as_ref().map(|sides| cut_out(sides, flow.width())) {
            flow.need(band.height);
            flow.put(band);
        }
        for part in parts {
            flow.turn_page();
            blocks::set(&mut flow, part, size, usize::MAX);
        }
        ((flow.sides(), to_read), flow)
    };
    let mut best = set(SIZES[0]);
    if (2..=MOST_SQUEEZED).contains(&best.0.0) {
        for smaller in SIZES[1..].iter().copied().map(set) {
            best = if smaller.0 < best.0 { smaller } else { best };
        }
    }
    best.1.finish().into_iter().map(|(side, _)| side).collect()
}

/// A card's one or two `sides` edge to edge, with cut marks that stop short of the corners.
fn cut_out(sides: &[Canvas], room: f32) -> Band {
    let mut canvas = Canvas::default();
    let width = CARD.0 * sides.len() as f32;
    let (left, top) = ((room - width) / 2.0, CUT_ROOM);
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
    let middle = room / 2.0;
    let mut caption = "Cut at the marks. Print at 100% for poker size.".to_owned();
    if sides.len() > 1 {
        for dash in (0..CARD.1 as u16).step_by(6).map(f32::from) {
            canvas.line(&[(middle, top + dash), (middle, top + dash + 3.0)]);
        }
        caption += " Fold on the dashes, with the print outside.";
    }
    let ink = Ink::plain(SMALLEST_TYPE).coloured(Colour::GREY);
    canvas.centred(middle, bottom + 10.0, &caption, ink);
    // The lower marks may stand in the margin.
    Band { canvas, height: bottom }
}
