//! How to hold, deal, turn and stack. Every page and sheet of a pile trick says it in these words.

use super::phrase::{self, count, list, when};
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

/// How the piles are numbered.
pub fn pile_numbers(handling: Handling) -> &'static str {
    if handling.is_in_hands() { "up being 1 and down 2" } else { "counting from your left" }
}

pub const WITH_JOKERS: u64 = 54;
pub const TWO_JOKERS: &str = " If the two jokers look alike, mark one.";

/// The warning, for a packet that has both jokers.
pub fn jokers(cards: u64) -> String {
    when(cards == WITH_JOKERS, TWO_JOKERS)
}

/// `None` where a table gives the number.
pub fn choice(cards: Option<u64>) -> String {
    format!(
        "Take exactly {}.{} A spectator shuffles them, looks through them, thinks of any one, and \
         hands them back without saying which.",
        cards.map_or("its number of cards".to_owned(), |cards| count(cards, "card")),
        cards.map(jokers).unwrap_or_default()
    )
}

/// Where the last card of a deal must go, which checks the count of the cards for nothing.
fn last_card(dealings: &[Dealing]) -> String {
    let falls = |dealing: &Dealing| match dealing.long_piles() {
        0 => "the pile on your far right".to_owned(),
        1 => "the pile on your far left".to_owned(),
        long => format!("pile {long} from your left"),
    };
    let mut kinds = dealings.to_vec();
    kinds.sort_by_key(|dealing| dealing.piles());
    kinds.dedup();
    if dealings[0].handling().is_in_hands() {
        return format!(
            "The last card must go {}",
            if dealings[0].is_even() { "down" } else { "up" }
        );
    }
    let each = kinds.iter().map(|next| format!("{} with {} piles", falls(next), next.piles()));
    match kinds.iter().all(|dealing| falls(dealing) == falls(&kinds[0])) {
        true => format!("The last card must fall on {}", falls(&kinds[0])),
        false => format!("The last card must fall on {}", list(each, "and on")),
    }
}

pub const MISCOUNTED: &str = "If it does not, a card is missing, extra or misdealt: count the \
    cards, put that right, and restart the trick.";

const SPLIT: &str = "Hold the packet upright, faces towards them, so that its top card is nearest \
    to you. Starting with that card, push them one by one into your other hand, each on the far \
    side of the one before, so that their order stays. Push the first card up, leave the second \
    down, push the third up, and so on.";
const STRIP: &str = "Pull all the up cards out together, without changing their order. You now \
    hold two piles: the up cards are pile 1, and the down cards pile 2. Lower both, face down.";

/// A pass up to the gather, into `piles` ("3 piles").
pub fn deal_and_ask(Handling { deal, stack }: Handling, piles: &str) -> Vec<String> {
    if stack == Stack::InHands {
        let split = format!("{SPLIT} Tell them to watch for their card.");
        return vec![split, "Ask whether their card is up or down.".to_owned(), STRIP.to_owned()];
    }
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
        _ => None,
    };
    [format!("{dealing} {turning}"), asking.to_owned()].into_iter().chain(before_stacking).collect()
}

/// The same for these dealings, with the check of the count.
pub fn deal_steps(dealings: &[Dealing]) -> Vec<String> {
    let dealings = one_if_alike(dealings);
    let piles = match dealings {
        [only] => count(only.piles(), "pile"),
        _ => "the number of piles given for that pass".to_owned(),
    };
    let mut steps = deal_and_ask(dealings[0].handling(), &piles);
    steps[0] += &format!(" {}. {MISCOUNTED}", last_card(dealings));
    steps
}

/// The gather, with their pile `placed`.
pub fn gather(stack: Stack, placed: &str, others: Others) -> Vec<String> {
    let (into, from, to) = match stack {
        Stack::InHands => {
            return vec![format!("Put the two together, face down, with their pile {placed}.")];
        }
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

/// A pass up to the gather in few words, for a card or one screen. With no `dealings`, a table
/// gives the piles.
pub fn deal_in_brief(handling: Handling, dealings: &[Dealing]) -> String {
    let (piles, check) = match dealings.first().map_or(dealings, |_| one_if_alike(dealings)) {
        [] => ("the piles".to_owned(), last_card_of_a_line(handling).to_owned()),
        [only] => (count(only.piles(), "pile"), last_card(dealings)),
        all => (
            format!(
                "piles ({} the first time, then {})",
                all[0].piles(),
                phrase::pile_counts(&all[1..], ", then ")
            ),
            last_card(all),
        ),
    };
    let check = format!("{check}; if not, recount and restart the trick.");
    let (turning, showing) = match handling.deal {
        _ if handling.is_in_hands() => {
            return format!("{SPLIT} {check} Ask whether their card is up or down.");
        }
        Deal::FaceUp => ("turning each card face up", ""),
        Deal::FaceDown => {
            ("keeping each card face down", " Fan each pile to them, keeping its order.")
        }
    };
    format!(
        "Hold the packet face down. Deal it all from the top into {piles}, one card to each in turn \
         from your left, {turning}. {check}{showing} They point to the pile with their card."
    )
}

/// The gather in as few.
pub fn gather_in_brief(Handling { deal, stack }: Handling, placed: &str, others: Others) -> String {
    let stacking = match (deal, stack) {
        (_, Stack::InHands) => return format!("{STRIP} Put their pile {placed}."),
        (Deal::FaceUp, Stack::FaceDown) => "Turn each pile face down as one block. Stack them",
        (Deal::FaceUp, Stack::FaceUp) => "Stack the piles, still face up,",
        (Deal::FaceDown, Stack::FaceUp) => "Turn each pile face up as one block. Stack them",
        (Deal::FaceDown, Stack::FaceDown) => "Stack the piles",
    };
    let order = match (others, stack) {
        (Others::AnyOrder, _) => "the others go in any order",
        (Others::InOrder, Stack::FaceUp) => {
            "of any two others, the one from further to your left goes lower"
        }
        (Others::InOrder, _) => "of any two others, the one from further to your left goes higher",
    };
    let then = when(stack == Stack::FaceUp, " Turn the whole stack over.");
    format!("{stacking} with theirs {placed}; {order}.{then}")
}

/// A whole pass in those words.
pub fn in_brief(handling: Handling, dealings: &[Dealing], placed: &str, others: Others) -> String {
    format!("{} {}", deal_in_brief(handling, dealings), gather_in_brief(handling, placed, others))
}

/// The check of the count, where a table gives the cards and the piles.
pub fn last_card_of_a_line(handling: Handling) -> &'static str {
    if handling.is_in_hands() {
        return "The last card must go down with an even number of cards, and up with an odd one";
    }
    "The last card must fall on the pile on your far right or, where the piles leave a remainder, \
     on the pile of that number from your left"
}

pub fn two_middles(piles: u64) -> String {
    format!("With {piles} piles there are two middle places; this uses the upper of the two.")
}
