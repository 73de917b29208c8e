//! Where a plan ends, and what the pile named last has to do with it.

use super::phrase::{self, joined, list, nth};
use crate::core::ending::{Ending, Outcome};
use crate::core::position::Position;

/// The outcomes that agree on `key`, with their piles as "pile 1 or 2".
pub fn grouped<K: Ord + Copy>(outcomes: &[Outcome], key: fn(&Outcome) -> K) -> Vec<(K, String)> {
    let mut outcomes = outcomes.to_vec();
    outcomes.sort_by_key(key);
    outcomes
        .chunk_by(|one, other| key(one) == key(other))
        .map(|alike| (key(&alike[0]), piles(alike)))
        .collect()
}

/// "pile 3", "pile 1 or 2", "pile 2 to 5", "pile 1, 3 or 4".
pub fn piles(outcomes: &[Outcome]) -> String {
    format!("pile {}", list(runs(outcomes), "or"))
}

/// Their piles one by one, or a long run as "2 to 5".
pub fn runs(outcomes: &[Outcome]) -> impl Iterator<Item = String> {
    outcomes.iter().flat_map(|outcome| match (outcome.first.number(), outcome.last.number()) {
        (first, last) if last > first + 2 => vec![format!("{first} to {last}")],
        (first, last) => (first..=last).map(|pile| pile.to_string()).collect(),
    })
}

/// "11th", or "12th after pile 3, 13th after pile 1".
pub fn brief(ending: Ending) -> String {
    let after = |(position, piles): (Position, String)| format!("{} after {piles}", nth(position));
    match &ending.choices()[..] {
        [] => phrase::span(ending.span()),
        choices => {
            joined(grouped(choices, |outcome| outcome.position).into_iter().map(after), ", ")
        }
    }
}

/// Each outcome through `write`, which gets its piles as "3" or "1-3".
pub fn compact(
    outcomes: &[Outcome],
    separator: &str,
    write: fn(String, Position) -> String,
) -> String {
    let piles =
        |outcome: &Outcome| phrase::range(&(outcome.first.number()..=outcome.last.number()), "-");
    joined(outcomes.iter().map(|outcome| write(piles(outcome), outcome.position)), separator)
}

/// As in a CSV: "1-2=5 4=4".
pub fn field(outcomes: &[Outcome]) -> String {
    compact(outcomes, " ", |piles, position| format!("{piles}={position}"))
}
