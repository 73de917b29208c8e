//! The cards to take, and how to arrange them.

use super::cards::{as_a_card, described};
use super::{Voice, Wording};
use crate::core::routine::syntax::{Count, Mark, Side};
use crate::render::phrase::{joined, when};

/// More cards than this are listed as they were typed, and not by their full names.
const MOST_IN_FULL: usize = 4;

impl Wording<'_> {
    pub(super) fn taking_cards(&mut self, count: &Count) {
        let cards = match self.many(count, "card") {
            cards if self.routine.is_whole_pack() => {
                format!("a full deck of {cards}, with no jokers")
            }
            cards if self.value(count).is_some() => format!("exactly {cards}"),
            cards => cards,
        };
        let is_stacked = self.routine.analysis.shows && self.voice == Voice::Performer;
        let order = when(is_stacked, "in the starting order that is given, ");
        self.we(format!("take {cards}, {order}face down"));
    }

    pub(super) fn arranging(&mut self, marks: &[Mark]) {
        let routine = self.routine;
        let again = match routine.cards().1.div_ceil(marks.len()) {
            1 => "",
            2 => "; then the same again",
            _ => "; then the same again, over and over",
        };
        let all = joined(
            marks.iter().map(|&it| as_a_card(routine, routine.vocabulary.marked(it).0)),
            ", ",
        );
        let of = when(self.at > routine.analysis.first_shrink, &self.of_hand());
        self.we(format!("arrange the cards{of}, from the top down: {all}{again}"));
        if marks.iter().any(|&it| routine.vocabulary.marked(it).1.is_none()) {
            self.add("those are just labels: cards that share one must be alike");
        }
    }

    pub(super) fn stacking(&mut self, marks: &[Option<Mark>], side: Side) {
        let all = self.stacked(marks);
        let is_alike = marks.iter().all(|it| *it == marks[0]);
        self.we(match side {
            _ if self.routine.cards() == (marks.len(), marks.len()) => {
                format!("arrange the cards, from the top down: {all}")
            }
            Side::Top if is_alike => format!("put {all} on top"),
            Side::Top => format!("put these on top, from the top down: {all}"),
            Side::Bottom if is_alike => format!("put {all} on the bottom"),
            Side::Bottom => format!("put these on the bottom, from the top down: {all}"),
        });
    }

    /// "4 aces, any card, the king of clubs".
    fn stacked(&self, marks: &[Option<Mark>]) -> String {
        let run = |run: &[Option<Mark>]| {
            let marked = run[0].map(|mark| self.routine.vocabulary.marked(mark));
            match (marked, run.len()) {
                (None, 1) => "any card".to_owned(),
                (None, many) => format!("any {many} cards"),
                (Some((_, Some(cards))), 1) if cards.count() == 26 => {
                    format!("a {} card", described(cards).0)
                }
                (Some((_, Some(cards))), 1) if marks.len() <= MOST_IN_FULL => described(cards).0,
                (Some((_, Some(cards))), many @ 2..) => format!("{many} {}", described(cards).1),
                (Some((word, _)), many) => joined(vec![as_a_card(self.routine, word); many], ", "),
            }
        };
        joined(marks.chunk_by(|one, next| one == next).map(run), ", ")
    }
}
