//! A list of passes over one packet: what every pile trick comes down to.

use super::ending::Ending;
use super::pass::{Dealing, Pass};
use super::position::{Pile, Place, Position, Span};

pub const MAX_PASSES: usize = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan(Vec<Pass>);

impl Plan {
    pub fn new(passes: Vec<Pass>) -> Self {
        debug_assert!(!passes.is_empty());
        Self(passes)
    }

    pub fn passes(&self) -> &[Pass] {
        &self.0
    }

    /// The first pass's dealing. Its cards and its deal hold for every pass.
    pub fn dealing(&self) -> Dealing {
        self.0[0].dealing
    }

    pub fn dealings(&self) -> Vec<Dealing> {
        self.0.iter().map(|pass| pass.dealing).collect()
    }

    /// Each pass, with where the card may lie after it.
    pub fn steps(&self) -> impl Iterator<Item = (Pass, Span)> + Clone {
        self.0.iter().scan(self.dealing().whole(), |span, &pass| {
            *span = pass.image(*span);
            Some((pass, *span))
        })
    }

    pub fn end(&self) -> Span {
        follow(self.dealing().whole(), &self.0)
    }

    pub fn ending(&self) -> Ending {
        let (earlier, last) = self.split();
        Ending { before: follow(self.dealing().whole(), earlier), last }
    }

    /// Whether stacking the other piles in another order could change the ending.
    pub fn order_matters(&self) -> bool {
        let (earlier, last) = self.split();
        let loose =
            earlier.iter().fold(self.dealing().whole(), |span, pass| pass.image_in_any_order(span));
        let moves = |at| last.image_in_any_order(Span::at(at)).width() > 1;
        // Only the length of their own pile tells one card's case from another's.
        let long_and_short = [0, last.dealing.long_piles()].map(Pile::from_index);
        let cases =
            long_and_short.into_iter().filter_map(|pile| first_in(loose, last.dealing, pile));
        loose != self.ending().before || cases.chain([loose.first]).any(moves)
    }

    /// The pile that holds the card from `start` in each pass.
    pub fn piles_named(&self, start: Position) -> Vec<Pile> {
        let named = self.0.iter().scan(start, |at, pass| {
            let pile = pass.dealing.pile_of(*at);
            *at = pass.image(Span::at(*at)).first;
            Some(pile)
        });
        named.collect()
    }

    /// Where the card began, for a plan whose ending is settled. `None` if no card gives these
    /// piles.
    pub fn start_for(&self, named: &[Pile]) -> Option<Position> {
        let (last_pile, earlier_piles) = named.split_last()?;
        let (earlier, last) = self.split();
        let before_last = first_in(self.ending().before, last.dealing, *last_pile)?;
        earlier.iter().zip(earlier_piles).try_rfold(before_last, |at, (pass, &pile)| {
            first_in(pass.preimage(Span::at(at))?, pass.dealing, pile)
        })
    }

    /// The pile named last for the card from `start`, and where it ends.
    pub fn outcome_for(&self, start: Position) -> (Pile, Position) {
        let (earlier, last) = self.split();
        let before = follow(Span::at(start), earlier);
        (last.dealing.pile_of(before.first), last.image(before).first)
    }

    /// With more passes, their pile on top, until the position can be named.
    pub fn lengthened(&self) -> Self {
        let mut longer = self.clone();
        let on_top = self.split().1.dealing.gathered_at(Place::from_index(0));
        while !longer.ending().is_nameable() {
            longer.0.push(on_top);
        }
        longer
    }

    pub fn split(&self) -> (&[Pass], Pass) {
        let last = self.0.len() - 1;
        (&self.0[..last], self.0[last])
    }
}

/// Where the cards of `span` may lie after `passes`.
pub fn follow(span: Span, passes: &[Pass]) -> Span {
    passes.iter().fold(span, |span, pass| pass.image(span))
}

/// The first card of `span` that is dealt to `pile`.
fn first_in(span: Span, dealing: Dealing, pile: Pile) -> Option<Position> {
    let ahead =
        (pile.index() + dealing.piles() - dealing.pile_of(span.first).index()) % dealing.piles();
    Some(Position::from_index(span.first.index() + ahead)).filter(|&at| at <= span.last)
}

pub fn one_if_alike(dealings: &[Dealing]) -> &[Dealing] {
    if dealings.iter().all(|dealing| *dealing == dealings[0]) { &dealings[..1] } else { dealings }
}

#[cfg(test)]
mod tests {
    use std::collections::{BTreeMap, BTreeSet};

    use super::*;
    use crate::core::testing::{dealer, every_plan, face_up, hands, position, small_dealings};

    #[test]
    fn the_piles_named_lead_back_to_the_start_and_no_others_do() {
        for plan in small_dealings(12, 4).flat_map(|dealing| every_plan(&[dealing; 3])) {
            let (cards, face_up, passes) = hands(plan.passes());
            let named = |start| -> Vec<_> {
                let pile =
                    |made| dealer::perform(cards, face_up, &passes[..made], start).0 as u64 - 1;
                (1..=3).map(pile).map(Pile::from_index).collect()
            };
            let starts: BTreeMap<_, _> =
                (1..=cards).map(|start| (named(start), position(start as u64))).collect();
            assert!(starts.iter().all(|(named, &start)| plan.piles_named(start) == *named));
            let piles = plan.dealing().piles();
            for code in (0..piles.pow(3)).filter(|_| plan.ending().is_settled()) {
                let named =
                    [0, 1, 2].map(|digit| Pile::from_index(code / piles.pow(digit) % piles));
                assert_eq!(plan.start_for(&named), starts.get(&named[..]).copied());
            }
        }
    }

    #[test]
    fn the_order_matters_just_when_another_can_change_what_is_seen() {
        for plan in (8..=11).flat_map(|cards| every_plan(&[face_up(cards, 4); 2])) {
            let (cards, _, passes) = hands(plan.passes());
            let seen = |reversed: [bool; 2]| -> BTreeSet<_> {
                let perform = |start| {
                    let packet: Vec<_> = (1..=cards).collect();
                    let mut seen = vec![];
                    passes.iter().zip(reversed).fold(packet, |packet, (&pass, reversed)| {
                        let gather = if reversed {
                            crate::core::testing::with_others_reversed
                        } else {
                            dealer::pass
                        };
                        let packet = gather(&packet, &start, true, pass).0;
                        seen.push(packet.iter().position(|&card| card == start));
                        packet
                    });
                    seen
                };
                (1..=cards).map(perform).collect()
            };
            let usual = seen([false; 2]);
            let changes = [[true, false], [false, true], [true, true]]
                .iter()
                .any(|&order| !seen(order).is_subset(&usual));
            assert_eq!(plan.order_matters(), changes, "{plan:?}");
        }
    }
}
