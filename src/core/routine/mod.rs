//! Routines: any packet trick, written a move to a line, and proved for every case.
//!
//! Read in this order. Each file opens with why it is right.
//!
//! - `statement`, `amount`: what a routine says, once `read` has read it.
//! - `moves`, `piles`, `mixing`: where each move takes the card at each position.
//! - `outline`, `state`, `claims`: one case, and what one statement does to it.
//! - `prover`, `waiting`: all the cases at once. `safe` finds the choices that never fail.
//! - `search`, `hearing`: the ways to fill the gaps. `filled` writes one of them out.
//! - `study`, `story`: all that is said of a routine. `finish`: one that ends another trick.

pub mod amount;
pub mod budget;
pub mod claims;
pub mod examples;
mod filled;
pub mod finish;
mod hearing;
mod junction;
pub mod mishap;
mod mixing;
mod moves;
mod names;
mod options;
pub mod outline;
mod piles;
pub mod prover;
pub mod read;
pub mod safe;
pub mod search;
mod state;
pub mod statement;
pub mod story;
pub mod study;
pub mod trail;
pub mod vocabulary;
mod waiting;

use amount::Name;
use statement::{Action, Claim, Statement};
use vocabulary::Vocabulary;

pub const MOST_CARDS: usize = 1000;
pub const MOST_MOVES: u32 = 100_000;
pub const DEEPEST_LOOP: usize = 8;
pub const LARGEST_NUMBER: i64 = 1_000_000_000_000_000;

#[derive(Clone, Debug, Default)]
pub struct Routine {
    /// The lines of the comment that it opens with.
    pub about: Vec<String>,
    /// Everything else in the engine points at a statement by its index here, called `at`.
    pub statements: Vec<Statement>,
    pub vocabulary: Vocabulary,
    /// Whether more than one card can be theirs.
    pub looks_again: bool,
}

impl Routine {
    fn any(&self, is_so: impl Fn(&Action) -> bool) -> bool {
        self.statements.iter().any(|statement| is_so(&statement.action))
    }

    pub fn has_gaps(&self) -> bool {
        self.statements.iter().any(Statement::has_gap)
    }

    pub fn looks(&self) -> bool {
        self.any(|action| matches!(action, Action::LookAt(_)))
    }

    pub fn claims(&self) -> bool {
        self.any(|action| matches!(action, Action::Claim(_)))
    }

    pub fn shows(&self) -> bool {
        self.any(|action| matches!(action, Action::Claim(Claim::Show(_))))
    }

    /// The names of what the performer hears, in the order asked.
    pub fn asks(&self) -> Vec<Name> {
        let asked = |statement: &Statement| match statement.action {
            Action::Ask(name) => Some(name),
            _ => None,
        };
        self.statements.iter().filter_map(asked).collect()
    }
}
