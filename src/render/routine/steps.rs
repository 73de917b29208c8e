//! A routine as steps for someone holding cards.

use super::amounts::{Wording, cited, name, said};
use crate::core::pass::Deal;
use crate::core::routine::Routine;
use crate::core::routine::amount::{Freedom, Operand, Value, Way};
use crate::core::routine::statement::{
    Action, Claim, Marks, Pickup, Rounds, Side, Statement, Verb,
};
use crate::render::phrase::{capitalised, joined, when};
use crate::render::protocol;

pub fn steps(routine: &Routine) -> Vec<String> {
    with_statements(routine).into_iter().map(|(_, step)| step).collect()
}

/// Each step with the index of its statement. An `end` has none, since its loop names the steps.
pub fn with_statements(routine: &Routine) -> Vec<(usize, String)> {
    let is_step =
        |at: &usize| !matches!(routine.statements[*at].action, Action::End { .. } | Action::Mix);
    let stepped: Vec<_> = (0..routine.statements.len()).filter(is_step).collect();
    let step = |(number, &at): (usize, &usize)| {
        let statement = &routine.statements[at];
        let last = match statement.action {
            Action::Loop { end, .. } => stepped.partition_point(|&other| other < end),
            _ => number,
        };
        let body = match last - number {
            0 => "Nothing".to_owned(),
            1 => format!("What follows in step {last}"),
            2 => format!("What follows in steps {} and {last}", number + 1),
            _ => format!("What follows in steps {} to {last}", number + 1),
        };
        (at, sentences(routine, statement, &body))
    };
    (1..).zip(&stepped).map(step).collect()
}

/// `body` names the steps of a loop.
pub fn sentences(routine: &Routine, statement: &Statement, body: &str) -> String {
    let vocabulary = &routine.vocabulary;
    let wording = Wording { vocabulary, statement };
    let step = match &statement.action {
        Action::Cards if routine.shows() => {
            format!("Stack {} in the starting order, face down.", wording.many(0, "card"))
        }
        Action::Cards => {
            format!("Take exactly {}, and hold them face down.", wording.many(0, "card"))
        }
        Action::Pattern(marks) => {
            let marks =
                marks.iter().map(|&label| said(vocabulary, Value::Word { letters: 0, label }));
            format!("Arrange them from the top: {}, and so on over again.", joined(marks, ", "))
        }
        Action::LookAt(_) if wording.is_any(0) => {
            return "Their free choice: they remember any card, and leave it where it is. That is \
                    their card."
                .to_owned();
        }
        Action::LookAt(side) => format!(
            "{} is the one that is {}, and it stays there. They peek at it now, unless it is a \
             force.",
            theirs(routine),
            wording.position(0, *side)
        ),
        Action::Let(it) | Action::Ask(it) => {
            let (it, options) = (name(vocabulary, *it), wording.options(0));
            return match (&statement.action, statement.amounts[0].freedom) {
                (Action::Ask(_), _) => {
                    format!("Their free choice, aloud: {options}. Call it {it}.")
                }
                (_, Freedom::Choice) => {
                    format!("Their free choice, in secret: {options}. Call it {it}.")
                }
                (_, Freedom::Gap) => format!("Read the crib's next entry. Call it {it}."),
                _ => format!("From here on, {it} is {options}."),
            };
        }
        Action::Loop { rounds: Rounds::Counted { .. }, .. } => {
            format!("{body} is done {} in all.", wording.many(0, "time"))
        }
        Action::Loop { rounds: Rounds::Until { .. }, .. } => {
            format!(
                "{body} is done again and again, while you hold more than {}.",
                wording.many(0, "card")
            )
        }
        Action::Loop { rounds: Rounds::For { name: it, words, .. }, .. } => format!(
            "{body} is done once for each {}, in this order: {}.",
            name(vocabulary, *it),
            joined(words.iter().map(|&word| said(vocabulary, word)), ", ")
        ),
        Action::Move(verb) => moving(*verb, &wording),
        Action::Claim(claim) => claiming(claim, routine, &wording),
        Action::End { .. } | Action::Mix => String::new(),
    };
    wording.preface() + &step
}

fn theirs(routine: &Routine) -> &'static str {
    if routine.looks_again { "One of their cards" } else { "Their card" }
}

