//! Who does each step: the spectator, if it needs something that only they know.
//!
//! That is a free choice; their card; a name that came from one of those; the size of a pile that
//! they made in secret; and whatever is in a block that such a thing steers.

use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Kind, Piles, Tags, Term, Verb};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    They,
}

#[derive(Clone, PartialEq, Eq)]
struct Secrets {
    names: Vec<bool>,
    sizes: Piles,
    /// Whether they have discarded a secret number, so that one size does not follow from the rest.
    has_lost: bool,
}

pub fn actors(routine: &Routine, uses: &Uses) -> Vec<Actor> {
    let names = vec![false; routine.vocabulary.names.len()];
    let mut secrets = Secrets { names, sizes: Piles::NONE, has_lost: false };
    let mut actors = vec![Actor::You; routine.statements.len()];
    // Where each open block ends, and who does it. The outermost loop is gone through twice, since
    // a round may leave a secret for the next.
    let (mut at, mut blocks, mut again) = (0, Vec::new(), None);
    while let Some(statement) = routine.statements.get(at) {
        blocks.retain(|&(end, _)| end >= at);
        let is_secret =
            blocks.iter().any(|&(_, is_secret)| is_secret) || secrets.are_needed(routine, at, uses);
        let is_theirs = match statement.action {
            Action::Words(..) | Action::Show(_) => false,
            Action::Expect(_) => uses.each[at]
                .iter()
                .any(|used| matches!(used, Use::Name(name) if secrets.names[name.0 as usize])),
            Action::Tag(tags, _) => is_secret || tags.meets(Tags::THEIRS),
            _ => is_secret || statement.action.mixes(),
        };
        actors[at] = if is_theirs { Actor::They } else { actors[at] };
        secrets.add(routine, at, uses, is_secret);
        match statement.action {
            Action::Block(..) => blocks.push((routine.end_of(at), is_secret)),
            Action::End(start)
                if blocks.len() == 1
                    && routine.is_loop(start)
                    && again.replace(start) != Some(start) =>
            {
                (at, blocks) = (start - 1, Vec::new());
            }
            _ => {}
        }
        at += 1;
    }
    actors
}

impl Secrets {
    fn are_needed(&self, routine: &Routine, at: usize, uses: &Uses) -> bool {
        let statement = &routine.statements[at];
        let is_secret = |used: &Use| match *used {
            Use::Name(name) => self.names[name.0 as usize],
            Use::Size(piles) => self.sizes.meets(piles),
            // They say which pile it is in.
            Use::Card(Tags::THEIRS) => !statement.action.asks_which_pile(),
            Use::Kind(kind) => kind == Kind::Tagged(Tags::THEIRS),
            _ => false,
        };
        statement.has_choice() || uses.each[at].iter().any(is_secret)
    }

    fn add(&mut self, routine: &Routine, at: usize, uses: &Uses, is_secret: bool) {
        let (statement, hand, targets) =
            (&routine.statements[at], uses.hands[at], uses.targets[at]);
        match statement.action {
            Action::Let(name) => self.names[name.0 as usize] = is_secret,
            Action::Cards if is_secret => {
                (self.names[0], self.sizes, self.has_lost) = (true, hand, true)
            }
            Action::Move(verb) if verb.shrinks() && is_secret => {
                (self.sizes, self.has_lost) =
                    (self.sizes | hand | targets, self.has_lost || targets == Piles::NONE);
            }
            Action::Move(verb) if verb.shrinks() && self.sizes.meets(hand) => {
                if matches!(verb, Verb::Put(_) | Verb::Riffle)
                    || statement.operands.get(1).is_some_and(|it| it.term() == Some(&Term::All))
                {
                    (self.sizes, self.has_lost) =
                        (self.sizes & !hand | targets, self.has_lost || targets == Piles::NONE);
                }
                if self.sizes.0.count_ones() == 1 && !self.has_lost {
                    self.sizes = Piles::NONE;
                }
            }
            _ => {}
        }
    }
}
