//! `--explain`: why a plan works, shown on the user's own numbers.

use super::diagram::diagram;
use super::rule;
use crate::core::gergonne::columns::{self, Band, Digits};
use crate::core::gergonne::goal::Recipe;
use crate::core::gergonne::rule::Rule;
use crate::core::gergonne::{Method, Setup};
use crate::core::pass::{Deal, Handling, Pass, Stack};
use crate::core::plan::{Plan, one_if_alike};
use crate::core::position::Position;
use crate::render::explain::shrinking;
use crate::render::page::Page;
use crate::render::page::table::{Field, Table};
use crate::render::phrase::{self, count, joined, list, nth, ordinal, when};

pub fn why(setup: &Setup, Recipe { target, plan, .. }: &Recipe) -> Page {
    let mut why = match (*target, &setup.method, &setup.rule) {
        (None, ..) => from_places(plan),
        (Some(target), Method::Array(array), _) => diagram(*array, target, plan),
        (Some(target), _, Some(rule)) => from_target(rule, target, plan),
        (Some(_), _, None) => no_rule(plan),
    };
    if let Some(digits) = columns::digits(plan) {
        why.append(in_digits(plan, &digits));
    }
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
    let bands = columns::bands(plan.passes())?;
    let cards = plan.dealing().cards();
    let product = bands[0].size * u128::from(plan.split().1.dealing.piles());
    let step = |(index, &Band { place, backwards, first, size }): (usize, &Band)| {
        let among = if index == 0 { format!("1 to {product}") } else { "that".to_owned() };
        let nth = ordinal(place.number());
        let down = when(backwards, " from the highest");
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

/// The places from the digits of the position, and why a pass writes one.
fn in_digits(plan: &Plan, digits: &Digits) -> Page {
    let passes = &plan.passes()[digits.spare..];
    let end = plan.end().first;
    let above = plan.end().first.index();
    let base = match one_if_alike(&plan.dealings()[digits.spare..]) {
        [only] => format!("base {}", only.piles()),
        each => format!("bases {}", list(each.iter().rev().map(|it| it.piles()), "and")),
    };
    // A digit past 9 takes two figures.
    let space = when(passes.iter().any(|pass| pass.dealing.piles() > 10), " ");
    let written = |digits: &[Option<u64>]| {
        joined(digits.iter().map(|it| it.map_or("?".to_owned(), |it| it.to_string())), &space)
    };
    let last = &digits.stages[passes.len()];
    let terms = last.iter().flatten().zip(&digits.worths);
    let mut page = Page::headed(format!("Why it works: {above} is {} in {base}", written(last)));
    page.indented(format!(
        "The {} has {} above it, and {above} = {}. {}",
        nth(end),
        count(above, "card"),
        joined(terms.map(|(digit, worth)| format!("{digit} x {worth}")), " + "),
        places_from_digits(plan, digits)
    ));
    page.gap();
    page.indented(a_pass_in_digits(plan.dealing().handling()));
    page.gap();
    let row = |(index, pass): (usize, &Pass)| {
        let after = &digits.stages[index + 1];
        vec![
            (digits.spare + index + 1).to_string(),
            written(&digits.stages[index]),
            written(&after[1..]),
            pass.piles_above().to_string(),
            written(after),
        ]
    };
    let columns = ["Pass", "Before", "After the deal", "Piles above", "After the gather"];
    let rows = passes.iter().enumerate().map(row).collect();
    page.table(Table::measured(columns.map(Field::text).into(), rows));
    page
}

fn places_from_digits(plan: &Plan, digits: &Digits) -> String {
    let all = plan.passes().len();
    let ruled = digits.worths.len();
    let turned = columns::counted_from_below(plan.dealing(), all, ruled);
    let side = match turned.len() {
        0 => "above theirs".to_owned(),
        every if every == ruled => "below theirs".to_owned(),
        _ => format!("above theirs, but below theirs in {}", phrase::passes(&turned)),
    };
    format!(
        "From the right, the digits {} are for {}. Each is how many piles you stack {side}. A \
         place is 1 more than the piles above, so the places are {}.",
        list(digits.stages[ruled].iter().flatten().rev(), "and"),
        phrase::passes(&Vec::from_iter(digits.spare + 1..=all)),
        phrase::place_numbers(&plan.passes()[digits.spare..], ", ")
    )
}

fn a_pass_in_digits(handling: Handling) -> String {
    let mirrored = when(
        handling.deal == Deal::FaceDown,
        " Dealing face down also reverses each pile, so every digit that is left changes to its \
         opposite: 0 to the highest, and so on.",
    );
    let turned = when(handling.stack == Stack::FaceUp, ", once the stack is turned over");
    format!(
        "To see why, write the number of cards above theirs in digits all along, with ? for one \
         that you do not know. The last digit says which pile it is dealt to, and the others count \
         the cards dealt there before it. So a deal takes the last digit off.{mirrored} The gather \
         then writes a new one in front: the number of piles above theirs{turned}."
    )
}
