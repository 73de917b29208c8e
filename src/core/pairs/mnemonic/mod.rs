//! Layouts spelled by words: one word a row, and equal letters mark cards chosen together.

mod letter_cells;

use super::{Group, Layout, MAX_ROWS, Size};
use crate::core::letters::{Accents, Letter, Lettering, Word, composed, is_apostrophe};
use crate::core::position::Row;
use letter_cells::LetterCells;

/// For 4, 5 and 6 rows. The first is traditional; the others are from Eckler in Word Ways.
const CLASSICS: [&str; 3] = [
    "MUTUS DEDIT NOMEN COCIS",
    "LIVELY RHYTHM MUFFIN SUPPER SAVANT",
    "MEACOCK RODDING GUFFAWS TWIZZLE RHYTHMS KNUBBLY",
];

#[derive(Clone, Debug)]
pub struct Mnemonic {
    /// One for each row.
    pub words: Vec<Word>,
    /// The words as they were given, if their spaces are not the row ends.
    pub phrase: Option<Vec<Word>>,
    /// Whether the words work only with their accents ignored.
    pub folded: bool,
    /// For each group in laying order, its letter, or the two odd letters that are paired.
    pub marks: Vec<Vec<Letter>>,
}

#[derive(Debug, PartialEq, Eq)]
pub enum MnemonicError {
    NotALetter {
        word: String,
        character: char,
    },
    WordCount {
        count: usize,
    },
    Length {
        word: Word,
        wanted: usize,
        words: usize,
    },
    /// Letters that do not occur `wanted` times, each with the rows where it does.
    Occurrences {
        wanted: usize,
        letters: Vec<(Letter, Vec<Row>)>,
    },
    SameRows {
        marks: [Vec<Letter>; 2],
        rows: Vec<Row>,
    },
    /// The letters of a phrase fill these rows, which have that fault.
    Phrase {
        rows: Vec<Word>,
        error: Box<MnemonicError>,
    },
}

/// The classic words for this size, or else the staircase.
pub fn usual_layout(size: Size) -> Layout {
    let classic = CLASSICS.into_iter().find(|words| words.split(' ').count() == size.rows());
    classic.and_then(|words| layout_for(words).ok()).unwrap_or_else(|| Layout::staircase(size))
}

/// By the first lettering that works. The error, if none does, is that of the likeliest.
pub fn layout_for(text: &str) -> Result<Layout, MnemonicError> {
    let text = composed(text);
    let read = |lettering| words_or_phrase(&split(&text, lettering)?, lettering);
    let mut outcomes = Lettering::all(&text).into_iter().map(read);
    let likeliest = outcomes.next().expect("there is always a lettering");
    likeliest.or_else(|error| outcomes.find_map(Result::ok).ok_or(error))
}

fn words_or_phrase(words: &[Word], lettering: Lettering) -> Result<Layout, MnemonicError> {
    let mut likeliest = match spelled_by(words, None, lettering) {
        Err(error @ (MnemonicError::WordCount { .. } | MnemonicError::Length { .. })) => error,
        other => return other,
    };
    let letters: Vec<_> = words.iter().flat_map(Word::letters).collect();
    // Pairs fill r rows of r + 1. Triples have no one shape, so the squarest that works is taken.
    let fills = |rows: &usize| rows * rows <= letters.len() && letters.len() % rows == 0;
    for count in (2..=MAX_ROWS as usize).rev().filter(fills) {
        let rows = letters.chunks(letters.len() / count);
        let rows: Vec<Word> = rows.map(|row| row.iter().cloned().collect()).collect();
        match spelled_by(&rows, Some(words), lettering) {
            Ok(layout) => return Ok(layout),
            // With a word for each row, a letter too many or too few is the likelier slip.
            Err(error) if letters.len() == count * (count + 1) && words.len() != count => {
                likeliest = MnemonicError::Phrase { rows, error: Box::new(error) };
            }
            Err(_) => {}
        }
    }
    Err(likeliest)
}

fn spelled_by(
    words: &[Word],
    phrase: Option<&[Word]>,
    lettering: Lettering,
) -> Result<Layout, MnemonicError> {
    let size = Size::from_rows(words.len() as u64)
        .ok_or(MnemonicError::WordCount { count: words.len() })?;
    let [as_written, folded] = [Accents::Kept, Accents::Folded]
        .map(|accents| LetterCells::new(words, phrase, lettering, accents));
    let group_size = if as_written.is_triples(size) || folded.is_triples(size) { 3 } else { 2 };
    let wanted = if group_size == 2 { size.columns() } else { commonest_length(words) };
    if let Some(word) = words.iter().find(|word| word.len() != wanted) {
        return Err(MnemonicError::Length { word: word.clone(), wanted, words: words.len() });
    }
    // A reading that needs no odd letters paired is preferred, then the one with fewer errors.
    let readings = [as_written, folded].map(|reading| (reading.errors(group_size).len(), reading));
    let [first, second] = readings;
    let (better, worse) =
        if second.0 < first.0 { (second.1, first.1) } else { (first.1, second.1) };
    better.layout(group_size).or_else(|error| worse.layout(group_size).or(Err(error)))
}

fn split(text: &str, lettering: Lettering) -> Result<Vec<Word>, MnemonicError> {
    let separates = |c: char| c.is_whitespace() || ",，、،;/|.!?-‐‑‒–—−\"“”„«»".contains(c);
    let word = |text: &str| {
        lettering
            .word(&text.replace(is_apostrophe, ""))
            .map_err(|character| MnemonicError::NotALetter { word: text.to_owned(), character })
    };
    let words: Result<Vec<_>, _> = text.split(separates).map(word).collect();
    Ok(words?.into_iter().filter(|word| word.len() > 0).collect())
}

fn commonest_length(words: &[Word]) -> usize {
    let lengths: Vec<_> = words.iter().map(Word::len).collect();
    let count = |length: &&usize| lengths.iter().filter(|other| other == length).count();
    lengths.iter().max_by_key(count).copied().unwrap_or(0)
}

impl Mnemonic {
    pub fn mark(&self, group: &Group) -> &[Letter] {
        &self.marks[group.number - 1]
    }
}

#[cfg(test)]
mod tests;
