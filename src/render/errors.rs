//! The core's errors as refusals: a sentence, and the nearest request as a change of flags.
//! Here are those that the tricks share.

use super::change::{Change, set, with, without};
use super::dialogue::Objection;
use super::phrase::{count, grouped, joined, quoted};
use super::refusal::Refusal;
use super::routine::reveal::no_position;
use super::sheet::errors::not_a_pdf;
use crate::core::bounds::{BoundsError, FewerCards, Medium, Quantity, SizeError};
use crate::core::cards::MAX_HELD;
use crate::core::deck::{Deck, DeckError, HandlingError, ListError, ListErrorKind, Listed};
use crate::core::error::RequestError;
use crate::core::pass::DealingError;
use crate::core::plan::MAX_PASSES;
use crate::core::practice::AnswerError;
use crate::core::spelling::SpellingError;

impl<Own: Into<Refusal>> From<RequestError<Own>> for Refusal {
    fn from(error: RequestError<Own>) -> Self {
        match error {
            RequestError::Bounds(error) => error.into(),
            RequestError::Deck(error) => error.into(),
            RequestError::List(error) => error.into(),
            RequestError::Moves(why) => no_position(&why).offer(without(&["reveal"])),
            RequestError::Own(error) => error.into(),
        }
    }
}

pub fn name_too_long(letters: u64, cards: u64) -> Refusal {
    Refusal::bad_input(format!("--spell has {letters} letters, more than the {cards} cards."))
}

impl From<BoundsError> for Refusal {
    fn from(BoundsError { quantity, given, allowed, nearest }: BoundsError) -> Self {
        let (first, last) = (*allowed.start(), *allowed.end());
        let in_packet = format!(
            "is outside the packet: with {} it must be from 1 to {last}",
            count(last, "card")
        );
        let (flag, error) = match quantity {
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
        Self::bad_input(format!("--{flag} {given} {error}.")).offer(way_out)
    }
}

pub fn undealable(error: DealingError) -> Refusal {
    Refusal::bad_input(match error {
        DealingError::TooManyCards { cards } => {
            format!("{} are too many: the limit is 10^15.", count(cards, "card"))
        }
        DealingError::NotTwoPiles { piles } => {
            format!("--piles {piles} is too few: a deal needs at least 2 piles.")
        }
        DealingError::PilesTooShort { cards, piles } => format!(
            "{} cannot make {}: every pile needs at least 2 cards.",
            count(cards, "card"),
            count(piles, "pile")
        ),
    })
}

impl From<DeckError> for Refusal {
    fn from(DeckError { error, given, nearest }: DeckError) -> Self {
        let change = |Deck { cards, piles }: Deck| {
            let change = if cards == given.cards { Change::default() } else { set("cards", cards) };
            if piles == given.piles { change } else { change.set("piles", joined(piles, ",")) }
        };
        undealable(error).offer_all(nearest.into_iter().map(change))
    }
}

impl From<HandlingError> for Refusal {
    fn from(_: HandlingError) -> Self {
        Self::bad_input("--in-hands makes 2 piles, and has no deal or stack to turn over.")
            .offer(without(&["piles", "deal", "stack", "base", "rows", "cols"]))
            .offer(without(&["in-hands"]))
    }
}

/// A list tells what somebody said or did, so the ways out keep it, or do without it.
impl From<ListError> for Refusal {
    fn from(ListError { list, kind }: ListError) -> Self {
        const FROM_THE_TOP: &str = "1 (top)";
        let (flag, noun, first) = match list {
            Listed::Place => ("place", "place", FROM_THE_TOP),
            Listed::Places => ("places", "place", FROM_THE_TOP),
            Listed::Done => ("done", "place", FROM_THE_TOP),
            Listed::PilesNamed => ("named", "pile", "1 (your far left)"),
            Listed::RowsNamed => ("named", "row", "1"),
        };
        match kind {
            ListErrorKind::FromZero(meant) => {
                let message = format!("--{flag} has {noun} 0, but the {noun}s run from {first}.");
                return Self::bad_input(message).offer(set(flag, joined(meant, ",")));
            }
            ListErrorKind::NoSuch { item, last } => Self::bad_input(format!(
                "--{flag} has {noun} {item}, but the {noun}s run from {first} to {last}."
            ))
            .offer_all((list == Listed::Place).then(|| set(flag, item.clamp(1, last)))),
            ListErrorKind::Length { given, passes } => Self::bad_input(format!(
                "--{flag} lists {}, but there must be one for each pass, and this set-up has {}.",
                count(given, noun),
                count(passes, "pass")
            )),
            ListErrorKind::TooLong { given } => Self::bad_input(format!(
                "--{flag} lists {given} passes, but a trick has 1 to {MAX_PASSES}."
            )),
            ListErrorKind::NoCard => Self::no_answer(
                "no card was in all of those piles. They may have named a wrong pile, or the \
                 piles were gathered wrongly. Start again.",
            ),
        }
        .offer(without(&[flag]))
    }
}

impl From<FewerCards> for Change {
    fn from(FewerCards(cards): FewerCards) -> Self {
        set("cards", cards)
    }
}

impl<Smaller: Into<Change>> From<SizeError<Smaller>> for Refusal {
    fn from(SizeError { medium, size, nearest }: SizeError<Smaller>) -> Self {
        let limit = grouped(medium.limit());
        let on_screen = format!(
            "{} are too many to lay on the screen: the limit is {limit}.",
            count(size, "card")
        );
        let as_lines = |kind| {
            format!("this table has {}, and a {kind} holds at most {limit}.", count(size, "line"))
        };
        let (message, elsewhere) = match medium {
            Medium::Show => (on_screen, Some(without(&["show", "seed", "ascii"]))),
            Medium::Practice => (on_screen, Some(with("quick").without(&["lay", "ascii"]))),
            Medium::Perform => (on_screen, None),
            Medium::Pdf => {
                (as_lines("PDF"), (size <= Medium::Sheet.limit()).then(|| not_a_pdf("text")))
            }
            Medium::Sheet => (as_lines("sheet"), None),
            Medium::Catalogue => (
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

impl From<SpellingError> for Refusal {
    fn from(SpellingError(text): SpellingError) -> Self {
        Self::bad_input(format!(
            "--spell {} has no letters, and only letters take a card.",
            quoted(&text)
        ))
        .offer(set("spell", "Rosemary"))
    }
}

pub fn unreadable_reveal(error: impl Into<Refusal>) -> Refusal {
    error.into().about("--reveal").offer(set("reveal", "under down"))
}

impl From<AnswerError> for Objection {
    fn from(error: AnswerError) -> Self {
        let should_be = |number, noun| format!("That should be {}.", count(number, noun));
        Self(match error {
            AnswerError::Places(places) => should_be(places, "place"),
            AnswerError::Cards(cards) => should_be(cards, "card"),
            AnswerError::Cells(cells) => should_be(cells, "cell"),
            AnswerError::NoSuchPlace { piles } => format!("Places run from 1 to {piles}."),
            AnswerError::NotOnTable => "That is not on the table.".to_owned(),
        })
    }
}

impl From<BoundsError> for Objection {
    fn from(error: BoundsError) -> Self {
        Self(format!("There are {}.", count(*error.allowed.end(), "card")))
    }
}
