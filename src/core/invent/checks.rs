//! What makes a routine that holds into a trick: its words matter, and so do the choices.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::limits::Budget;
use crate::core::routine::play::{Performance, Played, Script};
use crate::core::routine::report::{Basis, Finding, Proof, Report};
use crate::core::routine::solve::solve;
use crate::core::routine::syntax::{Term, Value};

const FEWEST_CASES: usize = 20;
/// Enough to meet all of 20 equally likely outcomes, nearly always.
const PLAYS: u64 = 200;

/// The proof that `trick routine` will give of the saved text, and its number of cases.
pub fn passed(routine: Routine) -> Option<(Report, BigUint)> {
    (needs_its_words(&routine) && gives_freedom(&routine)).then_some(())?;
    let report = Report::new(routine, None, &Budget::default()).ok()?;
    let Finding::Proof(Proof { basis: Basis::Cases { all, .. }, .. }) = &report.finding else {
        return None;
    };
    let cases = all.clone();
    (report.holds() == Some(true)).then_some((report, cases))
}

fn play(routine: &Routine, seed: u64) -> Played {
    Performance::new(routine, Script::default(), Seed(seed)).finish()
}

/// Whether it fails with any one word left unspelled, and with all of them.
fn needs_its_words(routine: &Routine) -> bool {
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

/// Whether, after some step, the choices can leave the cards in `FEWEST_CASES` ways, which differ in
/// their order or in which card is theirs. A proof also counts choices that change nothing.
fn gives_freedom(routine: &Routine) -> bool {
    let mut seen = vec![FxHashSet::default(); routine.statements.len()];
    let mut plays =
        (0..PLAYS).map(|seed| play(routine, seed)).take_while(|it| it.failure.is_none());
    plays.any(|played| {
        // Only a loop's last round is kept, since its rounds differ with no choice at all.
        let tables = played.events.into_iter().filter_map(|it| Some((it.at, it.table?)));
        BTreeMap::from_iter(tables).into_iter().any(|(at, table)| {
            let cards = |pile| table[pile].cards().map(move |it| (pile, it.start, it.tags));
            seen[at].insert(Vec::from_iter(table.ids().flat_map(cards)));
            seen[at].len() == FEWEST_CASES
        })
    })
}
