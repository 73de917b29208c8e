//! Every subcommand first prepares, which checks the request and changes nothing, and then runs.
//! So a command can be tried in silence before it is suggested.

use anyhow::Result;
use serde::Serialize;

use super::terminal;
use crate::render::cards::Faces;
use crate::render::change::Change;
use crate::render::json;
use crate::render::page::Page;
use crate::render::refusal::{Note, Refusal};

/// Makes a whole command of a change, mended until it runs, or else gives it up.
type Mend = fn(&Change) -> Option<String>;

/// What is to be said of a request that stands. The default is for one that is only being tried.
#[derive(Default)]
pub struct Notes {
    untold: Vec<Note>,
    mend: Option<Mend>,
}

impl Notes {
    pub fn new(mend: Mend) -> Self {
        Self { untold: Vec::new(), mend: Some(mend) }
    }

    pub fn extend(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.untold.extend(notes);
    }

    /// "--`flag` changes nothing `when`."
    pub fn idle_if(&mut self, is_idle: bool, flag: &str, when: &str) {
        self.extend(is_idle.then(|| Note::idle(flag, when)));
    }

    /// Prints those that have not been printed.
    pub fn tell(&mut self) {
        std::mem::take(&mut self.untold).iter().for_each(|note| self.warn(note.page()));
    }

    pub fn warn(&self, page: Page) {
        terminal::warn(&self.with_commands(page));
    }

    fn with_commands(&self, page: Page) -> Page {
        page.with_commands(|change| self.mend?(change))
    }
}

type Work = Box<dyn FnOnce(&mut Notes) -> Result<()>>;

pub struct Job {
    work: Work,
    vetting: Box<dyn FnOnce() -> Result<(), Vec<Change>>>,
}

impl Job {
    /// Work that has notes of its own to add, or to tell early.
    pub fn noting(work: impl FnOnce(&mut Notes) -> Result<()> + 'static) -> Self {
        Self { work: Box::new(work), vetting: Box::new(|| Ok(())) }
    }

    pub fn new(work: impl FnOnce() -> Result<()> + 'static) -> Self {
        Self::noting(|_| work())
    }

    pub fn page(faces: Faces, page: impl FnOnce() -> Page + 'static) -> Self {
        Self::noting(move |notes| terminal::show(&notes.with_commands(page()), faces))
    }

    pub fn json(value: impl Serialize + 'static) -> Self {
        Self::new(move || terminal::stream(|out| json::write(out, &value)))
    }

    /// Work that waits for answers, so that its notes must come first. It returns its last page.
    pub fn dialogue(faces: Faces, work: impl FnOnce() -> Result<Page> + 'static) -> Self {
        Self::noting(move |notes| {
            notes.tell();
            terminal::show(&notes.with_commands(work()?), faces)
        })
    }

    /// Work that is done in full, and then fails if there is a `refusal`.
    pub fn then_refusing(self, refusal: Option<Refusal>) -> Self {
        Self::noting(move |notes| {
            self.run(notes)?;
            refusal.map_or(Ok(()), |refusal| Err(refusal.into()))
        })
    }

    /// Adds a check, made only before the job is suggested, for what would stop the work itself.
    /// A job that fails it gives the changes to try next, which may be none.
    pub fn vetted_by(self, vetting: impl FnOnce() -> Result<(), Vec<Change>> + 'static) -> Self {
        Self { vetting: Box::new(vetting), ..self }
    }

    pub fn vet(self) -> Result<(), Vec<Change>> {
        (self.vetting)()
    }

    pub fn run(self, notes: &mut Notes) -> Result<()> {
        (self.work)(notes)
    }
}
