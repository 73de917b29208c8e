//! What the user says of a table's columns, which overrules every guess.

/// A row with more cells is no row of a word list.
pub const MAX_COLUMNS: usize = 1000;

#[derive(Clone, Default)]
pub struct Overrides {
    pub words: Option<ColumnName>,
    pub ranks: Option<ColumnName>,
    pub direction: Option<Direction>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColumnName {
    Headed(String),
    /// From 1.
    Number(usize),
}

/// What a column is read for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Words,
    Ranks,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    HighestFirst,
    LowestFirst,
}

impl Overrides {
    pub(super) fn columns(&self) -> impl Iterator<Item = &ColumnName> {
        self.words.iter().chain(&self.ranks)
    }
}

impl ColumnName {
    /// A number too high for a column, such as a year, is a name.
    pub fn new(text: &str) -> Option<Self> {
        match text.parse() {
            Ok(0) => None,
            Ok(number @ ..=MAX_COLUMNS) => Some(Self::Number(number)),
            _ => (!text.is_empty()).then(|| Self::Headed(text.to_owned())),
        }
    }

    /// From 0. Letter case and spacing make no difference to a name, nor does a `#` before it.
    pub(super) fn place_in(&self, row: &[String]) -> Option<usize> {
        let plain = |name: &str| {
            let name = name.strip_prefix('#').filter(|rest| !rest.is_empty()).unwrap_or(name);
            String::from_iter(name.to_lowercase().split_whitespace())
        };
        match self {
            Self::Number(number) => (*number <= row.len()).then(|| number - 1),
            Self::Headed(name) => (row.iter().position(|cell| cell == name))
                .or_else(|| row.iter().position(|cell| plain(cell) == plain(name))),
        }
    }
}
