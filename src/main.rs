//! Mathematical card tricks, ready to perform. docs/code.md is the map.

mod cli;
mod core;
mod input;
mod lists;
mod render;

use std::io::{self, ErrorKind};
use std::process::ExitCode;

use render::refusal::{Cause, Refusal};

fn main() -> ExitCode {
    let Err(error) = cli::run() else { return ExitCode::SUCCESS };
    if error.downcast_ref::<io::Error>().is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    let refusal = error.downcast().unwrap_or_else(|error| Refusal::no_answer(format!("{error:#}")));
    cli::complain(&refusal);
    ExitCode::from(match refusal.cause {
        Cause::NoAnswer => 1,
        Cause::BadInput | Cause::Usage => 2,
    })
}
