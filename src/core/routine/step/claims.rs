//! Whether a claim is true of a case.

use std::cmp::Ordering;

use super::read::{Halt, Read, Reader, left_open};
use super::{Case, Options, Rules};
use crate::core::routine::error::{CaseError, Evidence, RunErrorKind};
use crate::core::routine::syntax::{
    Amount, Claim, Count, FaceTerm, Freedom, Grouping, PositionRef, Side, Tags, Test, Value,
};
use crate::core::routine::table::{Face, Location, TableCard};

impl Reader<'_> {
    pub fn claim(&self, claim: &Claim) -> Read<(bool, Evidence)> {
        self.test(&claim.test).map(|(holds, evidence)| (holds != claim.is_negated, evidence))
    }

    fn test(&self, test: &Test) -> Read<(bool, Evidence)> {
        let pile = self.case.hand();
        let hand = &self.case.table[pile];
        let needs =
            |fewest| if hand.size() < fewest { Err(CaseError::TooFewToTell) } else { Ok(()) };
        let holds = match test {
            Test::At(PositionRef { number: wanted, side }) => {
                self.locate(Tags::THEIRS)?;
                let number =
                    |index| if *side == Side::Top { index + 1 } else { hand.size() - index };
                let wanted = self.any_of(wanted)?;
                if !wanted.meets(1, hand.size() as i64) {
                    let first = wanted.first_number().ok_or(CaseError::NoValue)?;
                    return Err(CaseError::NoSuchPosition(pile, first).into());
                }
                self.pay(hand.weight() * (wanted.runs().len() - 1) / 8);
                hand.tagged(Tags::THEIRS).map(|it| number(it) as i64).any(|it| wanted.meets(it, it))
            }
            Test::Together => {
                self.locate(Tags::THEIRS)?;
                let theirs = Vec::from_iter(hand.tagged(Tags::THEIRS));
                matches!(theirs[..], [first, .., last] if last - first < theirs.len())
            }
            Test::Reversed => {
                needs(2)?;
                self.laid(pile, hand.size())?;
                let is_odd = |index| hand.get(index).tags.meets(Tags::FACE_UP);
                let up = hand.tagged(Tags::THEIRS).next().map(is_odd);
                up.is_some_and(|up| {
                    hand.cards().all(|it| {
                        (it.tags.meets(Tags::FACE_UP) == up) == it.tags.meets(Tags::THEIRS)
                    })
                })
            }
            Test::FaceUp(count) => {
                needs(1)?;
                self.laid(pile, hand.size())?;
                let found = hand.tagged(Tags::FACE_UP).count() as i64;
                self.any_of(count)?.meets(found, found)
            }
            Test::SameOrder(cards) => {
                needs(2)?;
                let mut holds = hand.size() as i64 == self.number(cards)?;
                for index in 0..hand.size() {
                    holds = holds
                        && usize::from(self.card(Location { pile, index })?.start) == index + 1;
                }
                holds
            }
            Test::Groups { grouping, size } => {
                needs(2)?;
                return self.groups(*grouping, size);
            }
            Test::Is(card, kind) => {
                let location = self.location(card)?;
                return Ok((
                    self.is(location, self.card(location)?, *kind)?,
                    Evidence::Card(location),
                ));
            }
            // The gap offered nothing but its name.
            Test::Named(face) => {
                let FaceTerm::Of(_, card) = &face.among[0] else { unreachable!("a card is named") };
                return Ok((true, Evidence::Card(self.location(card)?)));
            }
            Test::SameFace(one, other) => {
                let one = self.face(one)?;
                let other = self.face(other)?;
                return Ok((!one.meets(!other), Evidence::Faces(one, other)));
            }
            Test::Matches(one, other) => {
                let one = self.location(one)?;
                let other = self.location(other)?;
                return Ok((self.matches(one, other)?, Evidence::Cards(one, other)));
            }
            Test::NextTo(one, other) => {
                let one = self.location(one)?;
                let other = self.location(other)?;
                let holds = one.pile == other.pile && one.index.abs_diff(other.index) == 1;
                return Ok((holds, Evidence::Cards(one, other)));
            }
            Test::Compare { left, ordering, right } => return self.compare(left, *ordering, right),
        };
        Ok((holds, Evidence::Hand))
    }

    fn compare(&self, left: &Amount, ordering: Ordering, right: &Amount) -> Read<(bool, Evidence)> {
        let left = self.any_of(left)?;
        let right = self.any_of(right)?;
        let holds = match ordering {
            Ordering::Equal => left.overlaps(&right),
            Ordering::Less => left.is_ever_below(&right),
            Ordering::Greater => right.is_ever_below(&left),
        };
        let (left, right) =
            left.first_number().zip(right.first_number()).ok_or(CaseError::NoValue)?;
        Ok((holds, Evidence::Numbers(left, right)))
    }

    /// The values of an amount, of which any will do.
    fn any_of(&self, amount: &Amount) -> Read<Options> {
        match amount.freedom {
            Freedom::AnyOf => self.options(amount),
            _ => Ok(Value::Number(self.case.settled.number(amount)).into()),
        }
    }

    fn matches(&self, one: Location, other: Location) -> Read<bool> {
        let card = self.card(one)?;
        let other_card = self.card(other)?;
        // A word that is only itself matches no card of the deck, so none is drawn.
        let is_word = |card: TableCard| matches!(card.face, Face::Marked(mark) if self.routine.vocabulary.marked(mark).1.is_none());
        if is_word(card) || is_word(other_card) {
            return Ok(card.face == other_card.face);
        }
        let (mark, cards) = self.known(one, card)?;
        let (other_mark, others) = self.known(other, other_card)?;
        let cards = cards.unwrap_or_default();
        let others = others.unwrap_or_default();
        let is_whole = [cards, others].map(|cards| cards.with_mates().count() == 2);
        match is_whole {
            _ if mark.is_some() && cards == others => Ok(true),
            [true, true] => Ok(cards.with_mates() == others.with_mates()),
            // Two suits, two colours or two values are compared as marks. An ace and a red are not.
            _ if cards.count() != others.count() && cards.with_mates().meets(others) => {
                Err(left_open(if cards.count() > others.count() { mark } else { other_mark }))
            }
            _ => Ok(false),
        }
    }

    /// From the top, so that a riffle is decided a card at a time.
    fn groups(&self, grouping: Grouping, size: &Count) -> Read<(bool, Evidence)> {
        let pile = self.case.hand();
        let cards = &self.case.table[pile];
        let size = usize::try_from(self.case.settled.number(size)).ok().filter(|&size| size > 1);
        let size = size.ok_or(CaseError::TooFewToTell)?;
        let mut group = Vec::new();
        let mut tracked = cards.tracked_from(self.case.cursor.into());
        for index in self.case.cursor.into()..cards.size() {
            let mark = match tracked.next().filter(|it| it.0 == index).map(|it| it.1.face) {
                Some(Face::Marked(mark)) if !self.routine.analysis.is_one_card(mark) => mark,
                Some(Face::Slot { .. }) => return Err(Halt::Undecided(Location { pile, index })),
                _ => return Err(RunErrorKind::Ungrouped.into()),
            };
            group.truncate(index % size);
            let found = group.binary_search(&mark);
            if !group.is_empty() && found.is_ok() != (grouping == Grouping::Matching) {
                return Ok((false, Evidence::Group(index / size * size, size)));
            }
            group.insert(found.unwrap_or_else(|room| room), mark);
        }
        Ok((true, Evidence::Hand))
    }
}

impl Rules<'_> {
    /// When `groups` has come as far as a slot, and nothing later reads a mark: forgets the groups
    /// that it has checked, and the order of the one that it is in. So Gilbreath's principle keeps
    /// only how many cards have fallen from each side.
    pub(super) fn sweep(&self, case: &mut Case, slot: Location) {
        let Some(statement) = self.routine.statements.get(case.at) else { return };
        let Some(Claim { test: Test::Groups { size, .. }, .. }) = statement.action.claim() else {
            return;
        };
        if case.settled.get(size.id).is_none() || self.routine.analysis.after(case.at).reads_marks {
            return;
        }
        let size = case.settled.number(size) as usize;
        let pile = &mut case.table[slot.pile];
        let start = slot.index / size * size;
        let mut marks = Vec::from_iter((start..slot.index).map(|index| pile.get(index).face));
        marks.sort();
        pile.erase(|index, card| match index.checked_sub(start) {
            None => card.face = Face::Unknown,
            Some(index) => card.face = marks.get(index).copied().unwrap_or(card.face),
        });
        case.cursor = start as u16;
    }
}
