//! `--explain`: why a plan works, shown on the user's own numbers.

use super::page::Page;
use super::page::table::{Field, Table};
use super::phrase;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};

/// A packet of `cards` as so many `marks`, with a # wherever their card can be.
pub fn bar(spans: impl IntoIterator<Item = Span>, cards: u64, marks: u64) -> String {
    let mark_of = |position: Position| (position.index() * marks / cards) as usize;
    let mut bar = vec!['.'; marks as usize];
    spans.into_iter().for_each(|span| bar[mark_of(span.first)..=mark_of(span.last)].fill('#'));
    bar.into_iter().collect()
}

/// How the card's possible positions shrink.
pub fn shrinking(plan: &Plan) -> Page {
    const MOST_MARKS: u64 = 40;
    let whole = plan.dealing().whole();
    let marks = whole.width().min(MOST_MARKS);
    let row = |when, span| vec![when, bar([span], whole.width(), marks), phrase::span(span)];
    let passes =
        (1..).zip(plan.steps()).map(|(number, (_, span))| row(format!("pass {number}"), span));
    let rows = [row("shuffle".to_owned(), whole)].into_iter().chain(passes).collect();
    let columns =
        vec![Field::text("After"), Field::bar("Packet, top first"), Field::text("Position")];
    let why = "A deal spreads neighbouring cards over different piles, and only their pile counts. \
               So each pass leaves fewer positions, and the place decides where those lie.";
    in_a_table("Where their card can be", why, Table::measured(columns, rows))
}

pub fn in_a_table(heading: &str, why: &str, table: Table) -> Page {
    let mut page = Page::headed(heading);
    page.indented(why);
    page.gap();
    page.table(table);
    page
}
