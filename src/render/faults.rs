//! The core's faults as refusals: a sentence, and the nearest request as a change of flags.
//! Here are those that the tricks share.

use super::change::{Change, set, with, without};
use super::phrase::{count, grouped, joined, quoted};
use super::refusal::Refusal;
use super::routine::finish;
use super::sheet::faults::not_a_pdf;
use crate::core::bounds::{Fewer, OutOfBounds, Quantity, Room, TooBig};
use crate::core::cards::MAX_HELD;
use crate::core::deck::{Deck, DeckError, ListError, ListFault, Listed, NeedsTable};
use crate::core::fault::Fault;
use crate::core::pass::DealingError;
use crate::core::plan::MAX_PASSES;
use crate::core::spelling::NoLetters;

impl<Own: Into<Refusal>> From<Fault<Own>> for Refusal {
    fn from(fault: Fault<Own>) -> Self {
        match fault {
            Fault::Bounds(fault) => fault.into(),
            Fault::Deck(fault) => fault.into(),
            Fault::List(fault) => fault.into(),
            Fault::Moves(moves, why) => {
                finish::no_position(&moves, &why).offer(without(&["reveal"]))
            }
            Fault::Own(fault) => fault.into(),
        }
    }
}

pub fn name_too_long(letters: u64, cards: u64) -> Refusal {
    Refusal::bad_input(format!("--spell has {letters} letters, more than the {cards} cards."))
}

impl From<OutOfBounds> for Refusal {
    fn from(OutOfBounds { quantity, given, allowed, nearest }: OutOfBounds) -> Self {
        let (first, last) = (*allowed.start(), *allowed.end());
        let in_packet = format!(
            "is outside the packet: with {} it must be from 1 to {last}",
            count(last, "card")
        );
        let (flag, fault) = match quantity {
            Quantity::Target => ("target", in_packet),
            Quantity::Landed => ("landed", in_packet),
            Quantity::Position => ("position", in_packet),
            Quantity::Passes => {
                ("passes", format!("is out of range: a trick has 1 to {last} passes"))
            }
            Quantity::Rows => ("rows", format!("is out of range: the grid has 2 to {last} rows")),
            Quantity::Piles => {
                ("piles", format!("is too many: the limit for this trick is {}", grouped(last)))
            }
            Quantity::Cards => (
                "cards",
                format!("is out of range: this command takes {first} to {}", count(last, "card")),
            ),
            Quantity::Letters => {
                let enough = (given <= MAX_HELD).then(|| set("cards", given));
                return name_too_long(given, last).offer(enough.unwrap_or(without(&["spell"])));
            }
        };
        // Where the card landed is a fact, and no other position would do as well.
        let way_out =
            if quantity == Quantity::Landed { without(&[flag]) } else { set(flag, nearest) };
        Self::bad_input(format!("--{flag} {given} {fault}.")).offer(way_out)
    }
}

pub fn undealable(fault: DealingError) -> Refusal {
    Refusal::bad_input(match fault {
        DealingError::TooManyCards { cards } => {
            format!("{} are too many: the limit is 10^15.", count(cards, "card"))
        }
        DealingError::NotTwoPiles { piles } => {
            format!("--piles {piles} is too few: a deal needs at least 2 piles.")
        }
        DealingError::PilesTooShort { cards, piles } => {
            format!(
                "{} cannot make {}: every pile needs at least 2 cards.",
                count(cards, "card"),
                count(piles, "pile")
            )
        }
    })
}

impl From<DeckError> for Refusal {
    fn from(DeckError { fault, given, nearest }: DeckError) -> Self {
        let change = |Deck { cards, piles }: Deck| {
            let change = if cards == given.cards { Change::default() } else { set("cards", cards) };
            if piles == given.piles { change } else { change.set("piles", joined(piles, ",")) }
        };
        undealable(fault).offer_all(nearest.into_iter().map(change))
    }
}

