//! How to use the table, step by step, for a page.

use super::opening::carrying_on;
use super::tables::{NEXT_ON_A_CARD, NEXT_ON_A_PAGE};
use crate::core::gergonne::plans::Plans;
use crate::core::plan::one_if_alike;
use crate::render::phrase::{self, count, when};
use crate::render::protocol::{self, Others};
use crate::render::reveal;
use crate::render::sheet::Surface;

pub fn steps(plans: &Plans, surface: Surface, others: Others) -> Vec<String> {
    let (setup, dealings) = (&plans.setup, plans.setup.schedule.dealings());
    let (cards, done, taken) = (dealings[0].cards(), setup.done.len(), plans.passes());
    let (fewest, most) = (taken.start() - done, taken.end() - done);
    let more = when(done > 0, " more");
    let passes = match one_if_alike(dealings) {
        [_] if fewest < most => format!("A target takes from {fewest} to {most}{more} passes."),
        [_] => format!("Every target takes {}{more}.", count(most, "pass")),
        all => format!(
            "The passes take, in turn, {} piles.",
            phrase::list(all.iter().map(|next| next.piles()), "and")
        ),
    };
    let on_card = surface == Surface::BesideCard;
    let (table, next) = match on_card {
        true => (
            "on the card. It has a place for each pass, which the card calls a deal",
            NEXT_ON_A_CARD,
        ),
        false => {
            ("under Target. Each of its places, read from the left, is one pass", NEXT_ON_A_PAGE)
        }
    };
    let key = match phrase::is_lettered(dealings.iter().copied()) && !on_card {
        true => "T is top, M middle and B bottom",
        false => protocol::PLACE_NUMBERS,
    };
    let next_if = format!(
        "the pile that they named last, {}, is listed under \"{next}\"",
        protocol::pile_numbers(dealings[0].handling())
    );
    let (look_up, ending) = match plans.example().filter(|_| !plans.has_all()) {
        Some(only) => (
            format!("Their card must end {}. Find that {table}.", phrase::span(plans.targets)),
            reveal::step(&only.reveal, only.plan.ending(), most + done),
        ),
        None => (
            format!("Ask for a number from 1 to {cards} and find it {table}. {passes}"),
            reveal::at_any_number(setup.takes_next().then_some(&next_if)),
        ),
    };
    let opening = if done > 0 { carrying_on(setup, others) } else { protocol::choice(Some(cards)) };
    [
        vec![opening, look_up],
        protocol::pass_steps(dealings, &format!("at the place for this pass: {key}"), others),
        vec![format!("Repeat from step 3 for each remaining place. {ending}")],
    ]
    .concat()
}
