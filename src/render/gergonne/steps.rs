//! How the trick begins, and how to use its table, step by step.

use super::tables::{NEXT_ON_A_CARD, NEXT_ON_A_PAGE};
use crate::core::gergonne::Setup;
use crate::core::gergonne::plans::Plans;
use crate::render::page::script::{self, Step};
use crate::render::phrase::{self, count, when};
use crate::render::protocol::{self, Order, Others};
use crate::render::reveal;
use crate::render::sheet::Surface;

pub const TITLE: &str = "A thought-of card at any number";

pub fn carrying_on(setup: &Setup, others: Others) -> String {
    let numbers: Vec<_> = (1..=setup.done.len()).collect();
    let places = phrase::places(&setup.done, ", then ");
    let order = when(others == Others::InOrder, " and the other piles in order");
    format!(
        "You have made {}, with their pile {places}{order}. Carry on with the packet as it is: \
         do not shuffle or cut.",
        phrase::passes(&numbers)
    )
}

pub fn steps(plans: &Plans, surface: Surface) -> Vec<Step> {
    let setup = &plans.setup;
    let dealings = plans.setup.schedule.dealings();
    let cards = dealings[0].cards();
    let handling = dealings[0].handling();
    let others = Others::when_order_matters(plans.order_matters());
    let (table, next) = match surface {
        Surface::Card => ("in the table", NEXT_ON_A_CARD),
        Surface::BesideCard => ("on the card", NEXT_ON_A_CARD),
        Surface::Text | Surface::Draft | Surface::Handout => {
            ("under Target: its places read from the left", NEXT_ON_A_PAGE)
        }
    };
    let next_if = format!("the pile that you noted is listed under \"{next}\"");
    let only = plans.example().filter(|_| !plans.has_all());
    let (look_up, ending) = match &only {
        Some(only) => (
            format!("Their card must end {}. Find that {table}.", phrase::span(plans.targets)),
            reveal::step(&only.reveal, only.plan.ending(), only.plan.passes().len()),
        ),
        None => (
            format!("Ask for a number, 1 to {cards}. Find it {table}."),
            reveal::at_any_number(setup.takes_next().then_some(&next_if)),
        ),
    };
    let has_choices = only.map_or(setup.takes_next(), |only| only.plan.end().width() > 1);
    let done = setup.done.len();
    let taken = plans.passes();
    let opening = if done > 0 { carrying_on(setup, others) } else { protocol::choice(Some(cards)) };
    let how_often = match (taken.start() - done, taken.end() - done) {
        (fewest, most) if fewest < most => {
            format!("Make {fewest} to {most} passes, one for each place:")
        }
        (_, all) => {
            format!("Make {}{}, each like this:", count(all, "pass"), when(done > 0, " more"))
        }
    };
    let is_lettered = phrase::is_lettered(dealings.iter().copied()) && next == NEXT_ON_A_PAGE;
    let key = if is_lettered { ": T is top, M middle and B bottom" } else { ", from the top" };
    let placed = format!("at this pass's place{key}");
    let noting = has_choices.then(|| protocol::note_last_pile(handling));
    // One pile count may stand for every pass.
    let left = &dealings[done.min(dealings.len() - 1)..];
    let pass = protocol::pass(handling, left, noting, Order::Theirs(&placed, others));
    let start = [opening, look_up].map(Step::you).into_iter();
    script::numbered(start.chain(script::repeated(how_often, pass)).chain([Step::you(ending)]))
}
