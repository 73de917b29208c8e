//! Who knows what, and so who does each statement.
//!
//! Your secrets are the cards that you note, and the crib. Theirs are their cards and their choices,
//! until you ask; and the size of a pile after a secret count. Whatever is worked out from a secret
//! is one too, and so is whatever happens in a block that a secret steers.
//!
//! A statement that needs a secret is done by whoever has it. Any other is yours, until a note that
//! opens with `they:` hands the cards over. One that opens with `you:` takes them back.

use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, AnyOperand, Freedom, Kind, PileSet, Secrets, Statement, Tags, folded,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Actor {
    #[default]
    You,
    They,
}

/// Of one statement.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    pub actor: Actor,
    /// What decides whether it is done, or how often.
    pub steered_by: Secrets,
    /// What each of its operands is worked out from.
    pub operands: Vec<Secrets>,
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

/// The secrets that there are, between two statements.
struct Pass<'a> {
    routine: &'a Routine,
    uses: &'a Uses,
    their_cards: Tags,
    noted_cards: Tags,
    names: Vec<Secrets>,
    /// The piles whose size only they know.
    counted: PileSet,
    /// Whether they have discarded a secret number, so that one size does not follow from the rest.
    has_lost: bool,
    /// Where each open block ends, and what steers it.
    blocks: Vec<(usize, Secrets)>,
}

pub fn knowledge(routine: &Routine, uses: &Uses) -> Vec<Knowledge> {
    let mut pass = Pass {
        routine,
        uses,
        their_cards: Tags::THEIRS,
        noted_cards: Tags::NONE,
        names: vec![Secrets::NONE; routine.vocabulary.names.len()],
        counted: PileSet::NONE,
        has_lost: false,
        blocks: Vec::new(),
    };
    let holder = |holder: &mut Actor, statement: &Statement| {
        *holder = statement.handover().0.unwrap_or(*holder);
        Some(*holder)
    };
    let holders = Vec::from_iter(routine.statements.iter().scan(Actor::You, holder));
    let mut all = vec![Knowledge::default(); holders.len()];
    // The outermost loop is gone through twice, since a round may leave a secret for the next.
    let mut repeated = None;
    let mut at = 0;
    while let Some(statement) = routine.statements.get(at) {
        all[at] = pass.through(at, holders[at]);
        at += 1;
        if let Action::End(start) = statement.action
            && pass.blocks.len() == 1
            && routine.is_loop(start)
            && repeated.replace(start) != Some(start)
        {
            pass.blocks.clear();
            at = start;
        }
    }
    all
}

impl Pass<'_> {
    fn through(&mut self, at: usize, holder: Actor) -> Knowledge {
        let statement = &self.routine.statements[at];
        self.blocks.retain(|&(end, _)| end >= at);
        let steered_by: Secrets = self.blocks.iter().map(|&(_, secrets)| secrets).collect();
        let operands = Vec::from_iter(statement.operands().map(|it| self.behind(it)));
        let read = self.uses.each[at].iter().map(|&used| match used {
            // They say which pile it is in.
            Use::Card(Tags::THEIRS) if statement.action.asks_which_pile() => Secrets::NONE,
            _ => self.secret_of(used),
        });
        let needs = read.chain(operands.iter().copied()).collect::<Secrets>() | steered_by;
        let actor = self.actor(at, needs, steered_by).unwrap_or(holder);
        self.learn(at, needs);
        Knowledge { actor, steered_by, operands }
    }

    fn behind(&self, operand: AnyOperand) -> Secrets {
        let read: Secrets =
            self.uses.of_operand(operand).iter().map(|&it| self.secret_of(it)).collect();
        match operand.freedom() {
            Freedom::Fixed | Freedom::AnyOf => read,
            Freedom::Choice => read | Secrets::THEIR_CHOICE,
            Freedom::Gap => Secrets::CRIB,
        }
    }

    fn secret_of(&self, used: Use) -> Secrets {
        match used {
            Use::Name(name) => self.names[name.0 as usize],
            Use::Size(piles) => Secrets::THEIR_COUNT.only_if(self.counted.meets(piles)),
            Use::Card(tags) | Use::Kind(Kind::Tagged(tags)) => {
                Secrets::THEIR_CARD.only_if(tags.meets(self.their_cards))
                    | Secrets::NOTED_CARD.only_if(tags.meets(self.noted_cards))
            }
            _ => Secrets::NONE,
        }
    }

    /// `None` if either could do it.
    fn actor(&self, at: usize, needs: Secrets, steered_by: Secrets) -> Option<Actor> {
        let action = &self.routine.statements[at].action;
        // Anyone can turn over a card, but only they can count to their own number.
        let names = self.uses.each[at].iter().filter(|used| matches!(used, Use::Name(_)));
        let named: Secrets = names.map(|&name| self.secret_of(name)).collect();
        let needs = if action.is_claim() { steered_by | named & Secrets::THEIRS } else { needs };
        match action {
            Action::Words(..) => Some(Actor::You),
            Action::Remember(_, tags) if tags.meets(Tags::THEIRS) => Some(Actor::They),
            _ if needs.meets(Secrets::THEIRS) || action.mixes() => Some(Actor::They),
            _ if needs.meets(Secrets::YOURS) => Some(Actor::You),
            Action::Move(_) | Action::Block(..) | Action::Ask(..) => None,
            Action::Expect(_) | Action::Show(_) => None,
            _ => Some(Actor::You),
        }
    }

    fn learn(&mut self, at: usize, needs: Secrets) {
        let is_theirs = needs.meets(Secrets::THEIRS);
        let hand = self.uses.hands[at];
        let targets = self.uses.targets[at];
        match &self.routine.statements[at].action {
            &Action::Remember(_, tags) if tags.meets(Tags::THEIRS) => {
                self.their_cards = self.their_cards | tags
            }
            &Action::Remember(_, tags) => self.noted_cards = self.noted_cards | tags,
            Action::Let(name, _) => self.names[name.0 as usize] = needs,
            Action::Block(..) => self.blocks.push((self.routine.end_of(at), needs)),
            Action::Cards(_) if is_theirs => {
                self.names[0] = needs;
                self.counted = hand;
                self.has_lost = true;
            }
            Action::Move(movement) if movement.shrinks() && is_theirs => {
                self.counted = self.counted | hand | targets;
                self.has_lost |= targets == PileSet::NONE;
            }
            Action::Move(movement) if movement.shrinks() && self.counted.meets(hand) => {
                if movement.takes_all() {
                    self.counted = self.counted & !hand | targets;
                    self.has_lost |= targets == PileSet::NONE;
                }
                if self.counted.0.count_ones() == 1 && !self.has_lost {
                    self.counted = PileSet::NONE;
                }
            }
            _ => {}
        }
    }
}
