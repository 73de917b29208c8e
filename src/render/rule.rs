//! The rule for the head: its steps, its sums for a target, and the page that teaches it.

use super::gergonne::{TITLE, carrying_on};
use super::page::{ACCENT, Page, styled};
use super::phrase::{self, count, joined};
use super::protocol::Others;
use crate::core::gergonne::Setup;
use crate::core::gergonne::multiplier::Fraction;
use crate::core::gergonne::rule::{NextPiles, Rule, Working};
use crate::core::pass::{Deal, Handling, Stack};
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
        "Take 1 from their number, and divide by {depth}. The quotient is the count for pass {last}."
    )];
    steps.extend(scaling(rule.multiplier, "the remainder"));
    let that = if steps.len() == 1 { "the remainder" } else { "that" };
    let divisors = one_if_alike(&rule.ruled()[..earlier.len()]);
    steps.push(match (earlier, divisors) {
        ([only], _) => format!("{} is the count for pass {only}.", phrase::capitalised(that)),
        ([first, second], [by, ..]) => {
            format!("Divide {that} by {}. The remainder is the count for pass {first}, and the quotient the count for pass {second}.", by.piles())
        }
        (_, [by]) => format!(
            "Divide {that} by {}, then the quotient likewise, {} times in all. The remainders, in turn, are the counts for {}.",
            by.piles(), earlier.len(), phrase::passes(earlier)
        ),
        _ => format!(
            "Divide {that}, and then each quotient, by {}. The remainders, in turn, are the counts for {}.",
            joined(divisors.iter().map(|by| by.piles()), ", then "), phrase::passes(earlier)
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
            "The key is count {} minus count {first}. If that is below 0, add {piles}.",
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
            "For the key, multiply the result of step 2 by {up}/{down} and round down. Then take away {piles} times the remainder of step 1."
        ),
    })
}

/// "as many piles above theirs as that pass's count", with the passes in which it is below.
fn use_of_counts(rule: &Rule) -> String {
    let below = rule.counted_from_below();
    let spare = match rule.spare {
        0 => String::new(),
        spare => format!(" (in {} any place will do)", phrase::passes(&Vec::from_iter(1..=spare))),
    };
    match below.len() {
        0 => format!("as many piles above theirs as the count for that pass{spare}"),
        all if all == rule.ruled().len() => {
            format!("as many piles below theirs as the count for that pass{spare}")
        }
        _ => format!(
            "as many piles above theirs as the count for that pass, but below theirs in {}{spare}",
            phrase::passes(&below)
        ),
    }
}

fn side(rule: &Rule) -> &'static str {
    if rule.dealings[0].deal() == Deal::FaceUp { "left" } else { "right" }
}

