//! One case between two statements, and what the next statement does to it.
//!
//! A state holds all that the rest of the routine can depend on: the packet, the names that are
//! still to be used, and the counts of the loops, which are names too. It holds nothing else, so
//! cases with the same future have equal states.

use super::Routine;
use super::amount::{Amount, Freedom, Name, Operand, Value, Values};
use super::claims::{self, Mishap, StartingOrder};
use super::moves::{Move, counted};
use super::options::{Options, Stretch};
use super::outline::{Detail, Outline};
use super::statement::{Action, Claim, Rounds, Side, Statement, Verb};

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct State {
    pub packet: Outline,
    /// In the order of their numbers.
    names: Vec<(Name, Value)>,
    mixing: Option<Mixing>,
}

/// A riffle or a shuffle, part done. It is made a card at a time, so that the astronomical number
/// of ways to do it merge as they go. The top `laid` cards are settled, and the next `held` are in
/// hand: the dealt pile, or the cards to shuffle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Mixing {
    is_riffle: bool,
    laid: u16,
    held: u16,
}

/// What all the cases share.
pub struct Setting<'a> {
    pub routine: &'a Routine,
    pub detail: Detail,
    pub order: StartingOrder,
}

impl State {
    pub fn holding(cards: usize, detail: Detail) -> Self {
        let names = vec![(Name::CARDS, Value::Number(cards as i64))];
        Self { packet: Outline::new(cards, detail), names, mixing: None }
    }

    /// The cards and names that it keeps track of.
    pub fn size(&self) -> usize {
        self.packet.tracked().len() + 2 * self.names.len()
    }

    /// The values that the statement's amount at `index` can take, given those before it.
    pub fn options(&self, statement: &Statement, index: usize, earlier: Value) -> Options {
        match (statement.amounts.get(index), self.mixing, &statement.action) {
            (None | Some(Amount { freedom: Freedom::Either, .. }), ..) => Value::Number(0).into(),
            (_, Some(mixing), _) => mixing.options(self.packet.cards() as u16),
            (Some(pile), _, Action::Move(Verb::Piles(..))) if index == 1 => {
                self.evaluate(pile, earlier.number())
            }
            (Some(amount), ..) => self.evaluate(amount, self.packet.cards() as i64),
        }
    }

    /// Carries out the statement at `at`, and says which comes next.
    pub fn obey(&mut self, at: usize, values: Values, all: &mut Setting) -> Result<usize, Mishap> {
        let (routine, amount) = (all.routine, values[0].number());
        let mut next = at + 1;
        match &routine.statements[at].action {
            Action::Cards => {
                *self = Self::holding(amount as usize, all.detail);
                let shown = if all.detail.starts { amount as usize } else { 0 };
                all.order.resize(all.order.len().max(shown), None);
            }
            Action::Pattern(marks) => self.packet.change_top(self.packet.cards(), |card| {
                card.mark = Some(marks[usize::from(card.index) % marks.len()]);
            }),
            Action::LookAt(side) => {
                self.packet.look_at(claims::index(amount, *side, &self.packet)?)
            }
            Action::Let(name) | Action::Ask(name) => self.set(*name, values[0]),
            Action::Loop { rounds, end } => {
                self.enter(rounds, amount)?;
                next = if self.begin_round(rounds)? { at + 1 } else { end + 1 };
            }
            Action::End { start } => {
                let Action::Loop { rounds, .. } = &routine.statements[*start].action else {
                    unreachable!("an end points at its loop")
                };
                next = if self.begin_round(rounds)? { start + 1 } else { at + 1 };
            }
            Action::Move(verb) => {
                self.make(*verb, values, all.detail)?;
                if let Verb::DealAndRiffle | Verb::Shuffle = verb {
                    let (is_riffle, held) = (*verb == Verb::DealAndRiffle, amount as u16);
                    let has_choice = self.mix_on(Mixing { is_riffle, laid: 0, held });
                    next = if has_choice { at + 1 } else { at + 2 };
                }
            }
            Action::Mix => next = if self.lay(values[0]) { at } else { at + 1 },
            Action::Claim(claim) => self.check(claim, &routine.statements[at], amount, all)?,
        }
        self.names.retain(|&(name, _)| routine.vocabulary.name(name).last_use >= next);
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
        statement: &Statement,
        amount: i64,
        all: &mut Setting,
    ) -> Result<(), Mishap> {
        let packet = &self.packet;
        let wanted = match statement.amounts.first().filter(|it| it.freedom == Freedom::Either) {
            Some(several) => self.evaluate(several, packet.cards() as i64),
            None => Value::Number(amount).into(),
        };
        match claim {
            Claim::At(side) => claims::lies(packet, *side, &wanted),
            Claim::Reversed => claims::reversed(packet),
            Claim::FaceUp => claims::face_up(packet, &wanted),
            Claim::Groups => claims::groups(packet, amount),
            Claim::Show(_) if packet.cards() == 0 => Err(Mishap::NoCards),
            Claim::Show(word) => {
                let wanted = self.value(*word, 0).ok_or(Mishap::NoValue)?;
                claims::show(packet.card(0), wanted, &mut all.order, &all.routine.vocabulary)?;
                self.make(Verb::Discard(Side::Top), [Value::Number(1); 2], all.detail)
            }
        }
    }

