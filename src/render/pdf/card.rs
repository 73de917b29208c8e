//! A document at the size of a poker card, each side in the largest type that keeps it on one card.

use super::canvas::{CARD, Canvas, Ink, SMALLEST_TYPE};
use super::flow::Flow;
use super::tables::Fit;
use super::{drawing, passages};
use crate::render::sheet::{Document, Figure, Passage, Sheet, Surface};

const MARGIN: f32 = 9.0;
const SIZES: [f32; 8] = [12.0, 11.0, 10.0, 9.0, 8.5, 8.0, 7.5, SMALLEST_TYPE];
/// A table gets the largest type in which this many rows fit one card, and runs on in that size.
const FULL_DECK: usize = 54;

/// The figure and tables, and then the steps. What is too much for a side runs on to more.
pub fn sides(sheet: &dyn Sheet) -> Vec<Canvas> {
    let document = sheet.document(Surface::Card);
    let has_grid = matches!(document.figure, Figure::Grid(_));
    let has_front = has_grid || !document.passages.is_empty() || !document.tables.is_empty();
    let has_back = !document.handling.is_empty() || !document.back.is_empty();
    let parts = [has_front.then_some(front as Opening), has_back.then_some(back)];
    parts.into_iter().flatten().flat_map(|opening| side(sheet, opening)).collect()
}

/// Draws whatever opens a side, in type of a given size, and returns the rest.
type Opening = for<'a> fn(&mut Flow, Document<'a>, f32) -> Vec<Passage<'a>>;

fn side(sheet: &dyn Sheet, opening: Opening) -> Vec<Canvas> {
    let set = |size, most_rows| {
        let document = sheet.document(Surface::Card);
        let mut flow = Flow::new(CARD, MARGIN, document.set_up.clone());
        flow.running_head();
        let rest = opening(&mut flow, document, size);
        let fit = passages::set(&mut flow, rest, size, |flow, table| {
            passages::filling_table(flow, table, size, most_rows)
        });
        (flow.finish(), fit)
    };
    let on_one_card = |size| {
        let (cards, fit) = set(size, FULL_DECK);
        (cards.len() == 1 && fit != Fit::TooWide).then_some((fit, size))
    };
    let best = SIZES.into_iter().filter_map(on_one_card).min_by_key(|&(fit, _)| fit);
    set(best.map_or(SMALLEST_TYPE, |(_, size)| size), usize::MAX).0
}

fn front<'a>(flow: &mut Flow, document: Document<'a>, size: f32) -> Vec<Passage<'a>> {
    if let Figure::Grid(grid) = document.figure {
        flow.paragraph("", &document.title, Ink::plain(SMALLEST_TYPE).bold());
        flow.skip(3.0);
        drawing::grid(flow, &grid, size * 2.2);
    }
    let tables = document.tables.into_iter().map(|(_, table)| Passage::Table(table));
    document.passages.into_iter().chain(tables).collect()
}

fn back<'a>(_: &mut Flow, document: Document<'a>, _: f32) -> Vec<Passage<'a>> {
    [Passage::Script(document.handling)].into_iter().chain(document.back).collect()
}
