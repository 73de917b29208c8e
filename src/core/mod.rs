//! The mathematics. No flags, no I/O, no clock and no performer's wording.

pub mod bounds;
pub mod cards;
pub mod crowd;
pub mod deck;
pub mod ending;
pub mod error;
pub mod gergonne;
pub mod invent;
pub mod letters;
pub mod pairs;
pub mod pass;
pub mod passes_made;
pub mod piles;
pub mod plan;
pub mod position;
pub mod practice;
pub mod random;
pub mod reveal;
pub mod routine;
pub mod slips;
pub mod spelling;
pub mod words;

#[cfg(test)]
pub mod testing;