    fn enter(&mut self, rounds: &Rounds, amount: i64) -> Result<(), Mishap> {
        let (Rounds::Counted { left: name }
        | Rounds::Until { floor: name, .. }
        | Rounds::For { round: name, .. }) = rounds;
        counted(amount).map(|_| self.set(*name, Value::Number(amount)))
    }

    /// Whether there is another round.
    fn begin_round(&mut self, rounds: &Rounds) -> Result<bool, Mishap> {
        let count = |name| self.get(name).map_or(0, Value::number);
        Ok(match *rounds {
            Rounds::Counted { left } => {
                let rounds = count(left);
                self.set(left, Value::Number(rounds - 1));
                rounds > 0
            }
            Rounds::Until { floor, before } => {
                let cards = Value::Number(self.packet.cards() as i64);
                if self.get(before) == Some(cards) {
                    return Err(Mishap::Endless);
                }
                let goes_on = cards.number() > count(floor);
                self.set(before, cards);
                goes_on
            }
            Rounds::For { name, round, ref words } => {
                let done = count(round);
                self.set(round, Value::Number(done + 1));
                words.get(done as usize).map(|&word| self.set(name, word)).is_some()
            }
        })
    }

    /// Lays one card of a riffle or a shuffle, and says whether there is a choice of the next.
    fn lay(&mut self, value: Value) -> bool {
        let (Some(Mixing { is_riffle, laid, held }), Value::Laid { from, .. }) =
            (self.mixing, value)
        else {
            unreachable!("only a mix has these options")
        };
        let (start, upper) = (laid.into(), (from - laid).into());
        self.packet.make(&Move::Exchange { start, upper, lower: 1 });
        self.mix_on(Mixing {
            is_riffle,
            laid: laid + 1,
            held: held - u16::from(from < laid + held),
        })
    }

    fn mix_on(&mut self, mixing: Mixing) -> bool {
        let Mixing { is_riffle, laid, held } = mixing;
        let has_rest = usize::from(laid + held) < self.packet.cards();
        let has_choice = if is_riffle { held > 0 && has_rest } else { held > 1 };
        self.mixing = has_choice.then_some(mixing);
        has_choice
    }

    fn evaluate(&self, amount: &Amount, all: i64) -> Options {
        let stretch = |written| Stretch::of(written, |operand| self.value(operand, all));
        match &amount.alternatives[..] {
            [only] => stretch(only).map_or(Options::NONE, Options::Single),
            several => Options::Several(several.iter().filter_map(stretch).collect()),
        }
    }

    fn value(&self, operand: Operand, all: i64) -> Option<Value> {
        match operand {
            Operand::Value(value) => Some(value),
            Operand::Name(name) => self.get(name),
            Operand::All => Some(Value::Number(all)),
        }
    }

    fn get(&self, name: Name) -> Option<Value> {
        let found = self.names.binary_search_by_key(&name, |&(name, _)| name);
        found.ok().map(|found| self.names[found].1)
    }

    fn set(&mut self, name: Name, value: Value) {
        match self.names.binary_search_by_key(&name, |&(name, _)| name) {
            Ok(found) => self.names[found].1 = value,
            Err(room) => self.names.insert(room, (name, value)),
        }
    }
}

impl Mixing {
    /// In a riffle, the next card of the pile or of the rest. In a shuffle, any card in hand.
    fn options(self, cards: u16) -> Options {
        let Self { is_riffle, laid, held } = self;
        let card = |from| Stretch::One(Value::Laid { from, to: laid, held, cards });
        Options::Several(match is_riffle {
            true => vec![card(laid), card(laid + held)],
            false => (laid..laid + held).map(card).collect(),
        })
    }
}
