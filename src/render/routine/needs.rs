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

impl Need {
    pub fn of(routine: &Routine) -> Self {
        let spreads = |action: &Action| {
            matches!(action, Action::Move(Move::DealPiles { .. } | Move::Tantalizer))
        };
        match routine.vocabulary.piles.len() > 1 || routine.any(spreads) {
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
    let room =
        when(Need::of(routine) == Need::Table || routine.vocabulary.piles.len() > 1, " A table.");
    let courts = routine.statements.iter().find_map(|statement| match statement.action {
        Action::Courts(count) => Some(format!("a jack, queen or king {count}")),
        _ => None,
    });
    let values = format!(
        " An ace counts 1, {}.",
        courts.unwrap_or("a jack 11, a queen 12 and a king 13".to_owned())
    );
    let values = when(routine.analysis.reads_values, &values);
    format!(
        "{}, {order}.{room} Turn or move no card unless a step says so.{values}",
        cards(routine)
    )
}
