//! A word list's bytes into ranked words, with a summary of how they were read.
//!
//! Of its layout, what the user says is believed first, then what the file says; the rest is guessed.
//! A Hunspell dictionary is read by `hunspell`, and running text by `prose`. Anything else is a
//! `table`, if only of one column: `columns` chooses among them, and `entries` reads the rows.

mod affixes;
mod builder;
mod columns;
mod entries;
pub mod error;
mod header;
mod hunspell;
mod lines;
mod names;
mod numbers;
pub mod overrides;
mod prose;
mod rows;
pub mod summary;
mod table;
mod word;

use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::core::letters::{Language, composed};
use crate::core::words::Rules;
use crate::core::words::list::WordList;
use crate::input;
use affixes::Affixes;
use builder::ListBuilder;
use error::WordListError;
use overrides::Overrides;
use summary::ListSummary;
use table::WordTable;

pub const MOST_BYTES: usize = 256 << 20;

type Reading = Result<(WordList, ListSummary), WordListError>;

/// A file, and what the user says of it.
#[derive(Default)]
pub struct ListFile {
    /// `-` for standard input.
    pub path: PathBuf,
    pub encoding: Option<&'static Encoding>,
    /// Whether it is running text, and not a list.
    pub every_word: bool,
    pub overrides: Overrides,
}

impl ListFile {
    /// Of a file with more than `size` bytes, only a sample is read.
    pub fn read(&self, rules: Rules, size: usize) -> Reading {
        let bytes = input::bytes(&self.path, MOST_BYTES).map_err(WordListError::Input)?;
        let beside = self.path.with_extension("aff");
        let has_affixes = self.path.extension() == Some("dic".as_ref()) && beside.is_file();
        let affixes = has_affixes.then(|| input::bytes(&beside, MOST_BYTES)).transpose();
        self.parse(&bytes, affixes.map_err(WordListError::Affixes)?.as_deref(), rules, size)
    }

    /// Whether reading it again would give the same.
    pub fn is_lasting(&self) -> bool {
        !["-", "/dev/stdin"].map(PathBuf::from).contains(&self.path) && self.path.is_file()
    }

    fn parse(&self, bytes: &[u8], affixes: Option<&[u8]>, rules: Rules, size: usize) -> Reading {
        let named = self.encoding.or_else(|| affixes::encoding(affixes?));
        let (text, encoding) = input::text(bytes, named).map_err(WordListError::Input)?;
        if text.trim().is_empty() {
            return Err(WordListError::Empty);
        }
        let mut builder = ListBuilder::new(rules, encoding);
        if let Some(affixes) = affixes.filter(|_| !self.every_word) {
            let [stems, affixes] = [bytes, affixes].map(|it| hunspell::narrowed(it, encoding));
            let affixes = Affixes::new(&affixes, encoding.output_encoding())?;
            let stems = lines::sample(&stems, size).map_or(stems, Into::into);
            hunspell::read(&stems, Some(&affixes), &mut builder);
            return builder.into_list(affixes.language.unwrap_or_else(|| Language::of(&text)));
        }
        let sample = lines::sample(text.as_bytes(), size);
        let text = sample.as_deref().map_or(text, String::from_utf8_lossy);
        let text = composed(&text);
        if self.every_word {
            prose::read(&text, &mut builder);
            return builder.into_list(Language::of(&text));
        }
        // To the csv crate, a quote after a space is only a character.
        let text = if text.contains(", \"") { text.replace(", \"", ",\"").into() } else { text };
        let table = WordTable::new(&text, &self.overrides);
        if self.overrides.columns().next().is_none() && hunspell::is_dictionary(&text, &table) {
            hunspell::read(text.as_bytes(), None, &mut builder);
        } else {
            entries::read(&table, &self.overrides, &mut builder)?;
        }
        builder.into_list(Language::of(&text))
    }
}

#[cfg(test)]
mod tests;
