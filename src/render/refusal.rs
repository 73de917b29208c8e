//! What goes to standard error: why a request was refused, notes on one that was not, and for both
//! the changes to the user's own command that lead somewhere better.

use std::fmt::{self, Display};

use super::change::Change;
use super::page::text::{Tone, plain, toned};
use super::page::{Block, Page};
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
    excerpt: Option<Box<[String; 3]>>,
    /// Best first. Each need only mend this error: any that then come up are mended in turn.
    pub ways_out: Vec<Change>,
}

impl Refusal {
    pub fn bad_input(message: impl Into<String>) -> Self {
        Self {
            cause: Cause::BadInput,
            message: message.into(),
            excerpt: None,
            ways_out: Vec::new(),
        }
    }

    pub fn no_answer(message: impl Into<String>) -> Self {
        Self { cause: Cause::NoAnswer, ..Self::bad_input(message) }
    }

    pub fn usage(message: &str) -> Self {
        Self { cause: Cause::Usage, ..Self::bad_input(message.trim_start_matches("error: ")) }
    }

    pub fn about(self, whom: &str) -> Self {
        Self { message: format!("{whom}: {}", self.message), ..self }
    }

    /// With the line that is to blame: before, at and after the fault.
    pub fn pointing_at(self, excerpt: [String; 3]) -> Self {
        Self { excerpt: Some(Box::new(excerpt)), ..self }
    }

    pub fn offer(self, way_out: Change) -> Self {
        self.offer_all([way_out])
    }

    pub fn offer_all(mut self, ways_out: impl IntoIterator<Item = Change>) -> Self {
        self.ways_out.extend(ways_out);
        self
    }

    pub fn page(&self) -> Page {
        let mut page = Page::default();
        for (index, line) in plain(&self.message).lines().map(defused).enumerate() {
            match index {
                0 => page.item(0, toned(Tone::Bad, "error:"), line),
                _ if self.cause == Cause::Usage => page.text(line),
                _ => page.item(0, "      ", line),
            }
        }
        page.blocks.extend(self.excerpt.clone().map(|parts| Block::Excerpt(*parts)));
        page.offer(self.ways_out.clone());
        page
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&plain(&self.message))
    }
}

impl std::error::Error for Refusal {}

/// Something to know about a request that still stands.
pub struct Note {
    message: String,
    instead: Option<Change>,
}

impl Note {
    pub fn new(message: impl Into<String>) -> Self {
        Self { message: message.into(), instead: None }
    }

    /// "--`flag` changes nothing `when`."
    pub fn idle(flag: &str, when: &str) -> Self {
        Self::new(format!("--{flag} changes nothing {when}."))
    }

    pub fn offer(self, instead: Change) -> Self {
        Self { instead: Some(instead), ..self }
    }

    pub fn page(&self) -> Page {
        let mut page = Page::default();
        page.item(0, toned(Tone::Strong, "note:"), defused(&plain(&self.message)));
        page.offer(self.instead.clone());
        page
    }
}
