//! Which names are known, how long each is needed, and which loops are open.
//!
//! A name is needed up to its last use. If that use is in a loop that began after the name did, the
//! next round needs it too, and so it is needed up to that loop's end.

use std::collections::{BTreeMap, HashSet};

use super::defect::Defect;
use crate::core::routine::DEEPEST_LOOP;
use crate::core::routine::amount::{Amount, Freedom, Name, Operand, Value};
use crate::core::routine::vocabulary::{Naming, Vocabulary, folded};

const RESERVED: [&str; 6] = ["top", "bottom", "all", "any", "or", "to"];

pub struct Scope {
    /// The statement that is being read.
    pub at: usize,
    pub vocabulary: Vocabulary,
    /// The number of cards at the start: a name, unless it is known now.
    pub cards: Operand,
    /// How many words the ranges in lists have stood for.
    pub listed: usize,
    known: BTreeMap<String, Name>,
    forgotten: HashSet<String>,
    /// For each name.
    origins: Vec<Origin>,
    loops: Vec<OpenLoop>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Knowledge {
    /// The performer knows it beforehand.
    Open,
    Heard,
    Secret,
}

struct Origin {
    /// The loops that were open.
    depth: usize,
    knowledge: Knowledge,
    has_letters: bool,
}

struct OpenLoop {
    start: usize,
    length: Knowledge,
    own: Vec<String>,
    needs: Vec<Name>,
}

impl Scope {
    pub fn new() -> Self {
        let mut scope = Self {
            at: 0,
            vocabulary: Vocabulary::default(),
            cards: Operand::Name(Name::CARDS),
            listed: 0,
            known: BTreeMap::new(),
            forgotten: HashSet::new(),
            origins: Vec::new(),
            loops: Vec::new(),
        };
        scope.add("cards", Knowledge::Open, &[]);
        scope
    }

    pub fn set_cards(&mut self, cards: &Amount) {
        self.origins[0].knowledge = self.knowledge(cards);
        if let (Freedom::Fixed, Some(only)) =
            (cards.freedom, cards.alternatives[0].first.constant())
        {
            self.cards = Operand::Value(Value::Number(only.number()));
        }
    }

    /// `values` are those that it is known to take. A name may be given again, but not from inside
    /// a loop, where that would look like a change that outlasts the round.
    pub fn define(
        &mut self,
        text: &str,
        knowledge: Knowledge,
        values: &[Value],
    ) -> Result<Name, Defect> {
        let key = folded(text);
        if RESERVED.contains(&key.as_str()) {
            return Err(Defect::NameReserved);
        }
        if let Some(old) = self.known.get(&key).map(|name| &self.origins[name.0 as usize])
            && (old.depth < self.loops.len() || old.knowledge == Knowledge::Heard)
        {
            return Err(Defect::NameTaken);
        }
        let name = self.add(text, knowledge, values);
        self.loops.last_mut().into_iter().for_each(|open| open.own.push(key.clone()));
        self.known.insert(key, name);
        Ok(name)
    }

    /// A name with no text, for the loop that has just been opened to count with.
    pub fn counter(&mut self) -> Name {
        let name = self.add("", Knowledge::Open, &[]);
        self.loops.last_mut().into_iter().for_each(|open| open.needs.push(name));
        name
    }

    fn add(&mut self, text: &str, knowledge: Knowledge, values: &[Value]) -> Name {
        let is_spelled = values.iter().any(|value| matches!(value, Value::Word { .. }));
        let has_letters =
            !values.iter().any(|value| matches!(value, Value::Word { letters: 0, .. }));
        self.origins.push(Origin { depth: self.loops.len(), knowledge, has_letters });
        self.vocabulary.names.push(Naming { text: text.to_owned(), is_spelled, last_use: self.at });
        Name(self.origins.len() as u32 - 1)
    }

    pub fn find(&self, text: &str) -> Option<Name> {
        self.known.get(&folded(text)).copied()
    }

    pub fn unknown(&self, text: &str) -> Defect {
        match self.forgotten.contains(&folded(text)) {
            true => Defect::NameOutsideLoop,
            false => Defect::UnknownName { known: self.known.keys().cloned().collect() },
        }
    }

    pub fn has_letters(&self, name: Name) -> bool {
        self.origins[name.0 as usize].has_letters
    }

    /// Notes that this statement needs the operand.
    pub fn needs(&mut self, operand: Operand) -> Operand {
        if let Operand::Name(name) = operand {
            self.vocabulary.names[name.0 as usize].last_use = self.at;
            let later_loop = self.loops.get_mut(self.origins[name.0 as usize].depth);
            later_loop.into_iter().for_each(|open| open.needs.push(name));
        }
        operand
    }

    pub fn knowledge(&self, amount: &Amount) -> Knowledge {
        let is_secret = |operand| match operand {
            Operand::Name(name) => self.origins[name.0 as usize].knowledge == Knowledge::Secret,
            _ => false,
        };
        match amount.freedom {
            Freedom::Choice => Knowledge::Secret,
            Freedom::Fixed if amount.operands().any(is_secret) => Knowledge::Secret,
            _ => Knowledge::Open,
        }
    }

    pub fn open(&mut self, length: Knowledge) -> Result<(), Defect> {
        self.loops.push(OpenLoop { start: self.at, length, own: Vec::new(), needs: Vec::new() });
        if self.loops.len() > DEEPEST_LOOP { Err(Defect::TooDeep) } else { Ok(()) }
    }

    /// Ends the innermost loop, and says where it began.
    pub fn close(&mut self) -> Result<usize, Defect> {
        let open = self.loops.pop().ok_or(Defect::StrayEnd)?;
        for name in open.needs {
            self.vocabulary.names[name.0 as usize].last_use = self.at;
        }
        for key in open.own {
            self.known.remove(&key);
            self.forgotten.insert(key);
        }
        Ok(open.start)
    }

    pub fn innermost_loop(&self) -> Option<usize> {
        self.loops.last().map(|open| open.start)
    }

    pub fn is_in_loop(&self) -> bool {
        !self.loops.is_empty()
    }

    pub fn is_in_secret_loop(&self) -> bool {
        self.loops.iter().any(|open| open.length == Knowledge::Secret)
    }
}
