//! Which of the author's sentences holds each statement.
//!
//! A sentence holds the statements after it, up to the next sentence or `say` in the same block, or
//! the end of that block. It holds a block whole, with any sentences inside it.

use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Words};

/// For each statement, the innermost such sentence. A sentence is its own.
pub fn sentences(routine: &Routine) -> Vec<Option<usize>> {
    // For each open block, the sentence that holds it.
    let mut outer = Vec::new();
    let mut current = None;
    let holder = |(at, action): (usize, &Action)| {
        match action {
            Action::Words(Words::Step(_), _) => current = Some(at),
            Action::Words(Words::Say, _) | Action::Else(_) => {
                current = outer.last().copied().flatten()
            }
            Action::Block(..) => outer.push(current),
            Action::End(_) => current = outer.pop().flatten(),
            Action::Words(Words::Title | Words::Effect, _)
            | Action::Cards(_)
            | Action::Pack(_)
            | Action::Courts(_)
            | Action::Stack(..)
            | Action::Pattern(_) => return None,
            _ => {}
        }
        current
    };
    routine.statements.iter().map(|it| &it.action).enumerate().map(holder).collect()
}
