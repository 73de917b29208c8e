//! What a routine needs, and the conventions that its steps rely on.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Move};
use crate::render::phrase::{count, when};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    AnyDeck,
    Table,
    SetUp,
    Faro,
}

/// Each with its heading, least first.
pub const NEEDS: [(Need, &str); 4] = [
    (Need::AnyDeck, "With a few cards from a borrowed deck"),
    (Need::Table, "With a borrowed deck and a table"),
    (Need::SetUp, "With a set-up"),
    (Need::Faro, "With perfect shuffles"),
];

impl Need {
    pub fn of(routine: &Routine) -> Self {
        match routine.vocabulary.piles.len() > 1 || routine.any(deals_piles) {
            _ if routine.any(|action| matches!(action, Action::Move(Move::Faro { .. }))) => {
                Self::Faro
            }
            _ if is_stacked(routine) => Self::SetUp,
            true => Self::Table,
            false => Self::AnyDeck,
        }
    }
}

fn is_stacked(routine: &Routine) -> bool {
    routine.analysis.shows
        || routine.any(|action| matches!(action, Action::Pattern(_) | Action::Stack(..)))
}

fn deals_piles(action: &Action) -> bool {
    matches!(action, Action::Move(Move::DealPiles { .. } | Move::Tantalizer))
}

fn deals(action: &Action) -> bool {
    let deals_one_pile = matches!(
        action.as_move(),
        Some(Move::DealAndDrop { .. } | Move::DealAndReplace { .. } | Move::DealAndRiffle { .. })
    );
    deals_one_pile || deals_piles(action)
}

/// "9 cards", "8 to 12 cards".
pub fn cards(routine: &Routine) -> String {
    match routine.cards() {
        (fewest, most) if fewest == most => count(most, "card"),
        (fewest, most) => format!("{fewest} to {most} cards"),
    }
}

pub fn needs(routine: &Routine) -> String {
    let order = match (is_stacked(routine), routine.analysis.live[0].reads_marks) {
        (true, _) => "set up in advance",
        (false, true) => "which anyone may shuffle first",
        (false, false) => "in any order",
    };
    let room = when(routine.vocabulary.piles.len() > 1 || routine.any(deals), " A table.");
    let pack = routine.pack();
    let [jack, queen, king] = [11, 12, 13].map(|rank| pack.value(rank, routine.courts()));
    let values = match routine.courts() {
        Some(count) => format!(" An ace counts 1, a jack, queen or king {count}."),
        None => format!(" An ace counts 1, a jack {jack}, a queen {queen} and a king {king}."),
    };
    let ranks = match pack.size() {
        40 => "ace to 7, jack, queen and king".to_owned(),
        _ => format!("{} up to the king, and the ace", pack.ranks().nth(1).unwrap_or_default()),
    };
    let from = when(pack.size() != 52, &format!(" from a pack of {} ({ranks})", pack.size()));
    let values = when(routine.analysis.reads_values, &values);
    format!(
        "{}{from}, {order}.{room} Turn or move no card unless a step says so.{values}",
        cards(routine)
    )
}
