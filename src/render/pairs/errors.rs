//! Why there is no such pair trick.

use crate::core::letters::Letter;
use crate::core::pairs::mnemonic::MnemonicError;
use crate::core::pairs::practice::LayingError;
use crate::core::pairs::request::{GroupError, LayoutError};
use crate::core::pairs::{GridError, MAX_ROWS, Size};
use crate::core::position::Row;
use crate::render::change::{Change, set, without};
use crate::render::pairs;
use crate::render::phrase::{count, joined, list, quoted, when};
use crate::render::refusal::{Note, Refusal};

impl From<GridError> for Refusal {
    fn from(GridError { cards, nearest }: GridError) -> Self {
        let grids =
            nearest.iter().map(|size| format!("{} rows of {}", size.rows(), size.columns()));
        Self::bad_input(format!(
            "{} cannot make the grid. It has 2 to {MAX_ROWS} rows, each with one card more \
             than there are rows, such as {}.",
            count(cards, "card"),
            list(grids, "or")
        ))
        .offer_all(nearest.iter().map(|size| set("cards", size.cards())))
    }
}

impl From<Size> for Change {
    fn from(size: Size) -> Self {
        set("rows", size.rows()).without(&["cards", "words"])
    }
}

impl From<LayoutError> for Refusal {
    fn from(error: LayoutError) -> Self {
        let (flag, given, actual, layout) = match error {
            LayoutError::Rows(given, layout) => ("rows", given, layout.rows as u64, layout),
            LayoutError::Cards(given, layout) => ("cards", given, layout.cards(), layout),
        };
        Self::bad_input(format!(
            "--{flag} {given} does not match the rest of the set-up, which makes {}.",
            super::deck(&layout)
        ))
        .offer(set(flag, actual))
    }
}

impl From<GroupError> for Refusal {
    fn from(GroupError { group_size, named }: GroupError) -> Self {
        let noun = if group_size == 2 { "pair" } else { "triple" };
        Self::bad_input(format!(
            "no {noun} lies in {}. Ask them to look again. For several spectators, give --named \
             once for each.",
            super::rows(&named)
        ))
        .offer(without(&["named"]))
    }
}

impl From<LayingError> for Refusal {
    fn from(_: LayingError) -> Self {
        Self::bad_input("--lay needs the table that --quick drops.")
            .offer(without(&["quick"]))
            .offer(without(&["lay"]))
    }
}

pub fn new_scramble() -> Note {
    Note::new("this is a new scramble. For one that you have laid, give its --seed.")
}

impl From<MnemonicError> for Refusal {
    fn from(error: MnemonicError) -> Self {
        Self::bad_input(message(error, "word") + " The command trick words finds words that fit.")
            .offer(without(&["words"]))
    }
}

/// `row` is what to call one.
fn message(error: MnemonicError, row: &str) -> String {
    match error {
        MnemonicError::NotALetter { word, character } => not_a_letter(&word, character),
        MnemonicError::WordCount { count: words } => format!(
            "--words has {}, but the trick takes one word for each row: 2 to {MAX_ROWS} of them.",
            count(words, "word")
        ),
        MnemonicError::Length { word, wanted, words } => format!(
            "{} has {}, but each of these {words} words must have {wanted}, one for each card in \
             its row. A phrase may break anywhere, if all its letters make such rows.",
            quoted(word.as_str()),
            count(word.len(), "letter")
        ),
        MnemonicError::Occurrences { wanted, letters } => {
            const MOST_LISTED: usize = 8;
            let mut errors: Vec<_> =
                letters.iter().take(MOST_LISTED).map(|error| occurrences(error, row)).collect();
            if letters.len() > MOST_LISTED {
                errors.push(format!("and {} more", letters.len() - MOST_LISTED));
            }
            format!(
                "each letter must occur exactly {}, but\n{}.",
                times(wanted),
                errors.join(",\n")
            )
        }
        MnemonicError::SameRows { marks, rows } => format!(
            "{} both lie in {}, so you could not tell their cards apart. No two letters may be in \
             the same set of {row}s.",
            list(marks.map(|mark| joined(mark, "/")), "and"),
            pairs::rows(&rows)
        ),
        MnemonicError::Phrase { rows, error } => format!(
            "the letters of --words make the rows {}. There {}",
            joined(rows, " "),
            message(*error, "row")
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
