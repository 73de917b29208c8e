//! `--show`: one performance, told from the cards as they were moved.

use super::cards::Faces;
use super::page::Page;
use super::phrase::{self, count, joined, nth, when};
use super::refusal::Mend;
use super::{ending, pairs};
use crate::core::cards::{Packet, Performance, Spread};
use crate::core::pairs::Layout;
use crate::core::pass::Deal;
use crate::core::plan::Plan;
use crate::core::random::Seed;

/// How a trick's page is to be written.
#[derive(Clone, Copy)]
pub struct Style {
    pub explain: bool,
    pub faces: Faces,
    pub mend: Mend,
}

/// Adds the performance, if there is one. A page that is then long ends with the plan again.
pub fn finish(page: &mut Page, style: Style, performance: Option<&Performance>, plan: &Plan) {
    if let Some(performance) = performance {
        pile_trick(page, style.faces, performance, plan);
    }
    if style.explain || performance.is_some() {
        ending::recap(page, plan);
    }
}

fn heading(page: &mut Page, seed: Seed) {
    page.heading(format!("One performance (--seed {} plays it again)", seed.0));
}

pub fn opening(page: &mut Page, faces: Faces, seed: Seed, start: &Packet, deal: Deal) {
    heading(page, seed);
    let hidden =
        when(deal == Deal::FaceDown, " The piles lie face down; here you see through them.");
    page.indented(format!(
        "They think of {}, shown in [brackets]. Each pile is listed from the first card dealt \
         to it.{hidden} The packet, from the top:",
        faces.face(start.chosen)
    ));
    page.item("    ", faces.run(&start.cards, &[start.chosen]));
}

fn pile_trick(page: &mut Page, faces: Faces, performance: &Performance, plan: &Plan) {
    let Performance { seed, start, passes, revealed } = performance;
    let marked = &[start.chosen];
    opening(page, faces, *seed, start, plan.dealing().deal());
    for ((number, (piles, packet)), pass) in (1..).zip(passes).zip(plan.passes()) {
        page.heading(format!("Pass {number}"));
        faces.piles(page, &piles.piles, Some(piles.named), marked);
        let order = joined(pass.packet_order(piles.named), ", ");
        page.indented(format!(
            "They name pile {}, which goes {}.\nThe face-down packet, from the top: piles \
             {order}. Their card is now {}:",
            piles.named,
            phrase::place(*pass),
            nth(packet.chosen_position())
        ));
        page.item("    ", faces.run(&packet.cards, marked));
    }

    let Some((piles, packet)) = passes.last() else { return };
    page.heading("The card");
    let Some(position) = *revealed else {
        let landed = nth(packet.chosen_position());
        return page.indented(format!(
            "This time it lies {landed}. These places do not bring every card there."
        ));
    };
    let because = match plan.end().width() {
        1 => String::new(),
        _ => format!("They named pile {} last, which means {}. ", piles.named, nth(position)),
    };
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
    let chosen = faces.list(&spread.chosen);
    page.indented(format!(
        "They remember {chosen}, shown in [brackets]. The {noun}s as you gather them, from the top:"
    ));
    faces.groups(page, &spread.groups, &spread.chosen);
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
        faces.list(&found),
        if found == spread.chosen { "their" } else { "not their" }
    ));
}
