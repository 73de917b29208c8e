//! Where a routine comes from, for `routine` and `sheet routine`.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::cli::job::Notes;
use crate::cli::meter::Meter;
use crate::cli::values;
use crate::core::routine::Routine;
use crate::core::routine::budget::Spent;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::read::{MOST_BYTES, Numbering, read};
use crate::core::routine::study::Study;
use crate::lists::plain_text;
use crate::render::refusal::Refusal;
use crate::render::routine::{self, faults::SourceFault};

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
            (Some(path), ..) => Some(read(contents(path)?, Numbering::ByLine)?),
            (_, Some(moves), _) => Some(read(moves, Numbering::ByStatement)?),
            (.., example) => example.map(|text| read(text, Numbering::ByLine)).transpose()?,
        };
        let has_gaps = routine.as_ref().is_some_and(Routine::has_gaps);
        notes.idle_if(self.limit.is_some() && !has_gaps, "limit", "without gaps");
        Ok(routine)
    }

    pub fn study(&self, routine: Routine) -> Result<Study, Refusal> {
        let (spent, limit) = (Spent::default(), self.limit.map(|limit| limit as usize));
        let watched = spent.clone();
        let _meter = Meter::start(move || routine::status(&watched));
        Ok(Study::new(routine, limit, spent)?)
    }
}

/// A pipe can be read only once, and a command is prepared again before it is suggested.
fn contents(path: &Path) -> Result<&'static str, Refusal> {
    static READ: OnceLock<Result<String, SourceFault>> = OnceLock::new();
    READ.get_or_init(|| text(path)).as_deref().map_err(|fault| fault.refusal(path))
}

fn text(path: &Path) -> Result<String, SourceFault> {
    let source: Box<dyn Read> = match path.as_os_str() == "-" {
        true => Box::new(io::stdin()),
        false => Box::new(File::open(path).map_err(SourceFault::Unreadable)?),
    };
    let mut bytes = Vec::new();
    source.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes).map_err(SourceFault::Unreadable)?;
    if bytes.len() > MOST_BYTES {
        return Err(SourceFault::TooLarge);
    }
    plain_text(&bytes).ok_or(SourceFault::NotText)
}
