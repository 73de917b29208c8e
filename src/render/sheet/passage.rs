//! The pieces of a document, in a form that any format can set.

use crate::render::page::Page;
use crate::render::script::{self, Step};
use crate::render::table::Table;

pub enum Passage<'a> {
    Heading(String),
    /// The label, which may be empty, opens it in bold.
    Paragraph {
        label: String,
        text: String,
    },
    /// Numbered from 1.
    Steps(Vec<String>),
    Script(Vec<Step>),
    /// Lines that keep their columns, as they do in a terminal.
    Picture(Page),
    Table(Table<'a>),
}

impl Passage<'_> {
    pub fn labelled(label: &str, text: impl Into<String>) -> Self {
        Self::Paragraph { label: label.to_owned(), text: text.into() }
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::labelled("", text)
    }

    /// How to do without the tables: the steps, and then such things as worked examples.
    pub fn rule(steps: Vec<String>, remarks: Vec<String>) -> Vec<Self> {
        let opening = [Self::Heading("The rule for the head".to_owned()), Self::Steps(steps)];
        opening.into_iter().chain(remarks.into_iter().map(Self::text)).collect()
    }

    /// A table as a terminal shows it.
    pub fn picture(table: Table) -> Self {
        let mut page = Page::default();
        table.add_to(&mut page);
        Self::Picture(page)
    }

    pub fn add_all(passages: Vec<Self>, page: &mut Page) {
        passages.into_iter().for_each(|passage| passage.add_to(page));
    }

    pub fn add_to(self, page: &mut Page) {
        match self {
            Self::Heading(text) => page.heading(text),
            Self::Paragraph { label, text } if label.is_empty() => page.indented(text),
            Self::Paragraph { label, text } => page.item(&format!("  {label} "), text),
            Self::Steps(steps) => page.steps(&steps),
            Self::Script(steps) => script::write(page, &steps),
            Self::Picture(picture) => {
                page.gap();
                picture.as_str().lines().for_each(|line| page.line(line));
            }
            Self::Table(table) => table.add_to(page),
        }
    }
}
