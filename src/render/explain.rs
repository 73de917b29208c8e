//! `--explain`: why a plan works, shown on the user's own numbers.

use super::page::{self, Page};
use super::phrase::{self, count, joined, nth};
use super::table::{Column, Table};
use crate::core::gergonne::array::Array;
use crate::core::gergonne::head_rule::Working;
use crate::core::pass::Deal;
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::position::{Position, Span};

/// For a face-down deal, the passes in which piles are counted from the bottom. The last `ruled`
/// passes of `plan` are those that the rule is about.
fn mirrored(plan: &Plan, ruled: usize) -> Option<String> {
    let last = plan.passes().len();
    let mut passes: Vec<_> = (last + 1 - ruled..last).rev().step_by(2).collect();
    passes.reverse();
    (plan.dealing().deal() == Deal::FaceDown && !passes.is_empty()).then(|| {
        let which = format!("pass{} {}", if passes.len() > 1 { "es" } else { "" }, phrase::list(passes, "and"));
        format!(
            "But a face-down deal turns the order round. So in {which} (every second pass back from \
             the last) the number is of piles below theirs, not above."
        )
    })
}

/// The paper's two steps.
pub fn diagram(page: &mut Page, array: Array, target: Position, plan: &Plan) {
    let diagram = array.diagram(target);
    let (base, tile_length) = (array.powers.base, array.powers.cols as usize);
    page.heading("The diagram");
    page.item(
        "  Step I.  ",
        format!(
            "Write {} - 1 = {} in base {base} with {}, then a second copy behind them.",
            target.number(),
            target.index(),
            count(diagram.digits.len(), "digit"),
        ),
    );
    page.item(
        "  Step II. ",
        format!(
            "From the left, cut {} of {}. Their values, last tile first, are the columns: the \
             number of piles to put above theirs.",
            count(diagram.tiles.len(), "tile"),
            count(tile_length, "digit"),
        ),
    );
    page.gap();

    let width = (base - 1).to_string().len();
    let [mut digits, mut tiles, mut values] = [const { String::new() }; 3];
    for (index, digit) in diagram.digits.iter().chain(&diagram.digits).enumerate() {
        digits +=
            &format!("{}{digit:>width$} ", if index == diagram.digits.len() { '|' } else { ' ' });
        let Some(value) = diagram.tiles.get(index / tile_length) else { continue };
        let opens = index % tile_length == 0;
        let closes = (index + 1) % tile_length == 0;
        tiles += &format!(
            "{}{digit:>width$}{}",
            if opens { '[' } else { ' ' },
            if closes { ']' } else { ' ' }
        );
        if opens {
            values += &format!("{value:^room$}", room = tile_length * (width + 2));
        }
    }
    let fits = digits.len() + 16 <= page::width();
    for (label, row) in [("digits|copy", digits), ("tiles", tiles), ("values", values)] {
        let label = format!("    {label:<12}");
        if fits {
            page.line(label + &row)
        } else {
            page.item(&label, joined(row.split_whitespace(), " "))
        }
    }
    page.item("    reversed     ", joined(diagram.tiles.iter().rev(), ", "));

    let spare = plan.passes().len() - diagram.tiles.len();
    if let Some(mirrored) = mirrored(plan, diagram.tiles.len()) {
        let columns = plan.passes()[spare..].iter().map(|pass| pass.place.index());
        page.item("    face down    ", joined(columns, ", "));
        page.gap();
        page.indented(mirrored);
    }
    spare_passes(page, spare);
}

