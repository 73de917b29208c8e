//! Fills pages from the top down, and starts another when something will not fit.

use super::SMALLEST_TYPE;
use super::canvas::{Canvas, Colour, Ink};

pub struct Flow {
    size: (f32, f32),
    pub margin: f32,
    /// Surface at the right of this page that text must leave empty.
    clear: f32,
    /// Repeated on every page, since a page may be parted from the others.
    head: String,
    full: Vec<Canvas>,
    page: Canvas,
    pub y: f32,
}

impl Flow {
    pub fn new(size: (f32, f32), margin: f32, head: String) -> Self {
        Self {
            size,
            margin,
            clear: 0.0,
            head,
            full: Vec::new(),
            page: Canvas::default(),
            y: margin,
        }
    }

    pub fn canvas(&mut self) -> &mut Canvas {
        &mut self.page
    }

    pub fn width(&self) -> f32 {
        self.size.0 - 2.0 * self.margin - self.clear
    }

    pub fn room(&self) -> f32 {
        self.size.1 - self.margin - self.y
    }

    pub fn keep_clear(&mut self, width: f32) {
        self.clear = width;
    }

    pub fn skip(&mut self, height: f32) {
        self.y += height;
    }

    pub fn need(&mut self, height: f32) {
        if height > self.room() {
            self.turn_page();
        }
    }

    pub fn turn_page(&mut self) {
        self.full.push(std::mem::take(&mut self.page));
        self.y = self.margin;
        self.running_head();
    }

    pub fn running_head(&mut self) {
        let ink = |size| Ink::plain(size).bold().coloured(Colour::ACCENT);
        let fits = |ink: &Ink| ink.width(&self.head) <= self.width();
        let ink =
            [9.0, 8.5, 8.0, 7.5].map(ink).into_iter().find(fits).unwrap_or(ink(SMALLEST_TYPE));
        let mut lines = ink.wrap(&self.head, self.width());
        if let Some((first, last)) = self.head.rsplit_once(", ").filter(|_| lines.len() == 2) {
            let at_the_comma =
                [ink.wrap(&format!("{first},"), self.width()), vec![last.to_owned()]].concat();
            lines = if at_the_comma.len() == 2 { at_the_comma } else { lines };
        }
        // Only a list of very many pile counts is longer than this. Its end, the deal, must stay.
        if lines.len() > 4 && !self.full.is_empty() {
            lines.splice(2..lines.len() - 2, ["...".to_owned()]);
        }
        for line in lines {
            self.put_line(0.0, &line, ink);
        }
        let rule = self.y + 1.0;
        self.page.line(&[(self.margin, rule), (self.size.0 - self.margin, rule)]);
        self.skip(ink.size * 0.5);
    }

    /// A heading that is not left behind by the first `kept` points of what follows.
    pub fn heading(&mut self, text: &str, kept: f32) {
        self.skip(8.0);
        self.need(kept + 18.0);
        self.put_line(0.0, text, Ink::plain(11.0).bold().coloured(Colour::ACCENT));
        self.skip(4.0);
    }

    /// Wrapped text, hanging clear of `label` if there is one.
    pub fn paragraph(&mut self, label: &str, text: &str, ink: Ink) {
        let indent = if label.is_empty() { 0.0 } else { ink.size * 1.4 };
        let leading = leading(ink);
        self.need(leading);
        self.page.text(
            self.margin,
            self.y + leading / 2.0,
            label,
            ink.bold().coloured(Colour::ACCENT),
        );
        for line in ink.wrap(text, self.width() - indent) {
            self.need(leading);
            self.put_line(indent, &line, ink);
        }
    }

    pub fn steps(&mut self, steps: &[String], ink: Ink) {
        for (number, step) in (1..).zip(steps) {
            self.paragraph(&number.to_string(), step, ink);
            self.skip(2.5);
        }
    }

    fn put_line(&mut self, indent: f32, line: &str, ink: Ink) {
        self.page.text(self.margin + indent, self.y + leading(ink) / 2.0, line, ink);
        self.skip(leading(ink));
    }

    pub fn finish(mut self) -> Vec<Canvas> {
        self.full.push(self.page);
        self.full
    }
}

fn leading(ink: Ink) -> f32 {
    ink.size * if ink.size > 8.0 { 1.28 } else { 1.18 }
}
