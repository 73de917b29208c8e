//! Sets of words, and what is said while they are sought.

pub mod errors;
pub mod lists;

use std::io::{self, Write};

use super::phrase::{count, joined, list, quoted};
use super::refusal::Note;
use crate::core::letters::Word;
use crate::core::words::list::WordList;
use crate::core::words::progress::{Phase, Status};
use crate::core::words::request::Request;

/// Writes each set as it is found. Nothing is written until there is one.
pub struct Sets {
    /// The number of cards, when the sets go out as JSON.
    pub json_for: Option<u64>,
    pub written: u64,
}

impl Sets {
    pub fn write(&mut self, out: &mut dyn Write, set: &[&Word]) -> io::Result<()> {
        self.written += 1;
        let Some(cards) = self.json_for else { return writeln!(out, "{}", joined(set, " ")) };
        match self.written {
            1 => write!(out, "{{\"cards\":{cards},\"sets\":[")?,
            _ => write!(out, ",")?,
        }
        Ok(serde_json::to_writer(out, &Vec::from_iter(set.iter().map(|word| word.as_str())))?)
    }

    pub fn finish(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.json_for.is_some() && self.written > 0 { writeln!(out, "]}}") } else { Ok(()) }
    }
}

/// For an included text with a space in it, which may be one name or several words.
pub fn how_read(text: &str, words: &[Word]) -> Option<Note> {
    text.split_whitespace().nth(1).map(|_| {
        let text = quoted(text.trim());
        let read = count(words.len(), "word");
        Note::new(format!("{text} was read as {read}: {}.", list(words, "and")))
    })
}

pub fn idle_flags(request: &Request, words: &WordList) -> impl Iterator<Item = Note> + use<> {
    let excluded = request.idle_exclusions(words);
    let exclude = (!excluded.is_empty()).then(|| {
        let words = list(excluded.iter().map(|word| quoted(word.as_str())), "and");
        Note::idle("exclude", &format!("for {words}, which no set from this list could have"))
    });
    let fold = request
        .folds_nothing(words)
        .then(|| Note::idle("fold-accents", "here: no word of this length has an accent"));
    exclude.into_iter().chain(fold)
}

/// The meter's line. It is a share of words and not of time, since some take far longer.
pub fn status(status: Option<Status>) -> String {
    let Some(Status { phase, done, total }) = status else { return "Reading the list".to_owned() };
    let work = match phase {
        Phase::Counting => "Counting".to_owned(),
        Phase::Listing => "Seeking sets".to_owned(),
        Phase::Varying { shared: 0 } => "Seeking sets that share no word".to_owned(),
        Phase::Varying { shared } => {
            format!("Seeking sets that share {}", count(shared, "word"))
        }
    };
    let tenths = 1000 * done / total.max(1);
    format!("{work}: {}.{}% of leading words tried", tenths / 10, tenths % 10)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_meter_never_rounds_up_to_the_end() {
        let line = status(Some(Status { phase: Phase::Counting, done: 99_999, total: 100_000 }));
        assert_eq!(line, "Counting: 99.9% of leading words tried");
    }
}
