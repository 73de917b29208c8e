//! A command that we suggest must lead to a set, and only the search can tell.
//!
//! A set from a part of a list is a set from all of it. So only as much is tried as takes no
//! noticeable time, and a command that this does not prove is not suggested.

use std::ops::ControlFlow::Break;

use super::Args;
use crate::cli::job::Notes;
use crate::core::words::Rules;
use crate::core::words::progress::Progress;
use crate::core::words::search::WordSearch;
use crate::render::change::Change;
use crate::render::words::errors::no_set;

const MOST_BYTES: usize = 1 << 20;
const MOST_WORDS: usize = 10_000;

impl Args {
    pub(super) fn vet(self, rules: Rules) -> Result<(), Vec<Change>> {
        // What came down a pipe is gone, for this program and for the command suggested.
        if self.list.file().is_some_and(|file| !file.is_lasting()) {
            return Err(Vec::new());
        }
        let unheard = &mut Notes::default();
        let read = self.read(rules, MOST_BYTES, unheard);
        let (mut list, summary) = read.map_err(|refusal| refusal.ways_out)?;
        list.words.truncate(MOST_WORDS);
        let request = self.request(rules, &list, unheard).map_err(|refusal| refusal.ways_out)?;
        let search = WordSearch::new(&request, &list).or(Err(Vec::new()))?;
        let mut found = false;
        search.best(1, &Progress::default(), |_| {
            found = true;
            Break(())
        });
        match (found, request.included.is_empty()) {
            (true, _) => Ok(()),
            (false, true) => Err(no_set(search.why_none(), summary.as_ref()).ways_out),
            // A change that was made to keep a word is no use if the word must go after all.
            (false, false) => Err(Vec::new()),
        }
    }
}
