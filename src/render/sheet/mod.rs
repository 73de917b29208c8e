//! Whole look-up tables, as a page for people and as rows for programs.

pub mod errors;

use std::io::{self, Write};

use super::page::table::Rows;
use super::page::{Block, Page};

pub trait Sheet {
    fn page(&self, surface: Surface) -> Page;
    /// The page, with the parts that answer a tap.
    fn web_page(&self) -> Page;
    /// The CSV header and rows.
    fn records(&self) -> (Vec<&str>, Rows<'_>);
    /// Rows of a question and its answer. The question names all that the answer depends on.
    fn flash_cards(&self) -> Rows<'_>;
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// What a page is made for, which settles what it has room for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Text,
    /// For people to edit and cut down, and so with no table left out.
    Draft,
    Handout,
    /// A handout that has the card on it, and need not repeat that.
    BesideCard,
    /// Its front and then, on a new side, its back.
    Card,
}

impl Surface {
    pub fn has_worked_case(self) -> bool {
        matches!(self, Self::Draft | Self::Handout | Self::BesideCard)
    }

    pub fn is_paper(self) -> bool {
        matches!(self, Self::Handout | Self::BesideCard | Self::Card)
    }

    /// How a sheet begins. A card has no room for the title.
    pub fn opening(self, title: &str, set_up: &str) -> Page {
        let mut page = if self == Self::Card { Page::default() } else { Page::titled(title) };
        page.add(Block::Subtitle(set_up.into()));
        page
    }
}

/// How to do without the tables: the steps, and then such things as worked examples.
pub fn rule_for_the_head(steps: Vec<String>, remarks: Vec<String>) -> Page {
    let mut page = Page::headed("The rule for the head");
    page.list(steps);
    remarks.into_iter().for_each(|remark| page.indented(remark));
    page
}
