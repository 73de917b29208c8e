//! Values into words, tables, JSON and PDF. Nothing here decides anything about cards.

pub mod cards;
pub mod explain;
mod faults;
pub mod gergonne;
pub mod json;
pub mod list_file;
pub mod page;
pub mod pairs;
pub mod pdf;
pub mod phrase;
pub mod piles;
pub mod practice;
pub mod protocol;
pub mod refusal;
mod search_faults;
pub mod sheet;
pub mod show;
pub mod slips;
pub mod table;
pub mod word_faults;
pub mod words;
