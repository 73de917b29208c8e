//! A note runs to the end of its line, and on a command line must not so swallow statements.

use super::cursor::Cursor;
use super::lines::{Numbering, Sentence, sentences};
use super::{Parsed, Parser};
use crate::core::routine::error::{Ambiguity, ParseErrorKind};

impl Parser<'_> {
    /// Refuses `expect 3 # ok; cut 1`, and not `cut 1 # look away; say nothing`.
    pub fn check_note(&self, sentence: &Sentence) -> Parsed<()> {
        let Some(note) = sentence.run_on_note else { return Ok(()) };
        let mut end = 0;
        for part in note.split(';') {
            let start = end;
            end = start + part.len() + 1;
            let parts = sentences(part, Numbering::ByLine);
            if start > 0 && parts.first().is_some_and(|it| self.is_statement(it.text)) {
                let whole = format!("{} # {note}", sentence.text);
                let from = whole.len() - note.len() + start;
                let marked = from - 1..from + part.trim_end().len();
                return Err(
                    Cursor::new(sentence.line, &whole).blame(marked, Ambiguity::NoteOrStatement)
                );
            }
        }
        Ok(())
    }

    /// It is read by itself, so only a fault of grammar shows that it is prose.
    fn is_statement(&self, text: &str) -> bool {
        let Err(error) = Parser::new().sentence(0, text) else { return true };
        match error.kind {
            ParseErrorKind::Expected(_) => false,
            ParseErrorKind::UnknownName(_) => self.scope.find(&text[error.marked]).is_some(),
            _ => true,
        }
    }
}
