//! Where a routine comes from, for `routine` and `sheet routine`.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use encoding_rs::Encoding;

use crate::cli::job::Notes;
use crate::cli::meter::Meter;
use crate::cli::values;
use crate::core::cards::MAX_HELD;
use crate::core::routine::Routine;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::limits::{Budget, MOST_BYTES, Progress};
use crate::core::routine::parse::Numbering;
use crate::core::routine::report::Report;
use crate::input::{self, InputError};
use crate::render::input::{of_routine, overruled};
use crate::render::refusal::Refusal;
use crate::render::routine::{self, errors};

#[derive(clap::Args)]
#[group(skip)]
pub struct Flags {
    /// A file with the routine, or - for standard input
    #[arg(value_name = "FILE", conflicts_with_all = ["moves", "example"])]
    file: Option<PathBuf>,
    /// The routine itself, with ; between its statements
    #[arg(long, value_name = "TEXT", conflicts_with = "example", allow_hyphen_values = true)]
    moves: Option<String>,
    /// One of the routines that are built in, which `trick routine` lists
    #[arg(long, value_name = "NAME", ignore_case = true)]
    #[arg(value_parser = ROUTINE_EXAMPLES.map(|(name, _)| name), hide_possible_values = true)]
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
            (Some(path), ..) => Some(read(path, contents(path)?, self.encoding, notes)?),
            (_, Some(moves), _) => Some(Routine::read(moves, Numbering::ByStatement)?),
            (.., example) => {
                example.map(|text| Routine::read(text, Numbering::ByLine)).transpose()?
            }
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

    pub fn report(&self, routine: Routine) -> Result<Report, Refusal> {
        judged(routine, self.limit.map(|limit| limit as usize))
    }

    /// One that can be played at the prompt.
    pub fn for_dialogue(&self, verb: &str, notes: &mut Notes) -> Result<Report, Refusal> {
        if self.file.as_deref() == Some(Path::new("-")) {
            return Err(errors::typed_and_piped());
        }
        self.playable(verb, notes)
    }

    /// It has a case that works, with cards that fit.
    pub fn playable(&self, verb: &str, notes: &mut Notes) -> Result<Report, Refusal> {
        let routine = self.routine(notes)?.ok_or_else(|| errors::none_to(verb))?;
        let report = self.report(routine)?;
        match errors::after_report(&report)
            .filter(|_| !report.can_work())
            .or_else(|| errors::unperformable(&report))
        {
            Some(refusal) => Err(refusal),
            None if report.performed().cards().1 as u64 > MAX_HELD => {
                Err(errors::too_many_to_hold())
            }
            None => Ok(report),
        }
    }
}

/// `bytes` are those of the file at `path`.
pub fn read(
    path: &Path,
    bytes: &[u8],
    encoding: Option<&'static Encoding>,
    notes: &mut Notes,
) -> Result<Routine, Refusal> {
    let (text, used) = input::text(bytes, encoding).map_err(|error| of_routine(path, &error))?;
    notes.extend(overruled(encoding, used));
    Ok(Routine::read(&text, Numbering::ByLine)?)
}

pub fn judged(routine: Routine, limit: Option<usize>) -> Result<Report, Refusal> {
    let progress = Progress::default();
    let budget = Budget::watched(progress.clone());
    let _meter = Meter::start(move || routine::status(&progress));
    Ok(Report::new(routine, limit, &budget)?)
}

/// A pipe can be read only once, and a command is prepared again before it is suggested.
pub fn contents(path: &Path) -> Result<&'static [u8], Refusal> {
    static READ: OnceLock<Result<Vec<u8>, InputError>> = OnceLock::new();
    let read = READ.get_or_init(|| input::bytes(path, MOST_BYTES));
    read.as_deref().map_err(|error| of_routine(path, error))
}
