//! A writer for each format. They take blocks or rows, and know no trick.

pub mod delimited;
mod drawing;
pub mod html;
pub mod markdown;
pub mod pdf;
pub mod terminal;
