//! Which statements make one step. One of the author's sentences is one step, whatever it holds.
//! Elsewhere what repeats is told once, and a block of one step is one step.

use std::mem::take;
use std::ops::Range;

use super::comment;
use super::wording::Voice;
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Block, Doer, Words};
use crate::render::phrase::verbatim;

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
    /// The statements that it stands for, but for those that have an item of their own.
    pub covers: Range<usize>,
    /// The one that it tells. With none, the steps below it are its body.
    pub body: Option<usize>,
    pub depth: usize,
    pub say: Vec<String>,
    pub notes: Vec<String>,
}

pub struct Layout<'a> {
    pub routine: &'a Routine,
    pub voice: Voice,
}

impl Layout<'_> {
    pub fn items(&self, Range { start: mut at, end }: Range<usize>, depth: usize) -> Vec<Item> {
        let statements = &self.routine.statements;
        let mut items = Vec::new();
        let mut next = Item::default();
        let mut last_said = None;
        while at < end {
            let mut after = self.routine.end_of(at) + 1;
            next.notes.extend(self.note(at));
            let own =
                |next: &mut Item| Item { covers: at..at + 1, body: Some(at), depth, ..take(next) };
            match &statements[at].action {
                Action::Words(Words::Say, text) => {
                    next.say.push(verbatim(text));
                    last_said = Some(at);
                }
                // Someone who holds the cards needs your moves, and not what you tell yourself.
                Action::Words(Words::Step(doer), _)
                    if self.voice == Voice::Performer || *doer == Doer::They =>
                {
                    after = self.routine.end_of_step(at);
                    items.extend(self.authored(Item { covers: at..after, ..own(&mut next) }));
                }
                action if action.is_declaration() => {}
                &Action::Let(name, _) if self.routine.constant(name).is_some() => {}
                Action::Block(..) => items.extend(self.block(own(&mut next))),
                _ => match items
                    .last_mut()
                    .filter(|last| next.notes.is_empty() && self.is_again(last, at))
                {
                    Some(last) => {
                        last.covers.end = at + 1;
                        last.heading = Some(Heading::Times(last.covers.len()));
                    }
                    None => items.push(own(&mut next)),
                },
            }
            at = after;
        }
        // Last words are a step of their own.
        match (next.say.pop().and(last_said), items.last_mut()) {
            (Some(at), _) => items.push(Item { covers: at..end, body: Some(at), depth, ..next }),
            (None, Some(last)) => last.notes.append(&mut next.notes),
            (None, None) => {}
        }
        items
    }

    fn note(&self, at: usize) -> Option<String> {
        comment(self.routine.statements[at].handover().1)
    }

    /// Whether the move at `at` is that of the last item over again.
    fn is_again(&self, last: &Item, at: usize) -> bool {
        let Routine { statements, analysis, .. } = self.routine;
        last.covers.end == at
            && !matches!(last.heading, Some(Heading::Of(_) | Heading::Way(_)))
            && statements[at].action.moves_cards()
            && last.body.is_some_and(|body| {
                statements[body].text == statements[at].text
                    && analysis.actor(body) == analysis.actor(at)
            })
    }

    /// Each part of the block at `at`, with the statement that opens it.
    fn parts(&self, at: usize) -> Vec<(usize, Range<usize>)> {
        let Action::Block(_, ends) = &self.routine.statements[at].action else { return Vec::new() };
        let starts = [at].into_iter().chain(ends.iter().copied());
        starts.zip(ends).map(|(start, &end)| (start, start + 1..end)).collect()
    }

    fn block(&self, own: Item) -> Vec<Item> {
        let at = own.covers.start;
        let is_either =
            matches!(self.routine.statements[at].action, Action::Block(Block::Either { .. }, _));
        let depth = own.depth + usize::from(is_either);
        let mut own = Some(Item { heading: Some(Heading::Of(at)), body: None, ..own });
        let mut items = Vec::from_iter(own.take_if(|_| is_either));
        for (way, (start, inside)) in (1..).zip(self.parts(at)) {
            let heading = Some(if is_either { Heading::Way(way) } else { Heading::Of(start) });
            let mut part = own.take().unwrap_or(Item {
                heading,
                covers: start..start + 1,
                depth,
                ..Item::default()
            });
            part.notes.extend(self.note(start).filter(|_| start != at));
            part.notes
                .extend(self.note(inside.end).filter(|_| inside.end == self.routine.end_of(at)));
            let mut body = self.items(inside.clone(), depth + 1);
            if let [only] = &mut body[..]
                && only.heading.is_none()
                && only.say.is_empty()
                && only.body.is_some_and(|it| !self.routine.statements[it].action.is_declaration())
            {
                part.notes.append(&mut only.notes);
                part.body = only.body;
                part.covers.end = inside.end;
                body.clear();
            }
            items.extend([part].into_iter().chain(body));
        }
        items
    }

    /// A set-up that follows the sentence at once is told before it.
    fn authored(&self, mut own: Item) -> Vec<Item> {
        let Range { start, end } = own.covers;
        let knowledge = &self.routine.analysis.knowledge;
        let first = (start + 1..end).find(|&at| knowledge[at].step.is_some()).unwrap_or(end);
        let is_held =
            |&at: &usize| knowledge[at].step == knowledge[start].step && !self.is_said(at);
        own.notes.extend((first..end).filter(is_held).filter_map(|at| self.note(at)));
        let mut items = self.items(start + 1..first, own.depth);
        let below = self.sub_steps(first..end, own.depth + 1);
        items.extend([own].into_iter().chain(below));
        items
    }

    fn is_said(&self, at: usize) -> bool {
        matches!(self.routine.statements[at].action, Action::Words(Words::Say, _))
    }

    /// Of statements that a sentence holds.
    fn sub_steps(&self, Range { start: mut at, end }: Range<usize>, depth: usize) -> Vec<Item> {
        let mut items = Vec::new();
        while at < end {
            let mut after = self.routine.end_of(at) + 1;
            match self.routine.statements[at].action {
                Action::Words(Words::Step(_), _) => {
                    after = self.routine.end_of_step(at);
                    items.extend(self.items(at..after, depth));
                }
                Action::Block(..) => items.extend(
                    self.parts(at).into_iter().flat_map(|(_, part)| self.sub_steps(part, depth)),
                ),
                _ if self.is_said(at) || self.routine.analysis.doer(at).is_none() => {
                    items.extend(self.items(at..after, depth))
                }
                _ => {}
            }
            at = after;
        }
        items
    }
}
