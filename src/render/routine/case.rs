//! One case: the choices that were made, and what went wrong.

use super::amounts::cited;
use crate::core::routine::Routine;
use crate::core::routine::amount::{Freedom, Value};
use crate::core::routine::mishap::Mishap;
use crate::core::routine::outline::Tracked;
use crate::core::routine::prover::Failure;
use crate::core::routine::statement::{Action, Claim, Side};
use crate::core::routine::trail::{Decision, Spot, decisions};
use crate::render::phrase::{count, joined, list, nth, ordinal, shortened};

/// A longer case is cut short here. Its JSON has it all.
const MOST_CHOICES: usize = 30;

/// A sentence for each choice, and one for the failure.
pub fn failing(routine: &Routine, failure: &Failure) -> Vec<String> {
    let decisions = decisions(routine, &failure.choices);
    let choice = |(spot, decision): &(Spot, Decision)| {
        format!("{}: {}.", line(routine, spot.at), choosing(routine, *spot, decision))
    };
    let mut sentences: Vec<_> = decisions.iter().take(MOST_CHOICES).map(choice).collect();
    if decisions.len() > MOST_CHOICES {
        let more = count(decisions.len() - MOST_CHOICES, "more choice");
        sentences.push(format!("Then come {more}, which --format json lists."));
    }
    sentences.push(format!("{}: {}.", line(routine, failure.at), mishap(routine, failure)));
    sentences
}

/// "At line 3 (cut any)".
fn line(routine: &Routine, at: usize) -> String {
    let statement = &routine.statements[at];
    format!("At line {} ({})", statement.line, shortened(&statement.text))
}

/// "they choose 3".
pub fn choosing(routine: &Routine, spot: Spot, decision: &Decision) -> String {
    match decision {
        Decision::Value(value) => {
            format!("{} {}", whose(routine, spot), cited(&routine.vocabulary, *value))
        }
        Decision::Order(order) => {
            format!("they mix the cards that were 1, 2, 3... into the order {}", joined(order, " "))
        }
    }
}

fn whose(routine: &Routine, spot: Spot) -> String {
    let amounts = &routine.statements[spot.at].amounts;
    match amounts.iter().filter(|amount| amount.freedom == Freedom::Choice).count() {
        2 => format!("their {} choice is", ["first", "second"][spot.index]),
        _ => "they choose".to_owned(),
    }
}

pub fn mishap(routine: &Routine, failure: &Failure) -> String {
    let (cards, word) = (failure.packet.cards(), |value| cited(&routine.vocabulary, value));
    let packet = format!(
        "the packet has {}",
        if cards == 0 { "none".to_owned() } else { cards.to_string() }
    );
    let marked = |label| word(Value::Word { letters: 0, label });
    let group = |start| format!("the group that starts at the {} card", ordinal(start as u64 + 1));
    match failure.mishap {
        Mishap::NoCards => "no cards are left".to_owned(),
        Mishap::BelowZero(amount) => format!("the amount comes to {amount}, which is below 0"),
        Mishap::TooFewCards(wanted) => {
            format!("that takes {}, and {packet}", count(wanted, "card"))
        }
        Mishap::NoSuchPosition(..1) => {
            "there is no such card, since the top one is number 1".to_owned()
        }
        Mishap::NoSuchPosition(number) => {
            format!("there is no {} card, since {packet}", ordinal(number as u64))
        }
        Mishap::CannotDeal { piles } => {
            format!("{} cannot make {piles} piles", count(cards, "card"))
        }
        Mishap::NoSuchPile { pile, piles } => format!("there is no pile {pile} among {piles}"),
        Mishap::NoValue => {
            format!("the amount has no possible value, with {} left", count(cards, "card"))
        }
        Mishap::Gone => "their card has already left the packet".to_owned(),
        Mishap::Elsewhere => elsewhere(routine, failure),
        Mishap::Alone => "only one of their cards is in the packet".to_owned(),
        Mishap::Apart => theirs(failure, Side::Top),
        Mishap::NotReversed => {
            let up = failure.packet.tracked().iter().filter(|card| card.is_face_up);
            let up = list(up.map(|card| nth(card.position())), "and");
            let up = if up.is_empty() {
                "no card is".to_owned()
            } else {
                format!("the {up} of {cards} would be")
            };
            format!("{}, and {up} face up", theirs(failure, Side::Top))
        }
        Mishap::FaceUp { found } => format!("the number of cards face up is {found}"),
        Mishap::EmptyGroups => "a group must have at least 1 card".to_owned(),
        Mishap::Repeats { start, mark } => format!("{} has {} twice", group(start), marked(mark)),
        Mishap::Differs { start, mark, other } => {
            format!("{} has both {} and {}", group(start), marked(mark), marked(other))
        }
        Mishap::OtherCard { found, wanted } => format!(
            "the top card should be {}, but another case or the pattern needs that card to be {}",
            word(wanted),
            word(found)
        ),
        Mishap::Endless => "the loop would never end".to_owned(),
    }
}

fn elsewhere(routine: &Routine, failure: &Failure) -> String {
    let statement = &routine.statements[failure.at];
    let side = if let Action::Claim(Claim::At(side)) = statement.action { side } else { Side::Top };
    match (statement.amounts[0].freedom, failure.values[0].number()) {
        (Freedom::Fixed, wanted @ 1..) => {
            format!("{}, not {}", theirs(failure, side), ordinal(wanted as u64))
        }
        _ => theirs(failure, side),
    }
}

/// "their card is 4th".
fn theirs(failure: &Failure, side: Side) -> String {
    let number = |card: &Tracked| match side {
        Side::Top => nth(card.position()),
        Side::Bottom => ordinal(failure.packet.cards() as u64 - card.position().index()),
    };
    let all: Vec<_> = failure.packet.theirs().map(number).collect();
    let from = if side == Side::Top { "" } else { " from the bottom" };
    format!(
        "their {} {}{from}",
        if all.len() == 1 { "card is" } else { "cards are" },
        list(all, "and")
    )
}
