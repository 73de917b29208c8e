//! A page as a list of marks, measured in points from its top left corner.

use super::font::Weight;

#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    pub const BLACK: Self = Self([0, 0, 0]);
    pub const WHITE: Self = Self([255, 255, 255]);
    pub const GREY: Self = Self([90, 90, 90]);
    pub const STRIPE: Self = Self([234, 232, 228]);
    pub const ACCENT: Self = Self([140, 20, 36]);
}

#[derive(Clone, Copy)]
pub struct Ink {
    pub size: f32,
    pub weight: Weight,
    pub colour: Colour,
}

impl Ink {
    pub fn plain(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK }
    }

    pub fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        self.weight.width(text) * self.size
    }

    /// `text` in lines no wider than `room`. A word is broken only if it fills a line by itself.
    pub fn wrap(self, text: &str, room: f32) -> Vec<String> {
        let mut lines = vec![String::new()];
        for word in text.split(' ') {
            let mut line = lines.pop().unwrap_or_default();
            if !line.is_empty() && self.width(&format!("{line} {word}")) > room {
                lines.push(std::mem::take(&mut line));
            } else if !line.is_empty() {
                line.push(' ');
            }
            for c in word.chars() {
                if !line.is_empty() && self.width(&format!("{line}{c}")) > room {
                    lines.push(std::mem::take(&mut line));
                }
                line.push(c);
            }
            lines.push(line);
        }
        lines
    }
}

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
    /// Another page's marks, moved right and down.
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
