//! The command as it was typed, in a form that can be changed and written out again.

use std::env;
use std::ffi::OsString;

use clap::parser::ValueSource;
use clap::{Arg, Command, CommandFactory};

use super::{Cli, values};
use crate::render::notes;
use crate::render::phrase::defused;
use crate::render::refusal::{Change, Edit, Note};

#[derive(Clone, PartialEq, Eq)]
pub struct Typed {
    path: Vec<String>,
    /// Each flag's long name and its values, in the order typed.
    flags: Vec<(String, Vec<String>)>,
}

impl Typed {
    /// `None` if clap refuses it.
    pub fn by_the_user() -> Option<Self> {
        let mut matches = &Cli::command().try_get_matches_from(env::args_os()).ok()?;
        let mut path = Vec::new();
        while let Some((name, inner)) = matches.subcommand() {
            path.push(name.to_owned());
            matches = inner;
        }
        let mut flags = Vec::new();
        for arg in subcommand(&path)?.get_arguments() {
            let id = arg.get_id().as_str();
            let known = matches.ids().any(|other| other == id);
            if known && matches.value_source(id) == Some(ValueSource::CommandLine) {
                for values in matches.get_raw_occurrences(id)? {
                    let values = values.filter(|_| arg.get_action().takes_values());
                    let values = values.map(|value| pasteable(&value.to_string_lossy())).collect();
                    flags.push((matches.index_of(id), (arg.get_long()?.to_owned(), values)));
                }
            }
        }
        flags.sort_by_key(|&(index, _)| index);
        Some(Self { path, flags: flags.into_iter().map(|(_, flag)| flag).collect() })
    }

    pub fn changed(&self, change: &Change) -> Self {
        let mut next = self.clone();
        if let Some(command) = change.command {
            next.path = vec![command.to_owned()];
            let definition = subcommand(&next.path).unwrap_or_default();
            next.flags.retain(|(flag, _)| find(&definition, flag).is_some());
        }
        for (flag, edit) in &change.edits {
            let at =
                next.flags.iter().position(|(name, _)| name == flag).unwrap_or(next.flags.len());
            next.flags.retain(|(name, _)| name != flag);
            if let Edit::Values(values) = edit {
                next.flags.insert(at, (flag.to_string(), values.clone()));
            }
        }
        next
    }

    /// From `trick` on.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = [&["trick".to_owned()], &self.path[..]].concat();
        for (flag, values) in &self.flags {
            // Apart from its flag, a value that starts with a dash would pass for another flag.
            if values.iter().any(|value| value.starts_with('-') && value != "-") {
                arguments.push(format!("--{flag}={}", values.join(" ")));
            } else {
                arguments.push(format!("--{flag}"));
                arguments.extend_from_slice(values);
            }
        }
        arguments
    }

    /// For a POSIX shell.
    pub fn quoted(&self) -> Option<String> {
        // A comma is special only within braces, and lists are easier to read bare.
        let quote = |text: &String| {
            let bare = text.replace(',', "_");
            Some(if shlex::try_quote(&bare).ok()? == bare {
                text.clone()
            } else {
                shlex::try_quote(text).ok()?.into_owned()
            })
        };
        Some(self.arguments().iter().map(quote).collect::<Option<Vec<_>>>()?.join(" "))
    }
}

/// How each comma was read that could be a list's or a thousands mark.
pub fn comma_notes() -> Vec<Note> {
    const TEXTS: [&str; 6] = ["spell", "words", "include", "exclude", "dictionary", "output"];
    // Parsing the command again would slow every start.
    let has_doubt = |arg: OsString| {
        arg.to_string_lossy().rsplit('=').next().is_some_and(values::has_doubtful_comma)
    };
    let Some(typed) = env::args_os().any(has_doubt).then(Typed::by_the_user).flatten() else {
        return Vec::new();
    };
    let (definition, mut notes) = (subcommand(&typed.path).unwrap_or_default(), Vec::new());
    for (flag, values) in typed.flags.iter().filter(|(flag, _)| !TEXTS.contains(&flag.as_str())) {
        let is_list = find(&definition, flag).is_some_and(values::takes_many);
        let note = if is_list { notes::comma_as_list } else { notes::comma_as_thousands };
        let doubtful = values.iter().filter(|value| values::has_doubtful_comma(value));
        notes.extend(doubtful.map(|value| note(flag, value.trim())));
    }
    notes
}

fn subcommand(path: &[String]) -> Option<Command> {
    let mut root = Cli::command();
    root.build();
    path.iter().try_fold(&root, |command, name| command.find_subcommand(name)).cloned()
}

fn find<'a>(command: &'a Command, flag: &str) -> Option<&'a Arg> {
    command.get_arguments().find(|arg| arg.get_long() == Some(flag))
}

/// With a space for each character that cannot be shown on one line of a terminal.
fn pasteable(value: &str) -> String {
    value.replace(|c: char| defused(&c.to_string()) != c.to_string(), " ")
}
