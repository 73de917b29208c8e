//! A page as text, for a terminal of 80 columns or fewer, or for a file.

mod excerpt;
mod pictures;
mod tables;

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};
use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

use crate::render::cards::{Faces, is_red};
use crate::render::page::script::Step;
use crate::render::page::text::{Content, Span, Text, Tone};
use crate::render::page::{Block, Page};

const WIDEST: usize = 79;
const NARROWEST: usize = 24;

#[derive(Clone, Copy)]
pub struct Terminal {
    /// The columns that a line may fill.
    pub width: usize,
    pub faces: Faces,
    pub has_styles: bool,
}

impl Terminal {
    /// With no styles, and as wide as a terminal of this many columns, or as a file or pipe.
    pub fn plain(columns: Option<usize>, faces: Faces) -> Self {
        let width = columns.map_or(WIDEST, |all| all.saturating_sub(1).clamp(NARROWEST, WIDEST));
        Self { width, faces, has_styles: false }
    }

    pub fn write(self, out: &mut dyn Write, page: &Page) -> io::Result<()> {
        self.lines(page).try_for_each(|line| writeln!(out, "{}", line.trim_end()))
    }

    pub fn text(self, page: &Page) -> String {
        self.lines(page).flat_map(|line| [line.trim_end().to_owned(), "\n".to_owned()]).collect()
    }

    fn lines(self, page: &Page) -> impl Iterator<Item = String> {
        page.blocks.iter().flat_map(move |block| self.block(block))
    }

    fn block(self, block: &Block) -> Box<dyn Iterator<Item = String> + '_> {
        let strong = |text: &Text| self.hanging("", &self.styled(&text.in_tone(Tone::Strong)));
        let lines = match block {
            Block::Title(text) => strong(text),
            Block::Subtitle(text) => [strong(text), vec![String::new()]].concat(),
            Block::Heading(text) => [vec![String::new()], strong(text)].concat(),
            Block::Paragraph { depth, label, text } => {
                let space = if label.is_empty() { "" } else { " " };
                let label = format!("{}{}{space}", "  ".repeat(*depth), self.styled(label));
                self.hanging(&label, &self.styled(text))
            }
            Block::Terms(terms) => self.terms(terms),
            Block::Names(names) => {
                self.in_rows(names.iter().map(|name| format!("  {name}")).collect(), 24)
            }
            Block::Line(text) => vec![self.styled(text)],
            Block::Excerpt(parts) => excerpt::lines(parts, self.width),
            Block::Steps(steps) => steps.iter().flat_map(|step| self.step(step)).collect(),
            Block::Table(table) => return self.table(table),
            Block::Picture(picture) => self.picture(picture, "     "),
            Block::Commands(commands) => {
                let labels = ["try"].into_iter().chain(std::iter::repeat("or"));
                labels.zip(commands).map(|(label, it)| format!("{label:>5}: {it}")).collect()
            }
            Block::Gap => vec![String::new()],
            Block::Live(_) | Block::Offer(_) | Block::NewSide => Vec::new(),
        };
        Box::new(lines.into_iter())
    }

    fn step(self, step: &Step) -> Vec<String> {
        let label = format!("  {}{}. ", "   ".repeat(step.depth), step.number);
        let mut lines = self.hanging(&label, &self.styled(&step.lines().join("\n").into()));
        let margin = " ".repeat(label.len());
        lines.extend(step.pictures.iter().flat_map(|picture| self.picture(picture, &margin)));
        lines
    }

    fn terms(self, terms: &[(Text, Text)]) -> Vec<String> {
        let widest = terms.iter().map(|(term, _)| display_width(&self.styled(term))).max();
        let item = |(term, text): &(Text, Text)| {
            let label = padded(&self.styled(term), widest.unwrap_or(0));
            self.hanging(&format!("  {label} "), &self.styled(text))
        };
        terms.iter().flat_map(item).collect()
    }

    /// `text`, wrapped so that it hangs clear of `label`.
    fn hanging(self, label: &str, text: &str) -> Vec<String> {
        let indent = display_width(label);
        let hanging = " ".repeat(if self.width < indent + 20 { indent.min(4) } else { indent });
        let options = Options::new(self.width)
            .initial_indent(label)
            .subsequent_indent(&hanging)
            .word_splitter(WordSplitter::NoHyphenation);
        textwrap::wrap(text, options).into_iter().map(Into::into).collect()
    }

    /// As many cells of this `width` to a line as fit.
    fn in_rows(self, cells: Vec<String>, width: usize) -> Vec<String> {
        let line = |cells: &[String]| cells.iter().map(|cell| padded(cell, width)).collect();
        cells.chunks((self.width / width).max(1)).map(line).collect()
    }

    /// A user's text gets no marks of direction, which would show or be copied.
    fn styled(self, text: &Text) -> String {
        let span = |Span { tone, content }: &Span| {
            let style = match (content, tone) {
                // Black suits keep the terminal's own colour, which shows on any background.
                (Content::Card(card), _) if is_red(*card) => AnsiColor::Red.on_default(),
                (_, Tone::Plain) => Style::new(),
                (_, Tone::Strong) => Style::new().bold(),
                (_, Tone::Accent) => AnsiColor::Cyan.on_default().bold(),
                (_, Tone::Good) => AnsiColor::Green.on_default().bold(),
                (_, Tone::Bad) => AnsiColor::Red.on_default().bold(),
                (_, Tone::Spoken) => AnsiColor::Cyan.on_default().italic(),
                (_, Tone::Secret) => AnsiColor::Magenta.on_default(),
            };
            let style = if self.has_styles { style } else { Style::new() };
            format!("{style}{}{style:#}", content.plain(self.faces))
        };
        text.spans.iter().map(span).collect()
    }
}

/// `text` with spaces after it, to fill `width` columns.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(display_width(text))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::page::script::{numbered, repeated};

    #[test]
    fn a_step_hangs_from_its_number_and_speech_and_secrets_have_their_styles() {
        let cut = Step::they("They cut.").saying("Anywhere.").noting("Look away.");
        let peek = Step { tone: Tone::Secret, ..Step::you("Peek.") };
        let page = Page::of(Block::Steps(numbered(repeated("Twice:", vec![cut, peek]))));
        let terminal = Terminal::plain(None, Faces::Ascii);
        let wanted = "  1. Twice:
     1a. Say \"Anywhere.\"
         They cut.
         (Look away.)
     1b. Peek.
";
        assert_eq!(terminal.text(&page), wanted);
        let styled = Terminal { has_styles: true, ..terminal }.text(&page);
        assert!(styled.contains("\x1b[3m\x1b[36mSay \"Anywhere.\"\x1b[0m\n         They cut.\n"));
        assert!(styled.contains("\x1b[35mPeek.\x1b[0m"));
    }
}
