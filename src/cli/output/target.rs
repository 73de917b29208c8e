//! Where a sheet or a page is to go.

use std::io::{self, Write};
use std::path::Path;

use crate::cli::job::Job;
use crate::cli::terminal;
use crate::render::refusal::Refusal;
use crate::render::sheet::errors;

pub struct Target<'a> {
    /// `None` for standard output.
    pub path: Option<&'a Path>,
    /// The stem and the extension of a name to suggest in its place.
    pub other: (&'static str, &'static str),
}

/// The file that `--output` names, unless that is `-`.
pub fn file(output: Option<&Path>) -> Option<&Path> {
    output.filter(|path| path.as_os_str() != "-")
}

impl Target<'_> {
    pub fn free_name(&self) -> String {
        super::free_name(self.other.0, self.other.1)
    }

    /// Refuses to write over the file that `source` was read from.
    pub fn spare(&self, source: Option<&[u8]>) -> Result<(), Refusal> {
        let lost = self.path.filter(|path| source.is_some_and(|it| super::holds(path, it)));
        lost.map_or(Ok(()), |path| Err(errors::over_its_source(path, &self.free_name())))
    }

    pub fn check(&self) -> Result<(), Refusal> {
        let Some(path) = self.path else { return Ok(()) };
        let unwritable = |why| errors::unwritable(path, &why, &self.free_name());
        super::draft_folder(path).map(drop).map_err(unwritable)
    }

    pub fn job(
        &self,
        write: impl FnOnce(&mut dyn Write) -> io::Result<()> + 'static,
    ) -> Result<Job, Refusal> {
        self.check()?;
        Ok(match self.path.map(Path::to_owned) {
            Some(path) => Job::new(move || super::save(&path, write)),
            None => Job::new(|| terminal::stream(write)),
        })
    }
}
