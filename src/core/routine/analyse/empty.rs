//! The piles that are sure to have no cards, so that a step can say that it starts one.

use super::uses::Uses;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Move, PileId, PileSet};

/// Before each statement.
pub fn empty_piles(routine: &Routine, uses: &Uses) -> Vec<PileSet> {
    let mut empty = !PileSet::of(PileId::PACKET);
    // For each open block: those that are empty as any part of it starts, and when it has ended.
    let mut blocks = Vec::new();
    let mut all = Vec::new();
    for (at, statement) in routine.statements.iter().enumerate() {
        all.push(empty);
        empty = match &statement.action {
            Action::Block(block, _) => {
                let filled: PileSet =
                    uses.targets[at..routine.end_of(at)].iter().copied().collect();
                let after = empty & !filled;
                let inside = if block.is_loop() { after } else { empty };
                blocks.push((inside, after));
                inside
            }
            Action::Else(_) => blocks.last().map_or(empty, |&(inside, _)| inside),
            Action::End(_) => blocks.pop().map_or(empty, |(_, after)| after),
            action => {
                let takes_all = action.as_move().is_some_and(Move::takes_all);
                let emptied = statement.hand.constant().filter(|_| takes_all);
                empty & !uses.targets[at] | emptied.map_or(PileSet::NONE, PileSet::of)
            }
        };
    }
    all
}
