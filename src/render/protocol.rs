//! How to hold, deal, turn and stack. Every page and sheet of a pile trick says it in these words.

use super::phrase::{self, count, joined, when};
use crate::core::pass::{Deal, Dealing, Handling, Stack};
use crate::core::plan::{Plan, one_if_alike};

/// What the other piles must do in the gather.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Others {
    AnyOrder,
    InOrder,
}

impl Others {
    pub fn when_order_matters(matters: bool) -> Self {
        if matters { Self::InOrder } else { Self::AnyOrder }
    }
}

pub const PLACE_NUMBERS: &str = "1 is the top, 2 is second from the top, and so on";

/// "32 cards, 8 piles of 4, 2 passes, cards turned face up as dealt."
pub fn summary(plan: &Plan) -> String {
    let (deck, passes) = (phrase::deck(&plan.dealings()), count(plan.passes().len(), "pass"));
    format!("{deck}, {passes}, cards {}.", phrase::handling(plan.dealing().handling()))
}

pub fn choice(cards: &str) -> String {
    format!(
        "Take exactly {cards}. A spectator shuffles them, looks through them, thinks of any \
         one, and hands them back without saying which."
    )
}

/// A pass up to the gather, into `piles` ("3 piles").
pub fn deal_and_ask(Handling { deal, stack }: Handling, piles: &str) -> Vec<String> {
    let dealing = format!(
        "Hold the packet face down. Deal all of it from the top into {piles}: one card to each \
         pile, from your left to your right, round after round."
    );
    let close = "Slide each pile together without changing its order";
    let (turning, asking) = match deal {
        Deal::FaceUp => (
            "Turn each card face up as you put it on its pile, and tell them to watch for \
             theirs. You may overlap each pile's cards in a column, so that all of them show.",
            "Ask which pile holds their card.",
        ),
        Deal::FaceDown => (
            "Keep each card face down as you put it on top of its pile.",
            "Tell them to watch for their card. Fan each pile towards them without changing \
             its order, and put it back face down where it was. Ask which pile holds their \
             card.",
        ),
    };
    let before_stacking = match (deal, stack) {
        (Deal::FaceUp, Stack::FaceDown) => {
            Some(format!("{close}, and turn it face down where it lies, as one block."))
        }
        (Deal::FaceUp, Stack::FaceUp) => Some(format!("{close}, and leave it face up.")),
        (Deal::FaceDown, Stack::FaceUp) => {
            Some("Turn each pile face up where it lies, as one block.".to_owned())
        }
        (Deal::FaceDown, Stack::FaceDown) => None,
    };
    [format!("{dealing} {turning}"), asking.to_owned()].into_iter().chain(before_stacking).collect()
}

/// The same for these dealings, with the lengths of uneven piles.
pub fn deal_steps(dealings: &[Dealing]) -> Vec<String> {
    let dealings = one_if_alike(dealings);
    let piles = match dealings {
        [only] => count(only.piles(), "pile"),
        _ => "the number of piles given for that pass".to_owned(),
    };
    let mut steps = deal_and_ask(dealings[0].handling(), &piles);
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
    steps
}

/// The gather, with their pile `placed`.
pub fn gather(stack: Stack, placed: &str, others: Others) -> Vec<String> {
    let (into, from, to) = match stack {
        Stack::FaceDown => ("face-down packet", "right", "left"),
        Stack::FaceUp => ("face-up stack", "left", "right"),
    };
    let order = match others {
        Others::AnyOrder => "The other piles may go in any order.".to_owned(),
        Others::InOrder => format!(
            "The other piles must keep their order, so build from the bottom up. Set their \
             pile aside. Take the others one by one from your {from} to your {to}, putting each \
             on top of the stack. Put theirs on when the stack has as many piles as must lie \
             below it, and go on with the rest."
        ),
    };
    let turn = (stack == Stack::FaceUp)
        .then(|| "Turn the whole stack over, so that it is face down.".to_owned());
    [format!("Stack the piles into one {into}, with their pile {placed}. {order}")]
        .into_iter()
        .chain(turn)
        .collect()
}

/// A whole pass.
pub fn pass_steps(dealings: &[Dealing], placed: &str, others: Others) -> Vec<String> {
    [deal_steps(dealings), gather(dealings[0].handling().stack, placed, others)].concat()
}

/// A whole pass in even piles, which are stacked with `placing`.
pub fn in_a_paragraph(dealings: &[Dealing], placing: &str) -> String {
    let in_pass = |(pass, next): (usize, &Dealing)| format!("{} in pass {pass}", next.piles());
    let piles = match one_if_alike(dealings) {
        [only] => count(only.piles(), "pile"),
        all => format!("piles ({})", joined((1..).zip(all).map(in_pass), ", ")),
    };
    let Handling { deal, stack } = dealings[0].handling();
    let showing = match deal {
        Deal::FaceUp => "turning each face up. They watch for their card and name its pile",
        Deal::FaceDown => {
            "face down. Fan each pile to them, keeping its order, and put it back. They name the \
             one with their card"
        }
    };
    let turning = match (deal, stack) {
        (Deal::FaceUp, Stack::FaceDown) => "Turn each pile face down as one block. Stack them",
        (Deal::FaceUp, Stack::FaceUp) => "Stack the piles, still face up,",
        (Deal::FaceDown, Stack::FaceDown) => "Stack the piles",
        (Deal::FaceDown, Stack::FaceUp) => "Turn each pile face up as one block. Stack them",
    };
    let then = when(stack == Stack::FaceUp, " Turn the whole stack over.");
    format!(
        "Hold the packet face down. Deal it all into {piles}, one card at a time from your left \
         to your right, {showing}. {turning} with {placing}; the others go in any order.{then}"
    )
}

/// A whole pass, for someone who knows the trick and has only a card to read it from.
pub fn in_a_line(
    each: &str,
    Handling { deal, stack }: Handling,
    place: &str,
    others: Others,
) -> String {
    let turning = match (deal, stack) {
        (Deal::FaceUp, Stack::FaceDown) => ", turn each pile over,",
        (Deal::FaceDown, Stack::FaceUp) => ", turn each pile up,",
        _ => ",",
    };
    let order = match (others, stack) {
        (Others::AnyOrder, _) => "",
        (Others::InOrder, Stack::FaceDown) => ", each other pile on those to its right",
        (Others::InOrder, Stack::FaceUp) => ", each other pile on those to its left",
    };
    let turn = when(stack == Stack::FaceUp, ", and turn all over");
    format!("{each}: deal left to right{turning} stack theirs {place}{order}{turn}.")
}

pub fn two_middles(piles: u64) -> String {
    format!("With {piles} piles there are two middle places; this uses the upper of the two.")
}
