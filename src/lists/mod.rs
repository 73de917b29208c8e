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

pub use lines::Extent;

use crate::core::letters::{Language, composed};
use crate::core::words::Rules;
use crate::core::words::list::WordList;
use crate::input;
use affixes::Affixes;
use builder::WordListBuilder;
use error::{ListFileError, WordListError};
use overrides::Overrides;
use summary::ListSummary;
use table::WordTable;

const MOST_BYTES: usize = 256 << 20;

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
    pub fn read(
        &self,
        rules: Rules,
        extent: Extent,
    ) -> Result<(WordList, ListSummary), ListFileError> {
        let bytes = input::bytes(&self.path, MOST_BYTES).map_err(WordListError::Input);
        let read = bytes.and_then(|it| self.parse(&it, self.affixes().as_deref(), rules, extent));
        read.map_err(|error| ListFileError { path: self.path.clone(), error })
    }

    /// Whether reading it again would give the same.
    pub fn is_lasting(&self) -> bool {
        !["-", "/dev/stdin"].map(PathBuf::from).contains(&self.path) && self.path.is_file()
    }

    /// The stems are a list without it, so an .aff file that cannot be read costs only a note.
    fn affixes(&self) -> Option<Vec<u8>> {
        let beside = self.path.with_extension("aff");
        let has_affixes = self.path.extension()? == "dic" && beside.is_file();
        has_affixes.then(|| input::bytes(&beside, MOST_BYTES))?.ok()
    }

    fn parse(
        &self,
        bytes: &[u8],
        affixes: Option<&[u8]>,
        rules: Rules,
        extent: Extent,
    ) -> Result<(WordList, ListSummary), WordListError> {
        let named = match (self.encoding, affixes) {
            (None, Some(affixes)) => affixes::encoding(affixes)?,
            (by_user, _) => by_user,
        };
        let (text, encoding) = input::text(bytes, named).map_err(WordListError::Input)?;
        if text.trim().is_empty() {
            return Err(WordListError::Empty);
        }
        let mut builder = WordListBuilder::new(rules, encoding);
        if let Some(affixes) = affixes.filter(|_| !self.every_word) {
            let [stems, affixes] = [bytes, affixes].map(|it| hunspell::narrowed(it, encoding));
            let affixes = Affixes::new(&affixes, encoding.output_encoding())?;
            let stems = extent.sample(&stems).map_or(stems, Into::into);
            hunspell::read(&stems, Some(&affixes), &mut builder);
            return builder.into_list(affixes.language.unwrap_or_else(|| Language::of(&text)));
        }
        let sample = extent.sample(text.as_bytes());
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
