//! Who knows what, and so who does each statement.
//!
//! Your secrets are the cards that you note, and the crib. Theirs are their cards and their choices,
//! until you ask; and the size of a pile after a secret count. Whatever is worked out from a secret
//! is one too, and so is whatever happens in a block that a secret steers.
//!
//! In one of the author's steps, the step says who does a statement. Elsewhere one that needs a
//! secret is done by whoever has it. Any other is yours, until a note that opens with `they:` hands
//! the cards over. One that opens with `you:` takes them back.

use super::steps::sentences;
use super::uses::{Use, Uses};
use crate::core::routine::Routine;
use crate::core::routine::syntax::{
    Action, AnyOperand, Aspect, CardRef, Doer, FaceTerm, Freedom, Given, Kind, PileName, PileSet,
    Secrets, Statement, Tags, Term, Words, folded,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Actor {
    #[default]
    You,
    They,
}

/// Why nobody could do a statement.
#[derive(Clone, Copy, Debug)]
pub struct Lack {
    /// What it needs of theirs, which you lack.
    pub theirs: Secrets,
    /// What it needs of yours, which they lack. If that is nothing, the step is yours to do.
    pub yours: Secrets,
}

/// Of one statement.
#[derive(Clone, Debug, Default)]
pub struct Knowledge {
    pub actor: Actor,
    /// The author's sentence that holds it, and who does that step.
    pub step: Option<(usize, Doer)>,
    pub lack: Option<Lack>,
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
    steps: Vec<Option<(usize, Doer)>>,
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
    let step = |sentence: Option<usize>| match routine.statements[sentence?].action {
        Action::Words(Words::Step(doer), _) => Some((sentence?, doer)),
        _ => None,
    };
    let mut pass = Pass {
        routine,
        uses,
        steps: sentences(routine).into_iter().map(step).collect(),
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
        let own: Secrets = read.chain(operands.iter().copied()).collect();
        let step = self.steps[at];
        let actor = match step {
            Some((_, Doer::They)) => Actor::They,
            Some(_) => Actor::You,
            None => self.actor(at, own | steered_by, steered_by).unwrap_or(holder),
        };
        let lack = self.lack(at, own, steered_by);
        self.learn(at, own | steered_by);
        Knowledge { actor, step, lack, steered_by, operands }
    }

    fn is_yours(&self, at: usize) -> bool {
        matches!(self.steps[at], Some((_, Doer::You | Doer::Secretly)))
    }

    fn behind(&self, operand: AnyOperand) -> Secrets {
        let read: Secrets =
            self.uses.of_operand(operand).iter().map(|&it| self.secret_of(it)).collect();
        match operand.freedom() {
            Freedom::Fixed | Freedom::AnyOf | Freedom::Chance => read,
            Freedom::Choice if self.is_yours(operand.id().at) => read | Secrets::YOUR_CHOICE,
            Freedom::Choice => read | Secrets::THEIR_CHOICE,
            // With nothing to ask, the gaps are filled before anyone performs.
            Freedom::Gap => Secrets::CRIB.only_if(!self.routine.asks().is_empty()),
        }
    }

    /// You can tell them when to do a thing, so your own secret may steer theirs.
    fn lack(&self, at: usize, own: Secrets, steered_by: Secrets) -> Option<Lack> {
        let action = &self.routine.statements[at].action;
        let own = match action {
            Action::Words(..) | Action::Else(_) | Action::End(_) => return None,
            // Anyone can recognise a card when it is shown, once it has been found.
            _ if action.is_claim() => {
                self.uses.positions[at].iter().map(|&it| self.secret_of(it)).collect()
            }
            _ => own,
        };
        let theirs = (own | steered_by) & Secrets::THEIRS;
        let yours = own & Secrets::YOURS;
        let is_stuck = self.is_yours(at) || yours != Secrets::NONE;
        (theirs != Secrets::NONE && is_stuck).then_some(Lack { theirs, yours })
    }

    /// What is asked outright is a secret no longer.
    fn hear(&mut self, at: usize, given: &Given) {
        match given {
            Given::Amount(amount) => match amount.term() {
                Some(Term::Name(name)) => self.names[name.0 as usize] = Secrets::NONE,
                Some(&Term::Size(PileName::Pile(pile))) => self.forget_count(PileSet::of(pile)),
                Some(Term::All) if self.uses.hands[at].0.count_ones() == 1 => {
                    self.forget_count(self.uses.hands[at])
                }
                _ => {}
            },
            Given::Pile(pile) => {
                if let Some(PileName::Named(name)) = pile.fixed() {
                    self.names[name.0 as usize] = Secrets::NONE;
                }
            }
            Given::Face(face) => match face.among[0] {
                FaceTerm::Named(name) => self.names[name.0 as usize] = Secrets::NONE,
                FaceTerm::Of(Aspect::Face, CardRef::Tagged(tags)) => {
                    self.their_cards = self.their_cards & !tags
                }
                _ => {}
            },
        }
    }

    /// If just one other size is unknown, that follows too.
    fn forget_count(&mut self, piles: PileSet) {
        self.counted = self.counted & !piles;
        if self.counted.0.count_ones() == 1 && !self.has_lost {
            self.counted = PileSet::NONE;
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
            &Action::Remember(_, tags) => {
                // A name moves to its new card, unless this is in a block that may be skipped.
                let kept = if self.blocks.is_empty() { !tags } else { !Tags::NONE };
                self.their_cards = self.their_cards & kept;
                self.noted_cards = self.noted_cards & kept;
                match tags.meets(Tags::THEIRS) {
                    true => self.their_cards = self.their_cards | tags,
                    false => self.noted_cards = self.noted_cards | tags,
                }
            }
            Action::Ask(name, given) => {
                self.names[name.0 as usize] = needs & Secrets::YOURS;
                if is_theirs {
                    self.hear(at, given);
                }
            }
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
                self.forget_count(PileSet::NONE);
            }
            _ => {}
        }
    }
}
