//! A word list's bytes into ranked words, with a summary of how they were read.
//!
//! What the user says is believed first, then what the file says, and only the rest is guessed.
//! A Hunspell dictionary is read by `hunspell`. Anything else is a `table`, if only of one column:
//! `columns` chooses among them, and `entries` reads the rows.

mod affixes;
mod columns;
mod entries;
pub mod fault;
mod file;
mod harvest;
mod header;
mod hunspell;
mod names;
mod numbers;
pub mod overrides;
mod rows;
pub mod summary;
mod table;
mod text;
mod word;

use std::path::PathBuf;

use encoding_rs::Encoding;

pub use file::Extent;
pub use text::{encoding, plain_text};

use crate::core::letters::{Language, composed};
use crate::core::words::Rules;
use crate::core::words::list::WordList;
use affixes::Affixes;
use fault::{Flaw, UnusableList};
use harvest::Harvest;
use overrides::Overrides;
use summary::ListSummary;
use table::WordTable;

/// A file, and what the user says of it.
#[derive(Default)]
pub struct ListFile {
    /// `-` for standard input.
    pub path: PathBuf,
    pub encoding: Option<&'static Encoding>,
    pub overrides: Overrides,
}

impl ListFile {
    pub fn read(
        &self,
        rules: Rules,
        extent: Extent,
    ) -> Result<(WordList, ListSummary), UnusableList> {
        let bytes = file::bytes(&self.path, extent);
        let read = bytes.and_then(|bytes| self.parse(&bytes, self.affixes().as_deref(), rules));
        read.map_err(|flaw| UnusableList { path: self.path.clone(), flaw })
    }

    /// Whether reading it again would give the same.
    pub fn is_lasting(&self) -> bool {
        !["-", "/dev/stdin"].map(PathBuf::from).contains(&self.path) && self.path.is_file()
    }

    /// The stems are a list without it, so an .aff file that cannot be read costs only a note.
    fn affixes(&self) -> Option<Vec<u8>> {
        let beside = self.path.with_extension("aff");
        let has_affixes = self.path.extension()? == "dic" && beside.is_file();
        has_affixes.then(|| file::bytes(&beside, Extent::Whole))?.ok()
    }

    fn parse(
        &self,
        bytes: &[u8],
        affixes: Option<&[u8]>,
        rules: Rules,
    ) -> Result<(WordList, ListSummary), Flaw> {
        let (text, decoding) =
            text::decode(bytes, self.encoding, affixes.and_then(affixes::encoding))?;
        let mut harvest = Harvest::new(rules, decoding);
        if let Some(affixes) = affixes {
            let [stems, affixes] = [bytes, affixes].map(|bytes| decoding.narrowed(bytes));
            let affixes = Affixes::new(&affixes, decoding.encoding.output_encoding());
            hunspell::read(&stems, Some(&affixes), &mut harvest);
            return harvest.into_list(affixes.language.unwrap_or_else(|| Language::of(&text)));
        }
        let text = composed(&text);
        // To the csv crate, a quote after a space is only a character.
        let text = if text.contains(", \"") { text.replace(", \"", ",\"").into() } else { text };
        let table = WordTable::new(&text, &self.overrides);
        if self.overrides.columns().next().is_none() && hunspell::is_dictionary(&text, &table) {
            hunspell::read(text.as_bytes(), None, &mut harvest);
        } else {
            entries::read(&table, &self.overrides, &mut harvest)?;
        }
        harvest.into_list(Language::of(&text))
    }
}

#[cfg(test)]
mod tests;
