//! Notes on how a request was read.

use std::collections::BTreeSet;

use super::phrase::{count, joined, list, when};
use super::protocol;
use super::refusal::Note;
use crate::core::spelling::Spelling;

pub fn spelled(subject: &str, spelling: &Spelling) -> Option<Note> {
    let digits = when(
        spelling.silent_digits,
        " Its digits take no card: write them in words, as you will say them.",
    );
    let has_signs = !spelling.silent_signs.is_empty();
    let signs = list(BTreeSet::from_iter(&spelling.silent_signs), "or");
    let signs = format!(" No card is dealt for {signs}: write in words whatever you will say.");
    let letters = joined(spelling.letters.letters(), "-");
    (spelling.written_out || spelling.silent_digits || has_signs).then(|| {
        Note::new(format!(
            "{subject} is spelled {letters}, {}.{digits}{}",
            count(spelling.cards(), "letter"),
            when(has_signs, &signs)
        ))
    })
}

pub fn two_middles(piles: u64) -> Note {
    Note::new(protocol::two_middles(piles))
}

pub fn comma_as_list(flag: &str, typed: &str) -> Note {
    let items = list(typed.split(','), "and");
    let bare = typed.replace(',', "");
    Note::new(format!(
        "--{flag} {typed} was read as a list: {items}. For the one number, write {bare}."
    ))
}

pub fn comma_as_thousands(flag: &str, typed: &str) -> Note {
    Note::new(format!(
        "--{flag} {typed} was read as the one number {}. It takes no list.",
        typed.replace(',', "")
    ))
}

pub fn misleading_extension(format: &str, extension: &str) -> Note {
    Note::new(format!(
        "the file's name ends in .{extension}, but --format makes it the kind that ends in \
         .{format}."
    ))
}
