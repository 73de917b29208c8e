//! `--explain`: why a plan works, shown on the user's own numbers.

mod diagram;

use super::page::{self, Page};
use super::phrase::{self, count, joined, nth, when};
use super::rule;
use super::table::{Field, Table};
use crate::core::gergonne::Setup;
use crate::core::gergonne::columns::{self, Reading};
use crate::core::gergonne::routine::Routine;
use crate::core::gergonne::rule::Rule;
use crate::core::pass::Deal;
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};
use diagram::diagram;

pub fn gergonne(page: &mut Page, setup: &Setup, Routine { target, plan, .. }: &Routine) {
    match (*target, setup.array_in_use(), &setup.rule) {
        (None, ..) => {
            columns::read(plan).iter().for_each(|reading| from_places(page, reading, plan))
        }
        (Some(target), Some(array), _) => diagram(page, array, target, plan),
        (Some(target), None, Some(rule)) => from_target(page, rule, target, plan),
        (Some(_), None, None) => no_rule(page, plan),
    }
    shrinking(page, plan);
}

/// Says so if, of the last `ruled` passes, some are counted from below.
fn from_below(plan: &Plan, ruled: usize) -> Option<String> {
    let passes = columns::counted_from_below(plan.dealing(), plan.passes().len(), ruled);
    (!passes.is_empty()).then(|| {
        format!(
            "But this handling turns the order round, so in {} the number is of piles below \
             theirs as you stack, not above.",
            phrase::passes(&passes)
        )
    })
}

fn from_target(page: &mut Page, rule: &Rule, target: Position, listed: &Plan) {
    page.heading(format!(
        "In your head: one rule for every number, in {}",
        count(rule.dealings.len(), "pass")
    ));
    page.steps(&rule::steps(rule));
    page.indented(format!("For {target}: {}", rule::worked(rule, &rule.work(target))));
    let plan = rule.plan(target);
    let differs = when(
        plan != *listed,
        " They are not the places above; from a fresh start, either list works.",
    );
    page.indented(format!(
        "That gives places {}, counted from the top.{differs}",
        phrase::place_numbers(plan.passes(), ", ")
    ));
}

/// From places to the position, for even piles.
pub fn reading_steps(
    Reading { scale: (up, down), number, digits }: &Reading,
    plan: &Plan,
) -> Vec<String> {
    let mut steps = vec!["In each pass, count the piles above theirs.".to_owned()];
    steps.extend(from_below(plan, digits.len()));
    let terms = digits.iter().map(|(digit, worth)| format!("{digit} x {worth}"));
    steps.push(format!(
        "The first count is worth 1 each. Every later one is worth as much as the one before, \
         times the number of piles in that earlier pass. Add them up: {} = {number}.",
        joined(terms, " + ")
    ));
    let end = plan.end();
    if (up, down) != (&1, &1) {
        let by = match (up, down) {
            (1, _) => format!("Multiply by {down}"),
            (_, 1) => format!("Divide by {up}"),
            _ => format!("Multiply by {down}/{up}"),
        };
        let piles = phrase::pile_counts(&plan.dealings(), " x ");
        steps.push(format!(
            "{by} (the cards, {}, over the piles, {piles}) and round down: {}.",
            plan.dealing().cards(),
            end.first.index()
        ));
    }
    let first = when(end.width() > 1, " at the earliest");
    steps.push(format!("Add 1: their card is {}{first}.", nth(end.first)));
    steps
}

fn from_places(page: &mut Page, reading: &Reading, plan: &Plan) {
    page.heading("In your head");
    page.steps(&reading_steps(reading, plan));
}

fn no_rule(page: &mut Page, plan: &Plan) {
    page.heading("No rule for the head");
    let why = match plan.passes().iter().all(|pass| pass.dealing.is_even()) {
        true => "The rule for every number needs more passes than these",
        false => "The rule needs even piles",
    };
    page.indented(format!("{why}, so these places were found by a search back from the target."));
}

/// How the card's possible positions shrink.
fn shrinking(page: &mut Page, plan: &Plan) {
    let whole = plan.dealing().whole();
    page.heading("Where their card can be");
    page.indented(
        "A deal spreads neighbouring cards over different piles, and only their pile counts. So \
         each pass leaves fewer positions, and the place decides where those lie.",
    );
    page.gap();
    let marks = whole.width().min(page::width() as u64 / 2 + 1);
    let row = |when: String, span: Span| {
        let mark_of = |position: Position| position.index() * marks / whole.width();
        let lit = mark_of(span.first)..=mark_of(span.last);
        let bar: String =
            (0..marks).map(|mark| if lit.contains(&mark) { '#' } else { '.' }).collect();
        vec![when, bar, phrase::span(span)]
    };
    let passes =
        (1..).zip(plan.steps()).map(|(number, (_, span))| row(format!("pass {number}"), span));
    let rows = [row("shuffle".to_owned(), whole)].into_iter().chain(passes).collect();
    Table::measured(["After", "Packet, top first", "Position"].map(Field::text).into(), rows)
        .add_to(page);
}

/// `trick` is the one that `plan` repeats, with the passes that it needs to stop changing.
pub fn same_place(page: &mut Page, plan: &Plan, trick: &PileTrick) {
    shrinking(page, plan);
    page.heading("Fixed points");
    for position in trick.end().positions() {
        let after = trick.pass.image(Span::at(position)).first;
        let moves = if after == position { "stays" } else { "moves to" };
        page.indented(format!(
            "A card that is {} is dealt to pile {}, and {moves} {} after the gather.",
            nth(position),
            trick.pass.dealing.pile_of(position),
            nth(after)
        ));
    }
    page.indented(match (trick.end().width(), trick.pass.dealing.deal()) {
        (1, _) => "Every other card is drawn towards that position, so more passes change nothing.",
        (_, Deal::FaceUp) => "Neither ever moves, so no number of passes leaves only one.",
        (_, Deal::FaceDown) => {
            "The two swap at every pass, so no number of passes leaves only one."
        }
    });
}
