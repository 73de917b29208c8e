//! Where a routine comes from, for `routine` and `sheet routine`.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs::Encoding;

use crate::cli::job::Notes;
use crate::cli::meter::Meter;
use crate::cli::values;
use crate::core::routine::Routine;
use crate::core::routine::budget::Spent;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::read::{MOST_BYTES, Numbering, read};
use crate::core::routine::study::Study;
use crate::input::{self, InputError};
use crate::render::input::{of_routine, overruled};
use crate::render::refusal::Refusal;
use crate::render::routine;

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// A file with the routine, or - for standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["moves", "example"])]
    file: Option<PathBuf>,
    /// The routine itself, with ; between its statements
    #[arg(long, value_name = "TEXT", conflicts_with = "example")]
    moves: Option<String>,
    /// One of the routines that are built in
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = ROUTINE_EXAMPLES.map(|(name, _)| name))]
    example: Option<String>,
    /// The file's encoding, such as windows-1252, windows-1251 or utf-16le [default: utf-8]
    #[arg(long, value_name = "NAME", value_parser = values::encoding)]
    encoding: Option<&'static Encoding>,
    /// With gaps, the most solutions to find [default: 10, or 1 for each thing heard]
    #[arg(long, value_name = "N", value_parser = values::positive)]
    limit: Option<u64>,
}

impl Flags {
    pub fn example_text(&self) -> Option<&'static str> {
        let wanted = self.example.as_ref()?;
        let example = ROUTINE_EXAMPLES.iter().find(|(name, _)| name.eq_ignore_ascii_case(wanted));
        example.map(|&(_, text)| text)
    }

    /// `None` if none was given.
    pub fn routine(&self, notes: &mut Notes) -> Result<Option<Routine>, Refusal> {
        let routine = match (&self.file, &self.moves, self.example_text()) {
            (Some(path), ..) => {
                let (text, used) = input::text(contents(path)?, self.encoding)
                    .map_err(|error| of_routine(path, &error))?;
                notes.extend(overruled(self.encoding, used));
                Some(read(&text, Numbering::ByLine)?)
            }
            (_, Some(moves), _) => Some(read(moves, Numbering::ByStatement)?),
            (.., example) => example.map(|text| read(text, Numbering::ByLine)).transpose()?,
        };
        let has_gaps = routine.as_ref().is_some_and(Routine::has_gaps);
        notes.idle_if(self.limit.is_some() && !has_gaps, "limit", "without gaps");
        notes.idle_if(self.encoding.is_some() && self.file.is_none(), "encoding", "without a file");
        Ok(routine)
    }

    /// Those of the file or of standard input, if the routine comes from there.
    pub fn bytes(&self) -> Result<Option<&'static [u8]>, Refusal> {
        self.file.as_deref().map(contents).transpose()
    }

    pub fn study(&self, routine: Routine) -> Result<Study, Refusal> {
        let (spent, limit) = (Spent::default(), self.limit.map(|limit| limit as usize));
        let watched = spent.clone();
        let _meter = Meter::start(move || routine::status(&watched));
        Ok(Study::new(routine, limit, spent)?)
    }
}

/// A pipe can be read only once, and a command is prepared again before it is suggested.
fn contents(path: &Path) -> Result<&'static [u8], Refusal> {
    static READ: OnceLock<Result<Vec<u8>, InputError>> = OnceLock::new();
    let read = READ.get_or_init(|| input::bytes(path, MOST_BYTES));
    read.as_deref().map_err(|error| of_routine(path, error))
}
