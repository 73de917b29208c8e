//! The words, names, piles and marks of one routine. A case carries only their numbers.

use std::collections::HashMap;
use std::ops::Range;

use unicode_normalization::UnicodeNormalization;

use super::{CardSet, Value};

/// A word as it was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(u32);

/// A name for an amount or a pile, from `let`, `ask` or `for`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Name(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[repr(align(4))] // See `Value`.
pub struct PileId(pub u8);

/// A word of a `pattern` or a `stack`, however it is typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Mark(pub u16);

impl Name {
    /// How many cards there were at the start.
    pub const CARDS: Self = Self(0);
}

impl PileId {
    pub const PACKET: Self = Self(0);
}

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    words: Vec<Entry>,
    by_typing: HashMap<String, WordId>,
    by_folding: HashMap<String, WordId>,
    by_identity: HashMap<Value, Mark>,
    /// Each with the cards that it stands for, unless it is only itself.
    pub marks: Vec<(Value, Option<CardSet>)>,
    pub names: Vec<Declaration>,
    pub piles: Vec<Declaration>,
    pub cards: Vec<Declaration>,
}

#[derive(Clone, Debug)]
struct Entry {
    /// With any quotes.
    typed: String,
    text: String,
    /// Shared by all the ways to type it.
    identity: Value,
    cards: Option<CardSet>,
}

/// A name, and where it is first written.
#[derive(Clone, Debug, Default)]
pub struct Declaration {
    pub text: String,
    pub at: usize,
    pub written: Range<usize>,
}

/// The same for two texts that differ only in letter case or in how accents are stored.
pub fn folded(text: &str) -> String {
    text.nfc().collect::<String>().to_lowercase()
}

impl Vocabulary {
    pub fn word(&mut self, typed: &str, text: &str) -> WordId {
        let new = WordId(self.words.len() as u32);
        let id = *self.by_typing.entry(typed.to_owned()).or_insert(new);
        if id == new {
            let first = *self.by_folding.entry(folded(text)).or_insert(new);
            let identity =
                text.parse().map_or(Value::Word { letters: 0, id: first }, Value::Number);
            let typed = typed.to_owned();
            let cards = CardSet::named(text);
            self.words.push(Entry { typed, text: text.to_owned(), identity, cards });
        }
        id
    }

    /// `None` if there are too many.
    pub fn mark(&mut self, word: Value, cards: Option<CardSet>) -> Option<Mark> {
        let new = Mark(self.marks.len().try_into().ok()?);
        let mark = *self.by_identity.entry(self.identity(word)).or_insert(new);
        self.marks.extend((mark == new).then_some((word, cards)));
        Some(mark)
    }

    pub fn marked(&self, mark: Mark) -> (Value, Option<CardSet>) {
        self.marks[usize::from(mark.0)]
    }

    pub fn is_mark(&self, word: Value) -> bool {
        self.by_identity.contains_key(&self.identity(word))
    }

    /// Whether it is one letter, and so may be a label and no card.
    pub fn is_letter(&self, value: Value) -> bool {
        let Value::Word { id, .. } = value else { return false };
        matches!(self.words[id.0 as usize].text.as_bytes(), [only] if only.is_ascii_alphabetic())
    }

    pub fn same(&self, one: Value, other: Value) -> bool {
        self.identity(one) == self.identity(other)
    }

    fn identity(&self, value: Value) -> Value {
        match value {
            Value::Word { id, .. } => self.words[id.0 as usize].identity,
            other => other,
        }
    }

    /// The cards that a word or a number stands for.
    pub fn meaning(&self, value: Value) -> Option<CardSet> {
        match value {
            Value::Word { id, .. } => self.words[id.0 as usize].cards,
            Value::Face(cards) => Some(cards),
            other => CardSet::rank(other.number()?),
        }
    }

    pub fn meanings(&self) -> impl Iterator<Item = CardSet> {
        self.words.iter().filter_map(|word| word.cards)
    }

    /// A value as it is said.
    pub fn text(&self, value: Value) -> String {
        match value {
            Value::Word { id, .. } => self.words[id.0 as usize].text.clone(),
            Value::Way(way) => way.keyword().to_owned(),
            Value::Pile(pile) => self.piles[usize::from(pile.0)].text.clone(),
            Value::Face(cards) => cards.name(),
            Value::Number(number) => number.to_string(),
        }
    }

    /// A value as it was typed.
    pub fn typed(&self, value: Value) -> String {
        match value {
            Value::Word { id, .. } => self.words[id.0 as usize].typed.clone(),
            other => self.text(other),
        }
    }

    pub fn name(&self, name: Name) -> &Declaration {
        &self.names[name.0 as usize]
    }
}
