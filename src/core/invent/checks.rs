//! What makes a routine that holds into a trick: its words matter, and so do the choices.

use std::collections::BTreeMap;

use num_bigint::BigUint;
use rustc_hash::FxHashSet;

use super::fillings::read;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::limits::Budget;
use crate::core::routine::play::{Performance, Played, Script};
use crate::core::routine::prove::every_way;
use crate::core::routine::report::{Basis, Finding, Proof, Report};
use crate::core::routine::solve::solve;
use crate::core::routine::syntax::{Amount, Statement, Term};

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
    let words =
        Vec::from_iter(routine.statements.iter().flat_map(Statement::amounts).filter(is_word));
    words.chunks(1).chain([&words[..]]).all(|silent| {
        let without = unspelled(routine, silent);
        let proof =
            || solve(&without, without.timings().0, 1, &mut every_way, &mut Budget::default());
        // One play usually settles it, at far less cost than a proof.
        play(&without, 0).failure.is_some() || proof().failure.is_some()
    })
}

fn is_word(amount: &&Amount) -> bool {
    matches!(amount.term(), Some(Term::Word { .. }))
}

/// With 0 in the place of each of these words. A kind has at most one to a statement.
fn unspelled(routine: &Routine, words: &[&Amount]) -> Routine {
    let mut lines = Vec::from_iter(routine.statements.iter().map(|it| it.text.clone()));
    for word in words {
        lines[word.id.at].replace_range(word.written.clone(), "0");
    }
    read(&lines.join("\n"))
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
