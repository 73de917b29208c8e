//! Tables whose rows are made as they are written, so that a long one takes no memory.

use std::rc::Rc;

use textwrap::core::display_width;

use super::text::plain;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// Set to the right.
    Number,
    Text,
    /// A place for each pass, separated by spaces.
    Places,
    /// A packet as a row of dots, with a # wherever their card can be.
    Bar,
}

#[derive(Clone)]
pub struct Field {
    /// On a card, a first line of two stands over this column and its neighbours to the right.
    pub heading: String,
    pub kind: Kind,
    /// The widest cell, in characters. The last column needs none.
    pub width: usize,
}

impl Field {
    /// For numbers up to `largest`.
    pub fn number(heading: &str, largest: u64) -> Self {
        Self { heading: heading.to_owned(), kind: Kind::Number, width: largest.to_string().len() }
    }

    pub fn text(heading: &str) -> Self {
        Self { heading: heading.to_owned(), kind: Kind::Text, width: 0 }
    }

    pub fn bar(heading: &str) -> Self {
        Self { kind: Kind::Bar, ..Self::text(heading) }
    }
}

pub type Rows<'a> = Box<dyn Iterator<Item = Vec<String>> + 'a>;

/// What can make a table's rows, as often as they are wanted.
pub trait Source {
    fn rows(&self) -> Rows<'_>;
}

impl Source for Vec<Vec<String>> {
    fn rows(&self) -> Rows<'_> {
        Box::new(self.iter().cloned())
    }
}

#[derive(Clone)]
pub struct Table {
    pub columns: Vec<Field>,
    pub source: Rc<dyn Source>,
    /// Its pattern repeats after this many rows, so that is where it is best broken.
    pub period: usize,
    /// Whether it is so narrow and so long that even a terminal should set it in several blocks.
    pub is_slender: bool,
    /// In a crib, how many of the first columns a row is looked up by.
    pub keys: usize,
}

impl Table {
    pub fn new(columns: Vec<Field>, source: impl Source + 'static) -> Self {
        Self { columns, source: Rc::new(source), period: 1, is_slender: false, keys: 0 }
    }

    /// A table that is short enough to measure.
    pub fn measured(mut columns: Vec<Field>, rows: Vec<Vec<String>>) -> Self {
        for (index, column) in columns.iter_mut().enumerate() {
            let widths = rows.iter().map(|row| display_width(&plain(&row[index])));
            column.width = widths.max().unwrap_or(0);
        }
        Self::new(columns, rows)
    }

    pub fn looked_up_by(self, keys: usize) -> Self {
        Self { keys, ..self }
    }

    pub fn headings(&self) -> Vec<String> {
        self.columns.iter().map(|column| column.heading.clone()).collect()
    }
}
