//! Whole look-up tables. Each trick says what its sheet holds; `write` and `pdf` put that in a format.

mod gergonne;
mod pairs;
mod piles;
pub mod write;

use std::io::{self, Write};

use super::json;
use super::table::{Rows, Table};
use crate::core::gergonne::Plans;
use crate::core::pairs::Layout;
use crate::core::pass::Dealing;
use crate::core::piles::catalogue::Catalogue;

pub enum Sheet {
    Gergonne(Plans),
    Piles(Catalogue),
    Pairs(Layout),
}

/// A sheet as a person reads it.
pub struct Crib<'a> {
    pub title: String,
    /// The deck and the deal, which every page repeats.
    pub set_up: String,
    /// The instructions, step by step; on a card, one line.
    pub handling: Vec<String>,
    pub figure: Figure<'a>,
    pub tables: Vec<(&'static str, Table<'a>)>,
}

pub enum Figure<'a> {
    Gather(Dealing),
    Grid(&'a Layout),
    None,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Room {
    Page,
    Card,
}

impl Sheet {
    pub fn crib(&self, room: Room) -> Crib<'_> {
        match self {
            Self::Gergonne(plans) => gergonne::crib(plans, room),
            Self::Piles(catalogue) => piles::crib(catalogue, room),
            Self::Pairs(layout) => pairs::crib(layout, room),
        }
    }

    /// The CSV header and rows.
    fn records(&self) -> (&'static [&'static str], Rows<'_>) {
        match self {
            Self::Gergonne(plans) => (gergonne::HEADER, gergonne::records(plans)),
            Self::Piles(catalogue) => (piles::HEADER, piles::records(catalogue)),
            Self::Pairs(layout) => (pairs::HEADER, pairs::records(layout)),
        }
    }

    /// Rows of a question and its answer.
    fn flash_cards(&self) -> Rows<'_> {
        match self {
            Self::Gergonne(plans) => gergonne::flash_cards(plans),
            Self::Piles(catalogue) => piles::flash_cards(catalogue),
            Self::Pairs(layout) => pairs::flash_cards(layout),
        }
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Gergonne(plans) => {
                json::write_array(out, plans.iter().map(|plan| json::Gergonne::new(&plan)))
            }
            Self::Piles(catalogue) => {
                json::write_array(out, catalogue.tricks().map(|trick| json::Piles::new(&trick)))
            }
            Self::Pairs(layout) => json::write(out, &json::Pairs::new(layout, &layout.answers())),
        }
    }
}
