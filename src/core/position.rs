//! Numbers that people count from 1, kept apart from the indexes that formulas count from 0.

use std::fmt;

macro_rules! counted_from_one {
    ($(#[$doc:meta] $name:ident),*) => {$(
        #[$doc]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u64);

        impl $name {
            pub const fn from_index(index: u64) -> Self {
                Self(index)
            }

            /// The `number`th of `count`, if there is one.
            pub fn among(number: u64, count: u64) -> Option<Self> {
                (1..=count).contains(&number).then(|| Self(number - 1))
            }

            pub const fn index(self) -> u64 {
                self.0
            }

            pub const fn number(self) -> u64 {
                self.0 + 1
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
                self.number().fmt(f)
            }
        }
    )*};
}

counted_from_one! {
    /// Where a card lies, from the top of the face-down packet.
    Position,
    /// A pile on the table, from the dealer's left.
    Pile,
    /// Where the named pile goes in the gather, from the top. Its index is the paper's column.
    Place,
    /// A row of a grid, from the one laid farthest from the performer.
    Row,
    /// A column of a grid, from the performer's left.
    Column
}

/// A place as it is said, before the number of piles is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PlaceName {
    Top,
    /// The upper of the two middles, when the number of piles is even.
    Middle,
    Bottom,
    Number(u64),
}

impl PlaceName {
    pub fn number(self, piles: u64) -> u64 {
        match self {
            Self::Top => 1,
            Self::Middle => piles.div_ceil(2),
            Self::Bottom => piles,
            Self::Number(number) => number,
        }
    }

    /// The count of piles, if it is even and this is its middle.
    pub fn two_middles(self, piles: u64) -> Option<u64> {
        (self == Self::Middle && piles.is_multiple_of(2)).then_some(piles)
    }

    pub fn among(self, piles: u64) -> Option<Place> {
        Place::among(self.number(piles), piles)
    }
}

/// The unbroken run of positions where the card may lie.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Span {
    pub first: Position,
    pub last: Position,
}

impl Span {
    pub fn between(one: Position, other: Position) -> Self {
        Self { first: one.min(other), last: one.max(other) }
    }

    pub fn at(position: Position) -> Self {
        Self::between(position, position)
    }

    pub fn width(self) -> u64 {
        self.last.index() - self.first.index() + 1
    }

    /// The position, once there is only one.
    pub fn single(self) -> Option<Position> {
        (self.first == self.last).then_some(self.first)
    }

    pub fn covers(self, other: Self) -> bool {
        self.first <= other.first && other.last <= self.last
    }

    /// The least span that covers both.
    pub fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    pub fn overlap(self, other: Self) -> Option<Self> {
        let first = self.first.max(other.first);
        let last = self.last.min(other.last);
        (first <= last).then_some(Self { first, last })
    }

    pub fn positions(self) -> impl Iterator<Item = Position> + Clone {
        (self.first.index()..=self.last.index()).map(Position::from_index)
    }
}
