//! The limits that requests share. Each error carries the nearest request that is within them.

use std::ops::RangeInclusive;

use super::cards::MAX_HELD;
use super::pass::Dealing;
use super::position::Position;

/// What a number in a request stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Quantity {
    Target,
    Landed,
    Position,
    /// Those of a name that is spelled with the cards.
    Letters,
    Passes,
    Rows,
    /// Piles whose outcomes are listed.
    Piles,
    /// Cards, where each of them is worked through.
    Cards,
}

#[derive(Debug, PartialEq, Eq)]
pub struct BoundsError {
    pub quantity: Quantity,
    pub given: u64,
    pub allowed: RangeInclusive<u64>,
    pub nearest: u64,
}

impl Quantity {
    pub fn within(self, given: u64, allowed: RangeInclusive<u64>) -> Result<u64, BoundsError> {
        if allowed.contains(&given) { Ok(given) } else { Err(self.outside(given, allowed)) }
    }

    pub fn in_packet(self, given: u64, cards: u64) -> Result<Position, BoundsError> {
        Position::among(given, cards).ok_or_else(|| self.outside(given, 1..=cards))
    }

    fn outside(self, given: u64, allowed: RangeInclusive<u64>) -> BoundsError {
        let nearest = given.clamp(*allowed.start(), *allowed.end());
        let nearest = if self == Self::Cards { nearest.min(MAX_HELD) } else { nearest };
        BoundsError { quantity: self, given, allowed, nearest }
    }
}

/// Where a trick has to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    Show,
    Practice,
    Perform,
    Pdf,
    Sheet,
    /// The set-ups that a catalogue goes through before its filters.
    Catalogue,
}

/// `Smaller` is the trick's own way to say the same kind of set-up, small enough.
#[derive(Debug, PartialEq, Eq)]
pub struct SizeError<Smaller> {
    pub medium: Medium,
    /// In cards for a screen, in lines for a sheet.
    pub size: u64,
    pub nearest: Smaller,
}

/// The same piles, with this many cards.
#[derive(Debug, PartialEq, Eq)]
pub struct FewerCards(pub u64);

impl Medium {
    pub fn limit(self) -> u64 {
        match self {
            Self::Show | Self::Practice | Self::Perform => MAX_HELD,
            Self::Pdf => 1000,
            Self::Sheet | Self::Catalogue => 1_000_000,
        }
    }

    pub fn holds<S>(self, size: u64, smaller: impl FnOnce() -> S) -> Result<(), SizeError<S>> {
        if size <= self.limit() {
            Ok(())
        } else {
            Err(SizeError { medium: self, size, nearest: smaller() })
        }
    }
}

impl Dealing {
    pub fn fits(self, medium: Medium) -> Result<(), SizeError<FewerCards>> {
        medium.holds(self.cards(), || FewerCards(MAX_HELD))
    }
}

/// The least number in `range` for which `holds`, which is false below that and true above.
pub fn least(range: RangeInclusive<u64>, holds: impl Fn(u64) -> bool) -> Option<u64> {
    let (mut low, mut high) = range.into_inner();
    holds(high).then_some(())?;
    while low < high {
        let middle = low.midpoint(high);
        if holds(middle) { high = middle } else { low = middle + 1 }
    }
    Some(low)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::face_up;

    #[test]
    fn a_limit_is_itself_allowed() {
        let nearest = |given| {
            Quantity::Target
                .in_packet(given, 9)
                .map(Position::number)
                .map_err(|error| error.nearest)
        };
        assert_eq!([0, 1, 9, 10].map(nearest), [Err(1), Ok(1), Ok(9), Err(9)]);
        let nearest = |cards| face_up(cards, 2).fits(Medium::Show).err().map(|error| error.nearest);
        assert_eq!([104, 105].map(nearest), [None, Some(FewerCards(104))]);
        assert_eq!(
            [2, 3, 7, 9, 10].map(|first| least(3..=9, |n| n >= first)),
            [Some(3), Some(3), Some(7), Some(9), None]
        );
    }
}
