//! A sheet on paper: a poker-size card, or a handout with that card to cut out.

mod accents;
mod canvas;
mod columns;
mod drawing;
mod file;
mod flow;
mod font;
mod tables;

pub use font::MissingGlyph;

use super::sheet::{Figure, RULE_HEADING, Sheet, Surface};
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

pub fn render(sheet: &dyn Sheet, paper: Paper) -> Result<Vec<u8>, MissingGlyph> {
    let (size, pages) = match paper {
        Paper::Card => (CARD, cards(sheet)),
        Paper::A4 => (A4, handout(sheet, A4)),
        Paper::Letter => (LETTER, handout(sheet, LETTER)),
    };
    file::write(&sheet.crib(Surface::Card).set_up, size, &pages)
}

/// How well a table sits on its cards, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    /// Its columns break where its pattern does.
    InStep,
    OutOfStep,
    /// A row takes more than one line.
    TooWide,
}

fn cards(sheet: &dyn Sheet) -> Vec<Canvas> {
    let sizes = [12.0, 11.0, 10.0, 9.0, 8.5, 8.0, 7.5, SMALLEST_TYPE];
    let fit = |size| {
        let (cards, fit) = cards_in(sheet, size, FULL_DECK);
        (cards.len() == 1 && fit != Fit::TooWide).then_some((fit, size))
    };
    let best = sizes.into_iter().filter_map(fit).min_by_key(|&(fit, _)| fit);
    cards_in(sheet, best.map_or(SMALLEST_TYPE, |(_, size)| size), usize::MAX).0
}

fn cards_in(sheet: &dyn Sheet, size: f32, most_rows: usize) -> (Vec<Canvas>, Fit) {
    let crib = sheet.crib(Surface::Card);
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
    let mut fit = Fit::InStep;
    for (_, mut table) in crib.tables {
        table.rows = Box::new(table.rows.take(most_rows));
        let (tightest, loosest) = (size * 1.15, size * 1.6);
        let headed = !table.columns[0].heading.is_empty();
        let depth = ((flow.room() / tightest) as usize).saturating_sub(headed.into());
        let table = Typeset::new(table, size, flow.width(), (depth, depth));
        let filling = (flow.room() - 0.1) / table.height(1.0);
        table.add_to(&mut flow, filling.clamp(tightest, loosest));
        fit = fit.max(table.fit);
    }
    (flow.finish(), fit)
}

fn handout(sheet: &dyn Sheet, page: (f32, f32)) -> Vec<Canvas> {
    const CUT_ROOM: f32 = 26.0;
    let cards = cards(sheet);
    let crib = sheet.crib(if cards.len() == 1 { Surface::BesideCard } else { Surface::Page });
    let mut flow = Flow::new(page, PAGE_MARGIN, crib.set_up.clone());
    let mut below_card = 0.0;
    if let [card] = &cards[..] {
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
    flow.paragraph("", &crib.title, Ink::plain(17.0).bold().coloured(Colour::ACCENT));
    flow.paragraph("", &crib.set_up, Ink::plain(11.0).bold());
    flow.skip(7.0);
    flow.steps(&crib.handling, Ink::plain(9.0));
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
    if let Some(rule) = crib.rule {
        flow.heading(RULE_HEADING, 100.0);
        flow.steps(&rule.steps, Ink::plain(11.0));
        rule.remarks.iter().for_each(|remark| flow.paragraph("", remark, Ink::plain(11.0)));
    }
    for (title, table) in crib.tables {
        let size = if table.has_places() { 12.0 } else { 8.5 };
        let table = Typeset::new(table, size, flow.width(), (4, 30));
        flow.heading(title, table.height(size * 1.5).min(200.0));
        table.add_to(&mut flow, size * 1.5);
    }
    flow.finish()
}
