//! Each kind of block, as markup.

use std::io::{self, Write};

use super::markup::{Html, div, tag};
use super::prose::{self, spans};
use super::{live, pictures};
use crate::render::cards::Faces;
use crate::render::page::table::{Field, Kind, Table};
use crate::render::page::text::Text;
use crate::render::page::{Block, Page};
use crate::render::write::terminal::Terminal;

pub struct Writer {
    /// The elements for a title and for a heading.
    levels: [&'static str; 2],
    /// Opens each id, so that those of a book's chapters differ.
    prefix: String,
}

impl Writer {
    pub fn alone() -> Self {
        Self { levels: ["h1", "h2"], prefix: "part".to_owned() }
    }

    pub fn in_a_book(prefix: String) -> Self {
        Self { levels: ["h2", "h3"], prefix }
    }

    pub fn page(&self, out: &mut dyn Write, page: &Page) -> io::Result<()> {
        for (index, block) in page.blocks.iter().enumerate() {
            match block {
                Block::Table(rows) => table(out, rows)?,
                Block::Subtitle(_) => {
                    let shortcut = self.shortcut(page).unwrap_or_default();
                    writeln!(out, "{}{shortcut}", self.block(block, index))?;
                }
                _ => writeln!(out, "{}", self.block(block, index))?,
            }
        }
        Ok(())
    }

    /// A table is too long to hold, and is left to `page`.
    pub fn block(&self, block: &Block, index: usize) -> Html {
        let heading = tag(self.levels[1]).class("heading").set("id", self.id(index));
        match block {
            Block::Title(text) => tag(self.levels[0]).class("title").with(spans(text)),
            Block::Subtitle(text) => tag("p").class("subtitle").with(spans(text)),
            Block::Heading(text) => heading.with(spans(text)),
            Block::Paragraph { depth, label, text } => prose::paragraph(*depth, label, text),
            Block::Terms(terms) => {
                terms.iter().map(|it| prose::paragraph(0, &it.0, &it.1)).collect()
            }
            Block::Steps(steps) => prose::steps(steps),
            Block::Picture(picture) => pictures::picture(picture),
            Block::Live(part) => live::live(self, heading, part),
            Block::Names(_) | Block::Line(_) | Block::Excerpt(_) | Block::Commands(_) => {
                let text = Terminal::plain(None, Faces::Symbols).text(&Page::of(block.clone()));
                tag("pre").with(text)
            }
            Block::Table(_) | Block::Offer(_) | Block::Gap | Block::NewSide => Html::default(),
        }
    }

    fn id(&self, index: usize) -> String {
        format!("{}-{index}", self.prefix)
    }

    /// To the crib, if there is one, since that is wanted in a hurry.
    fn shortcut(&self, page: &Page) -> Option<Html> {
        let is_crib = |block: &Block| matches!(block, Block::Table(table) if table.keys > 0);
        let above = &page.blocks[..page.blocks.iter().position(is_crib)?];
        let heading = above.iter().rposition(|block| matches!(block, Block::Heading(_)))?;
        let link = tag("a").set("href", format!("#{}", self.id(heading))).with("Go to the crib");
        Some(tag("p").class("shortcut").with(link))
    }
}

/// A row at a time, and without the end tags that HTML lets go, which would be half of a long crib.
fn table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let heading = |column: &Field| tag("th").with(spans(&Text::from(&column.heading)));
    let mut frame = div("table").set("tabindex", 0);
    if table.keys > 0 {
        frame = frame.set("data-live", "crib").set("data-keys", table.keys);
    }
    let headings = tag("tr").with(Html::from_iter(table.columns.iter().map(heading)));
    writeln!(out, "{}<table>{}<tbody>", frame.open(), tag("thead").with(headings))?;
    let cell = |(column, text): (&Field, String)| match column.kind {
        Kind::Bar => tag("td").open() + bar(&text),
        Kind::Places => tag("td").class("places").open() + text.into(),
        Kind::Number | Kind::Text => tag("td").open() + prose::sentence(&text),
    };
    for row in table.source.rows() {
        write!(out, "<tr>{}", Html::from_iter(table.columns.iter().zip(row).map(cell)))?;
    }
    writeln!(out, "</table></div>")
}

/// The packet as a strip, which is filled wherever `dots` has a #. Another column says the same.
fn bar(dots: &str) -> Html {
    let part = |run: &[u8]| {
        let class = if run[0] == b'#' { "filled" } else { "" };
        tag("span").class(class).set("style", format!("flex:{}", run.len())).empty()
    };
    div("bar").with(Html::from_iter(dots.as_bytes().chunk_by(u8::eq).map(part)))
}
