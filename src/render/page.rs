//! Text for an 80-column terminal. Styles are always written; the terminal strips them if it must.

use std::fmt::Display;

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

pub const WIDTH: usize = 79;

pub const STRONG: Style = Style::new().bold();
pub const ACCENT: Style = AnsiColor::Cyan.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const BAD: Style = AnsiColor::Red.on_default().bold();

pub fn styled(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// `text` with spaces after it, to fill `width` columns.
pub fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

#[derive(Default)]
pub struct Page(String);

impl Page {
    /// A line as it stands.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.0.push_str(text.as_ref().trim_end());
        self.0.push('\n');
    }

    pub fn gap(&mut self) {
        self.0.push('\n');
    }

    pub fn title(&mut self, text: impl Display) {
        self.text(styled(STRONG, text));
    }

    pub fn heading(&mut self, text: impl Display) {
        self.gap();
        self.title(text);
    }

    pub fn text(&mut self, text: impl AsRef<str>) {
        self.item("", text);
    }

    pub fn indented(&mut self, text: impl AsRef<str>) {
        self.item("  ", text);
    }

    /// `text`, wrapped so that it hangs clear of `label`.
    pub fn item(&mut self, label: &str, text: impl AsRef<str>) {
        let hanging = " ".repeat(display_width(label));
        let options = Options::new(WIDTH)
            .initial_indent(label)
            .subsequent_indent(&hanging)
            .word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text.as_ref(), options) {
            self.line(line);
        }
    }

    pub fn steps(&mut self, steps: &[String]) {
        for (number, step) in (1..).zip(steps) {
            self.item(&format!("  {number}. "), step);
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}
