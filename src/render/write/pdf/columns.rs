//! The columns of one block of a table: measured, and then filled row by row.

use super::flow::{ROUNDING, is_roomy};
use crate::render::page::table::{Field, Kind};
use crate::render::write::drawing::ink::{Colour, Ink, Line, SMALLEST_TYPE};

/// Lengths are in points. Only the last column's cells wrap.
pub struct Block {
    columns: Vec<Measure>,
    last_goes_below: bool,
    pub heading_ink: Ink,
    padding: f32,
    gap: f32,
}

struct Measure {
    kind: Kind,
    ink: Ink,
    /// Its lines.
    heading: Vec<String>,
    /// A line above that, which spans the columns of numbers that start here.
    banner: Option<String>,
    left: f32,
    width: f32,
    widest_cell: f32,
    slots: Slots,
}

/// Places go in slots of one width, so that each pass is a straight column.
#[derive(Default)]
struct Slots {
    count: f32,
    widest_place: f32,
}

impl Block {
    pub fn measured(fields: &[Field], rows: &[Vec<String>], size: f32, room: f32) -> Self {
        let has_places = fields.iter().any(|field| field.kind == Kind::Places);
        let (padding, gap) = match is_roomy(room) {
            true => (size * 0.4, size * 0.9),
            false => (size * 0.15, size * 0.5),
        };
        let heading_ink = Ink::plain((size - 2.0).max(SMALLEST_TYPE)).coloured(Colour::GREY);
        let measure = |(index, field): (usize, &Field)| {
            let ink = match field.kind {
                // A dark strip parts the numbers to look up from the places, which are digits too.
                Kind::Number if has_places => Ink::plain(size).bold().coloured(Colour::WHITE),
                Kind::Bar => Ink::monospaced(size),
                _ if index == 0 && !has_places => Ink::plain(size).bold().coloured(Colour::ACCENT),
                _ => Ink::plain(size),
            };
            let cells = rows.iter().map(|row| row[index].as_str());
            let (widest_cell, slots) = match field.kind {
                Kind::Places => Slots::measured(cells, ink),
                _ => (widest(cells, ink), Slots::default()),
            };
            let banner = field.heading.split_once('\n');
            let own = banner.map_or(&field.heading[..], |(_, own)| own);
            let is_whole = is_roomy(room) || heading_ink.width(own) <= widest_cell;
            let heading = if is_whole { vec![own.to_owned()] } else { halves(own, heading_ink) };
            let banner = banner.map(|(banner, _)| banner.to_owned());
            let width = widest_cell.max(widest(heading.iter().map(String::as_str), heading_ink));
            Measure { kind: field.kind, ink, heading, banner, left: 0.0, width, widest_cell, slots }
        };
        let columns = fields.iter().enumerate().map(measure).collect();
        let mut block = Self { columns, last_goes_below: false, heading_ink, padding, gap };
        block.line_up();
        block
    }

    fn line_up(&mut self) {
        let mut left = self.padding;
        for column in &mut self.columns {
            column.left = left;
            left += column.width + self.gap;
        }
    }

    fn last(&self) -> &Measure {
        &self.columns[self.columns.len() - 1]
    }

    pub fn width(&self) -> f32 {
        self.last().left + self.last().width + self.padding
    }

    /// The left edge and the width of each dark strip.
    pub fn strips(&self) -> Vec<(f32, f32)> {
        let light = self.columns.iter().filter(|column| column.ink.colour == Colour::WHITE);
        light
            .map(|column| (column.left - self.padding, column.width + 2.0 * self.padding))
            .collect()
    }

    /// Spreads the columns over `width`. The last, unless it is of numbers, gets all that is left,
    /// or a line of its own if `room` is too tight.
    pub fn fill(&mut self, width: f32, room: f32) {
        self.last_goes_below = self.width() > room && self.last().left > room * 0.7;
        let share = (width - self.width()).max(0.0) / self.columns.len() as f32;
        for column in self.columns.iter_mut().filter(|column| column.kind == Kind::Places) {
            column.width = (column.width + share).min(column.loosest()).max(column.width);
        }
        self.gap += (share / 2.0).min(self.padding * 2.0);
        self.line_up();
        let left = if self.last_goes_below { self.gap } else { self.last().left };
        let last = self.columns.last_mut().expect("a table has a column");
        last.left = left;
        if last.kind != Kind::Number {
            last.width = width - self.padding - left;
        }
    }

