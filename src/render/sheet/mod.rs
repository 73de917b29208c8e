//! Whole look-up tables. Each trick says what its sheet holds; `write` and `pdf` put that in a
//! format.

pub mod errors;
mod markdown;
mod passage;
pub mod write;

use std::io::{self, Write};

pub use passage::Passage;

use super::script::Step;
use super::table::{Rows, Table};
use crate::core::pass::Dealing;

pub trait Sheet {
    fn document(&self, surface: Surface) -> Document<'_>;
    /// The CSV header and rows.
    fn records(&self) -> (Vec<&str>, Rows<'_>);
    /// Rows of a question and its answer. The question names all that the answer depends on.
    fn flash_cards(&self) -> Rows<'_>;
    fn write_json(&self, out: &mut dyn Write) -> io::Result<()>;
}

/// A sheet as a person reads it, in this order.
#[derive(Default)]
pub struct Document<'a> {
    pub title: String,
    /// The deck and the deal, which every page repeats.
    pub set_up: String,
    /// The instructions. A card has them on its back, if it has anything else.
    pub handling: Vec<Step>,
    pub figure: Figure,
    /// Such as a rule for the head.
    pub passages: Vec<Passage<'a>>,
    /// Each with a title, which a card leaves out.
    pub tables: Vec<(&'static str, Table<'a>)>,
    /// What follows the steps on the other side of a card. Only a card has it.
    pub back: Vec<Passage<'a>>,
    /// Why it works, on a page of its own. A card does not have it.
    pub explanation: Vec<Passage<'a>>,
}

#[derive(Default)]
pub enum Figure {
    Gather(Dealing),
    Grid(Grid),
    #[default]
    None,
}

/// Cells to lay cards on, row by row.
pub struct Grid {
    pub marks: Vec<Vec<String>>,
    /// Each cell's turn in the laying order, from 1.
    pub turns: Vec<Vec<usize>>,
    /// Whether the marks are letters, and not just the turns.
    pub is_lettered: bool,
}

impl Figure {
    /// The picture is of piles on a table.
    pub fn gather(dealing: Dealing) -> Self {
        if dealing.handling().is_in_hands() { Self::None } else { Self::Gather(dealing) }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Surface {
    Page,
    /// A page for people to edit and cut down, which leaves no table out.
    Draft,
    Card,
    /// A page that has the card on it, and need not repeat that.
    BesideCard,
}
