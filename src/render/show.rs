//! `--show`: one performance, told from the cards as they were moved.

use super::cards::Faces;
use super::page::Page;
use super::pairs;
use super::phrase::{self, count, joined, list, nth};
use crate::core::cards::{Packet, Spread};
use crate::core::pairs::Layout;
use crate::core::pass::Deal;
use crate::core::piles::PileTrick;
use crate::core::plan::Plan;
use crate::core::random::Seed;

fn heading(page: &mut Page, seed: Seed) {
    page.heading(format!("One performance (--seed {} plays it again)", seed.0));
}

/// `trick` is given when the last pile named has a say in the position.
pub fn pile_trick(
    page: &mut Page,
    faces: Faces,
    seed: Seed,
    start: &Packet,
    plan: &Plan,
    trick: Option<&PileTrick>,
) {
    let marked = &[start.chosen];
    heading(page, seed);
    let hidden = if plan.dealing().deal() == Deal::FaceDown {
        " The piles lie face down; here you see through them."
    } else {
        ""
    };
    page.indented(format!(
        "They think of {}, shown in [brackets]. Each pile is listed from the first card dealt to it.{hidden} \
         The packet, from the top:",
        faces.face(start.chosen)
    ));
    page.item("    ", faces.run(&start.cards, marked));

    let performance = start.perform(plan);
    for ((number, (piles, packet)), pass) in (1..).zip(&performance).zip(plan.passes()) {
        page.heading(format!("Pass {number}"));
        faces.piles(page, piles, marked);
        let order = joined(piles.stacking_order(pass.place).iter().map(|pile| pile.number()), ", ");
        page.indented(format!(
            "They name pile {}, which goes {}.\nStacked from the top: piles {order}. Their card is now {}:",
            piles.named.number(),
            phrase::place(*pass),
            nth(packet.chosen_position())
        ));
        page.item("    ", faces.run(&packet.cards, marked));
    }

    let Some((piles, packet)) = performance.last() else { return };
    page.heading("The card");
    let ending = trick.and_then(|trick| trick.position_after(piles.named));
    let Some(position) = plan.end().single().or(ending) else {
        let landed = nth(packet.chosen_position());
        return page.indented(format!(
            "This time it lies {landed}, but these places could not have told you so."
        ));
    };
    let because = ending.map_or(String::new(), |_| {
        format!("They named pile {} last, which means {}. ", piles.named.number(), nth(position))
    });
    let verdict = if packet.at(position) == start.chosen { "their card" } else { "not their card" };
    let dealt = count(position.index(), "card");
    page.indented(format!(
        "{because}Deal {dealt} and turn up the {}: {}, {verdict}.",
        nth(position),
        faces.face(packet.at(position))
    ));
}

pub fn pair_trick(page: &mut Page, faces: Faces, seed: Seed, spread: &Spread, layout: &Layout) {
    let noun = pairs::noun(layout);
    heading(page, seed);
    let chosen = list(spread.chosen.iter().map(|&card| faces.face(card)), "and");
    page.indented(format!(
        "They remember {chosen}, shown in [brackets]. The {noun}s as you gather them, from the top:"
    ));
    let per_line = 10 / layout.group_size();
    for groups in spread.groups.chunks(per_line) {
        let cells =
            |group: &Vec<_>| joined(group.iter().map(|&card| faces.cell(card, &spread.chosen)), "");
        page.line(format!("   {}", joined(groups.iter().map(cells), " |")));
    }
    page.gap();
    page.indented("Laid down in order, they make this grid:");
    faces.grid(page, &spread.grid, &spread.chosen);
    page.gap();
    let rows = spread.rows_named();
    let Some(group) = layout.named(&rows) else { return };
    let found = spread.cards_of(group);
    page.indented(format!(
        "They point to {}, which means {}. Pick up {}: {} {noun}.",
        pairs::rows(&rows),
        pairs::cells(group),
        list(found.iter().map(|&card| faces.face(card)), "and"),
        if found == spread.chosen { "their" } else { "not their" }
    ));
}
