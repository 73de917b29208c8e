//! Fills sides of paper from the top down, and parts what it is given where that does least harm.

use crate::render::cards::Faces;
use crate::render::page::text::Text;
use crate::render::write::drawing::canvas::{Band, Canvas};
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::render::write::drawing::line;

/// 63.5 × 88.9 mm.
pub const CARD: (f32, f32) = (180.0, 252.0);
/// Allowed for when a measured length is compared with itself.
pub const ROUNDING: f32 = 0.01;

/// Whether `width` is that of a page, and not of a card.
pub fn is_roomy(width: f32) -> bool {
    width > CARD.0
}

/// What holds a band to the next, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Bond {
    None,
    /// They are of one step and its sub-steps.
    Family,
    /// The next opens the last step, which must not be alone.
    Last,
    /// They are of one paragraph or step.
    Lines,
    Heading,
}

pub type Bonded = (Band, Bond);

pub fn height(bands: &[Bonded]) -> f32 {
    bands.iter().map(|(band, _)| band.height).sum()
}

pub struct Flow {
    size: (f32, f32),
    pub margin: f32,
    /// What is kept free at the foot of each side.
    pub foot: f32,
    head: Band,
    full: Vec<Canvas>,
    pub page: Canvas,
    pub y: f32,
    /// The strongest bond that a new side has broken.
    pub strain: Bond,
}

impl Flow {
    /// The `head` is for every side but the first.
    pub fn new(size: (f32, f32), margin: f32, head: &Text) -> Self {
        Self {
            size,
            margin,
            foot: 0.0,
            head: running_head(head, size.0 - 2.0 * margin, 4),
            full: Vec::new(),
            page: Canvas::default(),
            y: margin,
            strain: Bond::None,
        }
    }

    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * self.margin
    }

    pub fn room(&self) -> f32 {
        self.size.1 - self.margin - self.foot - self.y
    }

    pub fn need(&mut self, height: f32) {
        if height > self.room() + ROUNDING {
            self.turn_page();
        }
    }

    pub fn turn_page(&mut self) {
        self.full.push(std::mem::take(&mut self.page));
        self.y = self.margin;
        self.put(self.head.clone());
    }

    pub fn put(&mut self, band: Band) {
        self.page.inset(self.margin, self.y, band.canvas);
        self.y += band.height;
    }

    /// Each group that has no free joint goes on one side, if any side can hold it.
    pub fn place(&mut self, bands: &[Bonded]) {
        self.place_parted(bands, Bond::None);
    }

    fn place_parted(&mut self, bands: &[Bonded], weakest: Bond) {
        let whole_side = self.size.1 - 2.0 * self.margin - self.foot - self.head.height;
        for group in bands.split_inclusive(|(_, bond)| *bond <= weakest) {
            let joints = group[..group.len() - 1].iter().map(|(_, bond)| *bond);
            match joints.min().filter(|_| height(group) > whole_side.max(self.room())) {
                Some(bond) => {
                    self.strain = self.strain.max(bond);
                    self.place_parted(group, bond);
                }
                None => {
                    self.need(height(group));
                    group.iter().for_each(|(band, _)| self.put(band.clone()));
                }
            }
        }
    }

    pub fn sides(&self) -> usize {
        self.full.len() + 1
    }

    pub fn finish(mut self) -> Vec<Canvas> {
        self.turn_page();
        self.full
    }
}

/// On one line if small type allows, and in no more than `most` lines, over a rule.
pub fn running_head(head: &Text, width: f32, most: usize) -> Band {
    let ink = |size| Ink::plain(size).bold().coloured(Colour::ACCENT);
    let words = head.plain(Faces::Symbols);
    let fits = |ink: &Ink| ink.width(&words) <= width;
    let ink = [9.0, 8.5, 8.0, 7.5].map(ink).into_iter().find(fits).unwrap_or(ink(SMALLEST_TYPE));
    let mut lines = ink.wrap(head, &[width]);
    let is_ours = head.spans.len() == 1 && words.is_ascii();
    if let Some((first, last)) = words.rsplit_once(", ").filter(|_| is_ours && lines.len() == 2) {
        let parts = [format!("{first},"), last.to_owned()];
        let at_the_comma = parts.map(|part| ink.wrap(&part.into(), &[width])).concat();
        lines = if at_the_comma.len() == 2 { at_the_comma } else { lines };
    }
    // Only a list of very many pile counts is longer than this. Its end, the deal, must stay.
    if lines.len() > most {
        lines.splice(2..lines.len() - 2, [vec![(0.0, "...".to_owned(), ink)]]);
    }
    let mut rule = Band { height: ink.size * 0.5, ..Band::default() };
    rule.canvas.line(&[(0.0, 1.0), (width, 1.0)]);
    Band::stacked(lines.iter().map(|runs| line(runs, ink)).chain([rule]))
}
