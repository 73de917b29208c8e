//! The flags that say which list to read, and how.

use std::path::PathBuf;

use encoding_rs::Encoding;

use crate::cli::job::Notes;
use crate::cli::values;
use crate::core::letters::composed;
use crate::lists::ListFile;
use crate::lists::overrides::{ColumnName, Direction, Overrides};

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Word list")]
pub struct Flags {
    /// A word list, or - for standard input: a word a line, a table with counts or ranks, or a
    /// Hunspell .dic [default: built-in English]
    #[arg(long, value_name = "FILE")]
    dictionary: Option<PathBuf>,
    /// The list's encoding, such as windows-1252, windows-1251 or utf-16le [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    encoding: Option<&'static Encoding>,
    /// Take every word of any text, such as a novel, the commonest first
    #[arg(long, conflicts_with_all = ["column", "rank_by", "lowest_first", "highest_first"])]
    every_word: bool,
    /// The column of words, by its header or its number from 1 [default: guessed]
    #[arg(long, value_name = "NAME|N", value_parser = column)]
    column: Option<ColumnName>,
    /// The column of counts or ranks, by its header or its number from 1 [default: guessed]
    #[arg(long, value_name = "NAME|N", value_parser = column)]
    rank_by: Option<ColumnName>,
    /// Its numbers are ranks: a low one marks a familiar word
    #[arg(long, conflicts_with = "highest_first")]
    lowest_first: bool,
    /// Its numbers are counts: a high one marks a familiar word
    #[arg(long)]
    highest_first: bool,
}

impl Flags {
    /// `None` for the built-in list.
    pub fn file(&self) -> Option<ListFile> {
        let direction = (self.lowest_first.then_some(Direction::LowestFirst))
            .or(self.highest_first.then_some(Direction::HighestFirst));
        let overrides =
            Overrides { words: self.column.clone(), ranks: self.rank_by.clone(), direction };
        let encoding = self.encoding;
        let every_word = self.every_word;
        Some(ListFile { path: self.dictionary.clone()?, encoding, every_word, overrides })
    }

    pub fn note_idle(&self, notes: &mut Notes) {
        for (is_given, flag) in [
            (self.encoding.is_some(), "encoding"),
            (self.every_word, "every-word"),
            (self.column.is_some(), "column"),
            (self.rank_by.is_some(), "rank-by"),
            (self.lowest_first, "lowest-first"),
            (self.highest_first, "highest-first"),
        ] {
            notes.idle_if(is_given && self.dictionary.is_none(), flag, "without --dictionary");
        }
    }
}

fn column(text: &str) -> Result<ColumnName, &'static str> {
    ColumnName::new(&composed(text.trim()))
        .ok_or("it must be a column's header, or its number counted from 1")
}
