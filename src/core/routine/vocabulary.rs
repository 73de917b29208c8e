//! The words and names of one routine. A case carries only their numbers.

use std::collections::{HashMap, HashSet};

use unicode_normalization::UnicodeNormalization;

use super::amount::{Label, Name, Value};

#[derive(Clone, Debug, Default)]
pub struct Vocabulary {
    words: Vec<Written>,
    by_typing: HashMap<String, Label>,
    by_folding: HashMap<String, Label>,
    marks: HashSet<Value>,
    pub names: Vec<Naming>,
}

#[derive(Clone, Debug)]
struct Written {
    /// With any quotes.
    typed: String,
    text: String,
    /// Shared by all the ways to type it.
    identity: Value,
}

#[derive(Clone, Debug)]
pub struct Naming {
    pub text: String,
    /// Whether it stands for a word, whose letters are the amount.
    pub is_spelled: bool,
    /// The last statement that needs it. After that, cases that differ only in it are one.
    pub last_use: usize,
}

/// The same for two texts that differ only in letter case or in how accents are stored.
pub fn folded(text: &str) -> String {
    text.nfc().collect::<String>().to_lowercase()
}

impl Vocabulary {
    pub fn label(&mut self, typed: &str, text: &str) -> Label {
        let new = Label(self.words.len() as u32);
        let label = *self.by_typing.entry(typed.to_owned()).or_insert(new);
        if label == new {
            let first = *self.by_folding.entry(folded(text)).or_insert(new);
            let identity =
                text.parse().map_or(Value::Word { letters: 0, label: first }, Value::Number);
            self.words.push(Written { typed: typed.to_owned(), text: text.to_owned(), identity });
        }
        label
    }

    /// The one label for a mark of a pattern, however it is typed.
    pub fn mark(&mut self, text: &str) -> Label {
        let label = self.label(&format!("\"{text}\""), text);
        self.marks.insert(self.words[label.0 as usize].identity);
        self.by_folding[&folded(text)]
    }

    pub fn is_mark(&self, value: Value) -> bool {
        self.marks.contains(&self.identity(value))
    }

    pub fn same(&self, one: Value, other: Value) -> bool {
        self.identity(one) == self.identity(other)
    }

    fn identity(&self, value: Value) -> Value {
        match value {
            Value::Word { label, .. } => self.words[label.0 as usize].identity,
            other => other,
        }
    }

    pub fn word(&self, label: Label) -> &str {
        &self.words[label.0 as usize].text
    }

    /// A value as it is said.
    pub fn text(&self, value: Value) -> String {
        match value {
            Value::Word { label, .. } => self.word(label).to_owned(),
            Value::Way(way) => way.keyword().to_owned(),
            other => other.number().to_string(),
        }
    }

    /// A value as an amount is written. A word from a list has no quotes, so its letters stand in.
    pub fn as_amount(&self, value: Value) -> String {
        match value {
            Value::Word { letters, .. } if self.typed(value) == self.text(value) => {
                letters.to_string()
            }
            _ => self.typed(value),
        }
    }

    /// A value as it was typed.
    pub fn typed(&self, value: Value) -> String {
        match value {
            Value::Word { label, .. } => self.words[label.0 as usize].typed.clone(),
            other => self.text(other),
        }
    }

    pub fn name(&self, name: Name) -> &Naming {
        &self.names[name.0 as usize]
    }
}
