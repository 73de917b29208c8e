//! The moves, each with the pile in the hands, and what the rest of the engine must know of them.

use std::slice;

use super::{
    Amount, Count, NO_OPERANDS, OwnOperands, PileRef, PositionRef, Side, WayRef, one, two,
};
use crate::core::pass::Deal;

#[derive(Clone, Debug)]
pub enum Move {
    Cut {
        count: Count,
        from: Side,
    },
    CutOnto {
        count: Count,
        from: Side,
        onto: PileRef,
    },
    Discard {
        count: Count,
        from: Side,
    },
    DealAndDrop {
        count: Count,
    },
    DealAndReplace {
        count: Count,
    },
    DealAndRiffle {
        count: Count,
    },
    DealOnto {
        count: Count,
        onto: Vec<PileRef>,
    },
    DealPiles {
        piles: Count,
        deal: Deal,
        pickup: Pickup,
    },
    Put {
        side: Side,
        onto: PileRef,
    },
    RiffleInto {
        into: PileRef,
    },
    /// Chance decides the cut.
    Riffle {
        cut: Count,
    },
    Swap(Box<[Swapped; 2]>),
    Shuffle {
        count: Count,
    },
    TurnOver {
        count: Count,
    },
    Bury {
        count: Count,
        under: Count,
    },
    Faro {
        way: WayRef,
    },
    Milk,
    /// With the side that the second card goes to.
    Monge {
        second: Side,
    },
    DownUnder,
    UnderDown,
    Tantalizer,
}

/// One of two cards that change places.
#[derive(Clone, Debug)]
pub struct Swapped {
    pub pile: PileRef,
    pub position: PositionRef,
}

/// What becomes of the piles. They are numbered from 1.
#[derive(Clone, Debug)]
pub enum Pickup {
    TheirsAt(Amount),
    InOrder(WayRef),
    KeepPile(Amount),
    KeepTheirs,
}

/// A proof forgets cases by these, so they must be right.
#[derive(Clone, Copy)]
struct Traits<'a> {
    shrinks: bool,
    mixes: bool,
    turns_cards: bool,
    asks_which_pile: bool,
    targets: &'a [PileRef],
}

/// Of a move that leaves every pile its size, and can go only one way.
const REORDERS: Traits = Traits {
    shrinks: false,
    mixes: false,
    turns_cards: false,
    asks_which_pile: false,
    targets: &[],
};
const SHRINKS: Traits = Traits { shrinks: true, ..REORDERS };

impl Move {
    pub(super) fn operands(&self) -> OwnOperands<'_> {
        match self {
            Self::Cut { count, from: _ }
            | Self::CutOnto { count, from: _, onto: _ }
            | Self::Discard { count, from: _ }
            | Self::DealAndDrop { count }
            | Self::DealAndReplace { count }
            | Self::DealAndRiffle { count }
            | Self::DealOnto { count, onto: _ }
            | Self::Riffle { cut: count }
            | Self::Shuffle { count }
            | Self::TurnOver { count } => one(count),
            Self::DealPiles { piles, deal: _, pickup } => match pickup {
                Pickup::TheirsAt(pile) | Pickup::KeepPile(pile) => two(piles, pile),
                Pickup::InOrder(way) => two(piles, way),
                Pickup::KeepTheirs => one(piles),
            },
            Self::Bury { count, under } => two(count, under),
            Self::Swap(cards) => {
                let [one, other] = &**cards;
                [
                    (&one.pile).into(),
                    (&one.position).into(),
                    (&other.pile).into(),
                    (&other.position).into(),
                ]
                .map(Some)
            }
            Self::Faro { way } => one(way),
            Self::Put { side: _, onto: _ }
            | Self::RiffleInto { into: _ }
            | Self::Milk
            | Self::Monge { second: _ }
            | Self::DownUnder
            | Self::UnderDown
            | Self::Tantalizer => NO_OPERANDS,
        }
    }

    #[inline]
    fn traits(&self) -> Traits<'_> {
        match self {
            Self::Cut { .. }
            | Self::DealAndDrop { .. }
            | Self::DealAndReplace { .. }
            | Self::Bury { .. }
            | Self::Swap(_)
            | Self::Faro { .. }
            | Self::Milk
            | Self::Monge { .. } => REORDERS,
            Self::TurnOver { .. } => Traits { turns_cards: true, ..REORDERS },
            Self::DealAndRiffle { .. } | Self::Riffle { .. } | Self::Shuffle { .. } => {
                Traits { mixes: true, ..REORDERS }
            }
            Self::Discard { .. } | Self::DownUnder | Self::UnderDown | Self::Tantalizer => SHRINKS,
            Self::CutOnto { onto, .. } | Self::Put { onto, .. } => {
                Traits { targets: slice::from_ref(onto), ..SHRINKS }
            }
            Self::DealOnto { onto, .. } => Traits { targets: onto, ..SHRINKS },
            Self::RiffleInto { into } => {
                Traits { targets: slice::from_ref(into), mixes: true, ..SHRINKS }
            }
            Self::DealPiles { pickup, .. } => match pickup {
                Pickup::InOrder(_) => REORDERS,
                Pickup::TheirsAt(_) => Traits { asks_which_pile: true, ..REORDERS },
                Pickup::KeepPile(_) => SHRINKS,
                Pickup::KeepTheirs => Traits { asks_which_pile: true, ..SHRINKS },
            },
        }
    }

    /// Whether cards can leave the pile in the hands.
    pub fn shrinks(&self) -> bool {
        self.traits().shrinks
    }

    /// Whether it leaves the order open, as a shuffle does.
    pub fn mixes(&self) -> bool {
        self.traits().mixes
    }

    pub fn turns_cards(&self) -> bool {
        self.traits().turns_cards
    }

    /// Whether the spectator has to say which pile holds their card.
    pub fn asks_which_pile(&self) -> bool {
        self.traits().asks_which_pile
    }

    /// The piles that its cards go to.
    pub fn targets(&self) -> &[PileRef] {
        self.traits().targets
    }

    /// Whether it is sure to leave the hands empty.
    pub fn takes_all(&self) -> bool {
        match self {
            Self::Put { .. } | Self::RiffleInto { .. } => true,
            Self::CutOnto { count, .. }
            | Self::DealOnto { count, .. }
            | Self::Discard { count, .. } => count.is_all(),
            _ => false,
        }
    }
}
