//! A table set in as many blocks, side by side, as the page has room for.

use super::columns::Block;
use super::flow::{Flow, ROUNDING, is_roomy};
use crate::render::page::table::{Kind, Table};
use crate::render::write::drawing::canvas::Rect;
use crate::render::write::drawing::ink::{Colour, Line};

/// How well a table sits on its cards, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fit {
    /// Its columns break where its pattern does.
    InStep,
    OutOfStep,
    /// A row takes more than one line.
    TooWide,
}

pub struct Typeset {
    /// Their lines, which stand over every block.
    headings: Vec<Line>,
    heading_leading: f32,
    /// Each line with the index of its row, since a long row takes several.
    lines: Vec<(usize, Line)>,
    blocks: usize,
    block_width: f32,
    /// From one block's left edge to the next one's.
    pitch: f32,
    /// The lines that a block should have a multiple of.
    period: usize,
    strips: Vec<(f32, f32)>,
    pub fit: Fit,
}

impl Typeset {
    /// `depths` gives two counts of rows for a block, from the height of the headings. The table
    /// breaks where its pattern does, if no block then passes the second. If not, it takes no more
    /// blocks than it needs to keep each within the first.
    pub fn new(
        table: &Table,
        mut rows: Vec<Vec<String>>,
        size: f32,
        room: f32,
        depths: impl Fn(f32) -> (usize, usize),
    ) -> Self {
        let mut fields = table.columns.clone();
        let last = fields.len() - 1;
        let period = table.period;
        let mut columns = Block::measured(&fields, &rows, size, room);
        if columns.width() > room && fields[..last].iter().any(|field| field.kind == Kind::Places) {
            // Only the last column can wrap.
            fields.swap(last - 1, last);
            rows.iter_mut().for_each(|row| row.swap(last - 1, last));
            columns = Block::measured(&fields, &rows, size, room);
        }

        let heading_leading = columns.heading_ink.size * if is_roomy(room) { 1.7 } else { 1.15 };
        let (depth, deepest) = depths(columns.set_headings().len() as f32 * heading_leading);
        let natural = columns.width();
        let gutter = size * if is_roomy(room) { 1.5 } else { 0.4 };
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
            headings: columns.set_headings(),
            heading_leading,
            lines: lines.collect(),
            blocks,
            block_width: pitch - gutter,
            pitch,
            period,
            strips: columns.strips(),
            fit: match in_step {
                _ if natural > room => Fit::TooWide,
                Some(_) => Fit::InStep,
                None => Fit::OutOfStep,
            },
        }
    }

    fn headings_height(&self) -> f32 {
        self.headings.len() as f32 * self.heading_leading
    }

    /// The lines of a block, if it were all on one page.
    fn depth(&self) -> f32 {
        self.lines.len().div_ceil(self.blocks).next_multiple_of(self.period) as f32
    }

    pub fn height(&self, leading: f32) -> f32 {
        self.headings_height() + self.depth() * leading
    }

    pub fn leading_to_fill(&self, height: f32) -> f32 {
        (height - self.headings_height()) / self.depth()
    }

    pub fn add_to(&self, flow: &mut Flow, leading: f32) {
        let mut rest = &self.lines[..];
        flow.need(self.headings_height() + leading * self.depth().min(2.0) - ROUNDING);
        loop {
            let fitting = ((flow.room() - self.headings_height()) / leading + ROUNDING) as usize;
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
            flow.y += self.headings_height() + deepest as f32 * leading;
            if rest.is_empty() {
                return;
            }
            flow.turn_page();
        }
    }

    fn draw_block(&self, flow: &mut Flow, block: usize, lines: &[(usize, Line)], leading: f32) {
        let Some((first_row, _)) = lines.first() else { return };
        let (x, mut y) = (flow.margin + self.pitch * block as f32, flow.y);
        let canvas = &mut flow.page;
        for line in &self.headings {
            canvas.runs(x, y + self.heading_leading / 2.0, line);
            y += self.heading_leading;
        }
        for (row, line) in lines {
            if (row - first_row) % 2 == 0 {
                canvas
                    .shade(Rect { x, y, width: self.block_width, height: leading }, Colour::STRIPE);
            }
            for &(left, width) in &self.strips {
                canvas.shade(Rect { x: x + left, y, width, height: leading + 0.3 }, Colour::ACCENT);
            }
            canvas.runs(x, y + leading / 2.0, line);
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
