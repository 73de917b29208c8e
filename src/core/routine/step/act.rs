//! Carrying out a statement that is ready, and forgetting what nothing later needs.

use super::{Case, Mode, Rules, Stop};
use crate::core::routine::error::{CaseError, RunErrorKind};
use crate::core::routine::syntax::{Action, Block, Name, PileId, Side, Tags, Term, Value, Verb};
use crate::core::routine::table::moves::counted;
use crate::core::routine::table::{Card, Face, Pile, Place, Weight};

impl Rules<'_> {
    pub(super) fn act(&mut self, case: &mut Case, holds: bool) -> Result<Option<Weight>, Stop> {
        let (statements, at, hand) = (&self.routine.statements, case.at, case.hand());
        let value = case.operands.get(1).copied().unwrap_or(Value::Number(0));
        let (amount, size, mut orders) = (value.number(), case.table[hand].size(), None);
        let mut next = at + 1;
        match &statements[at].action {
            Action::Words(..) | Action::Courts(_) | Action::Expect(_) => {}
            Action::Cards => self.take_cards(case, amount as usize),
            Action::Pattern(marks) => case.table[hand].change_top(size, |index, card| Card {
                face: Face::Marked(marks[index % marks.len()]),
                ..card
            }),
            Action::Stack(marks, side) => {
                let first = if *side == Side::Top { 0 } else { size - marks.len() };
                case.table[hand].change_top(first + marks.len(), |index, card| {
                    let mark = index.checked_sub(first).and_then(|index| marks[index]);
                    Card { face: mark.map_or(card.face, Face::Marked), ..card }
                });
            }
            &Action::Tag(tags, side) => {
                let (place, name) = (case.table.place(hand, amount, side)?, tags & !Tags::THEIRS);
                case.table.erase(|_, card| card.tags = card.tags & !name, &mut self.trace);
                let card = case.table.card(place);
                case.table[hand].set(place.index, Card { tags: card.tags | tags, ..card });
            }
            Action::Let(name) | Action::Ask(name) => case.set(*name, value),
            Action::Move(_) if case.cursor > 0 => {}
            Action::Move(verb) => orders = self.make(case, *verb)?,
            Action::Show(word) => self.show(case, word)?,
            Action::Block(block, parts) => {
                let part = match block {
                    Block::If(_) => usize::from(!holds),
                    Block::Until(_) => usize::from(holds),
                    Block::Either => amount as usize - 1,
                    Block::Repeat { left: name }
                    | Block::UntilLeft { floor: name, .. }
                    | Block::For { round: name, .. } => {
                        case.set(*name, counted(amount).map(|_| Value::Number(amount))?);
                        usize::from(!another_round(case, block)?)
                    }
                };
                next = 1 + part.checked_sub(1).map_or(at, |before| parts[before]);
            }
            Action::Else(start) => next = self.routine.end_of(*start) + 1,
            &Action::End(start) => match &statements[start].action {
                Action::Block(Block::Until(_), _) => next = start,
                Action::Block(block, _) if another_round(case, block)? => next = start + 1,
                _ => {}
            },
        }
        // A mix that is to be decided at once keeps the case here until it is.
        if orders.is_none() || case.cursor == 0 {
            self.go_to(case, next);
        }
        Ok(orders)
    }

    fn take_cards(&mut self, case: &mut Case, cards: usize) {
        let (packet, is_traced) = (&mut case.table[PileId::PACKET], self.trace.is_some());
        let has_starts = self.mode == Mode::Real || self.routine.analysis.live[0].reads_starts;
        *packet = Pile::plain(cards);
        packet.change_top(if has_starts || is_traced { cards } else { 0 }, |index, card| {
            let [start, id] = [has_starts, is_traced].map(|it| u16::from(it) * (index as u16 + 1));
            Card { start, id, ..card }
        });
        if has_starts && self.order.len() < cards {
            self.order.resize(cards, None);
        }
        case.set(Name::CARDS, Value::Number(cards as i64));
    }

    fn make(&mut self, case: &mut Case, verb: Verb) -> Result<Option<Weight>, Stop> {
        let (hand, table) = (case.hand(), &mut case.table);
        let (size, second) =
            (table[hand].size(), case.operands.get(1).unwrap_or(&Value::Number(0)));
        table.make(verb, &case.operands)?;
        let amount = second.number() as usize;
        let (pile, count, upper) = match verb {
            Verb::Shuffle => (hand, amount, None),
            Verb::DealAndRiffle => (hand, size, Some(amount)),
            Verb::Riffle => (second.pile(), table[second.pile()].size(), Some(size)),
            Verb::TurnOver => {
                let live = self.routine.analysis.after(case.at);
                if self.mode == Mode::Real || live.tags.meets(Tags::FACE_UP) {
                    let turned = |card: Card| Tags(card.tags.0 ^ Tags::FACE_UP.0);
                    table[hand].change_top(amount, |_, card| Card { tags: turned(card), ..card });
                }
                return Ok(None);
            }
            Verb::Piles(..) => {
                self.work += 3 * table[hand].weight() as u64;
                return Ok(None);
            }
            _ => {
                self.wraps
                    .extend((matches!(verb, Verb::Cut(_)) && amount > size).then_some(case.at));
                return Ok(None);
            }
        };
        table.mix(pile, count, upper, &mut self.trace).ok_or(Stop::Refused(RunErrorKind::Work))?;
        // The slots of a shuffled pile are all alike, so no later move makes more cases of them.
        let is_whole_shuffle = upper.is_none() && count == size && !self.routine.analysis.shows;
        let is_early = self.mode == Mode::Early
            || self.mode == Mode::Mixed && case.at < self.routine.analysis.last_choice;
        if self.mode == Mode::Real || is_early && !is_whole_shuffle {
            (case.cursor, case.operands) = (count as u16, vec![Value::Pile(pile)]);
        }
        Ok(Some(Weight::of_orders(count, upper)))
    }

    /// The first case to show a card says what it must be. Nothing else could serve that case, so
    /// if another needs the same card to be something else, no order serves them both.
    fn show(&mut self, case: &mut Case, word: &Term) -> Result<(), CaseError> {
        let (vocabulary, hand) = (&self.routine.vocabulary, case.hand());
        let wanted = match *word {
            Term::Name(name) => case.get(name),
            Term::Value(word) => Some(word),
            _ => None,
        };
        let (wanted, top) = (wanted.ok_or(CaseError::NoValue)?, case.table[hand].get(0));
        case.table.make(Verb::Discard(Side::Top), &[Value::Pile(hand), Value::Number(1)])?;
        if let Face::Marked(mark) = top.face {
            let (found, cards) = vocabulary.marked(mark);
            let can_be = cards.zip(vocabulary.meaning(wanted)).is_some_and(|(is, to_be)| {
                !is.meets(!to_be) || is.meets(to_be) && !vocabulary.is_mark(wanted)
            });
            if !can_be && !vocabulary.same(found, wanted) {
                return Err(CaseError::OtherCard { found, wanted });
            }
        }
        let found = *self.order[usize::from(top.start) - 1].get_or_insert(wanted);
        vocabulary.same(found, wanted).then_some(()).ok_or(CaseError::OtherCard { found, wanted })
    }

    fn go_to(&mut self, case: &mut Case, next: usize) {
        let analysis = &self.routine.analysis;
        let forgets = analysis.forgets[case.at];
        (case.at, case.cursor) = (next, 0);
        case.operands.clear();
        case.names.retain(|&(name, _)| analysis.last_use[name.0 as usize] >= next);
        if self.mode == Mode::Real || !forgets {
            return;
        }
        let live = analysis.live[next];
        let forget = |place: Option<Place>, card: &mut Card| {
            card.tags = card.tags & live.tags;
            let is_read = place.is_none_or(|place| live.reads(place))
                || card.tags.meets(analysis.read_by_name);
            if !(is_read && live.reads_marks || card.is_slot()) {
                card.face = Face::Unknown;
            }
            if !(is_read && live.reads_starts) {
                card.start = 0;
            }
            if !is_read {
                card.tags = card.tags & !Tags::FACE_UP;
            }
        };
        case.table.erase(forget, &mut self.trace);
        if !live.reads_marks {
            case.stock = Default::default();
        }
        self.sort(case);
    }

    /// Forgets the order of the piles that will only be counted. A trace needs it kept.
    pub(super) fn sort(&self, case: &mut Case) {
        let live = self.routine.analysis.live[case.at];
        if live.read != live.ordered && self.mode != Mode::Real && self.trace.is_none() {
            let counted = case.table.ids().filter(|&it| live.read.has(it) && !live.ordered.has(it));
            counted.for_each(|pile| case.table[pile].sort());
        }
    }
}

fn another_round(case: &mut Case, block: &Block) -> Result<bool, Stop> {
    let count = |name| case.get(name).map(Value::number);
    let cards = case.table[PileId::PACKET].size() as i64;
    Ok(match *block {
        Block::Repeat { left } => {
            let rounds = count(left).unwrap_or(0);
            case.set(left, Value::Number(rounds - 1));
            rounds > 0
        }
        Block::UntilLeft { before, .. } if count(before).is_some_and(|before| cards >= before) => {
            return Err(Stop::Refused(RunErrorKind::Endless));
        }
        Block::UntilLeft { floor, before } => {
            let goes_on = Some(cards) > count(floor);
            case.set(before, Value::Number(cards));
            goes_on
        }
        Block::For { name, round, ref words } => {
            let done = count(round).unwrap_or(0);
            case.set(round, Value::Number(done + 1));
            words.get(done as usize).map(|&word| case.set(name, word)).is_some()
        }
        Block::Until(_) | Block::If(_) | Block::Either => false,
    })
}
