//! Every target with its places.

use super::{Crib, Figure, Room};
use crate::core::gergonne::Plans;
use crate::core::plan::{Plan, distinct};
use crate::render::phrase::{self, count, joined, set_up};
use crate::render::protocol;
use crate::render::table::{Column, Kind, Rows, Table};

pub const HEADER: &[&str] = &["cards", "piles", "deal", "target", "passes", "places"];

pub fn crib(plans: &Plans, room: Room) -> Crib<'_> {
    let dealings = plans.setup.dealings();
    let most_passes = *plans.passes.end();
    let width = dealings.iter().map(|dealing| dealing.piles().to_string().len()).max().unwrap_or(1);
    let rows = plans.iter().zip(1u64..).map(move |(plan, target)| {
        // Dashes go first, where a pass made by mistake does no harm.
        let skipped = (plan.passes().len()..most_passes).map(|_| format!("{:>width$} ", '-'));
        vec![
            target.to_string(),
            skipped.collect::<String>() + &phrase::place_marks(plan.passes(), width),
        ]
    });
    let [target, places] = if room == Room::Page { ["Target", "Places"] } else { [""; 2] };
    let columns = vec![
        Column::number(target, dealings[0].cards()),
        Column { kind: Kind::Places, ..Column::text(places) },
    ];
    Crib {
        title: "Any card at any number".to_owned(),
        set_up: set_up(dealings),
        handling: if room == Room::Page { steps(plans) } else { vec![one_line(plans)] },
        figure: Figure::Gather(dealings[0]),
        tables: vec![("Places for each target", Table { columns, rows: Box::new(rows) })],
    }
}

fn one_line(plans: &Plans) -> String {
    let dealings = plans.setup.dealings();
    let (step, place) = if phrase::is_lettered(dealings.iter().copied()) {
        ("letter", "Top, Middle or Bottom")
    } else {
        ("place", "there (1 = top)")
    };
    let line = protocol::in_a_line(
        step,
        dealings[0].deal(),
        place,
        dealings.iter().all(|dealing| dealing.is_even()),
    );
    line + if plans.passes.start() < plans.passes.end() { " A dash means no pass." } else { "" }
}

fn steps(plans: &Plans) -> Vec<String> {
    let dealings = plans.setup.dealings();
    let cards = dealings[0].cards();
    let (fewest, most) = (*plans.passes.start(), *plans.passes.end());
    let passes = match distinct(dealings) {
        [_] if fewest < most => format!(
            "A row that starts with a dash takes only {fewest} passes; the others take {most}."
        ),
        [_] => format!("Every target takes {}.", count(most, "pass")),
        all => format!(
            "The passes take, in turn, {} piles.",
            phrase::list(all.iter().map(|next| next.piles()), "and")
        ),
    };
    let look_up = format!(
        "Ask for a number from 1 to {cards} and find it under Target. Each of its places, read from the \
         left, is one pass. {passes}"
    );
    let key = if phrase::is_lettered(dealings.iter().copied()) {
        "T is top, M middle and B bottom"
    } else {
        protocol::PLACE_NUMBERS
    };
    let gather = protocol::stack(&format!("at the place for this pass: {key}"));
    let again = "Repeat from step 3 for each remaining place. Then count from the top of the face-down \
        packet: the card at their number is theirs.";
    let opening = vec![protocol::choice(&count(cards, "card")), look_up];
    [opening, protocol::pass_steps(dealings, &gather), vec![again.to_owned()]].concat()
}

pub fn records(plans: &Plans) -> Rows<'_> {
    let dealing = plans.setup.dealing();
    let piles = joined(distinct(plans.setup.dealings()).iter().map(|dealing| dealing.piles()), " ");
    Box::new(plans.iter().zip(1u64..).map(move |(plan, target)| {
        vec![
            dealing.cards().to_string(),
            piles.clone(),
            phrase::deal_key(dealing.deal()).to_owned(),
            target.to_string(),
            plan.passes().len().to_string(),
            joined(plan.passes().iter().map(|pass| pass.place.number()), " "),
        ]
    }))
}

pub fn flash_cards(plans: &Plans) -> Rows<'_> {
    let set_up = set_up(plans.setup.dealings());
    let card = move |(plan, target): (Plan, u64)| {
        vec![format!("{set_up}: target {target}"), phrase::place_marks(plan.passes(), 1)]
    };
    Box::new(plans.iter().zip(1..).map(card))
}
