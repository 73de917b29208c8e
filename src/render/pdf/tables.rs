//! A table set in as many blocks, side by side, as the page has room for.

use super::Fit;
use super::canvas::{Colour, Ink, Rect};
use super::flow::Flow;
use crate::render::table::{Field, Kind, Table};

/// Allowed for when a measured width is compared with itself.
const ROUNDING: f32 = 0.01;

/// Pieces of text on one line, each with its distance from the block's left edge.
type Line = Vec<(f32, String, Ink)>;

pub struct Typeset {
    heading: Line,
    /// Each line with the index of its row, since a long row takes several.
    lines: Vec<(usize, Line)>,
    blocks: usize,
    block_width: f32,
    /// From one block's left edge to the next one's.
    pitch: f32,
    /// The lines that a block should have a multiple of.
    period: usize,
    /// The width of the dark strip under the first column, which parts it from the places.
    strip: Option<f32>,
    pub fit: Fit,
}

/// One column of a block, in points.
struct Measure {
    kind: Kind,
    ink: Ink,
    left: f32,
    width: f32,
    widest_cell: f32,
}

impl Measure {
    /// Numbers line up on the right of a strip in the middle of the column.
    fn set(&self, text: &str, ink: Ink) -> (f32, String, Ink) {
        let strip = self.widest_cell.max(ink.width(text));
        let indent = if self.kind == Kind::Number {
            f32::midpoint(self.width, strip) - ink.width(text)
        } else {
            0.0
        };
        (self.left + indent, text.to_owned(), ink)
    }

    /// Text is wrapped. Places go in slots of one width, so that each pass is a straight column.
    fn set_cell(&self, cell: &str, slot: f32) -> Vec<Line> {
        let ink = self.ink;
        if self.kind != Kind::Places {
            return ink
                .wrap(cell, self.width + ROUNDING)
                .iter()
                .map(|text| vec![self.set(text, ink)])
                .collect();
        }
        let in_slot = |(index, place): (usize, &&str)| {
            (
                self.left + slot * (index as f32 + 0.5) - ink.width(place) / 2.0,
                place.to_string(),
                ink,
            )
        };
        let places: Vec<_> = cell.split_whitespace().collect();
        let per_line = ((self.width + ROUNDING) / slot).max(1.0) as usize;
        places.chunks(per_line).map(|line| line.iter().enumerate().map(in_slot).collect()).collect()
    }
}

impl Typeset {
    /// Breaks the table where its pattern does, if no block then has more than `deepest` rows. If not,
    /// it takes no more blocks than it needs to keep each within `depth` rows.
    pub fn new(mut table: Table, size: f32, room: f32, (depth, deepest): (usize, usize)) -> Self {
        let headings = table.headings();
        let placed = table.columns.iter().position(|column| column.kind == Kind::Places);
        let rows: Vec<_> = table.rows.collect();
        let (plain, last) = (Ink::plain(size), headings.len() - 1);
        let heading_ink = Ink::plain((size - 2.0).max(super::SMALLEST_TYPE)).coloured(Colour::GREY);
        let roomy = room > super::CARD.0;
        let (padding, gap) =
            if roomy { (size * 0.4, size * 0.9) } else { (size * 0.15, size * 0.5) };
        let gutter = if roomy { size * 1.5 } else { size * 0.4 };
        let gap = if placed.is_some() && !roomy { size * 0.2 } else { gap };

        let places = || rows.iter().map(|row| row[placed.unwrap_or(last)].split_whitespace());
        let slots = places().map(Iterator::count).max().unwrap_or(1) as f32;
        let widest_place = places().flatten().map(|place| plain.width(place)).fold(0.0, f32::max);
        // Places of two digits need more air between them than single marks do.
        let mut slot = widest_place + size * if widest_place > size { 0.4 } else { 0.14 };

        let mut measures: Vec<Measure> = Vec::new();
        for (index, &Field { kind, heading, .. }) in table.columns.iter().enumerate() {
            let ink = match (index, placed) {
                (0, Some(_)) => plain.bold().coloured(Colour::WHITE),
                (0, None) => plain.bold().coloured(Colour::ACCENT),
                _ => plain,
            };
            let widest_text = || rows.iter().map(|row| ink.width(&row[index])).fold(0.0, f32::max);
            let widest_cell = if kind == Kind::Places { slot * slots } else { widest_text() };
            let left = measures.last().map_or(padding, |before| before.left + before.width + gap);
            measures.push(Measure {
                kind,
                ink,
                left,
                width: widest_cell.max(heading_ink.width(heading)),
                widest_cell,
            });
        }

        let natural = measures[last].left + measures[last].width + padding;
        if natural > room && placed.is_some_and(|placed| placed < last) {
            // Only the last column can wrap.
            table.columns.swap(last - 1, last);
            let swapped = rows.into_iter().map(move |mut row| {
                row.swap(last - 1, last);
                row
            });
            return Self::new(
                Table { rows: Box::new(swapped), ..table },
                size,
                room,
                (depth, deepest),
            );
        }
        let most_blocks = (((room + gutter) / (natural + gutter)) as usize).max(1);
        let blocks = most_blocks.min(rows.len().div_ceil(depth.max(1))).max(1);
        let periods = rows.len().div_ceil(table.period);
        let mut in_step = (1..=periods).map(|each| (each * table.period, periods.div_ceil(each)));
        let in_step = in_step
            .find(|&(lines, blocks)| table.period > 1 && blocks <= most_blocks && lines <= deepest);
        let (period, blocks) = in_step.unwrap_or((1, blocks));
        let pitch = (room + gutter) / blocks as f32;
        let last_goes_below = natural > room && measures[last].left > room * 0.7;
        if last_goes_below {
            measures[last].left = gap;
        }
        measures[last].width = pitch - gutter - padding - measures[last].left;
        if placed == Some(last) {
            slot = (measures[last].width / slots).clamp(slot, widest_place + size * 0.7);
        }

        let mut lines = Vec::new();
        for (index, row) in rows.iter().enumerate() {
            let mut own = measures[last].set_cell(&row[last], slot);
            if last_goes_below {
                own.insert(0, Vec::new());
            }
            own[0].splice(
                0..0,
                measures[..last]
                    .iter()
                    .zip(row)
                    .flat_map(|(column, cell)| column.set_cell(cell, slot).concat()),
            );
            lines.extend(own.into_iter().map(|line| (index, line)));
        }
        let headed =
            measures.iter().zip(&headings).take(headings.len() - usize::from(last_goes_below));
        let heading = headed
            .filter(|(_, text)| !text.is_empty())
            .map(|(column, text)| column.set(text, heading_ink));
        Self {
            heading: heading.collect(),
            lines,
            blocks,
            block_width: pitch - gutter,
            pitch,
            period,
            strip: placed.map(|_| measures[0].width + 2.0 * padding),
            fit: match in_step {
                _ if natural > room => Fit::TooWide,
                Some(_) => Fit::InStep,
                None => Fit::OutOfStep,
            },
        }
    }

