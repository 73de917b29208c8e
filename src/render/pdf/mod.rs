//! A sheet on paper: a poker-size card, or a handout with that card to cut out.

mod accents;
mod canvas;
mod drawing;
mod file;
mod flow;
mod font;
mod tables;

pub use font::MissingGlyph;

use super::sheet::{Figure, Room, Sheet};
use canvas::{Canvas, Colour, Ink, Rect};
use flow::Flow;
use tables::Typeset;

/// In points: 63.5 × 88.9 mm.
const CARD: (f32, f32) = (180.0, 252.0);
const A4: (f32, f32) = (595.276, 841.89);
const LETTER: (f32, f32) = (612.0, 792.0);
const CARD_MARGIN: f32 = 9.0;
/// Nothing is ever set smaller than this.
const SMALLEST_TYPE: f32 = 7.0;
/// A table gets the largest type in which this many rows fit one card, and runs on in that size.
const FULL_DECK: usize = 52;
const PAGE_MARGIN: f32 = 44.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    Card,
    A4,
    Letter,
}

pub fn render(sheet: &Sheet, paper: Paper) -> Result<Vec<u8>, MissingGlyph> {
    let (size, pages) = match paper {
        Paper::Card => (CARD, cards(sheet)),
        Paper::A4 => (A4, handout(sheet, A4)),
        Paper::Letter => (LETTER, handout(sheet, LETTER)),
    };
    file::write(&sheet.crib(Room::Card).set_up, size, &pages)
}

fn cards(sheet: &Sheet) -> Vec<Canvas> {
    let sizes = [12.0, 11.0, 10.0, 9.0, 8.5, 8.0, 7.5];
    let fits = |&size: &f32| {
        let (cards, too_wide) = cards_in(sheet, size, FULL_DECK);
        cards.len() == 1 && !too_wide
    };
    cards_in(sheet, sizes.into_iter().find(fits).unwrap_or(SMALLEST_TYPE), usize::MAX).0
}

/// With whether a row was too wide for one line.
fn cards_in(sheet: &Sheet, size: f32, most_rows: usize) -> (Vec<Canvas>, bool) {
    let crib = sheet.crib(Room::Card);
    let small = Ink::plain(SMALLEST_TYPE);
    let mut flow = Flow::new(CARD, CARD_MARGIN, crib.set_up);
    flow.running_head();
    if let Figure::Grid(_) = crib.figure {
        flow.paragraph("", &crib.title, small.bold());
    }
    crib.handling.iter().for_each(|line| flow.paragraph("", line, small));
    flow.skip(3.0);
    if let Figure::Grid(layout) = crib.figure {
        drawing::grid(&mut flow, layout, size * 2.2);
    }
    let mut too_wide = false;
    for (_, mut table) in crib.tables {
        table.rows = Box::new(table.rows.take(most_rows));
        let (tightest, loosest) = (size * 1.15, size * 1.6);
        let headed = !table.columns[0].heading.is_empty();
        let depth = ((flow.room() / tightest) as usize).saturating_sub(headed.into());
        let table = Typeset::new(table, size, flow.width(), depth);
        let filling = (flow.room() - 0.1) / table.height(1.0);
        table.add_to(&mut flow, filling.clamp(tightest, loosest));
        too_wide |= table.too_wide;
    }
    (flow.finish(), too_wide)
}

fn handout(sheet: &Sheet, page: (f32, f32)) -> Vec<Canvas> {
    const CUT_ROOM: f32 = 26.0;
    let crib = sheet.crib(Room::Page);
    let mut flow = Flow::new(page, PAGE_MARGIN, crib.set_up.clone());
    let mut below_card = 0.0;
    if let [card] = &cards(sheet)[..] {
        let place = Rect {
            x: page.0 - PAGE_MARGIN - CARD.0,
            y: PAGE_MARGIN,
            width: CARD.0,
            height: CARD.1,
        };
        drawing::cut_out(flow.canvas(), card, place);
        flow.keep_clear(CARD.0 + CUT_ROOM);
        below_card = place.y + place.height + CUT_ROOM;
    }
    flow.paragraph("", &crib.title, Ink::plain(18.0).bold().coloured(Colour::ACCENT));
    flow.paragraph("", &crib.set_up, Ink::plain(11.0).bold());
    flow.skip(7.0);
    for (number, step) in (1..).zip(&crib.handling) {
        flow.paragraph(&number.to_string(), step, Ink::plain(9.0));
        flow.skip(2.5);
    }
    flow.keep_clear(0.0);
    flow.skip((below_card - flow.y).max(0.0));

    match crib.figure {
        Figure::Gather(dealing) => drawing::gather(&mut flow, dealing),
        Figure::Grid(layout) => {
            flow.heading("The grid, numbered in laying order", 120.0);
            drawing::grid(&mut flow, layout, (200.0 / layout.rows as f32).clamp(15.0, 32.0));
        }
        Figure::None => {}
    }
    for (title, table) in crib.tables {
        let size = if matches!(sheet, Sheet::Gergonne(_)) { 12.0 } else { 8.5 };
        let table = Typeset::new(table, size, flow.width(), 4);
        flow.heading(title, table.height(size * 1.5).min(200.0));
        table.add_to(&mut flow, size * 1.5);
    }
    flow.finish()
}
