//! `--explain`: why a plan works, shown on the user's own numbers.

use super::diagram::diagram;
use super::rule;
use crate::core::gergonne::columns::{self, Band};
use crate::core::gergonne::goal::Recipe;
use crate::core::gergonne::rule::Rule;
use crate::core::gergonne::{Method, Setup};
use crate::core::pass::{Deal, Stack};
use crate::core::plan::{Plan, one_if_alike};
use crate::core::position::Position;
use crate::render::explain::{in_a_table, shrinking};
use crate::render::page::Page;
use crate::render::page::table::{Field, Table};
use crate::render::phrase::{count, joined, nth, ordinal, when};

pub fn why(setup: &Setup, Recipe { target, plan, .. }: &Recipe) -> Page {
    let mut why = match (*target, &setup.method, &setup.rule) {
        (None, ..) => from_places(plan),
        (Some(target), Method::Array(array), _) => diagram(*array, target, plan),
        (Some(target), _, Some(rule)) => from_target(rule, target, plan),
        (Some(_), _, None) => no_rule(plan),
    };
    why.append(digits(plan).unwrap_or_default());
    why.append(shrinking(plan));
    why
}

fn from_target(rule: &Rule, target: Position, listed: &Plan) -> Page {
    let passes = count(rule.dealings.len(), "pass");
    let differs = when(
        rule.plan(target) != *listed,
        " They are not the places listed for it; from a fresh start, either list works.",
    );
    let mut page = Page::headed(format!("In your head: one rule for every number, in {passes}"));
    page.list(rule::with_ending(rule));
    page.indented(rule::worked(rule, &rule.work(target)) + &differs);
    page
}

/// From places to the position, for even piles.
pub fn reading(plan: &Plan) -> Option<Vec<String>> {
    let (bands, cards) = (columns::bands(plan.passes())?, plan.dealing().cards());
    let product = bands[0].size * u128::from(plan.split().1.dealing.piles());
    let step = |(index, &Band { place, backwards, first, size }): (usize, &Band)| {
        let among = if index == 0 { format!("1 to {product}") } else { "that".to_owned() };
        let (nth, down) = (ordinal(place.number()), when(backwards, " from the highest"));
        let picked = match size {
            1 => format!("number{down} of {among}: {first}"),
            _ => format!("group of {size}{down} in {among}: {first}-{}", first + size - 1),
        };
        format!("Pass {} had place {place}, so take the {nth} {picked}.", bands.len() - index)
    };
    let mut steps: Vec<_> = bands.iter().enumerate().map(step).collect();
    let scaling = format!(
        "Take 1 from that, multiply by {cards}/{product} (the cards over the piles multiplied \
         together), round down, and add 1. "
    );
    steps.push(format!(
        "{}Their card is {}{}.",
        when(product != cards.into(), &scaling),
        nth(plan.end().first),
        when(plan.end().width() > 1, " at the earliest")
    ));
    Some(steps)
}

fn from_places(plan: &Plan) -> Page {
    let Some(steps) = reading(plan) else { return Page::default() };
    let mut page = Page::headed("In your head");
    page.list(steps);
    page
}

fn no_rule(plan: &Plan) -> Page {
    let why = match plan.passes().iter().all(|pass| pass.dealing.is_even()) {
        true => "The rule for every number needs more passes than these",
        false => "The rule needs even piles",
    };
    let mut page = Page::headed("No rule for the head");
    page.indented(format!("{why}, so these places were found by a search back from the target."));
    page
}

/// Why the places spell the position, where the piles multiply to the cards.
fn digits(plan: &Plan) -> Option<Page> {
    let digits = columns::digits(plan)?;
    let (spare, handling) = (plan.passes().len() + 1 - digits.len(), plan.dealing().handling());
    let dealings = &plan.dealings()[spare..];
    let base = match one_if_alike(dealings) {
        [only] => format!("base {}", only.piles()),
        _ => "a base for each deal's piles".to_owned(),
    };
    let mirrored = when(
        handling.deal == Deal::FaceDown,
        " Dealing face down also reverses each pile, so every digit that is left changes to its \
         opposite: the lowest to the highest, and so on.",
    );
    let turned = when(
        handling.stack == Stack::FaceUp,
        " Turning the stack over writes the opposite of that place.",
    );
    let why = format!(
        "Write a position in {base}, with digits that run from 1 as places do: which large group \
         it is in, which smaller group of that, and so on. The last digit is the pile that a card \
         is dealt to, and the others are its turn in that pile. So a deal takes the last digit \
         off.{mirrored} The gather then writes a new one in front: the place of their pile.{turned} \
         Each ? is a digit that you do not know, and after {} none is left.",
        count(dealings.len(), "pass")
    );
    let written = |digits: &[Option<u64>]| {
        joined(
            digits.iter().map(|digit| digit.map_or("?".to_owned(), |known| known.to_string())),
            " ",
        )
    };
    let row = |(index, after): (usize, &[Vec<Option<u64>>])| {
        let pass = plan.passes()[spare + index];
        vec![
            (spare + index + 1).to_string(),
            written(&after[0]),
            written(&after[1][1..]),
            pass.as_stacked().place.to_string(),
            written(&after[1]),
        ]
    };
    let columns =
        ["Pass", "Before", "After the deal", "Place", "After the gather"].map(Field::text);
    let rows = digits.windows(2).enumerate().map(row).collect();
    let last = written(&digits[digits.len() - 1]);
    let heading = format!("Why it works: {last} is the {} position", nth(plan.end().first));
    Some(in_a_table(&heading, &why, Table::measured(columns.into(), rows)))
}
