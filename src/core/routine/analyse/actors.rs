//! Who does each step: the spectator, if it needs something that only they know.
//!
//! That is a free choice; their card; a name that came from one of those; the size of a pile that
//! they made in secret; and whatever is in a block that such a thing steers.
//!
//! Any other step is yours, until a note that opens with `they:` hands the cards over. One that
//! opens with `you:` takes them back. What needs your own secret is never handed over.

use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{Action, Kind, Piles, Statement, Tags, Term, Verb, folded};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Actor {
    You,
    They,
}

impl Statement {
    /// Who is handed the cards here, if anyone; and the rest of the note.
    pub fn handover(&self) -> (Option<Actor>, &str) {
        match self.note.split_once(':') {
            Some((who, rest)) if folded(who) == "they" => (Some(Actor::They), rest.trim_start()),
            Some((who, rest)) if folded(who) == "you" => (Some(Actor::You), rest.trim_start()),
            _ => (None, &self.note),
        }
    }
}

struct Secrets {
    /// The cards that they have looked at, by any name.
    cards: Tags,
    names: Vec<bool>,
    sizes: Piles,
    /// Whether they have discarded a secret number, so that one size does not follow from the rest.
    has_lost: bool,
}

pub fn actors(routine: &Routine, uses: &Uses) -> Vec<Actor> {
    let names = vec![false; routine.vocabulary.names.len()];
    let mut secrets = Secrets { cards: Tags::THEIRS, names, sizes: Piles::NONE, has_lost: false };
    let mut actors = unless_secret(routine, uses);
    // Where each open block ends, and who does it. The outermost loop is gone through twice, since
    // a round may leave a secret for the next.
    let (mut at, mut blocks, mut again) = (0, Vec::new(), None);
    while let Some(statement) = routine.statements.get(at) {
        blocks.retain(|&(end, _)| end >= at);
        let is_steered = blocks.iter().any(|&(_, is_secret)| is_secret);
        let is_secret = is_steered || secrets.are_needed(routine, at, uses);
        let is_named =
            |used: &Use| matches!(used, Use::Name(name) if secrets.names[name.0 as usize]);
        let is_theirs = match statement.action {
            Action::Words(..) => false,
            Action::Expect(_) | Action::Show(_) => is_steered || uses.each[at].iter().any(is_named),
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

/// Who does each step if it needs no secret of theirs.
fn unless_secret(routine: &Routine, uses: &Uses) -> Vec<Actor> {
    let (mut holder, mut noted, mut yours_until) = (Actor::You, Tags::NONE, 0);
    let actor = |(at, statement): (usize, &Statement)| {
        holder = statement.handover().0.unwrap_or(holder);
        let is_noted = |used: &Use| match *used {
            Use::Card(tags) | Use::Kind(Kind::Tagged(tags)) => tags.meets(noted),
            _ => false,
        };
        let is_yours = match statement.action {
            Action::Tag(tags, _) if statement.action.is_secret() => {
                noted = noted | tags;
                true
            }
            Action::Expect(_) | Action::Show(_) => false,
            Action::Move(_) | Action::Block(..) | Action::Ask(_) => {
                statement.has_gap() || uses.each[at].iter().any(is_noted)
            }
            _ => true,
        };
        if is_yours {
            yours_until = yours_until.max(routine.end_of(at) + 1);
        }
        if at < yours_until { Actor::You } else { holder }
    };
    routine.statements.iter().enumerate().map(actor).collect()
}

impl Secrets {
    fn are_needed(&self, routine: &Routine, at: usize, uses: &Uses) -> bool {
        let statement = &routine.statements[at];
        let is_secret = |used: &Use| match *used {
            Use::Name(name) => self.names[name.0 as usize],
            Use::Size(piles) => self.sizes.meets(piles),
            // They say which pile it is in.
            Use::Card(Tags::THEIRS) if statement.action.asks_which_pile() => false,
            Use::Card(tags) | Use::Kind(Kind::Tagged(tags)) => tags.meets(self.cards),
            _ => false,
        };
        statement.has_choice() || uses.each[at].iter().any(is_secret)
    }

    fn add(&mut self, routine: &Routine, at: usize, uses: &Uses, is_secret: bool) {
        let (statement, hand, targets) =
            (&routine.statements[at], uses.hands[at], uses.targets[at]);
        match statement.action {
            Action::Tag(tags, _) if tags.meets(Tags::THEIRS) => self.cards = self.cards | tags,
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
