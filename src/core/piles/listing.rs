//! Whether a catalogue makes a sheet, and the nearest that does.

use std::ops::RangeInclusive;

use super::catalogue::Catalogue;
use crate::core::bounds::{BoundsError, Medium, Quantity, SizeError, least};
use crate::core::cards::MAX_HELD;
use crate::core::deck::{Deck, DeckError, Listed};
use crate::core::ending::MAX_PILES;
use crate::core::error::RequestError;
use crate::core::pass::{DealingError, MAX_CARDS};
use crate::core::position::PlaceName;
use crate::core::reveal::Reveal;

/// A catalogue that is short enough.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Shortening {
    Cards(RangeInclusive<u64>),
    /// Just the top place of one deck.
    OneTrick {
        cards: u64,
        piles: u64,
    },
}

/// A filter to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DroppedFilter {
    Uneven,
    AnyPasses,
    AnyPosition,
    Everything,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ListingError {
    /// With the cards that would do.
    WrongCards(DealingError, RangeInclusive<u64>),
    /// With the piles that would do.
    WrongPiles(DealingError, RangeInclusive<u64>),
    /// With the cards that would do.
    NameTooLong(BoundsError, RangeInclusive<u64>),
    Empty(Vec<DroppedFilter>),
}

impl Catalogue {
    /// Whether it has just one count of cards and one of piles, which need not come out even.
    pub fn is_one_deck(&self) -> bool {
        self.cards.start() == self.cards.end() && self.piles.start() == self.piles.end()
    }

    pub fn order_matters(&self) -> bool {
        self.uneven && self.tricks().any(|trick| trick.plan().order_matters())
    }

    /// An even count of piles among which the middle is asked for.
    pub fn two_middles(&self) -> Option<u64> {
        let middle = self.place.filter(|&place| place == PlaceName::Middle)?;
        self.tricks().find_map(|trick| middle.two_middles(trick.pass.dealing.piles()))
    }

    /// With its bounds checked, and only the tricks that can end at `position`.
    pub fn checked(mut self, position: Option<u64>) -> Result<Self, RequestError<ListingError>> {
        let most_cards = *self.cards.end();
        let fewest_piles = *self.piles.start();
        Quantity::Piles.within(*self.piles.end(), 0..=MAX_PILES)?;
        let dealings = |cards, piles| {
            let dealings = Deck { cards, piles: vec![piles] }.dealings(self.handling);
            dealings.map_err(|error| RequestError::Own(self.undealable(error)))
        };
        dealings(most_cards, fewest_piles)?;
        Listed::Place.passes(&dealings(MAX_CARDS, *self.piles.end())?, self.place.as_slice())?;
        if let Reveal::Name(name) = &self.reveal {
            let enough = *self.cards.start()..=2 * name.cards();
            let letters = Quantity::Letters.in_packet(name.cards(), most_cards);
            letters.map_err(|error| RequestError::Own(ListingError::NameTooLong(error, enough)))?;
        }
        // A deck is left out because the moves do not suit it, never because that is not known.
        if let Err(RequestError::Moves(why)) = self.reveal.targets::<()>(most_cards)
            && why.is_limit()
        {
            return Err(RequestError::Moves(why));
        }
        self.uneven |= self.is_one_deck() && !most_cards.is_multiple_of(fewest_piles);
        self.one_position |= matches!(self.reveal, Reveal::Name(_));
        self.position =
            position.map(|at| Quantity::Position.in_packet(at, most_cards)).transpose()?;
        Ok(self)
    }

    pub fn not_empty(self) -> Result<Self, ListingError> {
        if self.has_lines() { Ok(self) } else { Err(ListingError::Empty(self.wider())) }
    }

    fn undealable(&self, DeckError { error, nearest, .. }: DeckError) -> ListingError {
        let Deck { cards, piles } = &nearest[nearest.len() - 1];
        let is_single = |range: &RangeInclusive<u64>| range.start() == range.end();
        if piles[0] != *self.piles.start() {
            let most = if is_single(&self.piles) { piles[0] } else { *self.piles.end() };
            return ListingError::WrongPiles(error, piles[0]..=most.max(piles[0]));
        }
        let fewest = if is_single(&self.cards) { *cards } else { *self.cards.start().min(cards) };
        ListingError::WrongCards(error, fewest..=*cards)
    }

    pub fn fits(&self, medium: Medium) -> Result<(), SizeError<Shortening>> {
        let filtered = self.most_passes.is_some() || self.position.is_some() || self.one_position;
        let smaller = || self.within(medium.limit());
        if !filtered {
            return medium.holds(self.set_ups(), smaller);
        }
        Medium::Catalogue.holds(self.set_ups(), smaller)?;
        if self.set_ups() <= medium.limit() {
            Ok(())
        } else {
            medium.holds(self.tricks().count() as u64, smaller)
        }
    }

    /// With fewer cards if that will do, and no more than can be held.
    fn within(&self, limit: u64) -> Shortening {
        let fewest = if *self.cards.start() < MAX_HELD { *self.cards.start() } else { 0 };
        let up_to = |most| Self { cards: fewest..=most, ..self.clone() };
        let most = least(fewest..=MAX_HELD, |most| up_to(most).set_ups() > limit)
            .map_or(MAX_HELD, |over| over.saturating_sub(1));
        if most >= fewest && up_to(most).set_ups() > 0 {
            return Shortening::Cards(fewest..=most);
        }
        let piles = *self.piles.start().min(&(MAX_HELD / 2));
        Shortening::OneTrick { cards: fewest.max(2 * piles), piles }
    }

