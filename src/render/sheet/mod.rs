//! Whole look-up tables. Each trick says what its sheet holds; `write` and `pdf` put that in a
//! format.

mod crowd;
mod gergonne;
mod pairs;
mod piles;
pub mod write;

use std::io::{self, Write};

use super::table::{Rows, Table};
use crate::core::pairs::Layout;
use crate::core::pass::Dealing;

pub trait Sheet {
    fn crib(&self, surface: Surface) -> Crib<'_>;
    /// The CSV header and rows.
    fn records(&self) -> (Vec<&'static str>, Rows<'_>);
    /// Rows of a question and its answer. The question names all that the answer depends on.
    fn flash_cards(&self) -> Rows<'_>;
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// A sheet as a person reads it.
pub struct Crib<'a> {
    pub title: String,
    /// The deck and the deal, which every page repeats.
    pub set_up: String,
    /// The instructions, step by step; on a card, a line or two.
    pub handling: Vec<String>,
    pub figure: Figure<'a>,
    /// How to do without the tables, if there is a way.
    pub rule: Option<Lesson>,
    pub tables: Vec<(&'static str, Table<'a>)>,
}

pub struct Lesson {
    pub steps: Vec<String>,
    /// Worked examples, and anything else that follows the steps.
    pub remarks: Vec<String>,
}

pub const RULE_HEADING: &str = "The rule for the head";

pub enum Figure<'a> {
    Gather(Dealing),
    Grid(&'a Layout),
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Page,
    Card,
    /// A page that has the card on it, and need not repeat that.
    BesideCard,
}
