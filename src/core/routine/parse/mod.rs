//! Text into statements.
//!
//! `lines` cuts the text into sentences, and `cursor` cuts one into words. The other files say what
//! may follow what. Nothing is guessed: what can be read in two ways is refused, with the word that
//! is to blame.
//!
//! A word is a keyword only where one can stand, and a name hides it even there. So a new keyword
//! never spoils a stored routine.

mod amounts;
mod cards;
mod claims;
mod cursor;
mod labels;
mod lines;
mod lists;
mod moves;
mod numbers;
mod piles;
mod prose;
mod scope;
mod statements;

pub use lines::{DOUBLE_QUOTES, Numbering, Sentence, is_quote, sentences};
pub use statements::FIRST_WORDS;

use super::Routine;
use super::error::{ParseError, ParseErrorKind};
use super::syntax::{Action, Amount, Naming, PileId, Piles, Statement, Term};
use cursor::Cursor;
use scope::Scope;

type Parsed<T> = Result<T, ParseError>;

#[derive(Default)]
struct Parser<'a> {
    cursor: Cursor<'a>,
    routine: Routine,
    scope: Scope,
    /// Those of the statement that is being read.
    operands: Vec<Amount>,
    /// The number of cards at the start, if it is always the same.
    cards: Option<i64>,
    /// How many words the ranges in lists have stood for.
    listed: usize,
    /// How many `of`s the cursor is within.
    depth: usize,
    /// The piles that are named anywhere but as the place where cards go.
    read: Piles,
    has_look: bool,
}

/// A routine that is still to be analysed.
pub fn parse(sentences: &[Sentence]) -> Parsed<Routine> {
    let (mut parser, mut is_opening) = (Parser::default(), true);
    let named = |text: &str| vec![Naming { text: text.to_owned(), ..Naming::default() }];
    (parser.routine.vocabulary.names, parser.routine.vocabulary.piles) =
        (named("cards"), named("packet"));
    parser.read = Piles::of(PileId::PACKET);
    for Sentence { line, text, above, after } in sentences {
        (parser.cursor, parser.operands) =
            (Cursor::new(*line, text), vec![Amount::implied(Term::PACKET)]);
        let action = parser.statement()?;
        parser.cursor.finish()?;
        let (about, above) = above.split_at(if is_opening { above.len() } else { 0 });
        parser.routine.about.extend(about.iter().map(|&line| line.to_owned()));
        is_opening &= !matches!(action, Action::Cards);
        let (text, note) = ((*text).to_owned(), [above, after].concat().join(" "));
        let operands = std::mem::take(&mut parser.operands);
        parser.routine.statements.push(Statement { line: *line, text, note, action, operands });
    }
    match parser.scope.innermost() {
        _ if sentences.is_empty() => Err(Cursor::new(1, "").blame_next(ParseErrorKind::Empty)),
        Some(start) => {
            Err(ParseError::of(&parser.routine.statements[start], ParseErrorKind::MissingEnd))
        }
        None => parser.check_piles().map(|()| parser.routine),
    }
}

impl Parser<'_> {
    /// The index of the statement that is being read.
    fn at(&self) -> usize {
        self.routine.statements.len()
    }

    /// Takes the next word if it is one of these, and is not hidden by a name.
    fn keyword(&mut self, words: &[&'static str]) -> Option<&'static str> {
        self.scope.find(self.cursor.peek()).is_none().then(|| self.cursor.take(words))?
    }

    /// Passes over each of these, in this order, where it stands.
    fn fillers(&mut self, words: &[&'static str]) {
        words.iter().for_each(|word| _ = self.keyword(&[word]));
    }
}
