//! A document on whole pages, with its card to cut out if that is a single card.

use super::canvas::{CARD, Canvas, Colour, Ink};
use super::flow::Flow;
use super::tables::{Fit, Typeset};
use super::{card, drawing, passages};
use crate::render::sheet::{Figure, Sheet, Surface};
use crate::render::table::Table;

const MARGIN: f32 = 44.0;
/// Round the card, for the marks and the scissors.
const CUT_ROOM: f32 = 26.0;
const BODY_TYPE: f32 = 10.0;

pub fn handout(sheet: &dyn Sheet, page: (f32, f32)) -> Vec<Canvas> {
    let card = Some(card::sides(sheet)).filter(|sides| sides.len() <= 2).unwrap_or_default();
    let document =
        sheet.document(if card.is_empty() { Surface::Page } else { Surface::BesideCard });
    let mut flow = Flow::new(page, MARGIN, document.set_up.clone());
    if !card.is_empty() {
        let width = CARD.0 * card.len() as f32;
        drawing::cut_out(flow.canvas(), &card, (page.0 - MARGIN - width, MARGIN));
        flow.keep_clear(width + CUT_ROOM, CARD.1 + CUT_ROOM);
    }
    flow.paragraph("", &document.title, Ink::plain(17.0).bold().coloured(Colour::ACCENT));
    flow.paragraph("", &document.set_up, Ink::plain(11.0).bold());
    flow.skip(7.0);
    // Beside two sides there is room for no more than the title.
    if card.len() > 1 {
        flow.go_below_clearing();
    }
    flow.steps(&document.handling, Ink::plain(9.0));
    flow.go_below_clearing();

    match document.figure {
        Figure::Gather(dealing) => drawing::gather(&mut flow, dealing),
        Figure::Grid(grid) => {
            flow.heading("The grid, numbered in laying order", 120.0);
            drawing::grid(&mut flow, &grid, (200.0 / grid.marks.len() as f32).clamp(15.0, 32.0));
        }
        Figure::None => {}
    }
    let untitled = |flow: &mut Flow, rows: Table| table(flow, None, rows);
    passages::set(&mut flow, document.passages, BODY_TYPE, untitled);
    for (title, rows) in document.tables {
        table(&mut flow, Some(title), rows);
    }
    if !document.explanation.is_empty() {
        flow.turn_page();
        passages::set(&mut flow, document.explanation, BODY_TYPE, untitled);
    }
    flow.finish()
}

fn table(flow: &mut Flow, title: Option<&str>, table: Table) -> Fit {
    let size = if table.has_places() { 12.0 } else { 8.5 };
    let table = Typeset::new(table, size, flow.width(), |_| (4, 30));
    if let Some(title) = title {
        flow.heading(title, table.height(size * 1.5).min(200.0));
    }
    table.add_to(flow, size * 1.5);
    table.fit
}
