//! `--show`: one performance, told from the cards as they were moved.

use super::cards::Faces;
use super::page::Page;
use super::phrase::{self, joined, nth, when};
use super::{ending, reveal};
use crate::core::cards::Packet;
use crate::core::pass::Deal;
use crate::core::performance::Performance;
use crate::core::plan::Plan;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;

/// How a trick's page is to be written.
#[derive(Clone, Copy)]
pub struct Style {
    pub explain: bool,
    pub faces: Faces,
    /// The seed of the performance to show, if one is wanted.
    pub show: Option<Seed>,
}

/// Adds the performance, if there is one. A page that is then long ends with the plan again.
pub fn finish(page: &mut Page, style: Style, plan: &Plan, reveal: &Reveal) {
    if let Some(seed) = style.show {
        pile_trick(page, style.faces, seed, plan, reveal);
    }
    if style.explain || style.show.is_some() {
        ending::recap(page, plan);
    }
}

pub fn heading(page: &mut Page, seed: Seed) {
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

fn pile_trick(page: &mut Page, faces: Faces, seed: Seed, plan: &Plan, reveal: &Reveal) {
    let Performance { start, passes } = &Performance::of(plan, seed);
    let marked = &[start.chosen];
    opening(page, faces, seed, start, plan.dealing().deal());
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
    let Some(position) = plan.ending().position_after(piles.named) else {
        let landed = nth(packet.chosen_position());
        return page.indented(format!(
            "This time it lies {landed}. These places do not bring every card there."
        ));
    };
    if plan.end().width() > 1 {
        page.indented(format!(
            "They named pile {} last, which means {}.",
            piles.named,
            nth(position)
        ));
    }
    reveal::shown(page, faces, reveal, packet, position, seed);
}
