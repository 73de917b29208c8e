//! One pass: deal, hear which pile, gather. Every pile trick is this map, repeated.
//!
//! With n cards in p piles, the first `long = n mod p` piles hold one card more than the rest.
//! Dealt face up, with j piles gathered above its own, the card at index x moves to
//!
//! ```text
//! j·(n div p) + min(j, long − [its own pile is long]) + x div p
//! ```
//!
//! For one j that is `start + (x + skew) div p`: monotone, skipping no value, and easy to invert.
//! A face-down deal reverses each pile, which is the same map on the packet counted from below.

use num_integer::Integer;

use super::position::{Pile, Place, PlaceName, Position, Span};

/// The largest round number that every JSON reader holds exactly.
pub const MAX_CARDS: u64 = 1_000_000_000_000_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    /// Each card is turned as it is dealt and each pile turned back, so piles keep their order.
    FaceUp,
    /// Nothing is turned, so each pile is reversed.
    FaceDown,
}

impl Deal {
    pub fn other(self) -> Self {
        match self {
            Self::FaceUp => Self::FaceDown,
            Self::FaceDown => Self::FaceUp,
        }
    }
}

/// Which way up the piles are when they are stacked.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stack {
    FaceDown,
    /// The whole stack is then turned over, so the performer counts places from the other end.
    FaceUp,
    /// Face down, with no table: the two piles are the halves of a reverse faro.
    InHands,
}

/// What the hands do in every pass.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handling {
    pub deal: Deal,
    pub stack: Stack,
}

impl From<Deal> for Handling {
    fn from(deal: Deal) -> Self {
        Self { deal, stack: Stack::FaceDown }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealingError {
    NotTwoPiles { piles: u64 },
    PilesTooShort { cards: u64, piles: u64 },
    TooManyCards { cards: u64 },
}

/// A packet and the way it is dealt: at least two piles of at least two cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dealing {
    cards: u64,
    piles: u64,
    depth: u64,
    long_piles: u64,
    handling: Handling,
}

impl Dealing {
    pub fn new(
        cards: u64,
        piles: u64,
        handling: impl Into<Handling>,
    ) -> Result<Self, DealingError> {
        if cards > MAX_CARDS {
            return Err(DealingError::TooManyCards { cards });
        }
        if piles < 2 {
            return Err(DealingError::NotTwoPiles { piles });
        }
        let (depth, long_piles) = cards.div_rem(&piles);
        if depth < 2 {
            return Err(DealingError::PilesTooShort { cards, piles });
        }
        Ok(Self { cards, piles, depth, long_piles, handling: handling.into() })
    }

    /// For a routine, which may deal one pile, or piles of one card. `None` if a pile would be empty.
    pub fn of_any_depth(cards: u64, piles: u64, deal: Deal) -> Option<Self> {
        let (depth, long_piles) = (1..=cards).contains(&piles).then(|| cards.div_rem(&piles))?;
        Some(Self { cards, piles, depth, long_piles, handling: deal.into() })
    }

    pub fn cards(self) -> u64 {
        self.cards
    }

    pub fn piles(self) -> u64 {
        self.piles
    }

    pub fn deal(self) -> Deal {
        self.handling.deal
    }

    pub fn handling(self) -> Handling {
        self.handling
    }

    /// Another deck in the same hands.
    pub fn resized(self, cards: u64, piles: u64) -> Option<Self> {
        Self::new(cards, piles, self.handling).ok()
    }

    /// The cards in a short pile, or in every pile when they are even.
    pub fn depth(self) -> u64 {
        self.depth
    }

    /// How many piles, from the left, hold one card more.
    pub fn long_piles(self) -> u64 {
        self.long_piles
    }

    pub fn is_even(self) -> bool {
        self.long_piles == 0
    }

    pub fn with_other_deal(self) -> Self {
        Self { handling: Handling { deal: self.deal().other(), ..self.handling }, ..self }
    }

    pub fn whole(self) -> Span {
        Span::between(Position::from_index(0), Position::from_index(self.cards - 1))
    }

    pub fn pile_of(self, position: Position) -> Pile {
        Pile::from_index(position.index() % self.piles)
    }

