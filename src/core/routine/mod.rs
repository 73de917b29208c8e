//! Routines: any self-working trick, written a move to a line, and proved for every case.
//!
//! Read in this order. Each file opens with why it is right.
//!
//! - `syntax`: what a routine says. `parse` reads it, and `analyse` checks it as a whole.
//! - `table`: the piles of one case, and where each move takes a card.
//! - `step`: the whole meaning of the language, as two functions, `choices` and `apply`.
//! - Three drivers, which know no move: `play` follows one case, `prove` follows them all, and
//!   `solve` fills the gaps.
//! - `report`: all that is said of a routine. `reveal`: moves that end another trick.

pub mod advice;
pub mod analyse;
pub mod error;
pub mod examples;
pub mod explain;
pub mod filled;
pub mod formulas;
pub mod limits;
pub mod parse;
pub mod play;
pub mod practice;
pub mod prove;
pub mod report;
pub mod reveal;
pub mod solve;
pub mod step;
pub mod syntax;
pub mod table;

use std::collections::BTreeSet;

use analyse::{Analysis, Sort, Summary};
use error::ParseError;
use parse::Numbering;
use syntax::{Action, Block, Mark, Name, Pack, PileSet, Statement, Value, Vocabulary, Words};

#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// The lines of the comments that come before `cards`.
    pub about: Vec<String>,
    /// Everything else in the engine points at a statement by its index here, called `at`.
    pub statements: Vec<Statement>,
    pub vocabulary: Vocabulary,
    summary: Summary,
    pub analysis: Analysis,
    /// The piles that get cards, and are named nowhere else.
    pub unused_piles: PileSet,
    /// The cuts that can be of more cards than their pile has, once a proof has found them.
    pub wraps: Option<BTreeSet<usize>>,
}

impl Routine {
    pub fn read(text: &str, numbering: Numbering) -> Result<Self, ParseError> {
        analyse::analyse(parse::parse(&parse::sentences(text, numbering))?)
    }

    pub fn any(&self, is_so: impl Fn(&Action) -> bool) -> bool {
        self.statements.iter().any(|statement| is_so(&statement.action))
    }

    pub fn has_gaps(&self) -> bool {
        self.summary.has_gaps
    }

    pub fn claims(&self) -> bool {
        self.summary.claims
    }

    /// Whether it has claims, and all of them are in blocks that a case might not go through.
    pub fn may_dodge_claims(&self) -> bool {
        self.claims() && !self.outermost().any(|at| self.statements[at].action.is_claim())
    }

    /// The statements that are in no block.
    pub fn outermost(&self) -> impl Iterator<Item = usize> {
        let after =
            |&at: &usize| Some(self.end_of(at) + 1).filter(|&it| it < self.statements.len());
        std::iter::successors(Some(0), after)
    }

    /// What a card that is left to chance is drawn from.
    pub fn pack(&self) -> Pack {
        self.summary.pack
    }

    pub fn has_pack(&self) -> bool {
        self.any(|action| matches!(action, Action::Pack(_)))
    }

    /// Whether it always uses the whole pack.
    pub fn is_whole_pack(&self) -> bool {
        self.cards() == (self.pack().size(), self.pack().size())
    }

    /// What a jack, queen or king counts, if that is given.
    pub fn courts(&self) -> Option<i64> {
        self.summary.courts
    }

    /// Whether any step is in the author's words.
    pub fn has_sentences(&self) -> bool {
        self.any(|action| matches!(action, Action::Words(Words::Step(_), _)))
    }

    pub fn shows(&self) -> bool {
        self.any(|action| matches!(action, Action::Show(_)))
    }

    pub fn turns_cards(&self) -> bool {
        self.summary.turns_cards
    }

    /// Whether the performer must arrange or glimpse a card unseen.
    pub fn needs_preparation(&self) -> bool {
        self.analysis.shows || self.any(Action::is_preparation)
    }

    pub fn may_wrap(&self, at: usize) -> bool {
        self.wraps.as_ref().is_none_or(|wraps| wraps.contains(&at))
    }

    /// The value of a name that a `let` always gives the same one.
    pub fn constant(&self, name: Name) -> Option<Value> {
        self.summary.names[name.0 as usize].1
    }

    pub fn sort(&self, name: Name) -> Sort {
        self.summary.names[name.0 as usize].0
    }

    /// The names of what the performer hears, in the order asked.
    pub fn asks(&self) -> &[Name] {
        &self.summary.asks
    }

    /// The marks of its first `pattern`, if it has one.
    pub fn pattern(&self) -> &[Mark] {
        &self.summary.pattern
    }

    /// Its title or its effect.
    pub fn words(&self, wanted: Words) -> Option<&str> {
        self.statements.iter().find_map(|statement| match &statement.action {
            Action::Words(words, text) if *words == wanted => Some(text.as_str()),
            _ => None,
        })
    }

    /// Its title, or else the first line of its opening comment; and the rest of that comment.
    pub fn heading(&self) -> (Option<&str>, &[String]) {
        match (self.words(Words::Title), self.about.split_first()) {
            (None, Some((first, rest))) => (Some(first), rest),
            (title, _) => (title, &self.about),
        }
    }

    /// The last statement of the block that opens at `at`, or else `at`.
    pub fn end_of(&self, at: usize) -> usize {
        match &self.statements[at].action {
            Action::Block(_, parts) => parts[parts.len() - 1],
            _ => at,
        }
    }

    /// The statement after those that the sentence at `at` holds.
    pub fn end_of_step(&self, mut at: usize) -> usize {
        loop {
            at = self.end_of(at) + 1;
            if let None
            | Some(
                Action::Words(Words::Say | Words::Step(_), _) | Action::Else(_) | Action::End(_),
            ) = self.statements.get(at).map(|statement| &statement.action)
            {
                return at;
            }
        }
    }

    pub fn is_loop(&self, at: usize) -> bool {
        matches!(&self.statements[at].action, Action::Block(block, _) if block.is_loop())
    }

    /// The words or piles that a name stands for, if it is that of a `for`.
    pub fn list_of(&self, name: Name) -> &[Value] {
        match &self.statements[self.vocabulary.name(name).at].action {
            Action::Block(Block::For { words, .. }, _) => words,
            _ => &[],
        }
    }

    /// The fewest and the most cards that it can start with.
    pub fn cards(&self) -> (usize, usize) {
        self.summary.cards
    }
}
