//! One performance of a pile trick, frame by frame, from the cards as they were moved.

use crate::core::cards::{Card, Packet};
use crate::core::pass::Deal;
use crate::core::passes_made::{PassMade, PassesMade};
use crate::core::plan::Plan;
use crate::core::random::Seed;
use crate::core::reveal::Reveal;
use crate::render::page::live::{Frame, FrameCard, FramePile};
use crate::render::page::picture::{Face, Shown, Side};
use crate::render::page::text::face;
use crate::render::phrase::{self, count, faces, nth, ordinal};
use crate::render::protocol::{self, Order, Others};
use crate::render::reveal;

/// The shuffles that a page has.
pub fn seeds() -> impl Iterator<Item = Seed> {
    (1..=6).map(Seed)
}

/// Follows the cards of one packet.
pub struct Camera<'a> {
    pub start: &'a [Card],
    pub theirs: &'a [Card],
}

impl Camera<'_> {
    pub fn pile(&self, name: impl ToString, cards: &[Card], side: Side) -> FramePile {
        let followed = |card: &Card| {
            let shown = Shown { face: Face::Card(*card), side, mark: None };
            let start = self.start.iter().take_while(|&other| other != card).count();
            FrameCard { start, shown: shown.marked_if(self.theirs.contains(card)) }
        };
        FramePile { name: name.to_string(), cards: cards.iter().map(followed).collect() }
    }

    pub fn packet(&self, cards: &[Card]) -> FramePile {
        self.pile("The packet, from the top", cards, Side::FaceDown)
    }
}

fn camera(made: &PassesMade) -> Camera<'_> {
    Camera { start: &made.start.cards, theirs: std::slice::from_ref(&made.start.chosen) }
}

/// A whole plan, and its reveal.
pub fn case(plan: &Plan, reveal: &Reveal, seed: Seed) -> Vec<Frame> {
    let made = PassesMade::of(plan, seed);
    let others = Others::when_order_matters(plan.order_matters());
    let mut frames = vec![start(&made)];
    if let Reveal::Number(number) = reveal {
        frames[0].caption += &format!(" Their number is {number}.");
    }
    for (index, pass) in plan.passes().iter().enumerate() {
        frames.push(dealt(&made, index));
        frames.push(gathered(&made, index, Order::Theirs(&phrase::place(*pass), others)));
    }
    let last_pile = made.passes[made.passes.len() - 1].piles.named;
    let Some(position) = plan.ending().position_after(last_pile) else { return frames };
    let (camera, packet) = (camera(&made), made.packet());
    let ending = |caption, piles| Frame {
        heading: "The reveal".to_owned(),
        text: reveal::sentence(reveal, position),
        caption,
        piles,
    };
    let moves = reveal::moves_made(reveal, packet, position, seed);
    let (above, rest) = packet.cards.split_at(position.index() as usize);
    let (above, below) = match moves.last() {
        Some((_, held)) => (&[][..], held.get(1..).unwrap_or_default()),
        None => (above, &rest[1..]),
    };
    let moved = |(text, held): &(String, Vec<_>)| ending(text.clone(), vec![camera.packet(held)]);
    frames.extend(moves.iter().map(moved));
    let mut piles = vec![
        camera.pile("Dealt, from the first", above, Side::FaceDown),
        camera.pile("Turned up", &rest[..1], Side::FaceUp),
        camera.packet(below),
    ];
    piles.retain(|pile| !pile.cards.is_empty());
    frames.push(ending(format!("It is {}.", faces(&rest[..1])), piles));
    frames
}

pub fn start(made: &PassesMade) -> Frame {
    let Packet { cards, chosen } = &made.start;
    Frame {
        heading: "The start".to_owned(),
        text: protocol::choice(Some(cards.len() as u64)),
        caption: format!("They think of {}, which is marked.", face(*chosen)),
        piles: vec![camera(made).packet(cards)],
    }
}

/// The pass at `index`, up to the gather.
pub fn dealt(made: &PassesMade, index: usize) -> Frame {
    let piles = &made.passes[index].piles;
    let (dealing, camera) = (piles.dealing, camera(made));
    let side = if dealing.deal() == Deal::FaceUp { Side::FaceUp } else { Side::FaceDown };
    let pile = |(number, cards): (u64, &Vec<_>)| camera.pile(format!("Pile {number}"), cards, side);
    let named = piles.piles[piles.named.index() as usize].iter();
    let turn = ordinal(named.take_while(|&&card| card != piles.chosen).count() as u64 + 1);
    Frame {
        heading: format!("Pass {}: the deal", index + 1),
        text: protocol::deal(dealing.handling(), &count(dealing.piles(), "pile")).text,
        caption: format!("They name pile {}. Their card went to it {turn}.", piles.named),
        piles: (1..).zip(&piles.piles).map(pile).collect(),
    }
}

pub fn gathered(made: &PassesMade, index: usize, order: Order) -> Frame {
    let PassMade { piles, packet } = &made.passes[index];
    Frame {
        heading: format!("Pass {}: the gather", index + 1),
        text: protocol::gather(piles.dealing.handling(), order).text,
        caption: format!("Their card is now {}.", nth(packet.chosen_position())),
        piles: vec![camera(made).packet(&packet.cards)],
    }
}
