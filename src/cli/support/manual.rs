//! A manual page: clap_mangen's, with a section of examples, in roff that `mandoc -T lint` passes.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

/// Of this version. Without one, the version is read as the date.
const DATE: &str = "2026-12-26";
const LONGEST_LINE: usize = 78;

pub fn write(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    let mut page = Vec::new();
    Man::new(command.clone().after_help(None::<&str>))
        .title(command.get_display_name().unwrap_or(command.get_name()).to_uppercase())
        .date(DATE)
        .source(concat!("trick ", env!("CARGO_PKG_VERSION")))
        .render(&mut page)?;
    // An empty line is a break already.
    let page = String::from_utf8_lossy(&page).replace(".br\n\n", "\n").replace("\n\n.br", "\n");
    page.lines().try_for_each(|line| write_folded(out, line.trim_end()))?;
    command.get_after_help().map_or(Ok(()), |examples| write_examples(out, &examples.to_string()))
}

/// A line that starts with a request or a change of font may have to stay whole.
fn write_folded(out: &mut dyn Write, mut line: &str) -> io::Result<()> {
    while line.len() > LONGEST_LINE && !line.starts_with(['.', '\\']) {
        let spaces = line.match_indices(' ').map(|(at, _)| at).take_while(|&at| at <= LONGEST_LINE);
        let starts_text = |&at: &usize| !line[at + 1..].starts_with(['.', '\'', ' ']);
        let Some(end) = spaces.filter(starts_text).last() else { break };
        writeln!(out, "{}", line[..end].trim_end())?;
        line = &line[end + 1..];
    }
    writeln!(out, "{line}")
}

/// Unfilled, so that the columns stay aligned, and with the characters that a shell expects.
fn write_examples(out: &mut dyn Write, examples: &str) -> io::Result<()> {
    const ESCAPES: [(char, &str); 5] =
        [('\\', r"\e"), ('-', r"\-"), ('\'', r"\(aq"), ('~', r"\(ti"), ('^', r"\(ha")];
    writeln!(out, ".SH EXAMPLES\n.nf")?;
    for line in examples.trim_start_matches("Examples:\n").lines() {
        let line = line.strip_prefix("  ").unwrap_or(line).to_owned();
        let line = ESCAPES.iter().fold(line, |line, (plain, roff)| line.replace(*plain, roff));
        writeln!(out, "{}{line}", if line.starts_with('.') { r"\&" } else { "" })?;
    }
    writeln!(out, ".fi")
}
