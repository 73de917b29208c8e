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
use crate::render::explain::shrinking;
use crate::render::phrase::{count, joined, nth, ordinal, when};
use crate::render::sheet::Passage;
use crate::render::table::{Field, Table};

type Passages = Vec<Passage<'static>>;

pub fn why(setup: &Setup, Recipe { target, plan, .. }: &Recipe) -> Passages {
    let mut why = match (*target, &setup.method, &setup.rule) {
        (None, ..) => from_places(plan),
        (Some(target), Method::Array(array), _) => diagram(*array, target, plan),
        (Some(target), _, Some(rule)) => from_target(rule, target, plan),
        (Some(_), _, None) => no_rule(plan),
    };
    why.extend(digits(plan).into_iter().flatten().chain(shrinking(plan)));
    why
}

fn from_target(rule: &Rule, target: Position, listed: &Plan) -> Passages {
    let passes = count(rule.dealings.len(), "pass");
    let differs = when(
        rule.plan(target) != *listed,
        " They are not the places listed for it; from a fresh start, either list works.",
    );
    vec![
        Passage::Heading(format!("In your head: one rule for every number, in {passes}")),
        Passage::Steps(rule::with_ending(rule)),
        Passage::text(rule::worked(rule, &rule.work(target)) + &differs),
    ]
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

fn from_places(plan: &Plan) -> Passages {
    let headed = |steps| vec![Passage::Heading("In your head".to_owned()), Passage::Steps(steps)];
    reading(plan).map(headed).unwrap_or_default()
}

fn no_rule(plan: &Plan) -> Passages {
    let why = match plan.passes().iter().all(|pass| pass.dealing.is_even()) {
        true => "The rule for every number needs more passes than these",
        false => "The rule needs even piles",
    };
    vec![
        Passage::Heading("No rule for the head".to_owned()),
        Passage::text(format!(
            "{why}, so these places were found by a search back from the target."
        )),
    ]
}

/// Why the places spell the position, where the piles multiply to the cards.
fn digits(plan: &Plan) -> Option<Passages> {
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
    Some(vec![
        Passage::Heading(format!("Why it works: {last} is the {} position", nth(plan.end().first))),
        Passage::text(why),
        Passage::picture(Table::measured(columns.into(), rows)),
    ])
}
