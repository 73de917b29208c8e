//! The rule for the head. Every step ends in a place, and can be worked for a target.

use crate::core::gergonne::columns::Band;
use crate::core::gergonne::multiplier::Fraction;
use crate::core::gergonne::rule::{Key, Rule, Working};
use crate::core::pass::Deal;
use crate::render::phrase::{self, joined, list, ordinal, when};
use crate::render::reveal;

const PARTS: [&str; 7] =
    ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"];

/// One thing to do in the head, and what it gives for the target in hand.
pub struct Sum {
    pub asked: String,
    pub worked: String,
}

/// From their number to a place for each pass, and to the key if the ending needs one.
pub fn sums(rule: &Rule, working: &Working) -> Vec<Sum> {
    let mut sums = Vec::new();
    let mut sought = u128::from(working.target.number());
    for (index, &band) in working.bands.iter().enumerate() {
        let (numbers, what) = match index {
            0 => (Some(rule.dealings[0].cards().into()), "their number"),
            1 if !rule.is_plain() => {
                sums.push(total(rule.multiplier, working));
                sought = working.total;
                (Some(rule.shape.product), "the total")
            }
            _ => (None, "it"),
        };
        let size = band.size;
        let counting = when(band.backwards, ", counting down from the highest");
        let question = match (numbers, size) {
            (Some(last), 1) => format!("Which of 1 to {last} is {what}{counting}?"),
            (None, 1) => format!("Which member of that group is it{counting}?"),
            (Some(last), _) => {
                format!(
                    "Cut 1 to {last} into groups of {size}. Which group holds {what}{counting}?"
                )
            }
            (None, _) => format!("Cut that group into groups of {size}. Which holds it{counting}?"),
        };
        let pass = rule.dealings.len() - index;
        let asked = format!("{question} That is the place for pass {pass}.");
        sums.push(Sum { asked, worked: found(sought, band) });
    }
    sums.extend(rule.key().map(|form| key(rule, &form, working)));
    sums
}

/// "20 is in 19-27, the 3rd group", or "20 is its 2nd".
fn found(sought: u128, Band { place, backwards, first, size }: Band) -> String {
    let nth = ordinal(place.number());
    let down = when(backwards, " from the highest");
    match size {
        1 => format!("{sought} is the {nth} member{down}"),
        _ => format!("{first}-{} is the {nth} group{down}", first + size - 1),
    }
}

fn total(Fraction { up, down }: Fraction, &Working { before, total, .. }: &Working) -> Sum {
    let part = (2..).zip(PARTS).find(|&(parts, _)| (parts + 1, parts) == (up, down));
    let (scaling, sum) = match part {
        Some((_, part)) => {
            let added = total - 1 - u128::from(before);
            (format!("Add {part} of that count, rounded up"), format!("{before} + {added}"))
        }
        None if down == 1 => (format!("Multiply by {up}"), format!("{before} x {up}")),
        None => (
            format!("Multiply by {up}/{down}, round up"),
            format!("{before} x {up}/{down} gives {0}, and {0}", total - 1),
        ),
    };
    Sum {
        asked: format!(
            "Count the numbers before theirs in its group. {scaling}, and add 1. That is the total."
        ),
        worked: format!("the total is {sum} + 1 = {total}"),
    }
}

fn key(rule: &Rule, form: &Key, working: &Working) -> Sum {
    let first = rule.spare + 1;
    let piles = rule.shape.piles;
    let asked = match form {
        Key::Difference => format!(
            "The key is the pass {} place less the pass {first} place; if below 0, add {piles}.",
            first + 1
        ),
        Key::Listed(keys) => {
            let totals =
                |key| keys.iter().filter(move |(_, own)| *own == key).map(|(total, _)| total);
            let used = (0..=piles).filter(|&key| totals(key).next().is_some());
            let each = used.map(|key| format!("{key} for a total of {}", list(totals(key), "or")));
            format!("The key is {}.", joined(each, "; "))
        }
        Key::Sum(up, down) => format!(
            "For the key, take 1 from the total, multiply by {up}/{down} and round down. Then \
             take away {piles} times the count of step 2{}.",
            when(
                rule.dealings[0].deal() == Deal::FaceDown,
                &format!(", and take the result from {piles}")
            )
        ),
    };
    Sum { asked, worked: format!("the key is {}", working.key) }
}

/// The steps alone, with a word on any passes that need no place.
pub fn steps(rule: &Rule) -> Vec<String> {
    let sums = sums(rule, &rule.work(rule.example()));
    sums.into_iter().map(|sum| sum.asked).chain(spare(rule)).collect()
}

/// The same for a page that gives the plain reveal elsewhere.
pub fn with_ending(rule: &Rule) -> Vec<String> {
    steps(rule).into_iter().chain(rule.key().map(|_| ending(rule))).collect()
}

pub fn spare(rule: &Rule) -> Option<String> {
    let spare = Vec::from_iter(1..=rule.spare);
    (rule.spare > 0).then(|| format!("In {} any place will do.", phrase::passes(&spare)))
}

/// "Places 1, 3, 2 in passes 1, 2 and 3."
pub fn places(rule: &Rule, working: &Working) -> String {
    let places = joined(working.bands.iter().rev().map(|band| band.place), ", ");
    let passes = Vec::from_iter(rule.spare + 1..=rule.dealings.len());
    format!("Places {places} in {}.", phrase::passes(&passes))
}

/// All the sums for one target, and the places that they give.
pub fn worked(rule: &Rule, working: &Working) -> String {
    let sums = joined(sums(rule, working).into_iter().map(|sum| sum.worked), "; ");
    format!("For {}: {sums}. {}", working.target, places(rule, working))
}

/// The reveal, with the use of the key if there is one.
pub fn ending(rule: &Rule) -> String {
    let is_face_up = rule.dealings[0].deal() == Deal::FaceUp;
    let next = if is_face_up { "the key or less" } else { "more than the key" };
    let next_if = rule.key().map(|_| format!("the number of their last pile is {next}"));
    reveal::at_any_number(next_if.as_deref())
}
