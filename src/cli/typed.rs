//! The command as it was typed, in a form that can be changed and written out again.

use std::env;
use std::ffi::OsString;
use std::rc::Rc;

use clap::parser::ValueSource;
use clap::{Arg, Command};

use super::values;
use crate::render::change::{Change, Edit};
use crate::render::notes;
use crate::render::phrase::defused;
use crate::render::refusal::Note;

#[derive(Clone)]
pub struct Typed {
    root: Rc<Command>,
    path: Vec<String>,
    /// Each flag's long name and its values, in the order typed. An argument with no flag has
    /// an empty name.
    flags: Vec<(String, Vec<String>)>,
}

impl Typed {
    /// `None` if clap refuses it.
    pub fn by_the_user(mut root: Command) -> Option<Self> {
        root.build();
        let mut matches = &root.try_get_matches_from_mut(env::args_os()).ok()?;
        let mut path = Vec::new();
        while let Some((name, inner)) = matches.subcommand() {
            path.push(name.to_owned());
            matches = inner;
        }
        let mut flags = Vec::new();
        for arg in subcommand(&root, &path).get_arguments() {
            let id = arg.get_id().as_str();
            let known = matches.ids().any(|other| other == id);
            if known && matches.value_source(id) == Some(ValueSource::CommandLine) {
                for values in matches.get_raw_occurrences(id)? {
                    let values = values.filter(|_| arg.get_action().takes_values());
                    let values = values.map(|value| value.to_string_lossy().into_owned()).collect();
                    flags.push((matches.index_of(id), (long(arg).to_owned(), values)));
                }
            }
        }
        flags.sort_by_key(|&(index, _)| index);
        let flags = flags.into_iter().map(|(_, flag)| flag).collect();
        Some(Self { root: root.into(), path, flags })
    }

    pub fn changed(&self, change: &Change) -> Self {
        let mut next = self.clone();
        if let Some(command) = change.command {
            next.path[0] = command.to_owned();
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
            if flag.is_empty() {
                // After a flag that takes a list, it would pass for one more item.
                let at = 1 + self.path.len();
                arguments.splice(at..at, values.iter().cloned());
            } else if values.iter().any(|value| value.starts_with('-') && value != "-") {
                // Apart from its flag, a value that starts with a dash would pass for another flag.
                arguments.push(format!("--{flag}={}", values.join(" ")));
            } else {
                arguments.push(format!("--{flag}"));
                arguments.extend_from_slice(values);
            }
        }
        arguments
    }

    /// For a POSIX shell. `None` if it holds anything that one line of a terminal cannot show as
    /// it is.
    pub fn quoted(&self) -> Option<String> {
        // A comma is special only within braces, and lists are easier to read bare.
        let quote = |text: &String| {
            (defused(text) == *text && !text.contains(char::REPLACEMENT_CHARACTER)).then_some(())?;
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
pub fn comma_notes(root: fn() -> Command) -> Vec<Note> {
    const TEXTS: [&str; 7] = ["", "spell", "words", "include", "exclude", "dictionary", "output"];
    // Parsing the command again would slow every start.
    let has_doubt = |arg: OsString| {
        arg.to_string_lossy().rsplit('=').next().is_some_and(values::has_doubtful_comma)
    };
    let Some(typed) = env::args_os().any(has_doubt).then(|| Typed::by_the_user(root())).flatten()
    else {
        return Vec::new();
    };
    let definition = subcommand(&typed.root, &typed.path);
    let mut notes = Vec::new();
    for (flag, values) in typed.flags.iter().filter(|(flag, _)| !TEXTS.contains(&flag.as_str())) {
        let is_list = definition.get_arguments().any(|arg| long(arg) == flag && takes_many(arg));
        let note = if is_list { notes::comma_as_list } else { notes::comma_as_thousands };
        let doubtful = values.iter().filter(|value| values::has_doubtful_comma(value));
        notes.extend(doubtful.map(|value| note(flag, value.trim())));
    }
    notes
}

fn subcommand<'a>(root: &'a Command, path: &[String]) -> &'a Command {
    path.iter().fold(root, |command, name| command.find_subcommand(name).unwrap_or(command))
}

fn long(arg: &Arg) -> &str {
    arg.get_long().unwrap_or_default()
}

fn takes_many(arg: &Arg) -> bool {
    arg.get_num_args().is_some_and(|count| count.max_values() > 1)
}
