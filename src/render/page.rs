//! Text for a terminal of 80 columns or fewer. The terminal strips the styles if it must.

use std::fmt::Display;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};
use unicode_bidi::{Direction, get_base_direction};

use super::change::Change;
use super::script;

const WIDEST: usize = 79;
const NARROWEST: usize = 24;
static WIDTH: AtomicUsize = AtomicUsize::new(WIDEST);
static ON_PAPER: AtomicBool = AtomicBool::new(false);

/// The columns that a line may fill.
pub fn width() -> usize {
    WIDTH.load(Relaxed)
}

/// Sets that for a terminal with this many columns, or for a file or pipe.
pub fn fit(columns: Option<usize>) {
    let width = columns.map_or(WIDEST, |all| all.saturating_sub(1).clamp(NARROWEST, WIDEST));
    WIDTH.store(width, Relaxed);
}

/// For a PDF, where the terminal's width must not show.
pub fn on_paper<T>(make: impl FnOnce() -> T) -> T {
    let terminal = WIDTH.swap(WIDEST, Relaxed);
    ON_PAPER.store(true, Relaxed);
    let made = make();
    ON_PAPER.store(false, Relaxed);
    WIDTH.store(terminal, Relaxed);
    made
}

pub fn is_on_paper() -> bool {
    ON_PAPER.load(Relaxed)
}

pub const ISOLATE: char = '\u{2067}';
pub const POP: char = '\u{2069}';

/// A PDF puts its own lines in order, and must be told where a right-to-left item ends. Other
/// formats get no marks, which would show or be copied.
pub fn isolated(item: String) -> String {
    let is_marked = is_on_paper() && get_base_direction(&*item) == Direction::Rtl;
    if is_marked { format!("{ISOLATE}{item}{POP}") } else { item }
}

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
pub struct Page {
    text: String,
    /// Commands that are yet to be made and checked, each list with its place in the text.
    offers: Vec<(usize, Vec<Change>)>,
}

impl Page {
    pub fn saying(text: impl AsRef<str>) -> Self {
        let mut page = Self::default();
        page.text(text);
        page
    }

    pub fn titled(text: impl Display) -> Self {
        Self::saying(styled(STRONG, text))
    }

    /// A line as it stands.
    pub fn line(&mut self, text: impl AsRef<str>) {
        self.text.push_str(text.as_ref().trim_end());
        self.text.push('\n');
    }

    pub fn gap(&mut self) {
        self.text.push('\n');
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
        let indent = display_width(label);
        let hanging = " ".repeat(if width() < indent + 20 { indent.min(4) } else { indent });
        let options = Options::new(width())
            .initial_indent(label)
            .subsequent_indent(&hanging)
            .word_splitter(WordSplitter::NoHyphenation);
        for line in textwrap::wrap(text.as_ref(), options) {
            self.line(line);
        }
    }

    pub fn steps(&mut self, steps: &[String]) {
        script::write(self, &script::plain(steps));
    }

    /// Whole commands, to be pasted, and so never wrapped.
    pub fn commands(&mut self, commands: impl IntoIterator<Item = String>) {
        let mut shown = Vec::new();
        for command in commands {
            if !shown.contains(&command) {
                let label = if shown.is_empty() { "try" } else { "or" };
                self.line(format!("{label:>5}: {command}"));
                shown.push(command);
            }
        }
    }

    /// Leaves room for the user's own command with each of these changes.
    pub fn offer(&mut self, changes: impl IntoIterator<Item = Change>) {
        self.offers.push((self.text.len(), changes.into_iter().collect()));
    }

    /// Each stretch of the page, with the changes that are offered below it.
    pub fn stretches(&self) -> impl Iterator<Item = (Self, &[Change])> {
        let offers = self.offers.iter().map(|(at, changes)| (*at, &changes[..]));
        offers.chain([(self.text.len(), &[][..])]).scan(0, |start, (end, changes)| {
            let text = self.text[std::mem::replace(start, end)..end].to_owned();
            Some((Self { text, offers: Vec::new() }, changes))
        })
    }

    pub fn as_str(&self) -> &str {
        &self.text
    }
}