/// From the target to places, for even piles.
pub fn rule_for_target(page: &mut Page, working: &Working, target: Position, plan: &Plan) {
    let Working { scale: (up, down), number, .. } = *working;
    page.heading("In your head");
    let mut steps =
        vec![format!("Take 1 from the target: {} - 1 = {}.", target.number(), target.index())];
    if (up, down) != (1, 1) {
        steps.push(format!("Multiply by {} and round up: {number}.", scale(working)));
    }
    let mut rest = number;
    let divisions = working.digits.iter().zip(working.plan.passes()).map(|((digit, _), pass)| {
        let (before, piles) = (rest, u128::from(pass.dealing.piles()));
        rest /= piles;
        format!("\n  {before} / {piles} = {rest}, remainder {digit}")
    });
    steps.push(format!(
        "Divide by the number of piles, once for each pass. The remainders, first pass first, are \
         the numbers of piles to put above theirs:{}",
        joined(divisions, "")
    ));
    steps.extend(mirrored(plan, working.digits.len()));
    page.steps(&steps);
    let places = joined(working.plan.passes().iter().map(|pass| pass.place.number()), ", ");
    page.indented(format!("That gives places {places}, counted from the top."));
    spare_passes(page, plan.passes().len() - working.plan.passes().len());
    if !plan.passes().ends_with(working.plan.passes()) {
        page.indented(
            "They differ from the list above, which was chosen for the hands. Both work.",
        );
    }
}

/// From places to the position, for even piles.
pub fn rule_for_places(page: &mut Page, working: &Working) {
    let (number, end) = (working.number, working.plan.end());
    page.heading("In your head");
    let mut steps = vec!["In each pass, count the piles above theirs.".to_owned()];
    steps.extend(mirrored(&working.plan, working.digits.len()));
    let terms = working.digits.iter().map(|(digit, worth)| format!("{digit} x {worth}"));
    steps.push(format!(
        "The first count is worth 1 each. Every later one is worth as much as the one before, times \
         the number of piles in that earlier pass. Add them up:\n  {} = {number}",
        joined(terms, " + ")
    ));
    if working.scale != (1, 1) {
        steps.push(format!("Divide by {} and round down: {}.", scale(working), end.first.index()));
    }
    let first = if end.width() > 1 { " at the earliest" } else { "" };
    steps.push(format!("Add 1: their card is {}{first}.", nth(end.first)));
    page.steps(&steps);
}

pub fn no_rule(page: &mut Page) {
    page.heading("Uneven piles");
    page.indented(
        "They have no simple rule for the head: places are found by a search back from the target. \
         `trick sheet gergonne` makes a crib of them all.",
    );
}

fn scale(working: &Working) -> String {
    let fraction = match working.scale {
        (up, 1) => up.to_string(),
        (up, down) => format!("{up}/{down}"),
    };
    let piles = joined(working.plan.passes().iter().map(|pass| pass.dealing.piles()), " x ");
    format!(
        "{fraction} (the piles, {piles}, over the {})",
        count(working.plan.dealing().cards(), "card")
    )
}

fn spare_passes(page: &mut Page, spare: usize) {
    if spare > 0 {
        page.indented(format!(
            "Before those, make {} with their pile in any place.",
            count(spare, "spare pass")
        ));
    }
}

/// How the card's possible positions shrink.
pub fn shrinking(page: &mut Page, plan: &Plan) {
    const LONGEST_DRAWN: u64 = 40;
    let whole = plan.dealing().whole();
    page.heading("Where their card can be");
    page.indented(
        "A deal spreads neighbouring cards over different piles, and only their pile counts. So \
         each pass leaves fewer positions, and the place decides where those lie.",
    );
    page.gap();
    let marks = whole.width().min(LONGEST_DRAWN);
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
    Table::measured(["After", "Packet, top first", "Position"].map(Column::text).into(), rows)
        .add_to(page);
}

pub fn fixed_points(page: &mut Page, trick: &PileTrick) {
    page.heading("Fixed points");
    for position in trick.end.positions() {
        let after = trick.pass.image(Span::at(position)).first;
        let moves = if after == position { "stays" } else { "moves to" };
        page.indented(format!(
            "A card that is {} is dealt to pile {}, and {moves} {} after the gather.",
            nth(position),
            trick.pass.dealing.pile_of(position).number(),
            nth(after)
        ));
    }
    page.indented(match (trick.end.width(), trick.pass.dealing.deal()) {
        (1, _) => "Every other card is drawn towards that position, so more passes change nothing.",
        (_, Deal::FaceUp) => "Neither ever moves, so no number of passes leaves only one.",
        (_, Deal::FaceDown) => {
            "The two swap at every pass, so no number of passes leaves only one."
        }
    });
}
