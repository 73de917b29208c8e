//! Which statements make one step. What repeats is told once, a block of one step is one step, and
//! so is a short run of like moves, or of claims.

use std::mem::discriminant;
use std::ops::Range;

use super::comment;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, AnyOperand, Block, Move, Value, Words};
use crate::render::phrase::verbatim;

const LONGEST_RUN: usize = 4;

#[derive(Clone, Copy)]
pub enum Heading {
    /// Of the block or the `else` at this statement.
    Of(usize),
    /// One of the ways of an `either`, from 1.
    Way(usize),
    Times(usize),
}

#[derive(Default)]
pub struct Item {
    pub heading: Option<Heading>,
    /// The statements that it stands for.
    pub covers: Range<usize>,
    /// Those that it tells. With none, the steps below it are its body.
    pub body: Range<usize>,
    pub depth: usize,
    pub say: Vec<String>,
    pub notes: Vec<String>,
}

pub fn layout(
    routine: &Routine,
    Range { start: mut at, end }: Range<usize>,
    depth: usize,
) -> Vec<Item> {
    let (statements, mut items, mut next) =
        (&routine.statements, Vec::<Item>::new(), Item::default());
    while at < end {
        let statement = &statements[at];
        next.notes.extend(comment(statement.handover().1));
        let last = items.last_mut().filter(|last| {
            last.covers.end == at
                && next.notes.is_empty()
                && (statement.action.moves_cards() || statement.action.is_claim())
                && !matches!(last.heading, Some(Heading::Of(_) | Heading::Way(_)))
        });
        let is_again = |last: &Item| {
            last.body.len() == 1
                && statement.action.moves_cards()
                && statements[at - 1].text == statement.text
                && routine.analysis.actor(at - 1) == routine.analysis.actor(at)
        };
        match (&statement.action, last) {
            (Action::Words(Words::Say, text), _) => next.say.push(verbatim(text)),
            (Action::Words(..) | Action::Courts(_), _) => {}
            (&Action::Let(name, _), _) if routine.constant(name).is_some() => {}
            (Action::Block(block, parts), _) => {
                let is_either = matches!(block, Block::Either { .. });
                let own = Item {
                    heading: Some(Heading::Of(at)),
                    covers: at..at + 1,
                    depth,
                    ..std::mem::take(&mut next)
                };
                let mut own = Some(own);
                items.extend(own.take_if(|_| is_either));
                for (way, (start, &end)) in
                    (1..).zip([at].into_iter().chain(parts.clone()).zip(parts))
                {
                    let (heading, depth) = if is_either {
                        (Heading::Way(way), depth + 1)
                    } else {
                        (Heading::Of(start), depth)
                    };
                    let mut part = own.take().unwrap_or(Item {
                        heading: Some(heading),
                        covers: start..start + 1,
                        depth,
                        ..Item::default()
                    });
                    let notes = [start, end]
                        .into_iter()
                        .filter(|&it| it != at && (it == start || it == routine.end_of(at)));
                    part.notes.extend(notes.filter_map(|it| comment(statements[it].handover().1)));
                    let mut body = layout(routine, start + 1..end, depth + 1);
                    if let [only] = &mut body[..]
                        && only.heading.is_none()
                        && only.say.is_empty()
                    {
                        part.notes.append(&mut only.notes);
                        (part.body, part.covers.end, body) = (only.body.clone(), end, Vec::new());
                    }
                    items.extend([part].into_iter().chain(body));
                }
            }
            (_, Some(last)) if is_again(last) => {
                (last.covers.end, last.heading) =
                    (at + 1, Some(Heading::Times(last.covers.len() + 1)))
            }
            (_, Some(last))
                if last.heading.is_none()
                    && last.body.len() < LONGEST_RUN
                    && runs_on(routine, at) =>
            {
                (last.covers.end, last.body.end) = (at + 1, at + 1)
            }
            _ => items.push(Item {
                covers: at..at + 1,
                body: at..at + 1,
                depth,
                ..std::mem::take(&mut next)
            }),
        }
        at = routine.end_of(at) + 1;
    }
    // Last words are a step of their own.
    let last_said = next.say.pop().and_then(|_| {
        (0..end).rfind(|&at| matches!(statements[at].action, Action::Words(Words::Say, _)))
    });
    match (last_said, items.last_mut()) {
        (Some(at), _) => items.push(Item { covers: at..end, body: at..at + 1, depth, ..next }),
        (None, Some(last)) => last.notes.append(&mut next.notes),
        (None, None) => {}
    }
    items
}

/// Whether the move or claim at `at` can be told in one breath with the one before.
fn runs_on(routine: &Routine, at: usize) -> bool {
    let is_plain = |at: usize| {
        let is_plain =
            |it: AnyOperand| matches!(it.constant(), Some(Value::Number(_) | Value::Pile(_)));
        let statement = &routine.statements[at];
        statement.operands().all(is_plain) && statement.targets().len() == 1
    };
    let (last, next) = (&routine.statements[at - 1], &routine.statements[at]);
    let is_alike = match (&last.action, &next.action) {
        (Action::Expect(one), Action::Expect(other)) => {
            discriminant(&one.test) == discriminant(&other.test)
                && !last.has_gap()
                && !next.has_gap()
        }
        (Action::Move(one), Action::Move(other)) => {
            let is_same = match (one, other) {
                (Move::Put { side, .. }, Move::Put { side: other, .. }) => side == other,
                _ => matches!((one, other), (Move::DealOnto { .. }, Move::DealOnto { .. })),
            };
            is_same && is_plain(at - 1) && is_plain(at)
        }
        _ => false,
    };
    is_alike && routine.analysis.actor(at - 1) == routine.analysis.actor(at)
}
