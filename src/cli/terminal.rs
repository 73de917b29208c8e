//! Standard output and standard error. Every write can fail, and colour and width are decided here.

use std::io::{self, BufWriter, IsTerminal, Write};

use anstream::adapter::strip_str;
use anstream::stream::{AsLockedWrite, RawStream};
use anstream::{AutoStream, ColorChoice};
use anyhow::{Context, Result};

use crate::render::page::{self, Page};

const CANNOT_WRITE: &str = "cannot write to standard output";

/// Has pages made from now on fit `stream`, if that is a terminal.
pub fn fit_to(stream: &impl IsTerminal) {
    page::fit(stream.is_terminal().then(textwrap::termwidth));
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

pub fn show(page: &Page) -> Result<()> {
    print(page.as_str())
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
pub fn warn(text: impl FnOnce() -> String) {
    fit_to(&io::stderr());
    // There is nowhere left to report a failure to write here.
    let _ = write_styled(io::stderr(), &text());
    fit_to(&io::stdout());
}
