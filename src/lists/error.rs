//! Why a file will not do as a word list.

use super::overrides::{ColumnName, Role};
use crate::input::InputError;

#[derive(Debug)]
pub enum WordListError {
    Input(InputError),
    /// The same, in the .aff file beside it.
    Affixes(InputError),
    Empty,
    /// With the number of lines that were skipped for having several.
    NoWords(usize),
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
