//! The rule for the head: its steps, and its sums for a target.

mod brief;
mod lesson;

pub use brief::brief;
pub use lesson::lesson;

use super::phrase::{self, count, joined, when};
use crate::core::gergonne::multiplier::Fraction;
use crate::core::gergonne::rule::{NextPiles, Rule, Working};
use crate::core::pass::Deal;
use crate::core::plan::one_if_alike;

const PARTS: [&str; 7] =
    ["half", "a third", "a quarter", "a fifth", "a sixth", "a seventh", "an eighth"];

/// "a quarter", when the multiplier is one and a quarter.
fn part_added(Fraction { up, down }: Fraction) -> Option<&'static str> {
    PARTS.get(usize::try_from(down).ok()?.checked_sub(2)?).copied().filter(|_| up == down + 1)
}

/// What is done to the remainder, if anything.
fn scaling(multiplier: Fraction, what: &str) -> Option<String> {
    Some(match (part_added(multiplier), multiplier) {
        (Some(part), _) => format!("Take {what} and add {part} of it, rounded up."),
        (_, Fraction { up: 1, down: 1 }) => return None,
        (_, Fraction { up, down: 1 }) => format!("Multiply {what} by {up}."),
        (_, Fraction { up, down }) => format!("Multiply {what} by {up}/{down}, and round up."),
    })
}

fn pass_numbers(rule: &Rule) -> Vec<usize> {
    (rule.spare + 1..=rule.dealings.len()).collect()
}

/// From their number to a count for each pass, and to the key if the ending needs one.
fn sums(rule: &Rule) -> Vec<String> {
    let numbers = pass_numbers(rule);
    let (earlier, last) = (&numbers[..numbers.len() - 1], rule.dealings.len());
    if let Some(base) = rule.plain_base() {
        return vec![
            format!(
                "Take 1 from their number, and write that in base {base} with {}.",
                count(numbers.len(), "digit")
            ),
            format!(
                "The digits, read from right to left, are the counts for {}.",
                phrase::passes(&numbers)
            ),
        ];
    }
    let depth = rule.shape.depth;
    let mut steps = vec![format!(
        "Take 1 from their number, and divide by {depth}. The quotient is the count for pass \
         {last}."
    )];
    steps.extend(scaling(rule.multiplier, "the remainder"));
    let that = if steps.len() == 1 { "the remainder" } else { "that" };
    let divisors = one_if_alike(&rule.ruled()[..earlier.len()]);
    steps.push(match (earlier, divisors) {
        ([only], _) => format!("{} is the count for pass {only}.", phrase::capitalised(that)),
        ([first, second], [by, ..]) => {
            format!(
                "Divide {that} by {}. The remainder is the count for pass {first}, and the \
                 quotient the count for pass {second}.",
                by.piles()
            )
        }
        (_, [by]) => format!(
            "Divide {that} by {}, then the quotient likewise, {} times in all. The remainders, \
             in turn, are the counts for {}.",
            by.piles(),
            earlier.len(),
            phrase::passes(earlier)
        ),
        _ => format!(
            "Divide {that}, and then each quotient, by {}. The remainders, in turn, are the \
             counts for {}.",
            phrase::pile_counts(divisors, ", then "),
            phrase::passes(earlier)
        ),
    });
    steps.extend(key(rule));
    steps
}

fn key(rule: &Rule) -> Option<String> {
    let (first, piles) = (rule.spare + 1, rule.shape.piles);
    Some(match rule.next_piles() {
        NextPiles::Never => return None,
        NextPiles::Difference => format!(
            "The key is the pass {} count less the pass {first} count; if below 0, add {piles}.",
            first + 1
        ),
        NextPiles::Table(keys) => format!(
            "Look up the key by the remainder of step 1 (remainder=key): {}.",
            joined(
                keys.iter().enumerate().map(|(remainder, key)| format!("{remainder}={key}")),
                ", "
            )
        ),
        NextPiles::Sum(up, down) => format!(
            "For the key, multiply the result of step 2 by {up}/{down} and round down. Then \
             take away {piles} times the remainder of step 1."
        ),
    })
}

/// "above" or "below", and the passes that are exceptions, if any are.
fn side_of_theirs(rule: &Rule) -> (&'static str, Option<String>) {
    match &rule.counted_from_below()[..] {
        [] => ("above", None),
        all if all.len() == rule.ruled().len() => ("below", None),
        some => ("above", Some(phrase::passes(some))),
    }
}

fn use_of_counts(rule: &Rule) -> String {
    let (side, except) = side_of_theirs(rule);
    let but = except.map_or(String::new(), |passes| format!(", but below theirs in {passes}"));
    let spare = match rule.spare {
        0 => String::new(),
        spare => format!(" (in {} any place will do)", phrase::passes(&Vec::from_iter(1..=spare))),
    };
    format!("as many piles {side} theirs as the count for that pass{but}{spare}")
}

/// What the key is for, if there is one.
pub fn use_of_key(rule: &Rule) -> Option<String> {
    (rule.next_piles() != NextPiles::Never).then(|| {
        format!(
            "Note which pile they name in pass {}, counting from your {}. Stack. If that pile \
             is the key or less, deal their number of cards from the top and turn over the next. \
             If more, deal one card fewer and turn over the next.",
            rule.dealings.len(),
            if rule.dealings[0].deal() == Deal::FaceUp { "left" } else { "right" }
        )
    })
}

/// The sums, and what to do with the counts.
pub fn counts(rule: &Rule) -> Vec<String> {
    [sums(rule), vec![format!("In each pass, stack {}.", use_of_counts(rule))]].concat()
}

/// The whole rule, for a page that gives the handling elsewhere.
pub fn steps(rule: &Rule) -> Vec<String> {
    counts(rule).into_iter().chain(use_of_key(rule)).collect()
}

/// "19 = 1 x 13 + 6; 6 + 2 = 8; 8 = 2 x 4 + 0. Counts 0, 2, 1. Key 2."
pub fn worked(rule: &Rule, working: &Working) -> String {
    let Working { target, remainder, scaled, digits, next_piles } = working;
    let (number, counts) = (target.index(), joined(digits, ", "));
    if let Some(base) = rule.plain_base() {
        return format!(
            "{number} is {} in base {base}. Counts {counts}.",
            joined(digits.iter().rev(), " ")
        );
    }
    let (quotient, depth) = (digits[digits.len() - 1], rule.shape.depth);
    let scaling = match (part_added(rule.multiplier), rule.multiplier) {
        (Some(_), _) => format!("; {remainder} + {} = {scaled}", scaled - u128::from(*remainder)),
        (_, Fraction { up: 1, down: 1 }) => String::new(),
        (_, Fraction { up, down: 1 }) => format!("; {remainder} x {up} = {scaled}"),
        (_, Fraction { up, down }) => format!("; {remainder} x {up}/{down} gives {scaled}"),
    };
    let split = match digits[..] {
        [first, second, _] => {
            format!("; {scaled} = {second} x {} + {first}", rule.ruled()[0].piles())
        }
        _ => String::new(),
    };
    let key = when(rule.next_piles() != NextPiles::Never, &format!(" Key {next_piles}."));
    format!("{number} = {quotient} x {depth} + {remainder}{scaling}{split}. Counts {counts}.{key}")
}

pub fn examples(rule: &Rule) -> [String; 2] {
    rule.examples().map(|target| format!("For {target}: {}", worked(rule, &rule.work(target))))
}