    /// No fewer can tell the cards of `span` apart, since an answer is just one of the piles.
    pub fn fewest_passes(self, span: Span) -> usize {
        (span.width() - 1).checked_ilog(self.piles).map_or(0, |log| log as usize + 1)
    }

    /// A card's turn among those dealt to its pile, from 1.
    pub fn nth_dealt(self, position: Position) -> u64 {
        position.index() / self.piles + 1
    }

    /// The same cards, counted from the other end of the packet.
    pub fn flip(self, span: Span) -> Span {
        let flip = |position: Position| Position::from_index(self.cards - position.number());
        Span { first: flip(span.last), last: flip(span.first) }
    }

    pub fn gathered_at(self, place: Place) -> Pass {
        debug_assert!(place.index() < self.piles);
        Pass { dealing: self, place }
    }

    /// The pass that a performer means by a place. `None` if there are too few piles for it.
    pub fn gathered_as(self, name: PlaceName) -> Option<Pass> {
        name.among(self.piles).map(|place| self.gathered_at(place).as_stacked())
    }

    /// The first and last place from which the named pile can reach into `span`.
    pub fn places_reaching(self, span: Span) -> (Place, Place) {
        let in_long_piles = self.long_piles * (self.depth + 1);
        let place_over = |index: u64| {
            // Long piles lie highest, so the first quotient holds among them and the second below.
            let place =
                (index / (self.depth + 1)).max(index.saturating_sub(self.long_piles) / self.depth);
            Place::from_index(place.min(self.piles - 1))
        };
        // A long pile put below a short one starts a card early.
        let next = span.last.index() + 1;
        let early = !self.is_even() && next >= in_long_piles;
        (place_over(span.first.index()), place_over(if early { next } else { next - 1 }))
    }