    /// If it were all on one page.
    pub fn height(&self, leading: f32) -> f32 {
        (self.lines.len().div_ceil(self.blocks).next_multiple_of(self.period)
            + usize::from(!self.heading.is_empty())) as f32
            * leading
    }

    pub fn add_to(&self, flow: &mut Flow, leading: f32) {
        let headed = usize::from(!self.heading.is_empty());
        let mut rest = &self.lines[..];
        flow.need(leading * 3.0);
        loop {
            let fitting = (flow.room() / leading) as usize - headed;
            let mut deepest = 0;
            for block in 0..self.blocks {
                let wanted = rest
                    .len()
                    .div_ceil(self.blocks - block)
                    .next_multiple_of(self.period)
                    .max(deepest)
                    .min(rest.len());
                let lines;
                (lines, rest) = rest.split_at(whole_rows(rest, wanted, fitting));
                deepest = deepest.max(lines.len());
                self.draw_block(flow, block, lines, leading);
            }
            flow.skip((deepest + headed) as f32 * leading);
            if rest.is_empty() {
                return;
            }
            flow.turn_page();
        }
    }

    fn draw_block(&self, flow: &mut Flow, block: usize, lines: &[(usize, Line)], leading: f32) {
        let Some((first_row, _)) = lines.first() else { return };
        let (x, mut y) = (flow.margin + self.pitch * block as f32, flow.y);
        let heading = (!self.heading.is_empty()).then_some((None, &self.heading));
        let body = lines.iter().map(|(row, line)| (Some(row - first_row), line));
        for (row, line) in heading.into_iter().chain(body) {
            if row.is_some_and(|row| row % 2 == 0) {
                flow.canvas()
                    .shade(Rect { x, y, width: self.block_width, height: leading }, Colour::STRIPE);
            }
            if let Some(width) = row.and(self.strip) {
                flow.canvas().shade(Rect { x, y, width, height: leading + 0.3 }, Colour::ACCENT);
            }
            for (left, text, ink) in line {
                flow.canvas().text(x + left, y + leading / 2.0, text, *ink);
            }
            y += leading;
        }
    }
}

/// About `wanted` lines and at most `fitting`, ending with a row unless one row is longer than that.
fn whole_rows(lines: &[(usize, Line)], wanted: usize, fitting: usize) -> usize {
    let most = fitting.min(lines.len());
    let ends_a_row = |&end: &usize| end == lines.len() || lines[end].0 != lines[end - 1].0;
    (wanted.max(1)..=most).find(ends_a_row).or_else(|| (1..=most).rfind(ends_a_row)).unwrap_or(most)
}
