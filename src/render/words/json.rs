//! `{"cards":12,"sets":[…]}`, in pieces, since each set is written as soon as it is found.

use std::io::{self, Write};

use crate::core::letters::Word;

pub fn first_set(out: &mut dyn Write, cards: u64, set: &[&Word]) -> io::Result<()> {
    write!(out, "{{\"cards\":{cards},\"sets\":[")?;
    words(out, set)
}

pub fn next_set(out: &mut dyn Write, set: &[&Word]) -> io::Result<()> {
    write!(out, ",")?;
    words(out, set)
}

pub fn end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "]}}")
}

fn words(out: &mut dyn Write, set: &[&Word]) -> io::Result<()> {
    Ok(serde_json::to_writer(out, &Vec::from_iter(set.iter().map(|word| word.as_str())))?)
}
