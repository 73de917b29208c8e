//! Each kind of block, set on a card or a page.

use super::flow::{Bond, Bonded, Flow, height, is_roomy};
use super::prose::{self, bonded, paragraph, space_after};
use super::tables::{Fit, Typeset};
use crate::render::cards::Faces;
use crate::render::page::table::{Kind, Table};
use crate::render::page::text::Text;
use crate::render::page::{Block, Page};
use crate::render::write::drawing;
use crate::render::write::drawing::canvas::Band;
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::render::write::terminal::Terminal;

/// In type of `size`, with only the first `most_rows` of a table. Returns the worst of their fits.
pub fn set(flow: &mut Flow, blocks: &[Block], size: f32, most_rows: usize) -> Fit {
    let mut fit = Fit::InStep;
    let mut waiting: Vec<Bonded> = Vec::new();
    for (index, block) in blocks.iter().enumerate() {
        if let Block::Table(table) = block {
            let others = waiting.iter().rposition(|(_, bond)| *bond == Bond::None);
            let heading = waiting.split_off(others.map_or(0, |last| last + 1));
            flow.place(&std::mem::take(&mut waiting));
            fit = fit.max(self::table(flow, &heading, table, size, most_rows));
            continue;
        }
        // Nor is a closing paragraph left alone.
        let is_closing = index + 1 == blocks.len() && matches!(block, Block::Paragraph { .. });
        if let Some((_, bond)) = waiting.last_mut().filter(|_| is_closing) {
            *bond = Bond::Last.max(*bond);
        }
        waiting.extend(bands(block, Ink::plain(size), flow.width()));
    }
    flow.place(&waiting);
    fit
}

pub fn bands(block: &Block, ink: Ink, room: f32) -> Vec<Bonded> {
    let set = |text, ink| paragraph(&Text::default(), text, ink, room);
    let accent = |scale: f32| Ink::plain(ink.size * scale).bold().coloured(Colour::ACCENT);
    let free = |bands| bonded(bands, space_after(ink), Bond::None);
    match block {
        Block::Title(text) => bonded(set(text, accent(1.7)), 0.0, Bond::Heading),
        Block::Subtitle(text) => bonded(set(text, ink.bold()), ink.size * 0.6, Bond::Heading),
        Block::Heading(text) if is_roomy(room) => {
            let mut bands = bonded(set(text, accent(1.1)), ink.size * 0.3, Bond::Heading);
            bands.insert(0, (Band { height: ink.size * 0.6, ..Band::default() }, Bond::Heading));
            bands
        }
        Block::Heading(text) => bonded(set(text, accent(1.0)), 0.0, Bond::Heading),
        Block::Paragraph { label, text, .. } => free(paragraph(label, text, ink, room)),
        Block::Terms(terms) => {
            terms.iter().flat_map(|(term, text)| free(paragraph(term, text, ink, room))).collect()
        }
        Block::Steps(steps) => prose::steps(steps, ink, room),
        Block::Picture(picture) => free(drawing::picture(picture, room, ink.size)),
        Block::Names(_) | Block::Line(_) | Block::Excerpt(_) | Block::Commands(_) => {
            let text = Terminal::plain(None, Faces::Symbols).text(&Page::of(block.clone()));
            free(drawing::typed(&Vec::from_iter(text.lines().map(str::to_owned)), room, ink.size))
        }
        Block::Table(_) | Block::Live(_) | Block::Offer(_) | Block::Gap | Block::NewSide => {
            Vec::new()
        }
    }
}

/// On a card it is spaced to fill the rest of the side.
fn table(flow: &mut Flow, heading: &[Bonded], table: &Table, size: f32, most_rows: usize) -> Fit {
    let rows = table.source.rows().take(most_rows).collect();
    if is_roomy(flow.width()) {
        let has_places = table.columns.iter().any(|column| column.kind == Kind::Places);
        let size = if has_places { size * 1.2 } else { size.min(8.5) };
        let table = Typeset::new(table, rows, size, flow.width(), |_| (4, 30));
        flow.need(height(heading) + table.height(size * 1.5).min(200.0));
        flow.place(heading);
        table.add_to(flow, size * 1.5);
        flow.y += size * 0.4;
        return table.fit;
    }
    flow.place(heading);
    // At its very tightest, a side holds half a deck between two lines of headings and the cue.
    let tightest = if size > SMALLEST_TYPE { size * 1.15 - 0.5 } else { size + 0.05 };
    let depth = |headings| ((flow.room() - headings) / tightest) as usize;
    let table = Typeset::new(table, rows, size, flow.width(), |it| (depth(it), depth(it)));
    table.add_to(flow, table.leading_to_fill(flow.room()).clamp(tightest, size * 1.6));
    table.fit
}
