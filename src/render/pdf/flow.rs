//! Fills pages from the top down, and starts another when something will not fit.

use unicode_segmentation::UnicodeSegmentation;

use super::canvas::{Canvas, Colour, Ink, ROUNDING, SMALLEST_TYPE, is_roomy};
use crate::render::script::Step;

pub struct Flow {
    size: (f32, f32),
    pub margin: f32,
    /// The width and height of the top right corner that text must leave empty.
    clearing: (f32, f32),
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
            clearing: (0.0, 0.0),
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
        self.size.0 - 2.0 * self.margin - self.clearing.0
    }

    pub fn is_roomy(&self) -> bool {
        is_roomy(self.width())
    }

    pub fn room(&self) -> f32 {
        self.size.1 - self.margin - self.y
    }

    pub fn keep_clear(&mut self, width: f32, height: f32) {
        self.clearing = (width, height);
    }

    pub fn go_below_clearing(&mut self) {
        self.y = self.y.max(self.margin + std::mem::take(&mut self.clearing).1);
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
        (self.y, self.clearing) = (self.margin, (0.0, 0.0));
        self.running_head();
    }

    pub fn running_head(&mut self) {
        let ink = |size| Ink::plain(size).bold().coloured(Colour::ACCENT);
        let fits = |ink: &Ink| ink.width(&self.head) <= self.width();
        let ink =
            [9.0, 8.5, 8.0, 7.5].map(ink).into_iter().find(fits).unwrap_or(ink(SMALLEST_TYPE));
        let mut lines = ink.wrap(&self.head, &[self.width()]);
        if let Some((first, last)) = self.head.rsplit_once(", ").filter(|_| lines.len() == 2) {
            let at_the_comma =
                [ink.wrap(&format!("{first},"), &[self.width()]), vec![last.to_owned()]].concat();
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
        self.paragraph("", text, Ink::plain(11.0).bold().coloured(Colour::ACCENT));
        self.skip(4.0);
    }

    /// Wrapped text that runs on from `label`, if there is one.
    pub fn paragraph(&mut self, label: &str, text: &str, ink: Ink) {
        let indent = if label.is_empty() { 0.0 } else { ink.bold().width(label) + ink.width(" ") };
        self.labelled((0.0, label), &self.wrapped(text, ink, [indent, 0.0]), ink);
    }

    pub fn end_paragraph(&mut self, ink: Ink) {
        self.skip(ink.size * if ink.size > SMALLEST_TYPE { 0.28 } else { 0.1 });
    }

    /// A card has no room to hang a step clear of its number, or to part its lines.
    pub fn steps(&mut self, steps: &[Step], ink: Ink) {
        let hang = |step: &Step| ink.bold().width(&step.number) + ink.size * 0.5;
        let widest = |depth| steps.iter().filter(move |it| it.depth == depth).map(hang);
        let deepest = steps.iter().map(|step| step.depth).max().unwrap_or(0);
        let hangs = Vec::from_iter((0..=deepest).map(|it| widest(it).fold(0.0, f32::max)));
        for step in steps {
            let (left, indents, texts) = if self.is_roomy() {
                let left = hangs[..step.depth].iter().sum::<f32>().min(self.width() / 2.0);
                (left, [left + hangs[step.depth]; 2], step.lines())
            } else {
                let left = ink.size * 0.8 * step.depth.min(4) as f32;
                (left, [left + hang(step), left], vec![step.lines().join(" ")])
            };
            let lines = texts.iter().flat_map(|text| self.wrapped(text, ink, indents));
            let lines = Vec::from_iter(lines);
            // A step is not parted at the foot of a side, unless it is very long.
            self.need((lines.len() as f32 * leading(ink)).min(self.size.1 / 3.0));
            self.labelled((left, &step.number), &lines, ink);
            self.end_paragraph(ink);
        }
    }

    /// Lines in a monospaced `ink`, with their spaces, and on one page if they fit one.
    pub fn lines(&mut self, text: &str, ink: Ink) {
        let columns = (self.width() / ink.width(" ") + ROUNDING) as usize;
        self.need((text.lines().count() as f32 * leading(ink)).min(self.size.1 / 2.0));
        for line in text.lines() {
            let letters: Vec<_> =
                line.graphemes(true).chain(line.is_empty().then_some("")).collect();
            for part in letters.chunks(columns) {
                self.need(leading(ink));
                self.put_line(0.0, &part.concat(), ink);
            }
        }
    }

    /// Each line with its indent. `indents` are those of the first line and of the rest.
    fn wrapped(&self, text: &str, ink: Ink, indents: [f32; 2]) -> Vec<(f32, String)> {
        let lines = ink.wrap(text, &indents.map(|indent| self.width() - indent));
        lines.into_iter().enumerate().map(|(index, line)| (indents[index.min(1)], line)).collect()
    }

    fn labelled(&mut self, (left, label): (f32, &str), lines: &[(f32, String)], ink: Ink) {
        self.need(leading(ink));
        let middle = self.y + leading(ink) / 2.0;
        self.page.text(self.margin + left, middle, label, ink.bold().coloured(Colour::ACCENT));
        for (indent, line) in lines {
            self.need(leading(ink));
            self.put_line(*indent, line, ink);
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
