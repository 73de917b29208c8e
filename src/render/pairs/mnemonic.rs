//! Why some words cannot spell a layout.

use crate::core::letters::Letter;
use crate::core::pairs::MAX_ROWS;
use crate::core::pairs::mnemonic::WordsError;
use crate::core::position::Row;
use crate::render::change::without;
use crate::render::pairs;
use crate::render::phrase::{count, joined, list, quoted, when};
use crate::render::refusal::Refusal;

impl From<WordsError> for Refusal {
    fn from(error: WordsError) -> Self {
        Self::bad_input(message(error, "word") + " The command trick words finds words that fit.")
            .offer(without(&["words"]))
    }
}

/// `row` is what to call one.
fn message(error: WordsError, row: &str) -> String {
    match error {
        WordsError::NotALetter { word, character } => not_a_letter(&word, character),
        WordsError::WordCount { count: words } => format!(
            "--words has {}, but the trick takes one word for each row: 2 to {MAX_ROWS} of them.",
            count(words, "word")
        ),
        WordsError::Length { word, wanted, words } => format!(
            "{} has {}, but each of these {words} words must have {wanted}, one for each card in \
             its row. A phrase may break anywhere, if all its letters make such rows.",
            quoted(word.as_str()),
            count(word.len(), "letter")
        ),
        WordsError::Occurrences { wanted, letters } => {
            const MOST_LISTED: usize = 8;
            let mut faults: Vec<_> =
                letters.iter().take(MOST_LISTED).map(|fault| occurrences(fault, row)).collect();
            if letters.len() > MOST_LISTED {
                faults.push(format!("and {} more", letters.len() - MOST_LISTED));
            }
            format!(
                "each letter must occur exactly {}, but\n{}.",
                times(wanted),
                faults.join(",\n")
            )
        }
        WordsError::SameRows { marks, rows } => format!(
            "{} both lie in {}, so you could not tell their cards apart. No two letters may be in \
             the same set of {row}s.",
            list(marks.map(|mark| joined(mark, "/")), "and"),
            pairs::rows(&rows)
        ),
        WordsError::Phrase { rows, fault } => format!(
            "the letters of --words make the rows {}. There {}",
            joined(rows, " "),
            message(*fault, "row")
        ),
    }
}

pub fn not_a_letter(word: &str, character: char) -> String {
    format!("{} holds {}, which is not a letter.", quoted(word), quoted(&character.to_string()))
}

fn occurrences((letter, rows): &(Letter, Vec<Row>), row: &str) -> String {
    let mut words = rows.to_vec();
    words.dedup();
    let plural = when(words.len() > 1, "s");
    format!("{letter} occurs {} ({row}{plural} {})", times(rows.len()), list(words, "and"))
}

pub fn times(number: usize) -> String {
    match number {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        3 => "three times".to_owned(),
        _ => format!("{number} times"),
    }
}
