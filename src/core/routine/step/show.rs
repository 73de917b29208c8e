//! `show`, and the starting order that it works out.
//!
//! The first case to show a card says what it must be. Nothing else could serve that case, so if
//! another needs the same card to be something else, no order serves them both.

use super::{Case, Rules};
use crate::core::routine::error::CaseError;
use crate::core::routine::syntax::{Shown, Value};
use crate::core::routine::table::Face;
use crate::core::routine::table::deck::allotted;

/// What each card must be at the start, from the top, as far as any has been shown.
pub type StartingOrder = Vec<Option<Value>>;

impl Rules<'_> {
    pub(super) fn show(&mut self, case: &mut Case, shown: Shown) -> Result<(), CaseError> {
        let vocabulary = &self.routine.vocabulary;
        let wanted = match shown {
            Shown::Named(name) => case.get(name).ok_or(CaseError::NoValue)?,
            Shown::Word(word) => word,
        };
        let top = case.table.take_top(case.settled.hand())?;
        if let Face::Marked(mark) = top.face {
            let (found, cards) = vocabulary.marked(mark);
            let can_be = cards.zip(vocabulary.meaning(wanted)).is_some_and(|(is, to_be)| {
                !is.meets(!to_be) || is.meets(to_be) && !vocabulary.is_mark(wanted)
            });
            if !can_be && !vocabulary.same(found, wanted) {
                return Err(CaseError::MarkedOtherwise { found, wanted });
            }
        }
        let index = usize::from(top.start) - 1;
        match self.order[index] {
            Some(other) if vocabulary.same(other, wanted) => Ok(()),
            Some(other) => Err(CaseError::ShownOtherwise { start: top.start, other, wanted }),
            None => {
                self.check_supply(index, wanted)?;
                self.order[index] = Some(wanted);
                Ok(())
            }
        }
    }

    /// Like a `stack`, the order must come from one deck, or from as many as its size needs. Only a
    /// `pattern` may have more, and a single letter is taken for a label.
    fn check_supply(&mut self, index: usize, wanted: Value) -> Result<(), CaseError> {
        let Some(stack) = &self.routine.analysis.stack else { return Ok(()) };
        let vocabulary = &self.routine.vocabulary;
        let meaning = |word| vocabulary.meaning(word).filter(|_| !vocabulary.is_letter(word));
        let Some(cards) = meaning(wanted) else { return Ok(()) };
        let size = self.order.len();
        let needed = |at: usize| {
            let shown = if at == index { Some(wanted) } else { self.order[at] };
            let marked = stack.mark(at, size).and_then(|mark| vocabulary.marked(mark).1);
            [shown.and_then(meaning), marked].into_iter().flatten().reduce(|one, other| one & other)
        };
        let decks = size.div_ceil(52);
        let pack = self.routine.pack().cards();
        let rivals = (0..size).filter_map(needed).filter(|other| other.meets(cards)).count();
        let mut work = size / 4;
        let is_left = rivals <= decks * (cards & pack).count() as usize || {
            let needed = Vec::from_iter((0..size).filter_map(needed));
            let supply = Vec::from_iter((0..decks).flat_map(|_| pack.each()));
            work += needed.len() * supply.len();
            !allotted(&needed, &supply).contains(&None)
        };
        self.work += work as u64;
        if is_left { Ok(()) } else { Err(CaseError::NoneLeft(cards)) }
    }
}
