//! The rule in the few lines that a card has room for.

use super::{part_added, pass_numbers, side_of_theirs};
use crate::core::gergonne::multiplier::Fraction;
use crate::core::gergonne::rule::{NextPiles, Rule};
use crate::core::pass::Deal;
use crate::core::plan::one_if_alike;
use crate::render::phrase::{self, count, when};

pub fn brief(rule: &Rule) -> String {
    let numbers = pass_numbers(rule);
    let (sums, counts) = match rule.plain_base() {
        Some(base) => (format!("write number − 1 in base {base}."), "its digits, lowest first"),
        None => sums(rule),
    };
    let (side, except) = side_of_theirs(rule);
    let ruled = when(rule.spare > 0, &format!(" in {}", phrase::passes(&numbers)));
    let but = except.map_or(String::new(), |passes| format!(" (below in {passes})"));
    let from_the_right = when(rule.dealings[0].deal() == Deal::FaceDown, " (piles from the right)");
    let key = match rule.next_piles() {
        NextPiles::Difference => {
            format!(" Key{from_the_right}: ≤ B − A (+ {} if below 0).", rule.shape.piles)
        }
        _ => String::new(),
    };
    format!("Rule: {sums} Piles {side} theirs{ruled}{but}, not places: {counts}.{key}")
}

/// With what they give as the counts.
fn sums(rule: &Rule) -> (String, &'static str) {
    let scaled = match (part_added(rule.multiplier), rule.multiplier) {
        (Some(_), Fraction { down, .. }) => format!("R + R/{down}, rounded up,"),
        (_, Fraction { up: 1, down: 1 }) => "R".to_owned(),
        (_, Fraction { up, down: 1 }) => format!("{up} × R"),
        (_, Fraction { up, down }) => format!("{up}/{down} × R, rounded up,"),
    };
    let earlier = &rule.ruled()[..rule.ruled().len() - 1];
    let bases = phrase::pile_counts(one_if_alike(earlier), ", ");
    let (split, counts) = match earlier {
        [_] => ("is A".to_owned(), "A, Q"),
        [first, _] => (format!("is B × {} + A", first.piles()), "A, B, Q"),
        _ => (
            format!("has {} in base {bases}", count(earlier.len(), "digit")),
            "those, lowest first, then Q",
        ),
    };
    (format!("number − 1 is Q × {} + R. {scaled} {split}.", rule.shape.depth), counts)
}
