//! Flags that mean the same in every trick.

pub mod cards;
pub mod handling;
pub mod named;
pub mod presentation;
pub mod reveal;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Format {
    Text,
    Json,
}
