//! Why a request was not carried out, and the nearest that would be.

use std::fmt;

use super::page::{BAD, Page, styled};
use super::phrase::defused;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    /// A fair request with no answer, or a failed read or write.
    NoAnswer,
    BadInput,
    /// Bad input that clap has already put into words and lines.
    Usage,
}

#[derive(Debug)]
pub struct Refusal {
    pub cause: Cause,
    message: String,
    ways_out: Vec<String>,
}

impl Refusal {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self { cause: Cause::BadInput, message: message.into(), ways_out: Vec::new() }
    }

    pub fn no_answer(message: impl Into<String>) -> Self {
        Self { cause: Cause::NoAnswer, ..Self::bad_input(message) }
    }

    pub fn usage(message: &str) -> Self {
        Self { cause: Cause::Usage, ..Self::bad_input(message.trim_start_matches("error: ")) }
    }

    /// Adds flags that would work in place of those at fault.
    pub fn try_instead(self, flags: impl Into<String>) -> Self {
        self.try_any([flags.into()])
    }

    pub fn try_any(mut self, ways_out: impl IntoIterator<Item = String>) -> Self {
        self.ways_out.extend(ways_out);
        self
    }

    pub fn page(&self) -> Page {
        let mut page = Page::default();
        for (index, line) in self.message.lines().map(defused).enumerate() {
            match index {
                0 => page.item(&styled(BAD, "error: "), line),
                _ if self.cause == Cause::Usage => page.text(line),
                _ => page.item("       ", line),
            }
        }
        for (index, flags) in self.ways_out.iter().enumerate() {
            page.item(if index == 0 { "  try: " } else { "   or: " }, defused(flags));
        }
        page
    }
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Refusal {}
