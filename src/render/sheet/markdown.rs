//! A sheet as GitHub's Markdown.

use std::io::{self, Write};

use anstream::adapter::strip_str;

use super::{Figure, Passage, Sheet, Surface};
use crate::render::phrase::joined;
use crate::render::script::{self, Step};
use crate::render::table::{Field, Kind, Table};

pub fn markdown(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let document = sheet.document(Surface::Draft);
    writeln!(out, "# {}\n\n**{}**", escaped(&document.title), escaped(&document.set_up))?;
    passage(out, Passage::Script(document.handling))?;
    if let Figure::Grid(cells) = document.figure {
        grid(out, cells.marks)?;
    }
    let tables = document
        .tables
        .into_iter()
        .flat_map(|(title, table)| [Passage::Heading(title.to_owned()), Passage::Table(table)]);
    let mut passages = document.passages.into_iter().chain(tables).chain(document.explanation);
    passages.try_for_each(|next| passage(out, next))
}

fn passage(out: &mut dyn Write, passage: Passage) -> io::Result<()> {
    writeln!(out)?;
    match passage {
        Passage::Heading(text) => writeln!(out, "## {}", escaped(&text)),
        Passage::Paragraph { label, text } if label.is_empty() => {
            writeln!(out, "{}", escaped(&text))
        }
        Passage::Paragraph { label, text } => {
            writeln!(out, "**{}** {}", escaped(&label), escaped(&text))
        }
        Passage::Steps(texts) => steps(out, &script::plain(&texts)),
        Passage::Script(script) => steps(out, &script),
        Passage::Picture(picture) => writeln!(out, "```text\n{}```", strip_str(picture.as_str())),
        Passage::Table(rows) => table(out, rows),
    }
}

/// Markdown's lists have no letters, so a step inside another has a bullet.
fn steps(out: &mut dyn Write, steps: &[Step]) -> io::Result<()> {
    steps.iter().try_for_each(|step| {
        let (indent, number) = ("    ".repeat(step.depth), &step.number);
        let label = if step.depth == 0 { format!("{number}.") } else { format!("- **{number}.**") };
        let lines = step.lines().into_iter().map(|line| escaped(&line));
        writeln!(out, "{indent}{label} {}", joined(lines, &format!("\\\n{indent}    ")))
    })
}

fn grid(out: &mut dyn Write, marks: Vec<Vec<String>>) -> io::Result<()> {
    writeln!(out, "\n## The grid\n")?;
    let columns = (1..=marks[0].len()).map(|column| column.to_string());
    row(out, ["Column".to_owned()].into_iter().chain(columns))?;
    row(out, vec![":-:".to_owned(); marks[0].len() + 1])?;
    for (number, marks) in (1..).zip(marks) {
        row(out, [vec![format!("**Row {number}**")], marks].concat())?;
    }
    Ok(())
}

fn table(out: &mut dyn Write, mut table: Table) -> io::Result<()> {
    let rule = |column: &Field| if column.kind == Kind::Number { "--:" } else { "---" }.to_owned();
    row(out, table.headings().iter().map(|heading| escaped(heading)))?;
    row(out, table.columns.iter().map(rule))?;
    table.rows.try_for_each(|cells| row(out, cells.iter().map(|cell| escaped(cell))))
}

fn row(out: &mut dyn Write, cells: impl IntoIterator<Item = String>) -> io::Result<()> {
    cells.into_iter().try_for_each(|cell| write!(out, "| {cell} "))?;
    writeln!(out, "|")
}

/// With a backslash before each character that could start some markup within a line.
fn escaped(text: &str) -> String {
    let mut escaped = String::with_capacity(text.len());
    for c in text.chars() {
        if matches!(c, '\\' | '`' | '*' | '_' | '[' | '<' | '|' | '#' | '&' | '~' | '$') {
            escaped.push('\\');
        }
        escaped.push(c);
    }
    escaped
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::render::page::{Page, STRONG, styled};

    #[test]
    fn text_stays_text_and_a_picture_keeps_its_columns() {
        let mut picture = Page::default();
        picture.line(format!("  {}  [1]", styled(STRONG, "#*#")));
        let mut out = Vec::new();
        for next in [Passage::labelled("Spell:", "<b>*a*|[b](c)"), Passage::Picture(picture)] {
            passage(&mut out, next).unwrap();
        }
        let wanted = "\n**Spell:** \\<b>\\*a\\*\\|\\[b](c)\n\n```text\n  #*#  [1]\n```\n";
        assert_eq!(String::from_utf8(out).unwrap(), wanted);
    }
}
