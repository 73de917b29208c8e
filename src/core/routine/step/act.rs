//! Carrying out a statement that is ready, and forgetting what nothing later needs.

use super::{Case, MixTiming, Rules, Stop};
use crate::core::routine::error::RunErrorKind;
use crate::core::routine::syntax::{Action, Block, Move, Name, PileId, Side, Tags, Value};
use crate::core::routine::table::moves::counted;
use crate::core::routine::table::{Face, Location, Mixing, Pile, TableCard, Weight};

impl Rules<'_> {
    pub(super) fn act(&mut self, case: &mut Case, holds: bool) -> Result<Option<Weight>, Stop> {
        let statements = &self.routine.statements;
        let at = case.at;
        let hand = case.hand();
        let size = case.table[hand].size();
        let mut orders = None;
        let mut next = at + 1;
        case.has_claimed |= self.tracks_claims && statements[at].action.is_claim();
        match &statements[at].action {
            Action::Words(..) | Action::Pack(_) | Action::Courts(_) | Action::Expect(_) => {}
            Action::Cards(count) => self.take_cards(case, case.settled.number(count) as usize),
            Action::Pattern(marks) => case.table[hand].change_top(size, |index, card| TableCard {
                face: Face::Marked(marks[index % marks.len()]),
                ..card
            }),
            Action::Stack(marks, side) => {
                let first = if *side == Side::Top { 0 } else { size - marks.len() };
                case.table[hand].change_top(first + marks.len(), |index, card| {
                    let mark = index.checked_sub(first).and_then(|index| marks[index]);
                    TableCard { face: mark.map_or(card.face, Face::Marked), ..card }
                });
            }
            Action::Remember(position, tags) => {
                let number = case.settled.number(&position.number);
                let location = case.table.location(hand, number, position.side)?;
                case.table.retag(location, *tags, *tags & !Tags::THEIRS, &mut self.trace);
            }
            Action::Let(name, given) | Action::Ask(name, given) => {
                case.set(*name, case.settled.get(given.operand().id()).expect("it is ready"))
            }
            Action::Move(_) if case.cursor > 0 => {}
            Action::Move(movement) => orders = self.make(case, movement)?,
            Action::Show(shown) => self.show(case, *shown)?,
            Action::Block(block, parts) => {
                let part = enter(case, block, holds)?;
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
            self.rename_values(case);
        }
        Ok(orders)
    }

    fn take_cards(&mut self, case: &mut Case, cards: usize) {
        let packet = &mut case.table[PileId::PACKET];
        let is_traced = self.trace.is_some();
        let has_starts =
            self.timing == MixTiming::Real || self.routine.analysis.live[0].reads_starts;
        *packet = Pile::plain(cards);
        packet.change_top(if has_starts || is_traced { cards } else { 0 }, |index, card| {
            let [start, id] = [has_starts, is_traced].map(|it| u16::from(it) * (index as u16 + 1));
            TableCard { start, id, ..card }
        });
        if has_starts && self.order.len() < cards {
            self.order.resize(cards, None);
        }
        case.set(Name::CARDS, Value::Number(cards as i64));
    }

    fn make(&mut self, case: &mut Case, movement: &Move) -> Result<Option<Weight>, Stop> {
        let analysis = &self.routine.analysis;
        let hand = case.hand();
        let size = case.table[hand].size();
        let mixing = case.table.mixing(movement, &case.settled);
        let kept =
            if self.timing == MixTiming::Real { !Tags::NONE } else { analysis.after(case.at).tags };
        self.work += (movement.targets().len() / 4 * (16 + case.table[hand].weight())) as u64;
        case.table.make(movement, &case.settled, kept)?;
        if let Move::DealPiles { .. } = movement {
            self.work += 3 * case.table[hand].weight() as u64;
        } else if matches!(movement, Move::Cut { count, .. } if case.settled.number(count) > size as i64)
        {
            self.wraps.insert(case.at);
        }
        let Some(Mixing { pile, count, upper, .. }) = mixing else { return Ok(None) };
        case.table
            .mix(pile, count, upper, &mut self.trace)
            .ok_or(Stop::Refused(RunErrorKind::Work))?;
        // The slots of a shuffled pile are all alike, so no later move makes more cases of them.
        let is_whole_shuffle = upper.is_none() && count == size && !analysis.shows;
        let is_early = self.timing == MixTiming::Early
            || self.timing == MixTiming::Mixed && case.at < analysis.last_choice;
        if self.timing == MixTiming::Real || is_early && !is_whole_shuffle {
            case.cursor = count as u16;
            case.settled.clear();
            case.settled.push(Value::Pile(pile));
        }
        Ok(Some(Weight::of_orders(count, upper)))
    }

    fn go_to(&mut self, case: &mut Case, next: usize) {
        let analysis = &self.routine.analysis;
        let forgets = analysis.forgets[case.at];
        case.at = next;
        case.cursor = 0;
        case.settled.clear();
        case.names.retain(|&(name, _)| analysis.last_use[name.0 as usize] >= next);
        if self.timing == MixTiming::Real || !forgets {
            return;
        }
        let live = analysis.live[next];
        let forget = |location: Option<Location>, card: &mut TableCard| {
            card.tags = card.tags & live.tags;
            let is_read = location.is_none_or(|location| live.reads(location))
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
        if live.read != live.ordered && self.timing != MixTiming::Real && self.trace.is_none() {
            let counted = case.table.ids().filter(|&it| live.read.has(it) && !live.ordered.has(it));
            counted.for_each(|pile| case.table[pile].sort());
        }
    }
}

/// The part of the block that comes next, from 0. The one after a loop's only part is its end.
fn enter(case: &mut Case, block: &Block, holds: bool) -> Result<usize, Stop> {
    let (counter, start) = match block {
        Block::If(_) => return Ok(usize::from(!holds)),
        Block::Until(_) => return Ok(usize::from(holds)),
        Block::Either { way } => return Ok(case.settled.number(way) as usize - 1),
        Block::Repeat { rounds, left } => (left, case.settled.number(rounds)),
        Block::UntilLeft { cards, floor, .. } => (floor, case.settled.number(cards)),
        Block::For { round, .. } => (round, 0),
    };
    counted(start)?;
    case.set(*counter, Value::Number(start));
    Ok(usize::from(!another_round(case, block)?))
}

fn another_round(case: &mut Case, block: &Block) -> Result<bool, Stop> {
    let count = |name| case.get(name).and_then(Value::number);
    let cards = case.table[PileId::PACKET].size() as i64;
    Ok(match *block {
        Block::Repeat { left, .. } => {
            let rounds = count(left).unwrap_or(0);
            case.set(left, Value::Number(rounds - 1));
            rounds > 0
        }
        Block::UntilLeft { before, .. } if count(before).is_some_and(|before| cards >= before) => {
            return Err(Stop::Refused(RunErrorKind::Endless));
        }
        Block::UntilLeft { floor, before, .. } => {
            let goes_on = Some(cards) > count(floor);
            case.set(before, Value::Number(cards));
            goes_on
        }
        Block::For { name, round, ref words } => {
            let done = count(round).unwrap_or(0);
            case.set(round, Value::Number(done + 1));
            words.get(done as usize).map(|&word| case.set(name, word)).is_some()
        }
        Block::Until(_) | Block::If(_) | Block::Either { .. } => false,
    })
}
