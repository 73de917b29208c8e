//! A manual page: clap_mangen's, with a section of examples.

use std::io::{self, Write};

use clap::Command;
use clap_mangen::Man;

/// Of this version. Without one, the version is read as the date.
const DATE: &str = "2026-12-30";

pub fn write(out: &mut dyn Write, command: &Command) -> io::Result<()> {
    Man::new(command.clone().after_help(None::<&str>))
        .title(command.get_display_name().unwrap_or(command.get_name()).to_uppercase())
        .date(DATE)
        .source(concat!("trick ", env!("CARGO_PKG_VERSION")))
        .render(out)?;
    command.get_after_help().map_or(Ok(()), |examples| write_examples(out, &examples.to_string()))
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
