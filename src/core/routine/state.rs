//! One case between two statements, and what the next statement does to it.
//!
//! A state holds all that the rest of the routine can depend on, and nothing else. So cases with
//! equal states have the same future, and cases with the same future mostly have equal states.

use super::Routine;
use super::amount::{Amount, Freedom, Name, Value, Values};
use super::claims::{self, StartingOrder};
use super::mishap::Mishap;
use super::mixing::Mixing;
use super::moves::Move;
use super::names::Names;
use super::options::Options;
use super::outline::{Detail, Outline};
use super::statement::{Action, Claim, Side, Statement, Verb};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub packet: Outline,
    names: Names,
    mixing: Option<Mixing>,
}

/// What all the cases share.
pub struct Setting<'a> {
    pub routine: &'a Routine,
    pub detail: Detail,
    pub order: StartingOrder,
}

impl State {
    pub fn holding(cards: usize, detail: Detail) -> Self {
        let mut state = Self { packet: Outline::new(cards, detail), ..Self::default() };
        state.names.set(Name::CARDS, Value::Number(cards as i64));
        state
    }

    /// The cards that it keeps track of, with a name counted as two.
    pub fn size(&self) -> usize {
        self.packet.tracked().len() + 2 * self.names.count()
    }

    /// The values that the statement's amount at `index` can take, after the `first`.
    pub fn options(&self, statement: &Statement, index: usize, first: Value) -> Options {
        match (statement.amounts.get(index), self.mixing, &statement.action) {
            (None | Some(Amount { freedom: Freedom::Either, .. }), ..) => Value::Number(0).into(),
            (_, Some(mixing), _) => mixing.options(&self.packet),
            (Some(pile), _, Action::Move(Verb::Piles(..))) if index == 1 => {
                self.names.options(pile, first.number())
            }
            (Some(amount), ..) => self.names.options(amount, self.packet.cards() as i64),
        }
    }

    /// Carries out the statement at `at`, and says which comes next.
    pub fn obey(&mut self, at: usize, values: Values, all: &mut Setting) -> Result<usize, Mishap> {
        let (routine, amount, cards) = (all.routine, values[0].number(), self.packet.cards());
        let mut next = at + 1;
        match &routine.statements[at].action {
            Action::Cards => {
                *self = Self::holding(amount as usize, all.detail);
                all.order.resize(all.order.len().max(self.packet.tracked().len()), None);
            }
            Action::Pattern(marks) => self.packet.change_top(cards, |card| {
                card.mark = Some(marks[usize::from(card.index) % marks.len()]);
            }),
            Action::LookAt(side) => {
                self.packet.look_at(claims::index(amount, *side, &self.packet)?)
            }
            Action::Let(name) | Action::Ask(name) => self.names.set(*name, values[0]),
            Action::Loop { rounds, end } => {
                self.names.enter_loop(rounds, amount)?;
                next = if self.names.begin_round(rounds, cards)? { at + 1 } else { end + 1 };
            }
            Action::End { start } => {
                let Action::Loop { rounds, .. } = &routine.statements[*start].action else {
                    unreachable!("an end points at its loop")
                };
                next = if self.names.begin_round(rounds, cards)? { start + 1 } else { at + 1 };
            }
            Action::Move(verb) => {
                self.make(*verb, values, all.detail)?;
                self.mixing = Mixing::after(*verb, amount, &self.packet);
                next = if verb.mixes() && self.mixing.is_none() { at + 2 } else { at + 1 };
            }
            Action::Mix => {
                self.mixing = self.mixing.and_then(|it| it.lay(values[0], &mut self.packet));
                next = if self.mixing.is_some() { at } else { at + 1 };
            }
            Action::Claim(claim) => self.check(claim, at, amount, all)?,
        }
        self.names.forget_used(&routine.vocabulary, next);
        Ok(next)
    }

    fn make(&mut self, verb: Verb, values: Values, detail: Detail) -> Result<(), Mishap> {
        let theirs = self.packet.theirs().next().map(|card| card.index.into());
        self.packet.make(&Move::new(verb, values, self.packet.cards(), theirs)?);
        if verb == Verb::TurnOver && detail.faces {
            self.packet.change_top(values[0].number() as usize, |card| card.is_face_up ^= true);
        }
        Ok(())
    }

    fn check(
        &mut self,
        claim: &Claim,
        at: usize,
        amount: i64,
        all: &mut Setting,
    ) -> Result<(), Mishap> {
        let (routine, packet) = (all.routine, &self.packet);
        let wanted = match routine.statements[at].amounts.first() {
            Some(several @ Amount { freedom: Freedom::Either, .. }) => {
                self.names.options(several, packet.cards() as i64)
            }
            _ => Value::Number(amount).into(),
        };
        match claim {
            Claim::At(side) => claims::lies(packet, *side, &wanted),
            Claim::Reversed => claims::reversed(packet),
            Claim::FaceUp => claims::face_up(packet, &wanted),
            Claim::Together => claims::together(packet),
            Claim::Groups(marks) => claims::groups(packet, amount, *marks),
            Claim::Show(word) => {
                let word = self.names.value(*word, 0).ok_or(Mishap::NoValue)?;
                claims::show(packet, word, &mut all.order, &routine.vocabulary)?;
                self.make(Verb::Discard(Side::Top), [Value::Number(1); 2], all.detail)
            }
        }
    }
}
