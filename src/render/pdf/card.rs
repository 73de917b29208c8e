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

/// What is too much for one card runs on to more. With one side, `back` is empty.
pub struct Sides {
    pub front: Vec<Canvas>,
    pub back: Vec<Canvas>,
}

impl Sides {
    pub fn of(sheet: &dyn Sheet) -> Self {
        let has_back = !sheet.document(Surface::Card).back.is_empty();
        let back = if has_back { side(sheet, back) } else { Vec::new() };
        Self { front: side(sheet, front), back }
    }

    pub fn is_one_card(&self) -> bool {
        self.front.len() == 1 && self.back.len() <= 1
    }

    pub fn pages(self) -> Vec<Canvas> {
        [self.front, self.back].concat()
    }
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
    let small = Ink::plain(SMALLEST_TYPE);
    if let Figure::Grid(_) = document.figure {
        flow.paragraph("", &document.title, small.bold());
    }
    document.handling.iter().for_each(|line| flow.paragraph("", line, small));
    if !document.handling.is_empty() {
        flow.skip(3.0);
    }
    if let Figure::Grid(grid) = document.figure {
        drawing::grid(flow, &grid, size * 2.2);
    }
    let tables = document.tables.into_iter().map(|(_, table)| Passage::Table(table));
    document.passages.into_iter().chain(tables).collect()
}

fn back<'a>(_: &mut Flow, document: Document<'a>, _: f32) -> Vec<Passage<'a>> {
    document.back
}
