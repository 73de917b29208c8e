//! Whether a catalogue makes a sheet, and the nearest that does.

use std::ops::RangeInclusive;

use super::catalogue::Catalogue;
use crate::core::bounds::{OutOfBounds, Quantity, Room, Smaller, TooBig, least};
use crate::core::deck::{Deck, DeckError, ListError, Listed};
use crate::core::ending::MAX_PILES;
use crate::core::pass::{DealingError, MAX_CARDS};
use crate::core::position::PlaceName;

/// The end position that a catalogue is asked for.
#[derive(Clone, Copy, Debug)]
pub enum Wanted {
    Position(u64),
    Letters(u64),
}

/// A filter to give up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wider {
    Uneven,
    AnyPasses,
    AnyPosition,
    Everything,
}

#[derive(Debug, PartialEq, Eq)]
pub enum ListingError {
    /// With the cards and the piles that would do.
    Deck(DealingError, RangeInclusive<u64>, RangeInclusive<u64>),
    Bounds(OutOfBounds),
    /// With the cards that would do.
    NameTooLong(OutOfBounds, RangeInclusive<u64>),
    List(ListError),
    TooBig(TooBig),
    Empty(Vec<Wider>),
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

    /// The catalogue as a sheet has it: with at least one line, and no more than `room` holds.
    pub fn listed(mut self, wanted: Option<Wanted>, room: Room) -> Result<Self, ListingError> {
        let (most_cards, fewest_piles) = (*self.cards.end(), *self.piles.start());
        Quantity::Piles.within(*self.piles.end(), 0..=MAX_PILES).map_err(ListingError::Bounds)?;
        let dealings = |cards, piles| Deck { cards, piles: vec![piles] }.dealings(self.handling);
        dealings(most_cards, fewest_piles).map_err(|error| self.undealable(error))?;
        let widest =
            dealings(MAX_CARDS, *self.piles.end()).map_err(|error| self.undealable(error))?;
        Listed::Place.passes(&widest, self.place.as_slice()).map_err(ListingError::List)?;
        self.uneven |= self.is_one_deck() && most_cards % fewest_piles != 0;
        self.one_position |= matches!(wanted, Some(Wanted::Letters(_)));
        self.position = wanted
            .map(|wanted| match wanted {
                Wanted::Position(number) => {
                    Quantity::Position.in_packet(number, most_cards).map_err(ListingError::Bounds)
                }
                Wanted::Letters(letters) => {
                    Quantity::Letters.in_packet(letters, most_cards).map_err(|error| {
                        ListingError::NameTooLong(error, *self.cards.start()..=2 * letters)
                    })
                }
            })
            .transpose()?;
        self.fits(room).map_err(ListingError::TooBig)?;
        if self.has_lines() { Ok(self) } else { Err(ListingError::Empty(self.wider())) }
    }

    fn undealable(&self, DeckError { fault, nearest, .. }: DeckError) -> ListingError {
        let Deck { cards, piles } = &nearest[nearest.len() - 1];
        let fewest_cards = if self.cards.start() == self.cards.end() {
            *cards
        } else {
            *self.cards.start().min(cards)
        };
        ListingError::Deck(fault, fewest_cards..=*cards, piles[0]..=piles[0].max(*self.piles.end()))
    }

    fn fits(&self, room: Room) -> Result<(), TooBig> {
        let filtered = self.most_passes.is_some() || self.position.is_some() || self.one_position;
        let smaller = |_| self.within(room.limit());
        if !filtered {
            return room.holds(self.set_ups(), smaller);
        }
        Room::Catalogue.holds(self.set_ups(), smaller)?;
        if self.set_ups() <= room.limit() {
            Ok(())
        } else {
            room.holds(self.tricks().count() as u64, smaller)
        }
    }

    /// With fewer cards if that will do, or else the top place in the fewest piles.
    fn within(&self, limit: u64) -> Smaller {
        let fewest = *self.cards.start();
        let up_to = |most| Self { cards: fewest..=most, ..self.clone() };
        let most = least(self.cards.clone(), |most| up_to(most).set_ups() > limit)
            .map_or(0, |over| over.saturating_sub(1));
        if most >= fewest && up_to(most).set_ups() > 0 {
            return Smaller::Catalogue {
                cards: fewest..=most,
                piles: self.piles.clone(),
                top_only: false,
            };
        }
        let (piles, cards) = (*self.piles.start(), fewest.max(2 * self.piles.start()));
        Smaller::Catalogue { cards: cards..=cards, piles: piles..=piles, top_only: true }
    }

    fn has_lines(&self) -> bool {
        self.set_ups() <= Room::Catalogue.limit() && self.tricks().next().is_some()
    }

