//! A sheet in each of the streamed formats.

use std::io::{self, Write};

use anstream::adapter::strip_str;

use super::{Figure, RULE_HEADING, Sheet, Surface};
use crate::render::page::Page;
use crate::render::pairs;
use crate::render::table::{Field, Kind, Rows};

pub fn text(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let crib = sheet.crib(Surface::Page);
    let mut page = Page::default();
    page.text(crib.title);
    page.text(crib.set_up);
    page.gap();
    page.steps(&crib.handling);
    if let Figure::Grid(layout) = crib.figure {
        page.heading("The grid");
        pairs::grid(&mut page, &pairs::cell_marks(layout), 0);
    }
    if let Some(rule) = crib.rule {
        page.heading(RULE_HEADING);
        page.steps(&rule.steps);
        rule.remarks.iter().for_each(|remark| page.indented(remark));
    }
    write!(out, "{}", strip_str(page.as_str()))?;
    for (title, table) in crib.tables {
        writeln!(out, "\n{title}")?;
        table.lines().try_for_each(|line| writeln!(out, "{}", line.trim_end()))?;
    }
    Ok(())
}

/// Nothing needs escaping: the only text of the user's that gets this far is letters.
pub fn markdown(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let row = |out: &mut dyn Write, cells: &[String]| writeln!(out, "| {} |", cells.join(" | "));
    let crib = sheet.crib(Surface::Page);
    writeln!(out, "# {}\n\n**{}**\n", crib.title, crib.set_up)?;
    let steps = |out: &mut dyn Write, steps: &[String]| {
        (1..).zip(steps).try_for_each(|(number, step)| writeln!(out, "{number}. {step}"))
    };
    steps(out, &crib.handling)?;
    if let Some(rule) = crib.rule {
        writeln!(out, "\n## {RULE_HEADING}\n")?;
        steps(out, &rule.steps)?;
        rule.remarks.iter().try_for_each(|remark| writeln!(out, "\n{remark}"))?;
    }
    if let Figure::Grid(layout) = crib.figure {
        writeln!(out, "\n## The grid\n")?;
        let columns = (1..=layout.columns).map(|column| column.to_string());
        row(out, &["Column".to_owned()].into_iter().chain(columns).collect::<Vec<_>>())?;
        row(out, &vec![":-:".to_owned(); layout.columns + 1])?;
        for (number, marks) in (1..).zip(pairs::cell_marks(layout)) {
            row(out, &[vec![format!("**Row {number}**")], marks].concat())?;
        }
    }
    for (title, mut table) in crib.tables {
        writeln!(out, "\n## {title}\n")?;
        let rule =
            |column: &Field| if column.kind == Kind::Number { "--:" } else { "---" }.to_owned();
        row(out, &table.headings())?;
        row(out, &table.columns.iter().map(rule).collect::<Vec<_>>())?;
        table.rows.try_for_each(|cells| row(out, &cells))?;
    }
    Ok(())
}

pub fn csv(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    let (header, records) = sheet.records();
    let header = header.iter().map(ToString::to_string).collect();
    delimited(out, b',', Box::new([header].into_iter().chain(records)))
}

/// No header, because a flash-card program would make a card of it.
pub fn tsv(out: &mut dyn Write, sheet: &dyn Sheet) -> io::Result<()> {
    delimited(out, b'\t', sheet.flash_cards())
}

fn delimited(out: &mut dyn Write, delimiter: u8, rows: Rows) -> io::Result<()> {
    let mut writer = csv::WriterBuilder::new().delimiter(delimiter).from_writer(out);
    for row in rows {
        // The crate's own conversion would hide that a pipe was closed.
        writer.write_record(row).map_err(|error| match error.into_kind() {
            csv::ErrorKind::Io(error) => error,
            other => io::Error::other(format!("{other:?}")),
        })?;
    }
    writer.flush()
}