    fn as_dealt(self, span: Span) -> Span {
        match self.deal() {
            Deal::FaceUp => span,
            Deal::FaceDown => self.flip(span),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pass {
    pub dealing: Dealing,
    pub place: Place,
}

impl Pass {
    pub fn piles_above(self) -> u64 {
        self.place.index()
    }

    pub fn piles_below(self) -> u64 {
        self.dealing.piles - self.place.number()
    }

    /// The pass with top and bottom exchanged.
    pub fn mirrored(self) -> Self {
        self.dealing.gathered_at(Place::from_index(self.piles_below()))
    }

    /// With the place counted as the performer sees it while stacking. Twice over, it undoes
    /// itself.
    pub fn as_stacked(self) -> Self {
        if self.dealing.handling.stack == Stack::FaceUp { self.mirrored() } else { self }
    }

    /// The piles from the top of the stack down, as the performer sees it.
    pub fn stacking_order(self, named: Pile) -> Vec<Pile> {
        let mut order = self.packet_order(named);
        if self.dealing.handling.stack == Stack::FaceUp {
            order.reverse();
        }
        order
    }

    /// The piles from the top of the face-down packet down.
    pub fn packet_order(self, named: Pile) -> Vec<Pile> {
        let piles = (0..self.dealing.piles).map(Pile::from_index);
        let mut order: Vec<_> = piles.filter(|&pile| pile != named).collect();
        order.insert(self.place.index() as usize, named);
        order
    }

    /// The image when the other piles are in reverse order: the same gather, seen from underneath.
    pub fn image_with_others_reversed(self, span: Span) -> Span {
        let underneath = self.dealing.with_other_deal().gathered_at(self.mirrored().place);
        self.dealing.flip(underneath.image(span))
    }

    /// In order, the other piles put the most cards above theirs; in reverse order, the fewest.
    pub fn image_in_any_order(self, span: Span) -> Span {
        self.image(span).joined(self.image_with_others_reversed(span))
    }

    /// Where the cards of `span` lie after this pass, each when its own pile is the one named.
    pub fn image(self, span: Span) -> Span {
        let (start, skew) = self.start_and_skew();
        let moved = |from: Position| {
            Position::from_index(start + (from.index() + skew) / self.dealing.piles)
        };
        let span = self.dealing.as_dealt(span);
        Span { first: moved(span.first), last: moved(span.last) }
    }

    /// Every position that this pass brings into `span`.
    pub fn preimage(self, span: Span) -> Option<Span> {
        let (start, skew) = self.start_and_skew();
        let Dealing { cards, piles, .. } = self.dealing;
        // How many cards end above this index.
        let ending_above = |index: u64| {
            index.saturating_sub(start).saturating_mul(piles).saturating_sub(skew).min(cards)
        };
        let first = ending_above(span.first.index());
        let end = ending_above(span.last.index() + 1);
        (first < end).then(|| {
            let first = Position::from_index(first);
            let last = Position::from_index(end - 1);
            self.dealing.as_dealt(Span { first, last })
        })
    }

    fn start_and_skew(self) -> (u64, u64) {
        let Dealing { piles, depth, long_piles, .. } = self.dealing;
        let above = self.piles_above();
        if self.dealing.is_even() {
            (above * depth, 0)
        } else if above < long_piles {
            (above * (depth + 1), 0)
        } else {
            (above * depth + long_piles - 1, piles - long_piles)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::{dealer, dealt_to, passes_of, small_dealings, spans_of};

    #[test]
    fn a_pass_moves_each_card_as_the_dealer_does() {
        for pass in small_dealings(30, 7).flat_map(passes_of) {
            for start in pass.dealing.whole().positions() {
                assert_eq!(pass.image(Span::at(start)), Span::at(dealt_to(&[pass], start)));
            }
        }
    }

    #[test]
    fn a_face_up_stack_is_the_dealers_too() {
        for dealing in small_dealings(14, 5) {
            let cards = dealing.cards();
            let piles = dealing.piles();
            let deal = dealing.deal();
            let dealing =
                Dealing::new(cards, piles, Handling { deal, stack: Stack::FaceUp }).unwrap();
            for (place, start) in
                (1..=piles).flat_map(|place| (0..cards).map(move |start| (place, start)))
            {
                let pass = dealing.gathered_as(PlaceName::Number(place)).unwrap();
                let (packet, named) = dealer::pass_stacked_face_up(
                    &Vec::from_iter(0..cards),
                    &start,
                    deal == Deal::FaceUp,
                    (piles as usize, place as usize),
                );
                assert_eq!(
                    packet
                        [pass.image(Span::at(Position::from_index(start))).first.index() as usize],
                    start
                );
                let order = pass.stacking_order(Pile::from_index(named as u64 - 1));
                assert_eq!(
                    (order[place as usize - 1].number(), order[piles as usize - 1].index()),
                    (named as u64, packet[0] % piles)
                );
            }
        }
    }

    #[test]
    fn preimages_and_reaching_places_agree_with_the_image() {
        for dealing in small_dealings(14, 5) {
            for span in spans_of(dealing) {
                let mut reaching = Vec::new();
                for pass in passes_of(dealing) {
                    let lands = |&start: &Position| span.covers(pass.image(Span::at(start)));
                    let sources: Vec<_> = dealing.whole().positions().filter(lands).collect();
                    let preimage = pass.preimage(span).into_iter().flat_map(Span::positions);
                    assert_eq!(preimage.collect::<Vec<_>>(), sources, "{pass:?} {span:?}");
                    reaching.extend(pass.preimage(span).map(|_| pass.place));
                }
                let ends = (reaching[0], reaching[reaching.len() - 1]);
                assert_eq!(dealing.places_reaching(span), ends, "{dealing:?} {span:?}");
            }
        }
    }

    #[test]
    fn a_dealing_has_two_piles_of_two_and_a_ceiling() {
        let new = |cards, piles| Dealing::new(cards, piles, Deal::FaceUp).err();
        assert_eq!((new(4, 2), new(MAX_CARDS, 2)), (None, None));
        assert_eq!(new(4, 1), Some(DealingError::NotTwoPiles { piles: 1 }));
        assert_eq!(new(5, 3), Some(DealingError::PilesTooShort { cards: 5, piles: 3 }));
        let full_deck = Dealing::new(52, 6, Deal::FaceUp).unwrap();
        assert_eq!((full_deck.depth(), full_deck.long_piles()), (8, 4));
        let cards = MAX_CARDS + 1;
        assert_eq!(new(cards, 2), Some(DealingError::TooManyCards { cards }));
    }
}
