//! A command that we suggest must lead to a set, and only the search can tell.

use std::ops::ControlFlow::Break;
use std::sync::mpsc::channel;
use std::thread;
use std::time::Duration;

use super::Args;
use crate::cli::job::Notes;
use crate::cli::list_file;
use crate::core::words::Rules;
use crate::core::words::progress::Progress;
use crate::core::words::search::WordSearch;
use crate::render::refusal::{Change, Refusal};

/// A suggestion is not worth a longer search than this.
const LONGEST_VETTING: Duration = Duration::from_secs(5);

impl Args {
    pub(super) fn vet(self, rules: Rules) -> Result<(), Vec<Change>> {
        // What came down a pipe is gone, for this program and for the command suggested.
        if self.dictionary.as_ref().is_some_and(|path| !list_file::is_lasting(path)) {
            return Err(Vec::new());
        }
        let (verdict, awaited) = channel();
        thread::spawn(move || {
            verdict.send(self.find_one(rules).map_err(|refusal| refusal.ways_out))
        });
        awaited.recv_timeout(LONGEST_VETTING).unwrap_or_else(|_| Err(Vec::new()))
    }

    fn find_one(&self, rules: Rules) -> Result<(), Refusal> {
        let (request, list) = self.load(rules, &mut Notes::default())?;
        let (search, mut found) = (WordSearch::new(&request, &list)?, false);
        search.best(1, &Progress::default(), |_| {
            found = true;
            Break(())
        });
        if found {
            return Ok(());
        }
        let mut refusal = Refusal::from(search.why_none());
        // A change that was made to keep a word is no use if the word must go after all.
        refusal.ways_out.retain(|_| request.included.is_empty());
        Err(refusal)
    }
}