    fn wider(&self) -> Vec<Wider> {
        let one_filter_less = [
            (Wider::Uneven, Self { uneven: true, ..self.clone() }),
            (Wider::AnyPasses, Self { most_passes: None, ..self.clone() }),
            (Wider::AnyPosition, Self { position: None, one_position: false, ..self.clone() }),
        ];
        let working = one_filter_less.into_iter().filter(|(_, catalogue)| catalogue.has_lines());
        let working: Vec<_> = working.map(|(wider, _)| wider).collect();
        if working.is_empty() { vec![Wider::Everything] } else { working }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Deal;

    fn usual(cards: RangeInclusive<u64>) -> Catalogue {
        Catalogue::usual(cards, Deal::FaceUp.into())
    }

    fn too_big(catalogue: Catalogue, room: Room) -> Option<(Room, u64, Smaller)> {
        catalogue.fits(room).err().map(|TooBig { room, size, nearest }| (room, size, nearest))
    }

    #[test]
    fn a_long_catalogue_is_counted_truly_and_cut_to_fit() {
        let cut = |cards| Smaller::Catalogue { cards, piles: 3..=7, top_only: false };
        assert_eq!(
            too_big(usual(0..=300), Room::Pdf),
            Some((Room::Pdf, usual(0..=300).tricks().count() as u64, cut(0..=207)))
        );
        assert_eq!([207, 208].map(|most| usual(0..=most).tricks().count() <= 1000), [true, false]);
        let quick = |most| Catalogue { most_passes: Some(2), ..usual(0..=most) };
        assert_eq!(too_big(quick(300), Room::Pdf), None);
        assert_eq!(
            too_big(quick(300_000), Room::Sheet).map(|fault| fault.0),
            Some(Room::Catalogue)
        );
        let single = Catalogue { one_position: true, ..usual(0..=300) };
        assert_eq!(
            too_big(single.clone(), Room::Pdf).map(|fault| fault.1),
            Some(single.tricks().count() as u64)
        );
        let wide = Catalogue { piles: 2000..=2001, ..usual(0..=9000) };
        let narrow = Smaller::Catalogue { cards: 4000..=4000, piles: 2000..=2000, top_only: true };
        assert_eq!(too_big(wide, Room::Pdf).map(|fault| fault.2), Some(narrow));
    }

    #[test]
    fn a_catalogue_with_no_lines_is_told_what_to_give_up() {
        let error = |catalogue: Catalogue, wanted| catalogue.listed(wanted, Room::Sheet).err();
        let empty = |wider| Some(ListingError::Empty(vec![wider]));
        assert_eq!(error(usual(41..=41), None), empty(Wider::Uneven));
        let two_endings =
            Catalogue { piles: 3..=3, place: Some(PlaceName::Middle), ..usual(24..=24) };
        assert_eq!(error(two_endings, Some(Wanted::Letters(12))), empty(Wider::AnyPosition));
        assert_eq!(error(Catalogue { piles: 3..=3, ..usual(41..=41) }, None), None);
        assert_eq!(
            error(Catalogue { most_passes: Some(1), ..usual(40..=40) }, None),
            empty(Wider::AnyPasses)
        );
        assert_eq!(error(usual(40..=40), Some(Wanted::Letters(2))), empty(Wider::AnyPosition));
        assert_eq!(
            error(Catalogue { most_passes: Some(1), ..usual(41..=41) }, None),
            empty(Wider::Everything)
        );
        assert!(
            matches!(error(usual(0..=3), None), Some(ListingError::Deck(_, cards, piles)) if (cards == (0..=6)) && piles == (3..=7))
        );
        assert!(
            matches!(error(usual(5..=5), None), Some(ListingError::Deck(_, cards, _)) if cards == (6..=6))
        );
        let middle = |piles| {
            Catalogue { piles, place: Some(PlaceName::Middle), ..usual(24..=24) }.two_middles()
        };
        assert_eq!([middle(3..=4), middle(3..=3)], [Some(4), None]);
    }

    #[test]
    fn one_deck_need_not_be_even_and_a_name_needs_one_position() {
        let listed =
            |cards, wanted| Catalogue { piles: 4..=4, ..usual(cards) }.listed(wanted, Room::Sheet);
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
        let one_position = |wanted| listed(0..=52, Some(wanted)).unwrap().one_position;
        assert_eq!([Wanted::Letters(1), Wanted::Position(1)].map(one_position), [true, false]);
        assert!(
            matches!(listed(0..=8, Some(Wanted::Letters(9))), Err(ListingError::NameTooLong(_, cards)) if cards == (0..=18))
        );
        let two_piles = Catalogue { piles: 2..=2, ..usual(0..=2000) };
        assert_eq!(
            two_piles.within(1000),
            Smaller::Catalogue { cards: 0..=1003, piles: 2..=2, top_only: false }
        );
    }
}