/// What the key is for, if there is one.
pub fn use_of_key(rule: &Rule) -> Option<String> {
    (rule.next_piles() != NextPiles::Never).then(|| {
        format!(
            "Count from your {} to the pile they named in pass {}, starting at 1. If you get no more than the key, deal as many cards as their number and turn over the next. If you get more, turn over the card at their number.",
            side(rule), rule.dealings.len()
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

/// "19 = 1 x 13 + 6; 6 + 2 = 8 = 2 x 4 + 0. Counts 0, 2, 1. Key 2."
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
        (Some(_), _) => format!("{remainder} + {} = {scaled}", scaled - u128::from(*remainder)),
        (_, Fraction { up: 1, down: 1 }) => scaled.to_string(),
        (_, Fraction { up, down: 1 }) => format!("{remainder} x {up} = {scaled}"),
        (_, Fraction { up, down }) => format!("{remainder} x {up}/{down} gives {scaled}"),
    };
    let split = match digits[..] {
        [first, second, _] => {
            format!("; {scaled} = {second} x {} + {first}", rule.ruled()[0].piles())
        }
        _ => String::new(),
    };
    let key = if rule.next_piles() == NextPiles::Never {
        String::new()
    } else {
        format!(" Key {next_piles}.")
    };
    let scaling =
        if scaling == scaled.to_string() { String::new() } else { format!("; {scaling}") };
    format!("{number} = {quotient} x {depth} + {remainder}{scaling}{split}. Counts {counts}.{key}")
}

pub fn examples(rule: &Rule) -> [String; 2] {
    rule.examples()
        .map(|target| format!("For {}: {}", target.number(), worked(rule, &rule.work(target))))
}

/// For a card, whose table has places: each is the count plus 1.
pub fn brief(rule: &Rule) -> String {
    let (numbers, below) = (pass_numbers(rule), rule.counted_from_below());
    let bases = joined(
        one_if_alike(&rule.ruled()[..numbers.len() - 1]).iter().map(|dealing| dealing.piles()),
        ", ",
    );
    let digits = match rule.plain_base() {
        Some(base) => format!("write the number less 1 in base {base}; its digits, lowest first,"),
        None => {
            let scaling = match (part_added(rule.multiplier), rule.multiplier) {
                (Some(part), _) => format!("R plus {part} of R, rounded up,"),
                (_, Fraction { up: 1, down: 1 }) => "R".to_owned(),
                (_, Fraction { up, down: 1 }) => format!("{up} × R"),
                (_, Fraction { up, down }) => format!("{up}/{down} × R, rounded up,"),
            };
            let written = if numbers.len() == 2 {
                String::new()
            } else {
                format!(" as {} in base {bases}, lowest first,", count(numbers.len() - 1, "digit"))
            };
            format!("number − 1 = Q × {} + R. {scaling}{written} then Q,", rule.shape.depth)
        }
    };
    let side_of_theirs = match below.len() {
        0 => "above theirs".to_owned(),
        all if all == numbers.len() => "below theirs".to_owned(),
        _ => format!("above theirs (below in {})", phrase::passes(&below)),
    };
    let when =
        if rule.spare > 0 { format!(" in {}", phrase::passes(&numbers)) } else { String::new() };
    let key = match rule.next_piles() {
        NextPiles::Difference => format!(
            " Next card: the {}most (2nd digit − 1st) mod {} piles.",
            side(rule),
            rule.shape.piles
        ),
        _ => String::new(),
    };
    format!("Rule: {digits} are the piles {side_of_theirs}{when}.{key}")
}

/// The whole trick on one screen.
pub fn lesson(setup: &Setup, rule: &Rule) -> Page {
    let (dealings, mut page) = (&rule.dealings, Page::default());
    let (cards, passes) = (dealings[0].cards(), count(dealings.len(), "pass"));
    page.title(format!("{TITLE}: {}, {passes}.", phrase::deck(dealings)));
    page.text(format!(
        "They shuffle, think of a card, and name a number from 1 to {cards}. In your head:"
    ));
    page.steps(&sums(rule));
    examples(rule).iter().for_each(|example| page.indented(example));
    page.gap();
    if !setup.done.is_empty() {
        page.text(format!(
            "{} The rule holds only for numbers whose counts begin that way.",
            carrying_on(setup, Others::AnyOrder)
        ));
    }
    let piles = match one_if_alike(dealings) {
        [only] => count(only.piles(), "pile"),
        all => format!(
            "piles ({})",
            joined(
                (1..).zip(all).map(|(pass, next)| format!("{} in pass {pass}", next.piles())),
                ", "
            )
        ),
    };
    let Handling { deal, stack } = dealings[0].handling();
    let showing = match deal {
        Deal::FaceUp => "turning each face up. They watch for their card and name its pile.",
        Deal::FaceDown => {
            "face down. Fan each pile to them, and they name the one with their card."
        }
    };
    let (turning, then) = match (deal, stack) {
        (Deal::FaceUp, Stack::FaceDown) => {
            ("Turn each pile face down as one block. Stack them", "")
        }
        (Deal::FaceDown, Stack::FaceDown) => ("Stack the piles", ""),
        (Deal::FaceUp, Stack::FaceUp) => {
            ("Stack the piles, still face up,", " Turn the whole stack over.")
        }
        (Deal::FaceDown, Stack::FaceUp) => {
            ("Turn each pile face up as one block. Stack them", " Turn the whole stack over.")
        }
    };
    page.item(&styled(ACCENT, "Each pass  "), format!(
        "Hold the packet face down. Deal it all into {piles}, one card at a time from your left to your right, {showing} {turning} with {}; the others go in any order.{then}",
        use_of_counts(rule)
    ));
    let plain =
        "Count down from the top of the face-down packet, and turn over the card at their number.";
    page.item(
        &styled(ACCENT, "Reveal     "),
        use_of_key(rule)
            .map_or(plain.to_owned(), |key| format!("Hold the packet face down. {key}")),
    );
    page
}
