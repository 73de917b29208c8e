//! What makes a routine that holds into a trick: its words matter, and so do the choices.

use std::collections::HashSet;

use num_bigint::BigUint;

use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::limits::Budget;
use crate::core::routine::play::{Performance, Played, Script};
use crate::core::routine::report::{Basis, Finding, Proof, Report};
use crate::core::routine::solve::solve;
use crate::core::routine::syntax::{Tags, Term, Value};

pub const FEWEST_CASES: usize = 20;
/// Enough to meet all of 20 equally likely outcomes, nearly always.
const PLAYS: u64 = 200;

fn play(routine: &Routine, seed: u64) -> Played {
    Performance::new(routine, Script::default(), Seed(seed)).finish()
}

/// Whether it fails with any one word left unspelled, and with all of them.
pub fn needs_its_words(routine: &Routine) -> bool {
    let words = lengths(&mut routine.clone()).count();
    (0..words).map(|word| word..word + 1).chain(Some(0..words)).all(|silent| {
        let mut without = routine.clone();
        lengths(&mut without).take(silent.end).skip(silent.start).for_each(|letters| *letters = 0);
        // One play usually settles it, at far less cost than a proof.
        play(&without, 0).failure.is_some()
            || solve(&without, without.modes().0, 1, &mut Budget::default()).failure.is_some()
    })
}

/// The letters of each word that is spelled.
fn lengths(routine: &mut Routine) -> impl Iterator<Item = &mut i64> {
    let amounts = routine.statements.iter_mut().flat_map(|statement| &mut statement.operands);
    amounts.flat_map(|it| &mut it.alternatives).filter_map(|it| match &mut it.first.first {
        Term::Value(Value::Word { letters, .. }) => Some(letters),
        _ => None,
    })
}

/// Whether the choices can leave the cards in `FEWEST_CASES` ways, which differ in their order or in
/// which card is theirs. A proof counts choices that change nothing too, so this plays them out.
pub fn gives_freedom(routine: &Routine) -> bool {
    let outcome = |seed| {
        let events = play(routine, seed).events;
        let chosen = events.iter().rposition(|it| routine.statements[it.at].has_choice())?;
        let table = events[chosen].table.as_ref()?;
        let cards = table.ids().flat_map(|pile| table[pile].cards().map(move |card| (pile, card)));
        Some(Vec::from_iter(cards.map(|(pile, it)| (pile, it.start, it.tags.meets(Tags::THEIRS)))))
    };
    let mut seen = HashSet::new();
    (0..PLAYS).filter_map(outcome).any(|it| seen.insert(it) && seen.len() == FEWEST_CASES)
}

/// The proof that `trick routine` will give of the saved text, and its number of cases.
pub fn proved(routine: Routine) -> Option<(Report, BigUint)> {
    let report = Report::new(routine, None, &Budget::default()).ok()?;
    let Finding::Proof(Proof { basis: Basis::Cases { all, .. }, .. }) = &report.finding else {
        return None;
    };
    let cases = all.clone();
    (report.holds() == Some(true)).then_some((report, cases))
}
