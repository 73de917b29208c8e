//! The pocket card: the table on one side, and on the other all that a stranger needs to use it.
//!
//! It says "deal" for a pass, since it has no room to teach our word.

use super::opening::carrying_on;
use super::tables::{self, NEXT_ON_A_CARD};
use crate::core::gergonne::goal::Recipe;
use crate::core::gergonne::plans::Plans;
use crate::render::phrase::{count, joined, ordinal};
use crate::render::protocol::{self, Others};
use crate::render::reveal;
use crate::render::sheet::{Document, Passage, Surface};

pub fn sides(plans: &Plans, others: Others) -> Document<'_> {
    let (setup, folded) = (&plans.setup, tables::folded(plans));
    let (dealings, passes) = (setup.schedule.dealings(), plans.passes());
    let handling = dealings[0].handling();
    let deals = match (passes.start() - setup.done.len(), passes.end() - setup.done.len()) {
        (fewest, most) if fewest == most => format!("Do this {}.", count(most, "time")),
        _ => "Do this once for each place.".to_owned(),
    };
    let placed = "at this deal's place, counted from the top";
    let mut back = vec![
        Passage::labelled("Start.", start(plans, others, folded.is_some())),
        Passage::labelled(&deals, protocol::in_brief(handling, dealings, placed, others)),
    ];
    let example = plans.example();
    if plans.has_all() {
        let next_if = format!(
            "the pile that they pointed to last, {}, is listed under \"{NEXT_ON_A_CARD}\"",
            protocol::pile_numbers(handling)
        );
        back.push(Passage::labelled(
            "End.",
            reveal::at_any_number(setup.takes_next().then_some(&next_if)),
        ));
        back.extend(example.and_then(|recipe| worked(plans, &recipe)));
    } else if let Some(Recipe { reveal, plan, .. }) = example {
        back.push(Passage::labelled(
            "End.",
            reveal::step(&reveal, plan.ending(), plan.passes().len()),
        ));
    }
    let reading = folded.as_ref().map(|_| {
        format!(
            "Read overleaf first. Find their number in the dark columns. The top of its column \
             gives the place for deal {}. Its row gives the places for the other deals.",
            passes.end()
        )
    });
    let table = folded.unwrap_or_else(|| tables::listed(plans, Surface::Card));
    let passages = reading.map(Passage::text).into_iter().chain([Passage::Table(table)]);
    Document { passages: passages.collect(), back, ..Document::default() }
}

fn start(plans: &Plans, others: Others, is_folded: bool) -> String {
    let (setup, cards) = (&plans.setup, plans.setup.dealing().cards());
    let choice = match setup.done.is_empty() {
        true => format!(
            "Use exactly {}.{} A spectator shuffles and thinks of any card in the packet.",
            count(cards, "card"),
            protocol::jokers(cards)
        ),
        false => carrying_on(setup, others),
    };
    let (asking, whose) = match plans.has_all() {
        true => (format!(" They name a number from 1 to {cards}."), "that number's"),
        false => (String::new(), "the"),
    };
    let order = if is_folded { "" } else { ", first deal first" };
    format!(
        "{choice}{asking} Overleaf are {whose} places: where you stack their pile after each deal{order}."
    )
}

fn worked(plans: &Plans, Recipe { plan, reveal, target }: &Recipe) -> Option<Passage<'static>> {
    let places =
        plans.setup.remaining(plan).iter().map(|pass| ordinal(pass.as_stacked().place.number()));
    let (_, choices) = reveal::choices(reveal, plan.ending(), plan.passes().len());
    let ending = match &choices[..] {
        [] => reveal::sentence(reveal, plan.end().first),
        _ => joined(
            choices
                .iter()
                .map(|(piles, sentence)| format!("If they last pointed to {piles}: {sentence}")),
            " ",
        ),
    };
    let places = format!("Their pile goes {} from the top.", joined(places, ", then "));
    Some(Passage::labelled(&format!("For {}.", (*target)?), format!("{places} {ending}")))
}
