//! Why there is no such same-place trick, or no such catalogue of them.

use super::{name_too_long, undealable};
use crate::core::pass::DealingError;
use crate::core::piles::listing::{ListingError, Wider};
use crate::core::piles::request::PilesError;
use crate::render::changes::{with_cards, with_deck};
use crate::render::ending;
use crate::render::phrase::{self, count, ordinal};
use crate::render::refusal::{Change, Refusal, set, with, without};

impl From<PilesError> for Refusal {
    fn from(error: PilesError) -> Self {
        match error {
            PilesError::Bounds(error) => error.into(),
            PilesError::Deck(error) => error.into(),
            PilesError::List(error) => error.into(),
            PilesError::TooBig(error) => error.into(),
            PilesError::Unsettled { passes, end, needed } => Self::no_answer(format!(
                "after {} their card can be {}, and the pile named last does not always say \
                 which. That takes {needed}.",
                count(passes, "pass"),
                phrase::span(end)
            ))
            .offer(set("passes", needed)),
            PilesError::EndsElsewhere { given, letters, nearest } => {
                let same_place = nearest.map(|other| {
                    with_deck(other.pass.dealing).set("place", other.pass.as_stacked().place)
                });
                let message = format!(
                    "--spell ends on the {} card, and this trick ends {}.",
                    ordinal(letters),
                    ending::brief(given.ending)
                );
                Self::no_answer(message)
                    .offer_all(same_place)
                    .offer(Change { command: Some("gergonne"), ..with_deck(given.pass.dealing) })
            }
        }
    }
}

impl From<ListingError> for Refusal {
    fn from(error: ListingError) -> Self {
        const POSITION: &[&str] = &["position", "spell", "one-position"];
        match error {
            ListingError::Deck(fault @ DealingError::NotTwoPiles { .. }, _, piles) => {
                undealable(fault).offer(set("piles", phrase::range(&piles, "-")))
            }
            ListingError::Deck(fault, cards, _) => undealable(fault).offer(with_cards(&cards)),
            ListingError::Bounds(error) => error.into(),
            ListingError::NameTooLong(error, cards) => {
                name_too_long(error.given, error.nearest).offer(with_cards(&cards))
            }
            ListingError::List(error) => error.into(),
            ListingError::TooBig(error) => error.into(),
            ListingError::Empty(wider) => Self::no_answer("no trick fits all of these limits.")
                .offer_all(wider.into_iter().map(|wider| match wider {
                    Wider::Uneven => with("uneven"),
                    Wider::AnyPasses => without(&["max-passes"]),
                    Wider::AnyPosition => without(POSITION),
                    Wider::Everything => {
                        with("uneven").without(POSITION).without(&["max-passes", "place"])
                    }
                })),
        }
    }
}
