//! Why a user's file gives no text.

use std::path::Path;

use encoding_rs::{Encoding, UTF_8};

use super::change::set;
use super::phrase::{quoted_path, when};
use super::refusal::{Cause, Note, Refusal};
use crate::input::InputError;

pub fn name(path: &Path) -> String {
    if path.as_os_str() == "-" { "standard input".to_owned() } else { quoted_path(path) }
}

/// `shorten` says how to make such a file smaller.
pub fn refusal(path: &Path, error: &InputError, shorten: &str) -> Refusal {
    let name = name(path);
    match *error {
        InputError::Unreadable(ref cause) => {
            Refusal::no_answer(format!("cannot read {name}: {cause}."))
        }
        InputError::TooLarge(most) => {
            Refusal::bad_input(format!("{name} is past the limit of {} MiB. {shorten}", most >> 20))
        }
        InputError::NotText { line, has_bom: true, .. } => Refusal::bad_input(format!(
            "line {line} of {name} has a byte that does not fit its byte order mark, which \
             overrules --encoding. Retype that line, and save the file as UTF-8."
        )),
        // Only Unicode is offered: nearly any bytes pass for text in the other encodings.
        InputError::NotText { line, encoding, .. } => Refusal::bad_input(format!(
            "{name} is not plain text in {}: the first bad byte is on line {line}. Save it as \
             UTF-8{}, or name its encoding with --encoding, such as windows-1252, windows-1251 or \
             utf-16le. If it is a binary file, unpack it or save it as text.",
            encoding.name(),
            when(encoding != UTF_8, " and give --encoding utf-8")
        ))
        .offer_all(["utf-8", "utf-16le", "utf-16be"].map(|label| set("encoding", label))),
    }
}

pub fn overruled(named: Option<&Encoding>, used: &'static Encoding) -> Option<Note> {
    let why = format!("here: a byte order mark says {}", used.name());
    named.filter(|&named| named != used).map(|_| Note::idle("encoding", &why))
}

/// A routine that cannot be opened is bad input, and its name may have been meant for a flag.
pub fn of_routine(path: &Path, error: &InputError) -> Refusal {
    let mut refusal = refusal(path, error, "Shorten it with repeat.");
    refusal.cause = Cause::BadInput;
    let meant_as = |flag| set(flag, path.display()).without(&[""]);
    let is_unread = matches!(error, InputError::Unreadable(_));
    refusal.offer_all(["example", "moves"].map(meant_as).into_iter().filter(|_| is_unread))
}
