//! The columns of one block of a table: measured, and then filled row by row.

use super::canvas::{Colour, Ink};
use super::{CARD, SMALLEST_TYPE};
use crate::render::table::{Field, Kind};

/// Allowed for when a measured width is compared with itself.
const ROUNDING: f32 = 0.01;

/// Pieces of text on one line, each with its distance from the block's left edge.
pub type Line = Vec<(f32, String, Ink)>;

/// Lengths are in points.
pub struct Columns {
    earlier: Vec<Measure>,
    /// The only one that wraps.
    last: Measure,
    last_goes_below: bool,
    heading_ink: Ink,
    padding: f32,
    gap: f32,
}

struct Measure {
    kind: Kind,
    ink: Ink,
    left: f32,
    width: f32,
    widest_cell: f32,
    slots: Slots,
}

/// Places go in slots of one width, so that each pass is a straight column.
#[derive(Default)]
struct Slots {
    count: f32,
    width: f32,
    widest_place: f32,
}

pub fn is_roomy(room: f32) -> bool {
    room > CARD.0
}

impl Columns {
    pub fn measured(fields: &[Field], rows: &[Vec<String>], size: f32, room: f32) -> Self {
        let has_places = fields.iter().any(|field| field.kind == Kind::Places);
        let (padding, gap) = match (is_roomy(room), has_places) {
            (true, _) => (size * 0.4, size * 0.9),
            (false, true) => (size * 0.15, size * 0.2),
            (false, false) => (size * 0.15, size * 0.5),
        };
        let heading_ink = Ink::plain((size - 2.0).max(SMALLEST_TYPE)).coloured(Colour::GREY);
        let first_colour = if has_places { Colour::WHITE } else { Colour::ACCENT };
        let mut left = padding;
        let mut measure = |index: usize| {
            let (&Field { kind, heading, .. }, plain) = (&fields[index], Ink::plain(size));
            let ink = if index == 0 { plain.bold().coloured(first_colour) } else { plain };
            let cells = rows.iter().map(|row| row[index].as_str());
            let (widest_cell, slots) = match kind {
                Kind::Places => Slots::measured(cells, ink),
                _ => (widest(cells, ink), Slots::default()),
            };
            let width = widest_cell.max(heading_ink.width(heading));
            let own = Measure { kind, ink, left, width, widest_cell, slots };
            left = left + width + gap;
            own
        };
        let earlier = (0..fields.len() - 1).map(&mut measure).collect();
        let last = measure(fields.len() - 1);
        Self { earlier, last, last_goes_below: false, heading_ink, padding, gap }
    }

    pub fn width(&self) -> f32 {
        self.last.left + self.last.width + self.padding
    }

    /// The width of the dark strip that parts the first column from any places.
    pub fn strip(&self) -> Option<f32> {
        let has_places = self.all().any(|column| column.kind == Kind::Places);
        has_places.then(|| self.earlier[0].width + 2.0 * self.padding)
    }

    /// Gives the last column the rest of a `block`, or a line of its own if `room` is too tight.
    pub fn fill(&mut self, block: f32, room: f32) {
        self.last_goes_below = self.width() > room && self.last.left > room * 0.7;
        let last = &mut self.last;
        if self.last_goes_below {
            last.left = self.gap;
        }
        last.width = block - self.padding - last.left;
        if last.kind == Kind::Places {
            let Slots { count, width, widest_place } = last.slots;
            let loosest = widest_place + last.ink.size * 0.7;
            last.slots.width = (last.width / count).clamp(width, loosest);
        }
    }

    pub fn set_headings(&self, fields: &[Field]) -> Line {
        let shown = &fields[..fields.len() - usize::from(self.last_goes_below)];
        let headed = self.all().zip(shown).filter(|(_, field)| !field.heading.is_empty());
        headed.map(|(column, field)| column.set(field.heading, self.heading_ink)).collect()
    }

    pub fn set_row(&self, row: &[String]) -> Vec<Line> {
        let mut lines = self.last.set_cell(&row[self.earlier.len()]);
        if self.last_goes_below {
            lines.insert(0, Vec::new());
        }
        let earlier = self.earlier.iter().zip(row);
        lines[0].splice(0..0, earlier.flat_map(|(column, cell)| column.set_cell(cell).concat()));
        lines
    }

    fn all(&self) -> impl Iterator<Item = &Measure> {
        self.earlier.iter().chain([&self.last])
    }
}

impl Slots {
    /// With the width of the fullest cell.
    fn measured<'a>(cells: impl Iterator<Item = &'a str> + Clone, ink: Ink) -> (f32, Self) {
        let count = cells.clone().map(|cell| cell.split_whitespace().count()).fold(1, usize::max);
        let widest_place = widest(cells.flat_map(str::split_whitespace), ink);
        // Places of two digits need more air between them than single marks do.
        let width = widest_place + ink.size * if widest_place > ink.size { 0.4 } else { 0.14 };
        (width * count as f32, Self { count: count as f32, width, widest_place })
    }
}

impl Measure {
    /// Numbers line up on the right of a strip in the middle of the column.
    fn set(&self, text: &str, ink: Ink) -> (f32, String, Ink) {
        let strip = self.widest_cell.max(ink.width(text));
        let indent = match self.kind {
            Kind::Number => f32::midpoint(self.width, strip) - ink.width(text),
            _ => 0.0,
        };
        (self.left + indent, text.to_owned(), ink)
    }

    fn set_cell(&self, cell: &str) -> Vec<Line> {
        let (ink, slot, room) = (self.ink, self.slots.width, self.width + ROUNDING);
        if self.kind != Kind::Places {
            return ink.wrap(cell, room).iter().map(|text| vec![self.set(text, ink)]).collect();
        }
        let in_slot = |(index, place): (usize, &&str)| {
            let middle = self.left + slot * (index as f32 + 0.5);
            (middle - ink.width(place) / 2.0, place.to_string(), ink)
        };
        let places: Vec<_> = cell.split_whitespace().collect();
        let lines = places.chunks((room / slot).max(1.0) as usize);
        lines.map(|line| line.iter().enumerate().map(in_slot).collect()).collect()
    }
}

fn widest<'a>(texts: impl Iterator<Item = &'a str>, ink: Ink) -> f32 {
    texts.map(|text| ink.width(text)).fold(0.0, f32::max)
}
