//! Every subcommand first prepares, which checks the request and changes nothing, and then runs.
//! So a command can be tried in silence before it is suggested.

use anyhow::Result;
use serde::Serialize;

use super::terminal;
use crate::render::json;
use crate::render::page::Page;
use crate::render::refusal::{Change, Note};

/// What is to be said of a request that stands.
#[derive(Default)]
pub struct Notes(Vec<Note>);

impl Notes {
    pub fn extend(&mut self, notes: impl IntoIterator<Item = Note>) {
        self.0.extend(notes);
    }

    /// "--`flag` changes nothing `when`."
    pub fn idle_if(&mut self, is_idle: bool, flag: &str, when: &str) {
        self.extend(is_idle.then(|| Note::idle(flag, when)));
    }

    /// Prints those that have not been printed.
    pub fn tell(&mut self) {
        self.0.drain(..).for_each(|note| terminal::note(&note));
    }
}

pub struct Job {
    work: Box<dyn FnOnce() -> Result<()>>,
    vetting: Box<dyn FnOnce() -> Result<(), Vec<Change>>>,
    is_dialogue: bool,
}

impl Job {
    pub fn new(work: impl FnOnce() -> Result<()> + 'static) -> Self {
        Self { work: Box::new(work), vetting: Box::new(|| Ok(())), is_dialogue: false }
    }

    /// The page is made only when the job runs, since it may try suggestions of its own.
    pub fn page(page: impl FnOnce() -> Page + 'static) -> Self {
        Self::new(|| terminal::show(&page()))
    }

    pub fn json(value: impl Serialize + 'static) -> Self {
        Self::new(move || terminal::stream(|out| json::write(out, &value)))
    }

    /// Work that waits for answers, so that its notes must come first.
    pub fn dialogue(work: impl FnOnce() -> Result<()> + 'static) -> Self {
        Self { is_dialogue: true, ..Self::new(work) }
    }

    /// Adds a check, made only before the job is suggested, for what would stop the work itself.
    /// A job that fails it gives the changes to try next, which may be none.
    pub fn vetted_by(self, vetting: impl FnOnce() -> Result<(), Vec<Change>> + 'static) -> Self {
        Self { vetting: Box::new(vetting), ..self }
    }

    pub fn vet(self) -> Result<(), Vec<Change>> {
        (self.vetting)()
    }

    /// Notes come last, where a long page does not push them off the screen.
    pub fn run(self, notes: &mut Notes) -> Result<()> {
        if self.is_dialogue {
            notes.tell();
        }
        (self.work)()
    }
}
