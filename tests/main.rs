//! The real binary, tested from one program, since each further one costs a link.

mod any_deck;
mod common;
mod completions;
mod crowd;
mod docs;
mod gergonne;
mod limits;
mod mnemonics;
mod output;
mod pairs;
mod perform;
mod piles;
mod practice;
mod refusals;
mod released;
mod routine;
mod routine_input;
mod routine_random;
mod rule;
mod sheet;
mod sheet_pdf;
mod show;
mod suggest;
mod support;
mod terminal;
mod words;
