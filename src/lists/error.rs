//! Why a file will not do as a word list.

use std::path::PathBuf;

use super::overrides::{ColumnName, Role};
use crate::input::InputError;

#[derive(Debug)]
pub struct ListFileError {
    pub path: PathBuf,
    pub error: WordListError,
}

#[derive(Debug)]
pub enum WordListError {
    Input(InputError),
    /// The same, in the .aff file beside it.
    Affixes(InputError),
    /// As that file's `SET` gives it.
    UnknownEncoding(String),
    Empty,
    NoWords {
        /// The lines that were skipped for having several.
        phrases: usize,
    },
    /// These columns all hold words, and nothing chooses among them.
    WordsAcross(Vec<ColumnName>),
    /// The column that the user chose is not among those that there are.
    NoSuchColumn {
        role: Role,
        chosen: ColumnName,
        columns: Vec<ColumnName>,
    },
    /// It holds no words, or no numbers.
    UnfitColumn {
        role: Role,
        chosen: ColumnName,
    },
}
