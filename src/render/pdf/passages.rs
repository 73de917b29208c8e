//! Each kind of passage, set on a card or a page.

use anstream::adapter::strip_str;

use super::canvas::{Colour, Ink, SMALLEST_TYPE};
use super::flow::Flow;
use super::tables::{Fit, Typeset};
use crate::render::script;
use crate::render::sheet::Passage;
use crate::render::table::Table;

/// In type of `size`. Tables are left to `table`, and the worst of their fits is returned.
pub fn set(
    flow: &mut Flow,
    passages: Vec<Passage>,
    size: f32,
    table: impl Fn(&mut Flow, Table) -> Fit,
) -> Fit {
    let (ink, mut fit) = (Ink::plain(size), Fit::InStep);
    for passage in passages {
        match passage {
            Passage::Heading(text) if flow.is_roomy() => flow.heading(&text, size * 6.0),
            Passage::Heading(text) => {
                flow.need(size * 4.0);
                flow.paragraph("", &text, ink.bold().coloured(Colour::ACCENT));
            }
            Passage::Paragraph { label, text } => {
                flow.paragraph(&label, &text, ink);
                flow.end_paragraph(ink);
            }
            Passage::Steps(texts) => flow.steps(&script::plain(&texts), ink),
            Passage::Script(steps) => flow.steps(&steps, ink),
            Passage::Picture(page) => picture(flow, &strip_str(page.as_str()).to_string(), size),
            Passage::Table(rows) => fit = fit.max(table(flow, rows)),
        }
    }
    fit
}

/// In type that shrinks, as far as it may, to keep the longest line whole.
fn picture(flow: &mut Flow, picture: &str, size: f32) {
    let widest = picture.lines().map(|line| Ink::monospaced(1.0).width(line)).fold(1.0, f32::max);
    let ink = Ink::monospaced((flow.width() / widest).clamp(SMALLEST_TYPE, size));
    flow.end_paragraph(ink);
    flow.lines(picture, ink);
    flow.end_paragraph(ink);
}

/// The first `most_rows` of a table, spaced to fill the rest of a card.
pub fn filling_table(flow: &mut Flow, mut table: Table, size: f32, most_rows: usize) -> Fit {
    table.rows = Box::new(table.rows.take(most_rows));
    // At its tightest, a card holds half a deck under two lines of headings.
    let (tightest, loosest) = (size * 1.15 - 0.5, size * 1.6);
    let depth = |headings| ((flow.room() - headings) / tightest) as usize;
    let table =
        Typeset::new(table, size, flow.width(), |headings| (depth(headings), depth(headings)));
    table.add_to(flow, table.leading_to_fill(flow.room()).clamp(tightest, loosest));
    table.fit
}
