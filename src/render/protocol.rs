//! How to hold, deal, turn and stack. Every page and sheet of a pile trick says it in these words.

use super::page::Page;
use super::phrase::{self, count, nth};
use crate::core::pass::{Deal, Dealing, Pass};
use crate::core::plan::{Plan, distinct};
use crate::core::position::Position;

/// "32 cards, 8 piles of 4, 2 passes, dealt face up."
pub fn summary(plan: &Plan) -> String {
    let (deck, passes) = (phrase::deck(&plan.dealings()), count(plan.passes().len(), "pass"));
    format!("{deck}, {passes}, dealt {}.", phrase::deal(plan.dealing().deal()))
}

pub fn choice(cards: &str) -> String {
    format!(
        "Take exactly {cards}. A spectator shuffles them, thinks of any one of them, and hands \
         them back without saying which."
    )
}

/// A pass up to the gather, into `piles` ("3 piles").
pub fn deal_and_ask(deal: Deal, piles: &str) -> Vec<String> {
    let dealing = format!(
        "Hold the packet face down. Deal all of it from the top into {piles}: one card to each \
         pile, from your left to your right, round after round."
    );
    match deal {
        Deal::FaceUp => vec![
            format!("{dealing} Turn each card face up as you put it on top of its pile."),
            "Ask which pile holds their card.".to_owned(),
            "Turn each pile face down where it lies, as one block.".to_owned(),
        ],
        Deal::FaceDown => vec![
            format!("{dealing} Keep each card face down as you put it on top of its pile."),
            "Fan each pile towards them without changing its order, and put it back face down \
             where it was. Ask which pile holds their card."
                .to_owned(),
        ],
    }
}

pub const ANY_ORDER: &str = "The order of the other piles does not matter.";

pub const KEEP_ORDER: &str = "The other piles must keep their order, leftmost highest: pick them \
    up from left to right, each going under those in your hand, and add their pile when you hold \
    just the piles that go above it.";

/// A whole pass. `gather` says where their pile goes.
pub fn pass_steps(dealings: &[Dealing], gather: &str) -> Vec<String> {
    let dealings = distinct(dealings);
    let piles = match dealings {
        [only] => count(only.piles(), "pile"),
        _ => "the number of piles given for that pass".to_owned(),
    };
    let mut steps = deal_and_ask(dealings[0].deal(), &piles);
    let mut uneven: Vec<_> = dealings.iter().filter(|dealing| !dealing.is_even()).collect();
    uneven.sort_by_key(|dealing| dealing.piles());
    uneven.dedup();
    for dealing in &uneven {
        let which = match dealing.long_piles() {
            1 => "the pile on your far left gets".to_owned(),
            long => format!("the {long} piles on your left get"),
        };
        let lengths = format!(
            "{which} {}, the rest {}.",
            count(dealing.depth() + 1, "card"),
            dealing.depth()
        );
        steps[0] += &match dealings {
            [_] => format!(" {}", phrase::capitalised(&lengths)),
            _ => format!(" With {} piles, {lengths}", dealing.piles()),
        };
    }
    let others = if uneven.is_empty() { ANY_ORDER } else { KEEP_ORDER };
    steps.push(format!("{gather} {others}"));
    steps
}

/// "Stack the piles ..., with their pile `placed`."
pub fn stack(placed: &str) -> String {
    format!("Stack the piles into one face-down packet, with their pile {placed}.")
}

pub const PLACE_NUMBERS: &str = "1 is the top, 2 is second from the top, and so on";

/// A whole pass, for someone who knows the trick and has only a card to read it from.
pub fn in_a_line(step: &str, deal: Deal, place: &str, even: bool) -> String {
    let deal = if deal == Deal::FaceUp { "face up; turn each pile over" } else { "face down" };
    let order = if even { "" } else { ", others in order, leftmost highest" };
    format!("For each {step}, deal left to right, {deal}, then stack theirs {place}{order}.")
}

/// Said when `middle` was asked for among an even number of piles.
pub fn two_middles(page: &mut Page, passes: &[Pass]) {
    if let Some(pass) = passes.iter().find(|pass| pass.piles_above() + 1 == pass.piles_below()) {
        let piles = pass.dealing.piles();
        page.text(format!(
            "With {piles} piles there are two middle places; this uses the upper of the two."
        ));
    }
}

pub fn count_down(position: Position) -> String {
    match position.index() {
        0 => "Hold the packet face down. The top card is theirs: turn it over.".to_owned(),
        before => format!(
            "Hold the packet face down and deal {} from the top. The next one, the {}, is theirs: \
             turn it over.",
            count(before, "card"),
            nth(position)
        ),
    }
}
