//! How a list was read, for the user to check.

use encoding_rs::Encoding;

use super::overrides::{ColumnName, Direction, Role};

#[derive(Debug, Default)]
pub struct ListSummary {
    pub encoding: Option<&'static Encoding>,
    pub kind: ListKind,
    pub words: usize,
    /// Entries that are not one word.
    pub skipped: usize,
    /// Those of them that have several words.
    pub phrases: usize,
    pub ranked_by: Option<(ColumnName, Direction)>,
    /// Words with no number in that column.
    pub unscored: usize,
    pub doubts: Vec<Doubt>,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum ListKind {
    #[default]
    Lines,
    Prose,
    /// With its column of words.
    Table(ColumnName),
    /// With how many stems its .aff file ruled out, if it has one.
    Hunspell(Option<usize>),
}

/// Another way that a table could have been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// This column could have served as well.
    Rival(Role, ColumnName),
    /// And the way that it was taken.
    RanksOrCounts(ColumnName, Direction),
}
