//! Values into words, tables, JSON and PDF. Nothing here decides anything about cards.

pub mod cards;
pub mod change;
pub mod crowd;
pub mod dialogue;
pub mod ending;
pub mod explain;
pub mod faults;
pub mod gergonne;
pub mod json;
pub mod notes;
pub mod page;
pub mod pairs;
pub mod pdf;
pub mod perform;
pub mod phrase;
pub mod piles;
pub mod practice;
pub mod protocol;
pub mod refusal;
pub mod reveal;
pub mod routine;
pub mod sheet;
pub mod show;
pub mod slips;
pub mod table;
pub mod words;
