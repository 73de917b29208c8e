//! The core's faults as refusals: a sentence, and the nearest request as a change of flags.
//! Here are those that the tricks share.

mod crowd;
mod gergonne;
pub mod mnemonic;
mod pairs;
mod piles;
pub mod sheet;

use super::changes::{POWERS, with_cards, with_powers};
use super::phrase::{self, count, grouped, joined, quoted};
use super::refusal::{Change, Refusal, set, with, without};
use crate::core::bounds::{OutOfBounds, Quantity, Room, Smaller, TooBig};
use crate::core::deck::{Deck, DeckError, ListError, ListFault, Listed};
use crate::core::pass::DealingError;
use crate::core::plan::MAX_PASSES;
use crate::core::spelling::NoLetters;

fn name_too_long(letters: u64, cards: u64) -> Refusal {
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
                return name_too_long(given, last).offer(set("cards", given).without(POWERS));
            }
        };
        Self::bad_input(format!("--{flag} {given} {fault}.")).offer(set(flag, nearest))
    }
}

fn undealable(fault: DealingError) -> Refusal {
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

impl From<ListError> for Refusal {
    fn from(ListError { list, fault, nearest }: ListError) -> Self {
        let (flag, noun) = match list {
            Listed::Place => ("place", "place"),
            Listed::Places => ("places", "place"),
            Listed::Done => ("done", "place"),
            Listed::PilesNamed => ("named", "pile"),
            Listed::RowsNamed => ("named", "row"),
        };
        let refusal = match fault {
            ListFault::NoSuch { item, last } if noun == "place" => Self::bad_input(format!(
                "there is no place {item} among {last} piles: places run from 1 (top) to \
                 {last} (bottom)."
            )),
            ListFault::NoSuch { item, last } => Self::bad_input(format!(
                "--{flag} has {noun} {item}, but the {noun}s run from 1 to {last}."
            )),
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
                 piles were gathered wrongly.",
            ),
        };
        refusal.offer(set(flag, joined(nearest, ",")))
    }
}

impl From<TooBig> for Refusal {
    fn from(TooBig { room, size, nearest }: TooBig) -> Self {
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
                (as_lines("PDF"), (size <= Room::Sheet.limit()).then(|| sheet::not_a_pdf("text")))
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
        let smaller = match nearest {
            Smaller::Cards(cards) => set("cards", cards),
            Smaller::Array(powers) => with_powers(powers),
            Smaller::Grid(size) => set("rows", size.rows()).without(&["cards", "words"]),
            Smaller::Catalogue { cards, top_only: false, .. } => with_cards(&cards),
            Smaller::Catalogue { cards, piles, .. } => {
                with_cards(&cards).set("piles", phrase::range(&piles, "-")).set("place", "top")
            }
        };
        Self::bad_input(message).offer(smaller).offer_all(elsewhere)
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