impl From<NeedsTable> for Refusal {
    fn from(_: NeedsTable) -> Self {
        Self::bad_input("--in-hands makes 2 piles, and has no deal or stack to turn over.")
            .offer(without(&["piles", "deal", "stack", "base", "rows", "cols"]))
            .offer(without(&["in-hands"]))
    }
}

/// A list tells what somebody said or did, so the ways out keep it, or do without it.
impl From<ListError> for Refusal {
    fn from(ListError { list, fault }: ListError) -> Self {
        const FROM_THE_TOP: &str = "1 (top)";
        let (flag, noun, first) = match list {
            Listed::Place => ("place", "place", FROM_THE_TOP),
            Listed::Places => ("places", "place", FROM_THE_TOP),
            Listed::Done => ("done", "place", FROM_THE_TOP),
            Listed::PilesNamed => ("named", "pile", "1 (your far left)"),
            Listed::RowsNamed => ("named", "row", "1"),
        };
        match fault {
            ListFault::FromZero(meant) => {
                let message = format!("--{flag} has {noun} 0, but the {noun}s run from {first}.");
                return Self::bad_input(message).offer(set(flag, joined(meant, ",")));
            }
            ListFault::NoSuch { item, last } => Self::bad_input(format!(
                "--{flag} has {noun} {item}, but the {noun}s run from {first} to {last}."
            ))
            .offer_all((list == Listed::Place).then(|| set(flag, item.clamp(1, last)))),
            ListFault::Length { given, passes } => Self::bad_input(format!(
                "--{flag} lists {}, but there must be one for each pass, and this set-up has {}.",
                count(given, noun),
                count(passes, "pass")
            )),
            ListFault::TooLong { given } => Self::bad_input(format!(
                "--{flag} lists {given} passes, but a trick has 1 to {MAX_PASSES}."
            )),
            ListFault::NoCard => Self::no_answer(
                "no card was in all of those piles. They may have named a wrong pile, or the \
                 piles were gathered wrongly. Start again.",
            ),
        }
        .offer(without(&[flag]))
    }
}

impl From<Fewer> for Change {
    fn from(Fewer(cards): Fewer) -> Self {
        set("cards", cards)
    }
}

impl<Smaller: Into<Change>> From<TooBig<Smaller>> for Refusal {
    fn from(TooBig { room, size, nearest }: TooBig<Smaller>) -> Self {
        let limit = grouped(room.limit());
        let on_screen = format!(
            "{} are too many to lay on the screen: the limit is {limit}.",
            count(size, "card")
        );
        let as_lines = |kind| {
            format!("this table has {}, and a {kind} holds at most {limit}.", count(size, "line"))
        };
        let (message, elsewhere) = match room {
            Room::Show => (on_screen, Some(without(&["show", "seed", "ascii"]))),
            Room::Practice => (on_screen, Some(with("quick").without(&["lay", "ascii"]))),
            Room::Perform => (on_screen, None),
            Room::Pdf => {
                (as_lines("PDF"), (size <= Room::Sheet.limit()).then(|| not_a_pdf("text")))
            }
            Room::Sheet => (as_lines("sheet"), None),
            Room::Catalogue => (
                format!(
                    "these cards, piles and places make {} to try against the filters, and a \
                     sheet tries at most {limit}.",
                    count(size, "set-up")
                ),
                None,
            ),
        };
        Self::bad_input(message).offer(nearest.into()).offer_all(elsewhere)
    }
}

impl From<NoLetters> for Refusal {
    fn from(NoLetters(text): NoLetters) -> Self {
        Self::bad_input(format!(
            "--spell {} has no letters, and only letters take a card.",
            quoted(&text)
        ))
        .offer(set("spell", "Rosemary"))
    }
}

pub fn unreadable_reveal(fault: impl Into<Refusal>) -> Refusal {
    fault.into().about("--reveal").offer(set("reveal", "under down"))
}
