//! Which card a card is, its suit and its colour. These can be named and compared, but are no numbers.

use super::{CardRef, CardSet, Name, Operand};

/// From the finest to the coarsest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Aspect {
    Face,
    Suit,
    Colour,
}

pub type FaceRef = Operand<FaceTerm>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum FaceTerm {
    Of(Aspect, CardRef),
    Named(Name),
    /// Such as `hearts`.
    Written(CardSet),
}

impl Aspect {
    pub fn keyword(self) -> &'static str {
        ["face", "suit", "colour"][self as usize]
    }

    /// That of a word which stands for these cards. A value has none.
    pub fn of(cards: CardSet) -> Option<Self> {
        [Self::Face, Self::Suit, Self::Colour]
            .into_iter()
            .find(|it| it.around(cards) == Some(cards))
    }

    /// All the cards that are like these in this aspect, if these agree in it.
    pub fn around(self, cards: CardSet) -> Option<CardSet> {
        self.kinds().find(|kind| !cards.meets(!*kind))
    }

    /// The 52 cards, the four suits or the two colours.
    pub fn kinds(self) -> impl Iterator<Item = CardSet> {
        let kind = move |index| match self {
            Self::Face => CardSet(1u64 << index),
            Self::Suit => CardSet::suit(index),
            Self::Colour => [CardSet::BLACK, CardSet::RED][index],
        };
        (0..[52, 4, 2][self as usize]).map(kind)
    }
}
