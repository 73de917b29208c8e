//! Why a file will not do as a word list.

use std::io;
use std::path::PathBuf;

use super::overrides::{ColumnName, Role};

pub const MAX_MEBIBYTES: u64 = 256;

#[derive(Debug)]
pub struct UnusableList {
    pub path: PathBuf,
    pub flaw: Flaw,
}

#[derive(Debug)]
pub enum Flaw {
    Unreadable(io::Error),
    TooLarge,
    NotText,
    Empty,
    NoWords,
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
