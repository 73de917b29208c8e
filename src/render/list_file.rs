//! What was read from a word list.

use std::fmt::{self, Display};

use super::phrase::{count, quoted, when};
use super::refusal::Note;
use crate::core::words::list::Ranking;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ColumnName {
    Headed(String),
    /// From 1.
    Number(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    HighestFirst,
    LowestFirst,
}

/// Another way that a table could have been read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    OtherWords(ColumnName),
    OtherNumbers(ColumnName),
    /// And the way that it was taken.
    RanksOrCounts(ColumnName, Direction),
}

#[derive(Debug, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Lines,
    Table {
        words: ColumnName,
    },
    /// With how many stems its .aff file ruled out, if it has one.
    Hunspell {
        ruled_out: Option<usize>,
    },
}

#[derive(Debug, Default)]
pub struct Reading {
    pub form: Form,
    pub words: usize,
    /// Entries that are not one word.
    pub skipped: usize,
    pub ranked_by: Option<(ColumnName, Direction)>,
    /// Words with no number in that column.
    pub unscored: usize,
    pub doubts: Vec<Doubt>,
}

impl Display for ColumnName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Headed(name) => write!(f, "the column {}", quoted(name)),
            Self::Number(number) => write!(f, "column {number}"),
        }
    }
}

impl Reading {
    pub fn notes(&self, ranking: Ranking) -> impl Iterator<Item = Note> {
        let source = match &self.form {
            Form::Lines => String::new(),
            Form::Table { words } => format!(" from {words}"),
            Form::Hunspell { .. } => " from a Hunspell dictionary".to_owned(),
        };
        let order = match (&self.ranked_by, ranking) {
            (_, Ranking::ByEnglish) => "ranked as in the built-in list".to_owned(),
            (_, Ranking::None) => "with no ranking".to_owned(),
            (Some((column, Direction::HighestFirst)), _) => {
                format!("ranked by {column}, highest first")
            }
            (Some((column, Direction::LowestFirst)), _) => {
                format!("ranked by {column}, lowest first")
            }
            (None, _) => "ranked in the list's own order".to_owned(),
        };
        let mut text = format!("read {}{source}, {order}.", count(self.words, "word"));
        if self.unscored > 0 && ranking == Ranking::ByScore {
            text += &format!(" Put last: {} with no number.", count(self.unscored, "word"));
        }
        if self.skipped > 0 {
            text += &format!(" Skipped: {} with no plain word.", count(self.skipped, "line"));
        }
        match self.form {
            Form::Hunspell { ruled_out: Some(stems @ 1..) } => {
                text += &format!(
                    " Left out: {} that its .aff file forbids or binds.",
                    count(stems, "stem")
                );
            }
            Form::Hunspell { ruled_out: None } => {
                text += " With no .aff file that can be read, some stems may not be words.";
            }
            _ => {}
        }
        [text].into_iter().chain(self.doubts.iter().map(doubt)).map(Note::new)
    }
}

fn doubt(doubt: &Doubt) -> String {
    match doubt {
        Doubt::OtherWords(column) => format!(
            "{column} holds words too, which were not read. To read those, head it \"word\"."
        ),
        Doubt::OtherNumbers(column) => {
            format!("{column} holds numbers too. To rank by those, head it \"count\" or \"rank\".")
        }
        Doubt::RanksOrCounts(column, taken) => {
            let (taken, other) = match taken {
                Direction::HighestFirst => ("count", "rank"),
                Direction::LowestFirst => ("rank", "count"),
            };
            format!(
                "the numbers in {column} could be ranks or counts, and were taken for {taken}s. If \
                 they are {other}s, head it \"{other}\"."
            )
        }
    }
}

/// `None` for Unicode that came out whole, which needs no note.
pub fn encoding_note(name: &str, is_unicode: bool, is_damaged: bool) -> Option<Note> {
    let latin1 = when(name == "windows-1252", " (Latin-1)");
    let damage = when(is_damaged, ", and words with bytes that do not fit it were skipped");
    (is_damaged || !is_unicode).then(|| {
        Note::new(format!(
            "the list was read as {name}{latin1}{damage}. If letters look wrong, name its encoding \
             with --encoding."
        ))
    })
}
