//! Standard output and standard error. Every write can fail, and colour is decided here alone.

use std::env;
use std::io::{self, BufWriter, Write};

use anstream::AutoStream;
use anstream::adapter::strip_str;
use anstream::stream::{AsLockedWrite, RawStream};
use anyhow::{Context, Result};
use serde::Serialize;

use crate::render::json;
use crate::render::page::{Page, STRONG, styled};
use crate::render::phrase::defused;
use crate::render::refusal::Refusal;

const CANNOT_WRITE: &str = "cannot write to standard output";

/// In one write, and without its styles unless `stream` is a terminal that wants them.
fn write_styled(stream: impl RawStream + AsLockedWrite, text: &str) -> io::Result<()> {
    let unwanted = env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty())
        || env::var_os("TERM").is_some_and(|name| name == "dumb");
    let (mut out, text) = match stream.is_terminal() && !unwanted {
        true => (AutoStream::always(stream), text.to_owned()),
        false => (AutoStream::always_ansi(stream), strip_str(text).to_string()),
    };
    out.write_all(text.as_bytes()).and_then(|()| out.flush())
}

/// Prints text that may hold styles.
pub fn print(text: &str) -> Result<()> {
    write_styled(io::stdout(), text).context(CANNOT_WRITE)
}

/// Gives `write` the output, buffered and as it is, for data and for long tables.
pub fn stream(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
    let mut out = BufWriter::with_capacity(1 << 16, io::stdout().lock());
    write(&mut out).and_then(|()| out.flush()).context(CANNOT_WRITE)
}

pub fn print_json(value: &impl Serialize) -> Result<()> {
    stream(|out| json::write(out, value))
}

pub fn note(text: &str) {
    let mut page = Page::default();
    page.item(&styled(STRONG, "note: "), text.lines().map(defused).collect::<Vec<_>>().join("\n"));
    to_stderr(&page);
}

pub fn complain(refusal: &Refusal) {
    to_stderr(&refusal.page());
}

fn to_stderr(page: &Page) {
    // There is nowhere left to report a failure to write here.
    let _ = write_styled(io::stderr(), page.as_str());
}
