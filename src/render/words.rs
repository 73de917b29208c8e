//! Sets of words, and the reason when there are none.

use std::io::{self, Write};

use super::phrase::{count, joined, list};
use super::refusal::Refusal;
use crate::core::letters::Word;
use crate::core::words::list::ENGLISH_LETTERS;
use crate::core::words::{Rules, Search};

/// Writes each set as it is found. Nothing is written until there is one.
pub struct Sets {
    /// The number of cards, when the sets go out as JSON.
    pub json_for: Option<u64>,
    pub written: u64,
}

impl Sets {
    pub fn write(&mut self, out: &mut dyn Write, set: &[&Word]) -> io::Result<()> {
        self.written += 1;
        match (self.json_for, self.written) {
            (None, _) => return writeln!(out, "{}", joined(set, " ")),
            (Some(cards), 1) => write!(out, "{{\"cards\":{cards},\"sets\":[")?,
            (Some(_), _) => write!(out, ",")?,
        }
        Ok(serde_json::to_writer(out, &set.iter().map(ToString::to_string).collect::<Vec<_>>())?)
    }

    pub fn finish(&self, out: &mut dyn Write) -> io::Result<()> {
        if self.json_for.is_some() && self.written > 0 { writeln!(out, "]}}") } else { Ok(()) }
    }
}

pub fn none(rules: Rules, search: &Search, included: &[Word], built_in: bool) -> Refusal {
    let (size, needed) = (rules.size, rules.letters_needed());
    let cards = size.cards();
    let candidates = format!(
        "{} of {} letters with just one letter doubled",
        count(search.candidates - included.len(), "word"),
        size.columns()
    );
    let reason = if built_in && needed > ENGLISH_LETTERS {
        format!("{cards} cards need {needed} letters, and English has {ENGLISH_LETTERS}.")
    } else if search.letters < needed && search.candidates >= size.rows() {
        format!(
            "{cards} cards need {needed} letters, and the list's {candidates} use only {}.",
            search.letters
        )
    } else if search.candidates < size.rows() {
        format!(
            "too few words: {cards} cards need {} (and {needed} letters), and the list has {candidates}.",
            size.rows()
        )
    } else if included.is_empty() {
        format!("no {} of the list's {candidates} fit together.", size.rows())
    } else {
        format!("no set can be built round {} from the list's {candidates}.", list(included, "and"))
    };
    let fewer_cards = (built_in && included.is_empty() && needed > ENGLISH_LETTERS)
        .then(|| "--cards 42".to_owned());
    Refusal::no_answer(reason).try_any(fewer_cards).try_instead("--dictionary with a larger list")
}
