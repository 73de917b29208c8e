//! What each name means, and for how long.
//!
//! A pile and a card keep their names for good. A name for an amount lasts to the end of the part
//! of the block that gives it.

use std::collections::{BTreeMap, HashSet};
use std::ops::Range;

use super::{Parsed, Parser};
use crate::core::routine::error::{Expected, ParseErrorKind};
use crate::core::routine::syntax::{
    Action, Aspect, Declaration, Name, PileId, Tags, Value, folded,
};

const RESERVED: [&str; 6] = ["top", "bottom", "all", "any", "or", "to"];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Meaning {
    Amount(Name),
    /// An amount, some of whose words have no letters to count.
    Shown(Name),
    /// The name of a `for` that has not been used yet, and so may still be of piles.
    Listed(Name),
    SomePile(Name),
    Pile(PileId),
    Card(Tags),
    Face(Name, Aspect),
}

#[derive(Default)]
pub struct Scope {
    /// Each with how many blocks were open.
    known: BTreeMap<String, (Meaning, usize)>,
    forgotten: HashSet<String>,
    /// Where each open block starts, and the names given in it.
    blocks: Vec<(usize, Vec<String>)>,
}

impl Scope {
    pub fn find(&self, text: &str) -> Option<Meaning> {
        self.known.get(&folded(text)).map(|known| known.0)
    }

    /// For good, or in the place of what it meant.
    pub fn set(&mut self, text: &str, meaning: Meaning) {
        self.known.entry(folded(text)).or_insert((meaning, 0)).0 = meaning;
    }

    pub fn unknown(&self, text: &str) -> ParseErrorKind {
        match self.forgotten.contains(&folded(text)) {
            true => ParseErrorKind::NameOutsideBlock,
            false => ParseErrorKind::UnknownName(self.known.keys().cloned().collect()),
        }
    }

    /// Returns how many blocks are then open.
    pub fn open(&mut self, at: usize) -> usize {
        self.blocks.push((at, Vec::new()));
        self.blocks.len()
    }

    /// Ends the innermost block, and says where it began.
    pub fn close(&mut self) -> Option<usize> {
        let (start, own) = self.blocks.pop()?;
        own.iter().for_each(|key| _ = self.known.remove(key));
        self.forgotten.extend(own);
        Some(start)
    }

    pub fn innermost(&self) -> Option<usize> {
        self.blocks.last().map(|block| block.0)
    }
}

impl Parser<'_> {
    /// Takes a name that is being given, and says where it is written.
    pub fn new_name(&mut self) -> Parsed<Range<usize>> {
        let start = self.cursor.start();
        let name = self.cursor.peek();
        if !name.starts_with(char::is_alphabetic) {
            return Err(self.cursor.expected(Expected::Name));
        } else if self.cursor.is_at(&RESERVED) {
            return Err(self.cursor.blame_next(ParseErrorKind::NameReserved));
        }
        self.cursor.skip(name);
        Ok(start..self.cursor.at)
    }

    /// A name may be given again, but not from inside a block, where that would look like a change
    /// that outlasts it, nor if it heads a column of a crib.
    pub fn define(
        &mut self,
        written: Range<usize>,
        meaning: impl Fn(Name) -> Meaning,
    ) -> Parsed<Name> {
        let key = folded(self.cursor.text(written.clone()));
        let depth = self.scope.blocks.len();
        let is_asked = |name| matches!(self.giver(name), Action::Ask(..));
        let refusal = match self.scope.known.get(&key) {
            Some((Meaning::Pile(_) | Meaning::Card(_), _)) => {
                Some(ParseErrorKind::NameOfAnotherSort)
            }
            Some(&(Meaning::Amount(old) | Meaning::SomePile(old) | Meaning::Face(old, _), _))
                if is_asked(old) =>
            {
                Some(ParseErrorKind::NameTaken)
            }
            Some(&(_, old)) if old < depth => Some(ParseErrorKind::NameTaken),
            _ => None,
        };
        if let Some(kind) = refusal {
            return Err(self.cursor.blame(written, kind));
        }
        let name = self.counter(written);
        self.scope.blocks.last_mut().into_iter().for_each(|block| block.1.push(key.clone()));
        self.scope.known.insert(key, (meaning(name), depth));
        Ok(name)
    }

    /// A name that is not in scope. With nothing `written`, it is for a loop to count with.
    pub fn counter(&mut self, written: Range<usize>) -> Name {
        let declaration = self.declaration(written);
        self.routine.vocabulary.names.push(declaration);
        Name(self.routine.vocabulary.names.len() as u32 - 1)
    }

    pub fn declaration(&self, written: Range<usize>) -> Declaration {
        Declaration { text: self.cursor.text(written.clone()).to_owned(), at: self.at(), written }
    }

    pub fn giver(&self, name: Name) -> &Action {
        &self.routine.statements[self.routine.vocabulary.name(name).at].action
    }

    /// What `text` means where a word or an amount can stand.
    pub fn as_amount(&mut self, text: &str) -> Option<Meaning> {
        if let Some(Meaning::Listed(name)) = self.scope.find(text) {
            let is_silent = |word: &Value| matches!(word, Value::Word { letters: 0, .. });
            let meaning = if self.routine.list_of(name).iter().any(is_silent) {
                Meaning::Shown
            } else {
                Meaning::Amount
            };
            self.scope.set(text, meaning(name));
        }
        self.scope.find(text)
    }
}
