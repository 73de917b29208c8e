//! The JSON that scripts rely on (docs/scripting.md). Keys may be added, never renamed or removed.

pub mod plan;

use std::io::{self, Write};

use serde::Serialize;

use super::cards::Faces;
use crate::core::cards::Card;

pub fn write(out: &mut dyn Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

/// One item a line, each written as it comes.
pub fn write_array(
    out: &mut dyn Write,
    items: impl Iterator<Item = impl Serialize>,
) -> io::Result<()> {
    let mut line = Vec::new();
    out.write_all(b"[")?;
    for (index, item) in items.enumerate() {
        line.clear();
        line.extend(if index == 0 { "\n" } else { ",\n" }.bytes());
        serde_json::to_writer(&mut line, &item)?;
        out.write_all(&line)?;
    }
    out.write_all(b"\n]\n")
}

pub fn faces(cards: &[Card]) -> Vec<String> {
    cards.iter().map(|&card| Faces::Ascii.plain(card)).collect()
}
