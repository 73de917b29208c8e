//! Marks on a flat surface, measured in points from its top left corner.

use super::ink::{Colour, Ink, Line};

#[derive(Clone, Copy)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

#[derive(Clone)]
pub enum Mark {
    /// `y` is the baseline.
    Text {
        x: f32,
        y: f32,
        text: String,
        ink: Ink,
    },
    Box {
        rect: Rect,
        radius: f32,
        fill: Colour,
        outlined: bool,
    },
    Line(Vec<(f32, f32)>),
    /// Another canvas, moved right and down.
    Inset {
        x: f32,
        y: f32,
        canvas: Canvas,
    },
}

#[derive(Clone, Default)]
pub struct Canvas(pub Vec<Mark>);

impl Canvas {
    /// Text that starts at `x`, with its capitals centred on `middle`.
    pub fn text(&mut self, x: f32, middle: f32, text: &str, ink: Ink) {
        const HALF_CAPITAL: f32 = 0.365;
        if !text.is_empty() {
            self.0.push(Mark::Text {
                x,
                y: middle + ink.size * HALF_CAPITAL,
                text: text.to_owned(),
                ink,
            });
        }
    }

    pub fn runs(&mut self, x: f32, middle: f32, line: &Line) {
        line.iter().for_each(|(left, text, ink)| self.text(x + left, middle, text, *ink));
    }

    pub fn inset(&mut self, x: f32, y: f32, canvas: Self) {
        self.0.push(Mark::Inset { x, y, canvas });
    }

    pub fn centred(&mut self, x: f32, middle: f32, text: &str, ink: Ink) {
        self.text(x - ink.width(text) / 2.0, middle, text, ink);
    }

    pub fn shade(&mut self, rect: Rect, fill: Colour) {
        self.0.push(Mark::Box { rect, radius: 0.0, fill, outlined: false });
    }

    pub fn card(&mut self, rect: Rect, fill: Colour) {
        self.0.push(Mark::Box { rect, radius: 2.5, fill, outlined: true });
    }

    pub fn line(&mut self, points: &[(f32, f32)]) {
        self.0.push(Mark::Line(points.to_vec()));
    }
}

/// A stretch of a page, from side to side, that cannot be parted.
#[derive(Clone, Default)]
pub struct Band {
    pub canvas: Canvas,
    pub height: f32,
}

impl Band {
    /// One under another.
    pub fn stacked(bands: impl IntoIterator<Item = Self>) -> Self {
        let mut whole = Self::default();
        for Self { canvas, height } in bands {
            whole.canvas.inset(0.0, whole.height, canvas);
            whole.height += height;
        }
        whole
    }

    /// Drawings, each with its width, side by side in as many bands as `room` makes them need.
    pub fn rows(drawings: impl IntoIterator<Item = (f32, Self)>, room: f32, gap: f32) -> Vec<Self> {
        let mut rows: Vec<Self> = Vec::new();
        let mut x = f32::INFINITY;
        for (width, drawing) in drawings {
            if x + width > room {
                rows.push(Self::default());
                x = 0.0;
            }
            let row = rows.last_mut().expect("the first drawing starts a row");
            row.height = row.height.max(drawing.height);
            row.canvas.inset(x, 0.0, drawing.canvas);
            x += width + gap;
        }
        rows
    }
}
