//! A page as CommonMark, with GitHub's tables.

use std::io::{self, Write};

use super::terminal::Terminal;
use crate::render::cards::Faces;
use crate::render::page::picture::{Picture, Shown};
use crate::render::page::script::Step;
use crate::render::page::table::{Field, Kind, Table};
use crate::render::page::text::{Content, Span, Text, Tone};
use crate::render::page::{Block, Page};
use crate::render::phrase::joined;

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    let is_seen = |block: &&Block| !matches!(block, Block::Gap | Block::NewSide | Block::Offer(_));
    for (index, next) in page.blocks.iter().filter(is_seen).enumerate() {
        out.write_all(if index > 0 { b"\n" } else { b"" })?;
        block(out, next)?;
    }
    Ok(())
}

fn block(out: &mut dyn Write, block: &Block) -> io::Result<()> {
    let labelled = |label: &Text, text: &Text| {
        format!("{} {}", line(&label.in_tone(Tone::Strong)), lines(text, ""))
            .trim_start()
            .to_owned()
    };
    match block {
        Block::Title(text) => writeln!(out, "# {}", line(text)),
        Block::Subtitle(text) => writeln!(out, "{}", line(&text.in_tone(Tone::Strong))),
        Block::Heading(text) => writeln!(out, "## {}", line(text)),
        Block::Paragraph { label, text, .. } => writeln!(out, "{}", labelled(label, text)),
        Block::Terms(terms) => {
            writeln!(out, "{}", joined(terms.iter().map(|it| labelled(&it.0, &it.1)), "\n\n"))
        }
        Block::Steps(all) => steps(out, all),
        Block::Table(rows) => table(out, rows),
        Block::Picture(Picture::Grid { cells, .. }) => grid(out, cells),
        _ => fenced(out, "", &terminal().text(&Page::of(block.clone()))),
    }
}

fn terminal() -> Terminal {
    Terminal::plain(None, Faces::Symbols)
}

/// Lines that keep their columns, in a fence that is longer than any that they hold.
fn fenced(out: &mut dyn Write, indent: &str, text: &str) -> io::Result<()> {
    let fence = "`".repeat(text.split(|c| c != '`').map(str::len).fold(2, usize::max) + 1);
    writeln!(out, "{indent}{fence}text")?;
    text.lines().try_for_each(|line| writeln!(out, "{indent}{}", line.trim_end()))?;
    writeln!(out, "{indent}{fence}")
}

/// Markdown's lists have no letters, so a step inside another has a bullet.
fn steps(out: &mut dyn Write, steps: &[Step]) -> io::Result<()> {
    // What belongs to a step must be set in at least as far as the step's text.
    let mut hang = 4;
    for step in steps {
        let label = match step.depth {
            0 => {
                hang = (step.number.len() + 2).max(4);
                format!("{}.", step.number)
            }
            depth => format!("{}- **{}.**", " ".repeat(hang + 4 * (depth - 1)), step.number),
        };
        let indent = " ".repeat(hang + 4 * step.depth);
        writeln!(out, "{label} {}", lines(&step.lines().join("\n").into(), &indent))?;
        let drawn = step.pictures.iter().flat_map(|picture| terminal().picture(picture, ""));
        if !step.pictures.is_empty() {
            fenced(out, &indent, &joined(drawn, "\n"))?;
        }
    }
    Ok(())
}

fn grid(out: &mut dyn Write, cells: &[Vec<Shown>]) -> io::Result<()> {
    let columns = (1..=cells[0].len()).map(|column| column.to_string());
    row(out, ["Column".to_owned()].into_iter().chain(columns))?;
    row(out, vec![":-:".to_owned(); cells[0].len() + 1])?;
    for (number, cells) in (1..).zip(cells) {
        let cells = cells.iter().map(|cell| escaped(&terminal().card(cell)));
        row(out, [format!("**Row {number}**")].into_iter().chain(cells))?;
    }
    Ok(())
}

fn table(out: &mut dyn Write, table: &Table) -> io::Result<()> {
    let cell = |(column, cell): (&Field, String)| match column.kind {
        Kind::Bar if !cell.is_empty() => format!("`{cell}`"),
        _ if cell.is_ascii() => escaped(&cell),
        _ => spans(&cell.into()),
    };
    let rule = |column: &Field| if column.kind == Kind::Number { "--:" } else { "---" }.to_owned();
    row(out, table.headings().into_iter().map(|heading| spans(&heading.into())))?;
    row(out, table.columns.iter().map(rule))?;
    table.source.rows().try_for_each(|cells| row(out, table.columns.iter().zip(cells).map(cell)))
}

fn row(out: &mut dyn Write, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    cells.into_iter().try_for_each(|cell| write!(out, "| {cell} "))?;
    writeln!(out, "|")
}

/// With a hard break between them.
fn lines(text: &Text, indent: &str) -> String {
    joined(text.lines().iter().map(line), &format!("\\\n{indent}"))
}

/// With nothing at its start that would open a list, a quotation, a rule or code.
fn line(text: &Text) -> String {
    let mut line = spans(text).trim().to_owned();
    let digits = line.bytes().take_while(u8::is_ascii_digit).count();
    let openers: &[char] = if digits > 0 { &['.', ')'] } else { &['-', '+', '>', '=', ':'] };
    if line[digits..].starts_with(openers) {
        line.insert(digits, '\\');
    }
    line
}

fn spans(text: &Text) -> String {
    let content = |span: &Span| match &span.content {
        // Between Unicode's isolates, so that it keeps its own direction.
        Content::Own(text) => format!("&#x2068;{}&#x2069;", escaped(text)),
        other => escaped(&other.plain(Faces::Symbols)),
    };
    let in_one_tone = |spans: &[Span]| {
        let stars = match spans[0].tone {
            Tone::Plain => "",
            Tone::Spoken => "*",
            Tone::Strong | Tone::Accent | Tone::Good | Tone::Bad | Tone::Secret => "**",
        };
        // Stars next to a space would be only stars.
        let text = String::from_iter(spans.iter().map(content));
        let words = text.trim();
        if words.is_empty() {
            text
        } else {
            text.replacen(words, &format!("{stars}{words}{stars}"), 1)
        }
    };
    text.spans.chunk_by(|one, next| one.tone == next.tone).map(in_one_tone).collect()
}

/// With a backslash before each character that could start some markup within a line.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        // GitHub would make a link of an address, and show the backslashes in it.
        let is_link = c == '/' && escaped.ends_with(':') || c == '.' && escaped.ends_with("www");
        if is_link || matches!(c, '\\' | '`' | '*' | '_' | '[' | '<' | '|' | '#' | '&' | '~' | '$')
        {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_and_a_picture_keeps_its_columns() {
        let mut page = Page::default();
        page.item(1, "Spell:", "<b>*a*|[b](c)");
        ["52. That is all", "    - or not", "1) + 2"].into_iter().for_each(|it| page.text(it));
        page.picture(Picture::Figures(vec![("row", "#*#  ```".to_owned())]));
        let mut out = Vec::new();
        write(&mut out, &page).unwrap();
        let wanted = "**Spell:** \\<b>\\*a\\*\\|\\[b](c)\n\n52\\. That is all\n\n\\- or not\n\n\
                      1\\) + 2\n\n````text\n    row         #*#  ```\n````\n";
        assert_eq!(String::from_utf8(out).unwrap(), wanted);
    }
}
