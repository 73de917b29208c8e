//! `--show`: one performance, told from the cards as they were moved.

use super::page::Page;
use super::page::picture::Picture;
use super::page::text::face;
use super::phrase::{self, count, joined, nth, run, when};
use super::protocol::{self, Order, Others};
use super::{ending, reveal};
use crate::core::cards::{Card, Packet, Piles};
use crate::core::pass::Deal;
use crate::core::passes_made::{PassMade, PassesMade};
use crate::core::plan::Plan;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;

/// How a trick's page is to be written.
#[derive(Clone, Copy)]
pub struct Style {
    pub explain: bool,
    /// The seed of the performance to show, if one is wanted.
    pub show: Option<Seed>,
}

/// Adds the performance, if there is one. A page that is then long ends with the plan again.
pub fn finish(page: &mut Page, style: Style, plan: &Plan, reveal: &Reveal) {
    if let Some(seed) = style.show {
        pile_trick(page, seed, plan, reveal);
    }
    if style.explain || style.show.is_some() {
        let places = phrase::places(plan.passes(), ", then ");
        let ends = ending::brief(plan.ending());
        page.heading("In short");
        page.indented(format!("Their pile goes {places}. Their card ends {ends}."));
    }
}

pub fn heading(page: &mut Page, seed: Seed) {
    page.heading(format!("One performance (--seed {} plays it again)", seed.0));
}

pub fn opening(page: &mut Page, seed: Seed, start: &Packet, deal: Deal) {
    heading(page, seed);
    let hidden =
        when(deal == Deal::FaceDown, " The piles lie face down; here you see through them.");
    page.indented(format!(
        "They think of {}, shown in [brackets]. Each pile is listed from the first card dealt \
         to it.{hidden} The packet, from the top:",
        face(start.chosen)
    ));
    page.item(2, "", run(&start.cards, &[start.chosen]));
}

/// Pass `number`, up to the gather.
pub fn deal(page: &mut Page, number: usize, piles: &Piles, marked: &[Card]) {
    page.heading(format!("Pass {number}"));
    let into = count(piles.dealing.piles(), "pile");
    page.indented(protocol::deal(piles.dealing.handling(), &into).text);
    page.picture(Picture::dealt(&piles.piles, Some(piles.named.index()), marked));
}

fn pile_trick(page: &mut Page, seed: Seed, plan: &Plan, reveal: &Reveal) {
    let PassesMade { start, passes } = &PassesMade::of(plan, seed);
    let marked = &[start.chosen];
    let others = Others::when_order_matters(plan.order_matters());
    opening(page, seed, start, plan.dealing().deal());
    for ((number, PassMade { piles, packet }), pass) in (1..).zip(passes).zip(plan.passes()) {
        deal(page, number, piles, marked);
        let placed = phrase::place(*pass);
        let gather = protocol::gather(pass.dealing.handling(), Order::Theirs(&placed, others));
        let order = joined(pass.packet_order(piles.named), ", ");
        page.indented(format!(
            "They name pile {}. {}\nThe face-down packet, from the top: piles \
             {order}. Their card is now {}:",
            piles.named,
            gather.text,
            nth(packet.chosen_position())
        ));
        page.item(2, "", run(&packet.cards, marked));
    }

    let Some(PassMade { piles, packet }) = passes.last() else { return };
    page.heading("The card");
    let Some(position) = plan.ending().position_after(piles.named) else {
        let landed = nth(packet.chosen_position());
        return page.indented(format!(
            "This time it lies {landed}. These places do not bring every card there."
        ));
    };
    if plan.end().width() > 1 {
        let pile = piles.named;
        let nth = nth(position);
        page.indented(format!("They named pile {pile} last, which means {nth}."));
    }
    reveal::shown(page, reveal, packet, position, seed);
}