fn moving(verb: Verb, wording: &Wording) -> String {
    let cards = || wording.many(0, "card");
    let dealing = || {
        format!("Deal {} from the top into a pile, one at a time and turning none over", cards())
    };
    let is_one = || wording.value(0) == Some(Value::Number(1));
    match verb {
        Verb::Cut(side) => {
            let (from, to) = if side == Side::Top { ("top", "bottom") } else { ("bottom", "top") };
            format!(
                "Move {} from the {from} to the {to}{}.",
                cards(),
                when(!is_one(), ", one at a time")
            )
        }
        Verb::Discard(Side::Top) => format!("From the top, put aside {}.", cards()),
        Verb::Discard(Side::Bottom) => format!("From the bottom, put aside {}.", cards()),
        Verb::DealAndDrop => format!("{}, and drop the rest on it.", dealing()),
        Verb::DealAndReplace => format!("{}, and put it back on top.", dealing()),
        Verb::DealAndRiffle => {
            format!("{}. They riffle it into the rest, as well or badly as they like.", dealing())
        }
        Verb::Shuffle => {
            format!("They take {} from the top, shuffle them freely, and put them back.", cards())
        }
        Verb::TurnOver if is_one() => "Turn over the top card, and leave it on top.".to_owned(),
        Verb::TurnOver => {
            format!("Lift {} off the top, turn them over as one block, and put them back.", cards())
        }
        Verb::Bury => format!(
            "Lift {} off the top{}. Put {} back with {} from the rest above {2}.",
            cards(),
            when(!is_one(), " as one block"),
            if is_one() { "it" } else { "the block" },
            wording.many(1, "card"),
        ),
        Verb::Faro => faro(wording.value(0)),
        Verb::Milk => {
            "Slide off the top and bottom cards together, and lay the pair on the table. \
                       Go on so, pair on pair, with any odd card last. Pick up the pile."
                .to_owned()
        }
        Verb::Monge(second) => {
            let (second, third) =
                if second == Side::Top { ("over", "under") } else { ("under", "over") };
            format!(
                "Push the top card into your other hand. Put the next {second} it, the next \
                 {third} those, and so on by turns through the packet."
            )
        }
        Verb::DownUnder => "Deal the top card to the table, and put the next under the packet. Go \
                            on so until you hold one card."
            .to_owned(),
        Verb::UnderDown => "Put the top card under the packet, and deal the next to the table. Go \
                            on so until you hold one card."
            .to_owned(),
        Verb::Tantalizer => "Deal all the cards face down into two piles by turns, the first to \
                             them and the second to you. Pick up your own pile, and do the same \
                             again until you hold one card."
            .to_owned(),
        Verb::Piles(deal, pickup) => piles(deal, pickup, wording),
    }
}

fn faro(way: Option<Value>) -> String {
    const OUT: &str = "the top card stays on top, and any odd card is in the top half";
    const IN: &str = "the top card goes second, and any odd card is in the bottom half";
    let weave = "cut the packet exactly in half, and weave the halves card by card";
    match way {
        Some(Value::Way(Way::Out)) => format!("Make an out-faro: {weave}. {}.", capitalised(OUT)),
        Some(_) => format!("Make an in-faro: {weave}. {}.", capitalised(IN)),
        None => format!("Make that faro: {weave}. For out, {OUT}. For in, {IN}."),
    }
}

fn piles(deal: Deal, pickup: Pickup, wording: &Wording) -> String {
    let piles = wording.many(0, "pile");
    let dealing = match pickup {
        Pickup::TheirsAt | Pickup::KeepTheirs => {
            protocol::deal_and_ask(deal.into(), &piles).join(" ")
        }
        Pickup::InOrder | Pickup::KeepPile => format!(
            "Deal all the cards into {piles}, one to each from your left to your right, {}.",
            match deal {
                Deal::FaceUp => "turning each face up. Turn each pile face down as one block",
                Deal::FaceDown => "face down",
            }
        ),
    };
    let picking = match pickup {
        Pickup::KeepTheirs => "Keep their pile, and put the others aside.".to_owned(),
        Pickup::KeepPile => {
            format!(
                "Keep the pile that is {} from your left, and put the others aside.",
                wording.nth(1)
            )
        }
        Pickup::TheirsAt => format!(
            "Stack the piles with theirs {}. The others keep their order, the leftmost highest.",
            wording.position(1, Side::Top)
        ),
        Pickup::InOrder => format!(
            "Stack the piles in order, with the one at {} on top.",
            wording.value(1).map_or("that end".to_owned(), |way| {
                format!("your far {}", wording.vocabulary.text(way))
            })
        ),
    };
    format!("{dealing} {picking}")
}

fn claiming(claim: &Claim, routine: &Routine, wording: &Wording) -> String {
    match claim {
        Claim::At(side) => format!("{} is {}.", theirs(routine), wording.position(0, *side)),
        Claim::Reversed => "Spread the cards. Theirs alone faces the other way.".to_owned(),
        Claim::FaceUp if wording.statement.amounts[0].freedom == Freedom::Either => {
            format!("Spread the cards. The number face up is {}.", wording.options(0))
        }
        Claim::FaceUp => format!("Spread the cards, and find {} face up.", wording.many(0, "card")),
        Claim::Together => "Spread the cards. Theirs lie next to each other.".to_owned(),
        Claim::Groups(marks) => format!(
            "Take off {} at a time. {}",
            wording.many(0, "card"),
            match marks {
                Marks::Different => "No such group has two alike.",
                Marks::Matching => "The cards of each group match.",
            }
        ),
        Claim::Show(word) => {
            let word = match *word {
                Operand::Value(word) => cited(wording.vocabulary, word),
                Operand::Name(it) => name(wording.vocabulary, it),
                Operand::All => String::new(),
            };
            format!("Show the top card, and put it aside. It is {word}.")
        }
    }
}
