//! How to hold, deal, turn and stack. Every page, card and performance says it in these words,
//! which are few enough for a card.

use super::page::Page;
use super::page::script::{self, Step};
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

/// How the piles are stacked.
#[derive(Clone, Copy)]
pub enum Order<'a> {
    /// Their pile goes "on top", or "2nd from the top".
    Theirs(&'a str, Others),
    /// As they lie, with the one on this side highest: "left" or "right".
    From(&'a str),
}

/// "32 cards, 8 piles of 4, 2 passes, cards turned face up as dealt."
pub fn summary(plan: &Plan) -> String {
    let deck = phrase::deck(&plan.dealings());
    let passes = count(plan.passes().len(), "pass");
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
        "Take exactly {}.{} A spectator shuffles them, and thinks of any one.",
        cards.map_or("its number of cards".to_owned(), |cards| count(cards, "card")),
        cards.map(jokers).unwrap_or_default()
    )
}

pub const WATCH: &str = "Watch for your card.";
pub const WHICH_PILE: &str = "which pile is it in";

/// The whole packet, into `piles`: "3 piles".
pub fn deal(handling: Handling, piles: &str) -> Step {
    Step::you(match handling.is_in_hands() {
        true => "Hold the packet upright, faces towards them. From its top card, which is nearest \
                 you, push the cards one by one into your other hand, each on the far side of the \
                 one before: the first up, the second down, and so on."
            .to_owned(),
        false => format!(
            "Hold the packet face down. Deal {}.",
            dealing("it all", piles, "your", turning(handling.deal))
        ),
    })
}

/// What follows "deal". `own` is the dealer's "your", "their" or "my".
pub fn dealing(cards: &str, piles: &str, own: &str, turning: &str) -> String {
    format!(
        "{cards} from the top into {piles}, one card to each in turn from {own} left, {turning}"
    )
}

pub fn turning(deal: Deal) -> &'static str {
    if deal == Deal::FaceUp { "turning each card face up" } else { "keeping each card face down" }
}

/// What follows "stack the piles".
pub fn stacking(stack: Stack, order: Order, own: &str, theirs: &str) -> String {
    match order {
        Order::From(side) => format!("in order, with {own} {side}most pile on top"),
        Order::Theirs(placed, _) if stack == Stack::InHands => format!("with {theirs} {placed}"),
        Order::Theirs(placed, Others::AnyOrder) => {
            format!("with {theirs} {placed}. The others go in any order")
        }
        Order::Theirs(placed, Others::InOrder) => format!(
            "with {theirs} {placed}. The others must keep their order: the further left, the {}",
            if stack == Stack::FaceUp { "lower" } else { "higher" }
        ),
    }
}

/// How you learn their pile.
pub fn ask(handling: Handling) -> Vec<Step> {
    if handling.is_in_hands() {
        return vec![Step::they("They tell you.").saying("Is it up or down?")];
    }
    let fan = Step::you("Fan each pile to them, keeping its order, and put it back.");
    let point = Step::they("They point.").saying(phrase::capitalised(WHICH_PILE) + "?");
    if handling.deal == Deal::FaceDown { vec![fan, point] } else { vec![point] }
}

/// From the piles as they were dealt to one face-down packet.
pub fn gather(Handling { deal, stack }: Handling, order: Order) -> Step {
    let stacking = match (deal, stack) {
        (_, Stack::InHands) => {
            "Pull all the up cards out together, keeping their order. Lower the two piles, face \
             down, and stack them"
        }
        (Deal::FaceUp, Stack::FaceDown) => "Turn each pile face down as one block. Stack them",
        (Deal::FaceUp, Stack::FaceUp) => "Stack the piles, still face up,",
        (Deal::FaceDown, Stack::FaceUp) => "Turn each pile face up as one block. Stack them",
        (Deal::FaceDown, Stack::FaceDown) => "Stack the piles",
    };
    let order = self::stacking(stack, order, "your", "theirs");
    let then = when(stack == Stack::FaceUp, " Turn the whole stack over.");
    Step::you(format!("{stacking} {order}.{then}"))
}

/// For an ending that the last pile settles. Once the piles are stacked, it is too late.
pub fn note_last_pile(handling: Handling) -> Step {
    let numbers = pile_numbers(handling);
    Step::you(format!("In the last pass, note that pile's number, {numbers}, before you stack."))
}

/// With no `dealings`, a line of a table gives the piles. `noting` is what you do with their answer.
pub fn pass(
    handling: Handling,
    dealings: &[Dealing],
    noting: Option<Step>,
    order: Order,
) -> Vec<Step> {
    let piles = match dealings.first().map_or(dealings, |_| one_if_alike(dealings)) {
        [] => "the line's number of piles".to_owned(),
        [only] => count(only.piles(), "pile"),
        [first, later @ ..] => format!(
            "piles ({} the first time, then {})",
            first.piles(),
            phrase::pile_counts(later, ", then ")
        ),
    };
    let check = last_card(handling, dealings);
    let check = format!("The last card must {check}; if not, recount and restart the trick.");
    let dealt = deal(handling, &piles).saying(WATCH).noting(check);
    [dealt]
        .into_iter()
        .chain(ask(handling))
        .chain(noting)
        .chain([gather(handling, order)])
        .collect()
}

/// Where it must go, which checks the count of the cards for nothing.
fn last_card(handling: Handling, dealings: &[Dealing]) -> String {
    let falls = |dealing: &Dealing| match dealing.long_piles() {
        0 => "your rightmost pile".to_owned(),
        1 => "your leftmost pile".to_owned(),
        long => format!("pile {long} from your left"),
    };
    let mut kinds = dealings.to_vec();
    kinds.sort_by_key(|dealing| dealing.piles());
    kinds.dedup();
    let each = kinds.iter().map(|next| format!("{} with {} piles", falls(next), next.piles()));
    match (kinds.first(), handling.is_in_hands()) {
        (None, true) => "go down with an even number of cards, and up with an odd one".to_owned(),
        (None, false) => {
            "fall on your rightmost pile or, where the piles leave a remainder, on the \
                          pile of that number from your left"
                .to_owned()
        }
        (Some(first), true) => format!("go {}", if first.is_even() { "down" } else { "up" }),
        (Some(first), _) if kinds.iter().all(|other| falls(other) == falls(first)) => {
            format!("fall on {}", falls(first))
        }
        _ => format!("fall on {}", list(each, "and on")),
    }
}

/// A plan's page, as far as the first deal. `middles` is a count of piles that has two.
pub fn opening(title: String, plan: &Plan, middles: Option<u64>, start: String) -> Page {
    let mut page = Page::titled(title);
    page.text(summary(plan));
    middles.inspect(|&piles| page.text(two_middles(piles)));
    page.heading("Before you start");
    page.indented(start);
    page
}

/// A pass of this plan on a page, with their pile `placed`.
pub fn section(page: &mut Page, plan: &Plan, placed: &str) {
    let handling = plan.dealing().handling();
    let noting = (!plan.ending().choices().is_empty()).then(|| note_last_pile(handling));
    let order = Order::Theirs(placed, Others::when_order_matters(plan.order_matters()));
    page.heading("How to make a pass");
    page.steps(script::numbered(pass(handling, &plan.dealings(), noting, order)));
}

pub fn two_middles(piles: u64) -> String {
    format!("With {piles} piles there are two middle places; this uses the upper of the two.")
}