    fn has_lines(&self) -> bool {
        self.set_ups() <= Medium::Catalogue.limit() && self.tricks().next().is_some()
    }

    fn wider(&self) -> Vec<DroppedFilter> {
        let anywhere =
            Self { position: None, reveal: Reveal::Count, one_position: false, ..self.clone() };
        let one_filter_less = [
            (DroppedFilter::Uneven, Self { uneven: true, ..self.clone() }),
            (DroppedFilter::AnyPasses, Self { most_passes: None, ..self.clone() }),
            (DroppedFilter::AnyPosition, anywhere),
        ];
        let working = one_filter_less.into_iter().filter(|(_, catalogue)| catalogue.has_lines());
        let working: Vec<_> = working.map(|(wider, _)| wider).collect();
        if working.is_empty() { vec![DroppedFilter::Everything] } else { working }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;
    use crate::core::testing::name_of;

    fn usual(cards: RangeInclusive<u64>) -> Catalogue {
        Catalogue::usual(cards, Deal::FaceUp.into())
    }

    fn listed(
        catalogue: Catalogue,
        letters: Option<usize>,
    ) -> Result<Catalogue, RequestError<ListingError>> {
        let reveal = letters.map(name_of).unwrap_or_default();
        Catalogue { reveal, ..catalogue }.checked(None)?.not_empty().map_err(RequestError::Own)
    }

    fn too_big(catalogue: Catalogue, medium: Medium) -> Option<(Medium, u64, Shortening)> {
        catalogue.fits(medium).err().map(|error| (error.medium, error.size, error.nearest))
    }

    #[test]
    fn a_long_catalogue_is_counted_truly_and_cut_to_fit() {
        assert_eq!(
            too_big(usual(0..=300), Medium::Pdf),
            Some((Medium::Pdf, usual(0..=300).tricks().count() as u64, Shortening::Cards(0..=104)))
        );
        assert_eq!(
            [207, 208].map(|most| too_big(usual(0..=most), Medium::Pdf).is_none()),
            [true, false]
        );
        let quick = |most| Catalogue { most_passes: Some(2), ..usual(0..=most) };
        assert_eq!(too_big(quick(300), Medium::Pdf), None);
        assert_eq!(
            too_big(quick(300_000), Medium::Sheet).map(|error| error.0),
            Some(Medium::Catalogue)
        );
        let single = Catalogue { one_position: true, ..usual(0..=300) };
        assert_eq!(
            too_big(single.clone(), Medium::Pdf).map(|error| error.1),
            Some(single.tricks().count() as u64)
        );
        let wide = Catalogue { piles: 2000..=2001, ..usual(0..=9000) };
        let narrow = Shortening::OneTrick { cards: 104, piles: 52 };
        assert_eq!(too_big(wide, Medium::Pdf).map(|error| error.2), Some(narrow));
    }

    #[test]
    fn a_catalogue_with_no_lines_is_told_what_to_give_up() {
        let error = |catalogue, letters| listed(catalogue, letters).err();
        let empty = |wider| Some(RequestError::Own(ListingError::Empty(vec![wider])));
        assert_eq!(error(usual(41..=41), None), empty(DroppedFilter::Uneven));
        let two_endings =
            Catalogue { piles: 3..=3, place: Some(PlaceName::Middle), ..usual(24..=24) };
        assert_eq!(error(two_endings, Some(12)), empty(DroppedFilter::AnyPosition));
        assert_eq!(error(Catalogue { piles: 3..=3, ..usual(41..=41) }, None), None);
        assert_eq!(
            error(Catalogue { most_passes: Some(1), ..usual(40..=40) }, None),
            empty(DroppedFilter::AnyPasses)
        );
        assert_eq!(error(usual(40..=40), Some(2)), empty(DroppedFilter::AnyPosition));
        assert_eq!(
            error(Catalogue { most_passes: Some(1), ..usual(41..=41) }, None),
            empty(DroppedFilter::Everything)
        );
        assert!(
            matches!(error(usual(0..=3), None), Some(RequestError::Own(ListingError::WrongCards(_, cards))) if cards == (0..=6))
        );
        assert!(
            matches!(error(usual(5..=5), None), Some(RequestError::Own(ListingError::WrongCards(_, cards))) if cards == (6..=6))
        );
        let middle = |piles| {
            Catalogue { piles, place: Some(PlaceName::Middle), ..usual(24..=24) }.two_middles()
        };
        assert_eq!([middle(3..=4), middle(3..=3)], [Some(4), None]);
    }

    #[test]
    fn one_deck_need_not_be_even_and_a_name_needs_one_position() {
        let listed = |cards, letters| listed(Catalogue { piles: 4..=4, ..usual(cards) }, letters);
        let uneven = |cards| {
            listed(cards, None).map(|catalogue| (catalogue.uneven, catalogue.order_matters()))
        };
        assert_eq!(
            [40..=40, 42..=42, 40..=42].map(uneven),
            [Ok((false, false)), Ok((true, true)), Ok((false, false))]
        );
        assert!(
            !Catalogue { uneven: true, place: Some(PlaceName::Top), ..usual(41..=41) }
                .order_matters()
        );
        assert!(listed(0..=52, Some(1)).unwrap().one_position);
        assert!(!usual(0..=52).checked(Some(1)).unwrap().one_position);
        assert!(
            matches!(listed(0..=8, Some(9)), Err(RequestError::Own(ListingError::NameTooLong(_, cards))) if cards == (0..=18))
        );
        let two_piles = Catalogue { piles: 2..=2, ..usual(0..=2000) };
        assert_eq!(two_piles.within(100), Shortening::Cards(0..=103));
    }
}
