//! The table of places: a line for each target, or on a card a line for each turn in a pile.

use std::fmt;
use std::rc::Rc;

use crate::core::gergonne::Setup;
use crate::core::gergonne::plans::Plans;
use crate::core::pass::Pass;
use crate::core::plan::Plan;
use crate::core::position::{Place, Position};
use crate::render::ending;
use crate::render::page::table::{Field, Kind, Rows, Source, Table};
use crate::render::phrase::{self, joined, ordinal};
use crate::render::sheet::Surface;

pub const NEXT_ON_A_CARD: &str = "Next if pile";
pub const NEXT_ON_A_PAGE: &str = "Next card after";

/// Set to the right of a width as it is written, since a sheet may have millions of them.
struct Padded(Place, usize);

impl fmt::Display for Padded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:>1$}", self.0, self.1)
    }
}

/// Those that are still to be made.
pub fn places(setup: &Setup, plan: &Plan, width: usize) -> String {
    match setup.remaining(plan) {
        [] => "none".to_owned(),
        passes if phrase::is_lettered(plan.dealings()) => phrase::place_marks(passes),
        passes => joined(passes.iter().map(|pass| Padded(pass.as_stacked().place, width)), " "),
    }
}

/// A line for each target.
struct Listing {
    plans: Rc<Plans>,
    surface: Surface,
    /// Of one place.
    width: usize,
}

impl Source for Listing {
    fn rows(&self) -> Rows<'_> {
        let setup = &self.plans.setup;
        Box::new(self.plans.iter().map(move |(target, plan)| {
            let places = match setup.remaining(&plan) {
                left @ [_, ..] if self.surface == Surface::Card => phrase::place_numbers(left, " "),
                _ => places(setup, &plan, self.width),
            };
            let mut row = vec![target.to_string(), places];
            row.extend(setup.takes_next().then(|| next_after(target, &plan, self.surface)));
            row
        }))
    }
}

pub fn listed(plans: &Rc<Plans>, surface: Surface) -> Table {
    let setup = &plans.setup;
    let dealings = plans.setup.schedule.dealings();
    let width = dealings.iter().map(|dealing| dealing.piles().to_string().len()).max().unwrap_or(1);
    let headings = match surface == Surface::Card {
        true if setup.takes_next() => ["No.", "Places from top", NEXT_ON_A_CARD],
        true => ["No.", "Places", NEXT_ON_A_CARD],
        false => ["Target", "Places", NEXT_ON_A_PAGE],
    };
    let places_width = ((width + 1) * (plans.passes().end() - setup.done.len())).max(4);
    let mut columns = vec![
        Field::number(headings[0], dealings[0].cards()),
        Field { kind: Kind::Places, width: places_width, ..Field::text(headings[1]) },
    ];
    columns.extend(setup.takes_next().then(|| Field::text(headings[2])));
    // The last place changes from one pile of the last deal to the next.
    let last = dealings[dealings.len() - 1];
    let period = last.cards().div_ceil(last.piles()) as usize;
    Table {
        period,
        keys: 1,
        ..Table::new(columns, Listing { plans: plans.clone(), surface, width })
    }
}

/// With the numbers that differ only in their last place side by side, if a card is wide enough.
pub fn folded(plans: &Plans) -> Option<Table> {
    const MOST_COLUMNS: usize = 8;
    let setup = &plans.setup;
    let rows = plans.folded().filter(|_| setup.done.is_empty())?;
    let first = &rows[0];
    let passes = rows[0][0].1.passes().len();
    let next = |(target, plan): &(Position, Plan)| next_after(*target, plan, Surface::Card);
    let ends_alike = |row: &Vec<_>| row.iter().all(|one| next(one) == next(&row[0]));
    let width = first.len() + passes - 1 + 2 * usize::from(setup.takes_next());
    (width <= MOST_COLUMNS && rows.iter().all(ends_alike)).then_some(())?;

    let nth = |pass: &Pass| ordinal(pass.as_stacked().place.number());
    // A space that cannot break, or the pass's number would stand in the line of places.
    let deal = |pass| Field { kind: Kind::Places, ..Field::text(&format!("Pass\u{a0}{pass}")) };
    let mut columns: Vec<_> = (1..passes).map(deal).collect();
    columns.extend(first.iter().map(|(_, plan)| Field::number(&nth(&plan.split().1), 0)));
    columns[passes - 1].heading.insert_str(0, &format!("Pass {passes}\n"));
    columns.extend(setup.takes_next().then(|| Field::text(NEXT_ON_A_CARD)));
    let cells = |row: &Vec<(Position, Plan)>| {
        let numbers = row.iter().map(|(target, _)| target.to_string());
        let earlier = row[0].1.split().0.iter().map(nth);
        earlier.chain(numbers).chain(setup.takes_next().then(|| next(&row[0]))).collect()
    };
    Some(Table::measured(columns, rows.iter().map(cells).collect()))
}

/// The last piles that mean the card after the target.
fn next_after(target: Position, plan: &Plan, surface: Surface) -> String {
    let ending = plan.ending();
    let on_card = surface == Surface::Card;
    let mut next = ending.outcomes();
    next.retain(|outcome| outcome.position != target);
    match ending.span().single() {
        Some(only) if only == target => if on_card { "never" } else { "" }.to_owned(),
        Some(_) => if on_card { "always" } else { "any pile" }.to_owned(),
        None if on_card => joined(ending::runs(&next), ", "),
        None => ending::piles(&next),
    }
}
