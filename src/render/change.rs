//! Changes to the command that was typed, from which the command line makes those that we suggest.

use std::fmt::Display;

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
    /// Another subcommand for the same trick.
    pub command: Option<&'static str>,
    pub edits: Vec<(&'static str, Edit)>,
}

pub fn set(flag: &'static str, value: impl Display) -> Change {
    Change::default().set(flag, value)
}

pub fn instead(command: &'static str) -> Change {
    Change { command: Some(command), edits: Vec::new() }
}

pub fn with(switch: &'static str) -> Change {
    Change::default().with(switch)
}

pub fn without(flags: &[&'static str]) -> Change {
    Change::default().without(flags)
}

impl Change {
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
