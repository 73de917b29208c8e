//! Text into statements.
//!
//! `lines` cuts the text into sentences, and `cursor` cuts one into words. The other files say what
//! may follow what. Each rule takes only what a person could mean by it: `counts` reads how many,
//! `positions` which card, and `piles` which pile. Nothing is guessed: what can be read in two ways
//! is refused, with the word that is to blame.
//!
//! A word is a keyword only where one can stand, and a name hides it even there. So a new keyword
//! never spoils a stored routine.

mod amounts;
mod blocks;
mod cards;
mod claims;
mod counts;
mod cursor;
mod faces;
mod lines;
mod lists;
mod moves;
mod notes;
mod numbers;
mod piles;
mod positions;
mod prose;
mod scope;
mod statements;
mod step_numbers;

use std::ops::Range;

pub use lines::{DOUBLE_QUOTES, Numbering, Sentence, is_quote, sentences};
pub use statements::first_words;

use super::Routine;
use super::error::{ParseError, ParseErrorKind};
use super::syntax::{
    Action, Declaration, Freedom, Operand, OperandId, PileId, PileName, PileRef, PileSet,
    Statement, Term,
};
use cursor::Cursor;
use scope::Scope;

type Parsed<T> = Result<T, ParseError>;

#[derive(Default)]
struct Parser<'a> {
    routine: Routine,
    scope: Scope,
    /// The number of cards at the start, if it is always the same.
    cards: Option<i64>,
    /// How many words the ranges in lists have stood for.
    listed: usize,
    /// The piles that are named anywhere but as the place where cards go.
    read: PileSet,
    has_look: bool,

    // The rest is of the statement that is being read.
    cursor: Cursor<'a>,
    hand: Option<PileRef>,
    /// How many it has so far, besides the hand.
    operands: usize,
    /// What `all` and `bottom` stand for here, if not the cards in the hands.
    all: Option<Term>,
    /// How many `of`s the cursor is within.
    depth: usize,
    /// Whether a position has been given as `top` or `bottom`.
    has_end: bool,
    /// The last "from bottom" that was taken to be of a card, with any "of P".
    card_from_bottom: Option<Range<usize>>,
}

/// A routine that is still to be analysed.
pub fn parse(sentences: &[Sentence]) -> Parsed<Routine> {
    let mut parser = Parser::new();
    let mut is_opening = true;
    for sentence in sentences {
        let Sentence { line, text, above, after, .. } = sentence;
        let (hand, action) = parser.sentence(*line, text)?;
        parser.check_note(sentence)?;
        let (about, above) = above.split_at(if is_opening { above.len() } else { 0 });
        parser.routine.about.extend(about.iter().map(|&line| line.to_owned()));
        is_opening &= !matches!(action, Action::Cards(_));
        let text = (*text).to_owned();
        let note = [above, after].concat().join(" ");
        parser.routine.statements.push(Statement { line: *line, text, note, hand, action });
    }
    match parser.scope.innermost() {
        _ if sentences.is_empty() => Err(Cursor::new(1, "").blame_next(ParseErrorKind::Empty)),
        Some(start) => {
            Err(ParseError::of(&parser.routine.statements[start], ParseErrorKind::MissingEnd))
        }
        None => {
            parser.check_piles()?;
            Ok(Routine { unused_piles: !parser.read, ..parser.routine })
        }
    }
}

fn freedom(is_gap: bool, has_several: bool) -> Freedom {
    match (is_gap, has_several) {
        (true, _) => Freedom::Gap,
        (_, true) => Freedom::Choice,
        _ => Freedom::Fixed,
    }
}

impl<'a> Parser<'a> {
    fn new() -> Self {
        let mut parser = Self { read: PileSet::of(PileId::PACKET), ..Self::default() };
        let named = |text: &str| Declaration { text: text.to_owned(), ..Declaration::default() };
        parser.routine.vocabulary.names.push(named("cards"));
        parser.routine.vocabulary.piles.push(named("packet"));
        parser
    }

    /// The pile in the hands, and what is done with it.
    fn sentence(&mut self, line: usize, text: &'a str) -> Parsed<(PileRef, Action)> {
        self.cursor = Cursor::new(line, text);
        self.operands = 0;
        self.has_end = false;
        self.card_from_bottom = None;
        let action = self.statement()?;
        self.cursor.finish()?;
        let packet = Operand {
            id: OperandId { at: self.at(), index: 0 },
            freedom: Freedom::Fixed,
            among: vec![PileName::Pile(PileId::PACKET)],
            written: 0..0,
        };
        Ok((self.hand.take().unwrap_or(packet), action))
    }

    /// The index of the statement that is being read.
    fn at(&self) -> usize {
        self.routine.statements.len()
    }

    /// The statement's next operand, which has been taken from `start` on.
    fn operand<T>(&mut self, freedom: Freedom, among: Vec<T>, start: usize) -> Operand<T> {
        self.operands += 1;
        let id = OperandId { at: self.at(), index: self.operands };
        Operand { id, freedom, among, written: start..self.cursor.at.max(start) }
    }

    /// Whether the word at `cursor` is one of these, and is not hidden by a name.
    fn is_keyword(&self, cursor: Cursor, words: &[&'static str]) -> bool {
        cursor.is_at(words) && self.scope.find(cursor.peek()).is_none()
    }

    /// Takes the next word if it is such a keyword.
    fn keyword(&mut self, words: &[&'static str]) -> Option<&'static str> {
        self.is_keyword(self.cursor, words).then(|| self.cursor.take(words))?
    }

    /// Passes over each of these, in this order, where it stands.
    fn fillers(&mut self, words: &[&'static str]) {
        words.iter().for_each(|word| _ = self.keyword(&[word]));
    }
}
