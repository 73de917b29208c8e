//! Whether a claim is true of a case.

use std::cmp::Ordering;

use super::read::{Halt, Read, Reader, left_open};
use super::{Case, Options, Rules};
use crate::core::routine::error::{CaseError, Evidence, RunErrorKind};
use crate::core::routine::syntax::{Claim, Freedom, Grouping, Side, Tags, Test};
use crate::core::routine::table::{Card, Face, Place};

impl Reader<'_> {
    pub fn claim(&self, claim: &Claim) -> Read<(bool, Evidence)> {
        self.test(&claim.test).map(|(holds, evidence)| (holds != claim.is_negated, evidence))
    }

    fn test(&self, test: &Test) -> Read<(bool, Evidence)> {
        let (pile, hand) = (self.case.hand(), &self.case.table[self.case.hand()]);
        let fewest = match test {
            Test::Reversed | Test::Groups(_) | Test::SameOrder => 2,
            Test::FaceUp => 1,
            _ => 0,
        };
        if hand.size() < fewest {
            return Err(CaseError::TooFewToTell.into());
        }
        let holds = match test {
            Test::At(side) => {
                self.locate(Tags::THEIRS)?;
                let number =
                    |index| if *side == Side::Top { index + 1 } else { hand.size() - index };
                let wanted = self.any_of(1)?;
                if !wanted.meets(1, hand.size() as i64) {
                    let first = wanted.values().next().ok_or(CaseError::NoValue)?;
                    return Err(CaseError::NoSuchPosition(pile, first.number()).into());
                }
                hand.tagged(Tags::THEIRS).map(|it| number(it) as i64).any(|it| wanted.meets(it, it))
            }
            Test::Together => {
                self.locate(Tags::THEIRS)?;
                let theirs = Vec::from_iter(hand.tagged(Tags::THEIRS));
                matches!(theirs[..], [first, .., last] if last - first < theirs.len())
            }
            Test::Reversed => {
                self.laid(pile, hand.size())?;
                let is_odd = |index| hand.get(index).tags.meets(Tags::FACE_UP);
                let up = hand.tagged(Tags::THEIRS).next().map(is_odd);
                up.is_some_and(|up| {
                    hand.cards().all(|it| {
                        (it.tags.meets(Tags::FACE_UP) == up) == it.tags.meets(Tags::THEIRS)
                    })
                })
            }
            Test::FaceUp => {
                self.laid(pile, hand.size())?;
                let found = hand.tagged(Tags::FACE_UP).count() as i64;
                self.any_of(1)?.meets(found, found)
            }
            Test::SameOrder => {
                let mut holds = hand.size() as i64 == self.case.operands[1].number();
                for index in 0..hand.size() {
                    holds =
                        holds && usize::from(self.card(Place { pile, index })?.start) == index + 1;
                }
                holds
            }
            Test::Groups(grouping) => return self.groups(*grouping),
            Test::Is(card, kind) => {
                let place = self.place(card)?;
                return Ok((self.is(place, self.card(place)?, *kind)?, Evidence::Card(place)));
            }
            Test::Matches(one, other) | Test::NextTo(one, other) => {
                let (one, other) = (self.place(one)?, self.place(other)?);
                let holds = match test {
                    Test::Matches(..) => self.matches(one, other)?,
                    _ => one.pile == other.pile && one.index.abs_diff(other.index) == 1,
                };
                return Ok((holds, Evidence::Cards(one, other)));
            }
            Test::Compare(ordering) => {
                let (left, right) = (self.any_of(1)?, self.any_of(2)?);
                let holds = left.runs().iter().any(|&(first, last)| match ordering {
                    Ordering::Equal => right.meets(first.number(), last),
                    Ordering::Less => right.meets(first.number().saturating_add(1), i64::MAX),
                    Ordering::Greater => right.meets(i64::MIN, last.saturating_sub(1)),
                });
                let first = |all: &Options| all.values().next().map(|it| it.number());
                let (left, right) = first(&left).zip(first(&right)).ok_or(CaseError::NoValue)?;
                return Ok((holds, Evidence::Numbers(left, right)));
            }
        };
        Ok((holds, Evidence::Hand))
    }

    /// The values of an operand, of which any will do.
    fn any_of(&self, index: usize) -> Read<Options> {
        match &self.routine.statements[self.case.at].operands[index] {
            several if several.freedom == Freedom::AnyOf => self.options(several),
            _ => Ok(self.case.operands[index].into()),
        }
    }

    fn matches(&self, one: Place, other: Place) -> Read<bool> {
        let (card, other_card) = (self.card(one)?, self.card(other)?);
        // A word that is only itself matches no card of the deck, so none is drawn.
        let is_word = |card: Card| matches!(card.face, Face::Marked(mark) if self.routine.vocabulary.marked(mark).1.is_none());
        if is_word(card) || is_word(other_card) {
            return Ok(card.face == other_card.face);
        }
        let ((mark, cards), (other_mark, others)) =
            (self.known(one, card)?, self.known(other, other_card)?);
        let (cards, others) = (cards.unwrap_or_default(), others.unwrap_or_default());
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
    fn groups(&self, grouping: Grouping) -> Read<(bool, Evidence)> {
        let (pile, cards) = (self.case.hand(), &self.case.table[self.case.hand()]);
        let size = usize::try_from(self.case.operands[1].number()).ok().filter(|&size| size > 1);
        let (size, mut group) = (size.ok_or(CaseError::TooFewToTell)?, Vec::new());
        let mut tracked = cards.tracked_from(self.case.cursor.into());
        for index in self.case.cursor.into()..cards.size() {
            let mark = match tracked.next().filter(|it| it.0 == index).map(|it| it.1.face) {
                Some(Face::Marked(mark)) if !self.routine.analysis.is_one_card(mark) => mark,
                Some(Face::Slot { .. }) => return Err(Halt::Undecided(Place { pile, index })),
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
    pub(super) fn sweep(&self, case: &mut Case, slot: Place) {
        let Some(statement) = self.routine.statements.get(case.at) else { return };
        let is_groups =
            matches!(statement.action.claim(), Some(Claim { test: Test::Groups(_), .. }));
        if !is_groups || case.operands.len() < 2 || self.routine.analysis.after(case.at).reads_marks
        {
            return;
        }
        let (size, pile) = (case.operands[1].number() as usize, &mut case.table[slot.pile]);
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
