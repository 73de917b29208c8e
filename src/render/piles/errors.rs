//! Why there is no such same-place trick, or no such catalogue of them.

use std::ops::RangeInclusive;

use crate::core::pass::Dealing;
use crate::core::piles::PileTrick;
use crate::core::piles::listing::{DroppedFilter, ListingError, Shortening};
use crate::core::piles::request::PilesError;
use crate::core::reveal::Reveal;
use crate::render::change::{Change, set, with, without};
use crate::render::ending;
use crate::render::errors::{name_too_long, undealable};
use crate::render::phrase::{self, count, nth};
use crate::render::refusal::Refusal;

/// With as many passes as that deck needs.
fn with_deck(dealing: Dealing) -> Change {
    set("cards", dealing.cards()).set("piles", dealing.piles()).without(&["passes"])
}

/// A catalogue's cards, through the flag that would have been used for them.
fn with_cards(cards: &RangeInclusive<u64>) -> Change {
    match cards.start() {
        0 => set("max-cards", cards.end()).without(&["cards"]),
        _ => set("cards", phrase::range(cards, "-")).without(&["max-cards"]),
    }
}

impl From<Shortening> for Change {
    fn from(shorter: Shortening) -> Self {
        match shorter {
            Shortening::Cards(cards) => with_cards(&cards),
            Shortening::OneTrick { cards, piles } => {
                with_cards(&(cards..=cards)).set("piles", piles).set("place", "top")
            }
        }
    }
}

impl From<PilesError> for Refusal {
    fn from(error: PilesError) -> Self {
        match error {
            PilesError::Unsettled { passes, end, needed } => Self::no_answer(format!(
                "after {} their card can be {}, and the pile named last does not always say \
                 which. That takes {needed}.",
                count(passes, "pass"),
                phrase::span(end)
            ))
            .offer(set("passes", needed)),
            PilesError::EndsElsewhere { given, reveal, target, nearest } => {
                let same_place = nearest.iter().map(|other: &PileTrick| {
                    with_deck(other.pass.dealing).set("place", other.pass.as_stacked().place)
                });
                let needs = match reveal {
                    Reveal::Moves(_) => format!("these moves need their card {}", nth(target)),
                    _ => format!("--spell ends on the {} card", nth(target)),
                };
                let ends = ending::brief(given.ending);
                Self::no_answer(format!(
                    "{needs}, and this trick ends {ends}. With gergonne in place of piles, you \
                     choose the position."
                ))
                .offer_all(same_place)
                .offer_all(nearest.is_empty().then(|| without(&["reveal", "spell"])))
            }
        }
    }
}

impl From<ListingError> for Refusal {
    fn from(error: ListingError) -> Self {
        const POSITION: &[&str] = &["position", "spell", "reveal", "one-position"];
        match error {
            ListingError::WrongPiles(error, piles) => {
                undealable(error).offer(set("piles", phrase::range(&piles, "-")))
            }
            ListingError::WrongCards(error, cards) => undealable(error).offer(with_cards(&cards)),
            ListingError::NameTooLong(error, cards) => {
                name_too_long(error.given, error.nearest).offer(with_cards(&cards))
            }
            ListingError::Empty(wider) => Self::no_answer("no trick fits all of these limits.")
                .offer_all(wider.into_iter().map(|wider| match wider {
                    DroppedFilter::Uneven => with("uneven"),
                    DroppedFilter::AnyPasses => without(&["max-passes"]),
                    DroppedFilter::AnyPosition => without(POSITION),
                    DroppedFilter::Everything => {
                        with("uneven").without(POSITION).without(&["max-passes", "place"])
                    }
                })),
        }
    }
}
