//! A table set in as many blocks, side by side, as the page has room for.

use super::Fit;
use super::canvas::{Colour, Rect};
use super::columns::{Columns, Line, is_roomy};
use super::flow::Flow;
use crate::render::table::{Kind, Table};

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

impl Typeset {
    /// Breaks the table where its pattern does, if no block then has more than `deepest` rows. If
    /// not, it takes no more blocks than it needs to keep each within `depth` rows.
    pub fn new(table: Table, size: f32, room: f32, (depth, deepest): (usize, usize)) -> Self {
        let Table { columns: mut fields, rows, period } = table;
        let (mut rows, last): (Vec<_>, _) = (rows.collect(), fields.len() - 1);
        let mut columns = Columns::measured(&fields, &rows, size, room);
        if columns.width() > room && fields[..last].iter().any(|field| field.kind == Kind::Places) {
            // Only the last column can wrap.
            fields.swap(last - 1, last);
            rows.iter_mut().for_each(|row| row.swap(last - 1, last));
            columns = Columns::measured(&fields, &rows, size, room);
        }

        let (natural, gutter) = (columns.width(), size * if is_roomy(room) { 1.5 } else { 0.4 });
        let most_blocks = (((room + gutter) / (natural + gutter)) as usize).max(1);
        let periods = rows.len().div_ceil(period);
        let in_step = (1..=periods)
            .map(|each| (each * period, periods.div_ceil(each)))
            .find(|&(lines, blocks)| period > 1 && blocks <= most_blocks && lines <= deepest);
        let (period, blocks) =
            in_step.unwrap_or((1, rows.len().div_ceil(depth.max(1)).clamp(1, most_blocks)));
        let pitch = (room + gutter) / blocks as f32;
        columns.fill(pitch - gutter, room);

        let lines = rows.iter().enumerate().flat_map(|(index, row)| {
            columns.set_row(row).into_iter().map(move |line| (index, line))
        });
        Self {
            heading: columns.set_headings(&fields),
            lines: lines.collect(),
            blocks,
            block_width: pitch - gutter,
            pitch,
            period,
            strip: columns.strip(),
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

/// About `wanted` lines and at most `fitting`, ending with a row unless one row is longer than
/// that.
fn whole_rows(lines: &[(usize, Line)], wanted: usize, fitting: usize) -> usize {
    let most = fitting.min(lines.len());
    let ends_a_row = |&end: &usize| end == lines.len() || lines[end].0 != lines[end - 1].0;
    (wanted.max(1)..=most).find(ends_a_row).or_else(|| (1..=most).rfind(ends_a_row)).unwrap_or(most)
}