    /// A heading of one line stands on the lower of two.
    pub fn set_headings(&self) -> Vec<Line> {
        let shown = &self.columns[..self.columns.len() - usize::from(self.last_goes_below)];
        let line = |from_below| {
            let set = |(index, column): (usize, &Measure)| {
                if let Some(banner) = column.banner.as_ref().filter(|_| from_below == 1) {
                    return Some(vec![self.spanning(banner, &shown[index..])]);
                }
                let text = column.heading.iter().rev().nth(from_below)?;
                column.set(text, self.heading_ink).into_iter().next()
            };
            shown.iter().enumerate().filter_map(set).flatten().collect::<Line>()
        };
        [1, 0].map(line).into_iter().filter(|line| !line.is_empty()).collect()
    }

    /// With a rule on either side, out to the ends of its columns.
    fn spanning(&self, banner: &str, columns: &[Measure]) -> (f32, String, Ink) {
        let spanned = columns.iter().take_while(|column| column.kind == Kind::Number);
        let left = columns[0].left;
        let ink = self.heading_ink;
        let width = spanned.last().map_or(0.0, |last| last.left + last.width - left);
        let spare = width + 2.0 * self.padding - ink.width(&format!(" {banner} "));
        let rule = "–".repeat((spare / 2.0 / ink.width("–")) as usize);
        let text = format!("{rule} {banner} {rule}");
        (left + (width - ink.width(&text)) / 2.0, text, ink)
    }

    pub fn set_row(&self, row: &[String]) -> Vec<Line> {
        let earlier = &self.columns[..self.columns.len() - 1];
        let mut lines = self.last().set_cell(&row[earlier.len()]);
        if self.last_goes_below || lines.is_empty() {
            lines.insert(0, Vec::new());
        }
        let earlier = earlier.iter().zip(row);
        lines[0].splice(0..0, earlier.flat_map(|(column, cell)| column.set_cell(cell).concat()));
        lines
    }
}

impl Slots {
    /// With the width of the fullest cell, at its tightest.
    fn measured<'a>(cells: impl Iterator<Item = &'a str> + Clone, ink: Ink) -> (f32, Self) {
        let count = cells.clone().map(|cell| cell.split_whitespace().count()).fold(1, usize::max);
        let widest_place = widest(cells.flat_map(str::split_whitespace), ink);
        // Places of two digits need more air between them than single marks do.
        let width = widest_place + ink.size * if widest_place > ink.size { 0.4 } else { 0.14 };
        (width * count as f32, Self { count: count as f32, widest_place })
    }
}

impl Measure {
    /// The width past which a cell's places would no longer read as one list.
    fn loosest(&self) -> f32 {
        self.slots.count * (self.slots.widest_place + self.ink.size * 0.7)
    }

    /// Numbers line up on the right of a strip in the middle of the column.
    fn set(&self, text: &str, ink: Ink) -> Vec<Line> {
        let width = ink.width(text);
        let strip = self.widest_cell.max(width);
        let indent = match self.kind {
            Kind::Number => f32::midpoint(self.width, strip) - width,
            _ => 0.0,
        };
        let mut lines = ink.wrap(&text.into(), &[self.width + ROUNDING]);
        lines.iter_mut().flatten().for_each(|run| run.0 += self.left + indent);
        lines
    }

    fn set_cell(&self, cell: &str) -> Vec<Line> {
        let ink = self.ink;
        let room = self.width + ROUNDING;
        if self.kind != Kind::Places {
            return self.set(cell, ink);
        }
        let slot = self.width.clamp(self.widest_cell, self.loosest()) / self.slots.count;
        let in_slot = |(index, place): (usize, &&str)| {
            let middle = self.left + slot * (index as f32 + 0.5);
            (middle - ink.width(place) / 2.0, place.to_string(), ink)
        };
        let places: Vec<_> = cell.split_whitespace().collect();
        let lines = places.chunks((room / slot).max(1.0) as usize);
        lines.map(|line| line.iter().enumerate().map(in_slot).collect()).collect()
    }
}

/// Broken at the space that leaves it narrowest, if it has one.
fn halves(heading: &str, ink: Ink) -> Vec<String> {
    let breaks = heading.match_indices(' ').map(|(at, _)| [&heading[..at], &heading[at + 1..]]);
    let width = |lines: &[&str; 2]| widest(lines.iter().copied(), ink);
    let narrowest = breaks.min_by(|one, other| width(one).total_cmp(&width(other)));
    narrowest.map_or(vec![heading.to_owned()], |lines| lines.map(str::to_owned).into())
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>, ink: Ink) -> f32 {
    texts.map(|text| ink.width(text)).fold(0.0, f32::max)
}
