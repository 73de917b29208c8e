//! What goes to standard error: why a request was refused, notes on one that was not, and for both
//! the changes to the user's own command that lead somewhere better.

use std::fmt::{self, Display};

use super::page::{BAD, Page, STRONG, styled};
use super::phrase::defused;

/// What becomes of one flag.
#[derive(Clone, Debug)]
pub enum Edit {
    /// An empty list turns a switch on.
    Values(Vec<String>),
    Remove,
}

/// A change to the command that was typed. Flags are named without their dashes.
#[derive(Clone, Debug, Default)]
pub struct Change {
    /// Another subcommand, which keeps those of the flags that it knows.
    pub command: Option<&'static str>,
    pub edits: Vec<(&'static str, Edit)>,
}

/// Makes a whole command of a change, mended until it runs, or else gives it up.
pub type Mend = fn(&Change) -> Option<String>;

pub fn set(flag: &'static str, value: impl Display) -> Change {
    Change::default().set(flag, value)
}

pub fn with(switch: &'static str) -> Change {
    Change::default().with(switch)
}

pub fn without(flags: &[&'static str]) -> Change {
    Change::default().without(flags)
}

impl Change {
    pub fn to(command: &'static str) -> Self {
        Self { command: Some(command), ..Self::default() }
    }

    pub fn set(self, flag: &'static str, value: impl Display) -> Self {
        self.set_all(flag, [value])
    }

    pub fn set_all(
        mut self,
        flag: &'static str,
        values: impl IntoIterator<Item = impl Display>,
    ) -> Self {
        let values = values.into_iter().map(|value| value.to_string()).collect();
        self.edits.push((flag, Edit::Values(values)));
        self
    }

    pub fn with(self, switch: &'static str) -> Self {
        self.set_all(switch, [""; 0])
    }

    pub fn without(mut self, flags: &[&'static str]) -> Self {
        self.edits.extend(flags.iter().map(|&flag| (flag, Edit::Remove)));
        self
    }
}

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
    /// Best first. Each need only mend this fault: any that then come up are mended in turn.
    pub ways_out: Vec<Change>,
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

    pub fn about(self, whom: &str) -> Self {
        Self { message: format!("{whom}: {}", self.message), ..self }
    }

    pub fn offer(self, way_out: Change) -> Self {
        self.offer_all([way_out])
    }

    pub fn offer_all(mut self, ways_out: impl IntoIterator<Item = Change>) -> Self {
        self.ways_out.extend(ways_out);
        self
    }

    pub fn page(&self, mend: Mend) -> Page {
        let mut page = Page::default();
        for (index, line) in self.message.lines().map(defused).enumerate() {
            match index {
                0 => page.item(&styled(BAD, "error: "), line),
                _ if self.cause == Cause::Usage => page.text(line),
                _ => page.item("       ", line),
            }
        }
        page.commands(self.ways_out.iter().filter_map(mend));
        page
    }
}

impl Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.message)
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

    pub fn page(&self, mend: Mend) -> Page {
        let mut page = Page::default();
        page.item(&styled(STRONG, "note: "), defused(&self.message));
        page.commands(self.instead.iter().filter_map(mend));
        page
    }
}
