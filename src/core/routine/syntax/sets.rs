//! Small sets, a bit to a member: of tags, of the 52 cards, of piles and of secrets.

use std::ops::{BitAnd, BitOr, Not};

use super::PileId;
use crate::core::cards::{Card, SUITS};

macro_rules! bit_sets {
    ($($(#[$doc:meta])* $name:ident($bits:ty)),*) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(pub $bits);

        impl $name {
            pub const NONE: Self = Self(0);

            pub fn meets(self, other: Self) -> bool {
                self.0 & other.0 != 0
            }
        }

        impl BitOr for $name {
            type Output = Self;
            fn bitor(self, other: Self) -> Self {
                Self(self.0 | other.0)
            }
        }

        impl BitAnd for $name {
            type Output = Self;
            fn bitand(self, other: Self) -> Self {
                Self(self.0 & other.0)
            }
        }

        impl FromIterator<Self> for $name {
            fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
                sets.into_iter().fold(Self::NONE, Self::bitor)
            }
        }

        impl Not for $name {
            type Output = Self;
            fn not(self) -> Self {
                Self(!self.0)
            }
        }
    )*};
}

bit_sets! {
    /// A bit for face up, one for theirs, and one for each name that `as` gives.
    Tags(u32),
    /// A bit for each card of a deck, suit by suit.
    CardSet(u64),
    PileSet(u64),
    /// What only one of the two knows.
    Secrets(u8)
}

impl Secrets {
    pub const NOTED_CARD: Self = Self(1);
    pub const CRIB: Self = Self(2);
    pub const THEIR_CHOICE: Self = Self(4);
    pub const THEIR_CARD: Self = Self(8);
    /// The size of a pile, after they have counted in secret.
    pub const THEIR_COUNT: Self = Self(16);

    /// A free choice of your own. It is no secret, but it does differ from case to case.
    pub const YOUR_CHOICE: Self = Self(32);

    pub const YOURS: Self = Self(Self::NOTED_CARD.0 | Self::CRIB.0);
    pub const THEIRS: Self = Self(Self::THEIR_CHOICE.0 | Self::THEIR_CARD.0 | Self::THEIR_COUNT.0);

    /// Itself, or none.
    pub fn only_if(self, is_so: bool) -> Self {
        if is_so { self } else { Self::NONE }
    }
}

impl PileSet {
    /// Itself, or none.
    pub fn only_if(self, is_so: bool) -> Self {
        if is_so { self } else { Self::NONE }
    }

    pub fn of(pile: PileId) -> Self {
        Self(1 << pile.0)
    }

    pub fn has(self, pile: PileId) -> bool {
        self.meets(Self::of(pile))
    }
}

impl Tags {
    pub const FACE_UP: Self = Self(1);
    pub const THEIRS: Self = Self(2);
    pub const MOST_NAMES: usize = 30;

    pub fn of_name(index: usize) -> Self {
        Self(4 << index)
    }

    /// The index of its name, if it has one.
    pub fn name(self) -> Option<usize> {
        (self.0 >> 2).checked_ilog2().map(|index| index as usize)
    }
}

impl CardSet {
    pub const DECK: Self = Self((1 << 52) - 1);
    pub const ACES: Self = Self(0x80_0400_2001);
    pub const RED: Self = Self(Self::suit(1).0 | Self::suit(2).0);
    pub const BLACK: Self = Self(Self::DECK.0 & !Self::RED.0);

    pub(super) const fn suit(index: usize) -> Self {
        Self(0x1fff << (13 * index))
    }

    /// From 1, the ace, to 13.
    pub fn rank(rank: i64) -> Option<Self> {
        (1..=13).contains(&rank).then(|| Self(Self::ACES.0 << (rank - 1)))
    }

    pub fn of(card: Card) -> Self {
        let Card::Playing(rank, suit) = card else { return Self::NONE };
        Self(1 << (13 * suit as u8 + rank - 1))
    }

    pub fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    /// Its cards, one by one.
    pub fn each(self) -> impl Iterator<Item = Self> + Clone {
        (0..52).map(|card| Self(1 << card)).filter(move |card| card.meets(self))
    }

    /// Just its first card.
    pub fn first(self) -> Self {
        Self(self.0 & self.0.wrapping_neg())
    }

    /// Its first card, of which it must have one.
    pub fn card(self) -> Card {
        let index = self.0.trailing_zeros() as usize;
        Card::Playing(index as u8 % 13 + 1, SUITS[index / 13])
    }

    /// With the mate of each card: the other one of its value and colour.
    pub fn with_mates(self) -> Self {
        let moved =
            |from: usize| Self((self & Self::suit(from)).0 >> (13 * from) << (39 - 13 * from));
        (0..4).map(moved).fold(self, Self::bitor)
    }
}
