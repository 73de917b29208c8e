//! Standard output and standard error. Every write can fail, and colour and width are decided here.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::adapter::strip_str;
use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::render::cards::Faces;
use crate::render::page::Page;
use crate::render::write::terminal::Terminal;

const CANNOT_WRITE: &str = "cannot write to standard output";

/// Suit signs, unless the locale is not UTF-8.
pub fn faces() -> Faces {
    let mut locales = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().flat_map(std::env::var);
    let locale = locales.find(|name| !name.is_empty()).unwrap_or_default();
    if locale.to_lowercase().contains("utf") { Faces::Symbols } else { Faces::Ascii }
}

/// The writer whose lines fit `stream`, if that is a terminal.
pub fn fitting(stream: &impl IsTerminal, faces: Faces) -> Terminal {
    Terminal::plain(stream.is_terminal().then(textwrap::termwidth), faces)
}

/// For standard output, with styles that `print` strips if it must.
pub fn text(page: &Page, faces: Faces) -> String {
    Terminal { has_styles: true, ..fitting(&io::stdout(), faces) }.text(page)
}

fn write_styled(stream: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
    // Stripped here and not by the stream, which would write each piece by itself.
    let (mut out, text) = match AutoStream::choice(&stream) {
        ColorChoice::Never => (AutoStream::always_ansi(stream), strip_str(text).to_string()),
        choice => (AutoStream::new(stream, choice), text.to_owned()),
    };
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// Prints text that may hold styles.
pub fn print(text: &str) -> Result<()> {
    write_styled(io::stdout(), text).context(CANNOT_WRITE)
}

pub fn show(page: &Page, faces: Faces) -> Result<()> {
    print(&text(page, faces))
}

/// Clearing is no colour, so it is done under NO_COLOR too.
pub fn clear() -> Result<()> {
    let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
    stream(|out| out.write_all(if is_dumb { b"\n" } else { b"\x1b[H\x1b[2J" }))
}

/// Gives `write` the output, buffered and as it is, for data and for long tables.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

/// To standard error, as wide as that is.
pub fn warn(page: &Page) {
    let writer = Terminal { has_styles: true, ..fitting(&io::stderr(), faces()) };
    // There is nowhere left to report a failure to write here.
    let _ = write_styled(io::stderr(), &writer.text(page));
}
