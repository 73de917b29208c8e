//! Dealing into piles, and each way to pick them up, all made of the one map in `core/pass.rs`.
//!
//! That map says where a card goes when its own pile is put at some place, with the others in
//! order. Put every pile at its own place, and they are gathered from the left. Put one on top, and
//! its cards lie as they do when it alone is kept.

use crate::core::pass::Dealing;
use crate::core::position::{Pile, Place, Position, Span};
use crate::core::routine::error::CaseError;
use crate::core::routine::syntax::{Amount, Pickup, Settled, Tags, Way};

pub struct PileMove {
    dealing: Dealing,
    order: Gathering,
}

enum Gathering {
    FromLeft,
    FromRight,
    Only(Pile),
    /// Their pile starts at index `from` in a gather from the left, and at `to` in this one.
    Theirs {
        pile: Pile,
        from: usize,
        to: usize,
    },
}

const TOP: Place = Place::from_index(0);

impl PileMove {
    /// `theirs` is the index of their card.
    pub fn new(
        dealing: Dealing,
        pickup: &Pickup,
        settled: &Settled,
        theirs: Option<usize>,
    ) -> Result<Self, CaseError> {
        let numbered = |which: &Amount| {
            let pile = settled.number(which);
            let piles = dealing.piles();
            Pile::among(pile.max(0) as u64, piles).ok_or(CaseError::NoSuchPile { pile, piles })
        };
        let theirs = theirs.ok_or(CaseError::Gone(Tags::THEIRS));
        let order = match pickup {
            Pickup::InOrder(way) if settled.way(way) == Way::Left => Gathering::FromLeft,
            Pickup::InOrder(_) => Gathering::FromRight,
            Pickup::KeepPile(which) => Gathering::Only(numbered(which)?),
            Pickup::KeepTheirs => Gathering::Only(pile_of(dealing, theirs?)),
            Pickup::TheirsAt(which) => {
                let x = theirs?;
                let place = Place::from_index(numbered(which)?.index());
                let depth = placed(dealing, x, TOP);
                let from = from_left(dealing, x) - depth;
                let to = placed(dealing, x, place) - depth;
                Gathering::Theirs { pile: pile_of(dealing, x), from, to }
            }
        };
        Ok(Self { dealing, order })
    }

    pub fn image(&self, x: usize) -> Option<usize> {
        let dealing = self.dealing;
        Some(match self.order {
            Gathering::FromLeft => from_left(dealing, x),
            // Seen from underneath, this is a gather from the left after the other deal.
            Gathering::FromRight => {
                dealing.cards() as usize - 1 - from_left(dealing.with_other_deal(), x)
            }
            Gathering::Only(pile) => {
                (pile_of(dealing, x) == pile).then(|| placed(dealing, x, TOP))?
            }
            Gathering::Theirs { pile, to, .. } if pile_of(dealing, x) == pile => {
                to + placed(dealing, x, TOP)
            }
            // Their pile is taken out of a gather from the left, and put in again.
            Gathering::Theirs { pile, from, to } => {
                let x = from_left(dealing, x);
                let theirs = self.cards_in(pile);
                let x = if x < from { x } else { x - theirs };
                if x < to { x } else { x + theirs }
            }
        })
    }

    pub fn cards_left(&self) -> usize {
        match self.order {
            Gathering::Only(pile) => self.cards_in(pile),
            _ => self.dealing.cards() as usize,
        }
    }

    fn cards_in(&self, pile: Pile) -> usize {
        self.dealing.depth() as usize + usize::from(pile.index() < self.dealing.long_piles())
    }
}

fn pile_of(dealing: Dealing, x: usize) -> Pile {
    dealing.pile_of(Position::from_index(x as u64))
}

fn placed(dealing: Dealing, x: usize, place: Place) -> usize {
    let card = Span::at(Position::from_index(x as u64));
    dealing.gathered_at(place).image(card).first.index() as usize
}

fn from_left(dealing: Dealing, x: usize) -> usize {
    placed(dealing, x, Place::from_index(pile_of(dealing, x).index()))
}
