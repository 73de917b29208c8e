//! One rule for every target of an even deck, small enough for the head.
//!
//! Divide the target less one by the depth of the last deal. The quotient is the last column. The
//! remainder, times a fixed multiplier and rounded up, has the earlier columns as its digits.
//!
//! The performer is told this in bands (see `columns`), which count from 1 and so give places.

use num_integer::Integer;

use super::columns::{self, Band};
use super::multiplier::{Fraction, Shape};
use super::{Aim, Schedule};
use crate::core::pass::{Deal, Dealing};
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::Position;

/// A table of endings with more entries than this is no help.
const LONGEST_TABLE: u64 = 26;

#[derive(Clone, Debug)]
pub struct Rule {
    /// One for each pass, spare ones too.
    pub dealings: Vec<Dealing>,
    /// The passes at the start in which any place will do.
    pub spare: usize,
    pub multiplier: Fraction,
    pub shape: Shape,
}

/// The rule's sums for one target.
#[derive(Debug, PartialEq, Eq)]
pub struct Working {
    pub target: Position,
    /// The numbers before the target in its band of the last pass.
    pub before: u64,
    /// Those times the multiplier, and 1 more: what the earlier passes' bands close in on.
    pub total: u128,
    /// One for each pass that is not spare, last pass first.
    pub bands: Vec<Band>,
    /// The piles of the last deal, from the left, that mean one ending: the next card if it is
    /// dealt face up, else the number itself. The rest mean the other.
    pub key: u64,
}

/// The shortest way to `Working::key`.
#[derive(Debug, PartialEq, Eq)]
pub enum Key {
    /// The second place less the first, plus the number of piles if that is below zero.
    Difference,
    /// Each total with its key.
    Listed(Vec<(u128, u64)>),
    /// The total less 1, times this fraction and rounded down, less the piles times `before`.
    /// Dealt face down, the piles less all that.
    Sum(u128, u128),
}

impl Rule {
    /// In the fewest passes that have one. `None` for uneven piles, or too few passes.
    pub fn new(schedule: &Schedule, aim: Aim) -> Option<Self> {
        let (&last, listed) = schedule.dealings().split_last()?;
        schedule.dealings().iter().all(|dealing| dealing.is_even()).then_some(())?;
        let earlier = |back: usize| match schedule {
            Schedule::Fewest(dealing) => Some(*dealing),
            Schedule::Exactly(_) => listed.iter().nth_back(back).copied(),
        };
        let mut shape = Shape { depth: last.depth(), product: 1, piles: last.piles() };
        let (ruled, multiplier) =
            (0..MAX_PASSES).map_while(earlier).zip(2..).find_map(|(dealing, ruled)| {
                shape.product *= u128::from(dealing.piles());
                Some((ruled, shape.multiplier(aim)?))
            })?;
        let dealings = schedule.for_passes(schedule.passes().unwrap_or(ruled));
        Some(Self { spare: dealings.len() - ruled, dealings, multiplier, shape })
    }

    /// The dealings of the passes that the rule gives a place for.
    pub fn ruled(&self) -> &[Dealing] {
        &self.dealings[self.spare..]
    }

    /// Whether the piles multiply to the cards, so that the bands close in on the number itself.
    pub fn is_plain(&self) -> bool {
        self.shape.product == self.shape.depth.into()
    }

    pub fn plan(&self, target: Position) -> Plan {
        let (quotient, remainder) = target.index().div_rem(&self.shape.depth);
        let mut rest = self.multiplier.times(remainder);
        let earlier = self.ruled()[..self.ruled().len() - 1].iter().map(|dealing| {
            let digit;
            (rest, digit) = rest.div_rem(&dealing.piles().into());
            digit as u64
        });
        columns::plan(&self.dealings, &earlier.chain([quotient]).collect::<Vec<_>>())
    }

    pub fn work(&self, target: Position) -> Working {
        let Shape { depth, product, piles } = self.shape;
        let before = target.index() % depth;
        let scaled = self.multiplier.times(before);
        let mut bands = columns::bands(&self.plan(target).passes()[self.spare..])
            .expect("a rule's piles are even, and multiply to less than the cards cubed");
        if !self.is_plain() {
            // The first band is one of numbers, and the rest are bands of totals.
            let start = bands[0].first;
            bands.iter_mut().for_each(|band| band.first -= start - 1);
            bands[0].first = (target.number() - before).into();
            bands[0].size = depth.into();
        }
        // The two products may wrap, but their difference is small.
        let overshoot =
            scaled.wrapping_mul(depth.into()).wrapping_sub(product.wrapping_mul(before.into()));
        let next = piles.min((overshoot * u128::from(piles) / product) as u64);
        let key = if self.dealings[0].deal() == Deal::FaceUp { next } else { piles - next };
        Working { target, before, total: scaled + 1, bands, key }
    }

    /// `None` if the card always ends on the number.
    pub fn key(&self) -> Option<Key> {
        let Shape { depth, product, piles } = self.shape;
        if self.shape.fits(self.multiplier, Aim::Exact) {
            return None;
        }
        if depth > LONGEST_TABLE {
            let cards = u128::from(depth * piles);
            return Some(Key::Sum(cards / cards.gcd(&product), product / cards.gcd(&product)));
        }
        let rows: Vec<_> = (0..depth).map(|row| self.work(Position::from_index(row))).collect();
        let three_alike = self.ruled().iter().map(|dealing| dealing.piles()).eq([piles; 3]);
        let is_difference = |Working { bands, key, .. }: &Working| {
            three_alike && *key == (bands[1].place.index() + piles - bands[2].place.index()) % piles
        };
        Some(match rows.iter().all(is_difference) {
            true => Key::Difference,
            false => Key::Listed(rows.iter().map(|row| (row.total, row.key)).collect()),
        })
    }

    /// The target to show it on: the 20th, as on every page, or in a small deck the last but one.
    pub fn example(&self) -> Position {
        Position::from_index(20.min(self.dealings[0].cards() - 1) - 1)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::pass::MAX_CARDS;
    use crate::core::position::Span;
    use crate::core::testing::{any_deal, face_up, position, seeded, small_dealings};

    fn rule(cards: u64, piles: u64, aim: Aim) -> Rule {
        Rule::new(&Schedule::Fewest(face_up(cards, piles)), aim).unwrap()
    }

    /// The plan serves, and the key parts the piles that mean one ending from the rest.
    fn check(rule: &Rule, target: Position, aim: Aim) {
        let ending = rule.plan(target).ending();
        let key = rule.work(target).key;
        let last = ending.last.dealing;
        assert!(
            ending.is_settled() && aim.span(target, last).covers(ending.span()),
            "{rule:?} {target:?}"
        );
        for outcome in ending.outcomes() {
            for pile in [outcome.first, outcome.last] {
                let is_next = (pile.number() <= key) == (last.deal() == Deal::FaceUp);
                assert_eq!(outcome.position != target, is_next);
            }
        }
    }

    #[test]
    fn the_known_multipliers_and_passes() {
        for (cards, piles, known) in [
            (27, 3, [(3, 1, 1), (3, 1, 1)]),
            (21, 3, [(4, 4, 1), (3, 4, 3)]),
            (32, 4, [(3, 2, 1), (3, 2, 1)]),
            (40, 4, [(4, 7, 1), (3, 5, 3)]),
            (48, 4, [(4, 11, 2), (3, 4, 3)]),
            (52, 4, [(4, 5, 1), (3, 5, 4)]),
            (54, 6, [(3, 4, 1), (3, 4, 1)]),
        ] {
            let rules = [Aim::Exact, Aim::OrNext].map(|aim| rule(cards, piles, aim));
            assert_eq!(
                rules.map(|rule| (rule.dealings.len(), rule.multiplier.up, rule.multiplier.down)),
                known
            );
        }
    }

    #[test]
    fn the_working_and_the_short_forms() {
        let full_deck = rule(52, 4, Aim::OrNext);
        let Working { before, total, bands, key, .. } = full_deck.work(position(20));
        let bands = Vec::from_iter(bands.iter().map(|band| (band.place.number(), band.first)));
        assert_eq!((before, total, bands, key), (6, 9, vec![(2, 14), (3, 9), (1, 9)], 2));
        assert_eq!([full_deck.example(), rule(8, 2, Aim::Exact).example()], [20, 7].map(position));
        let key = |cards, piles| rule(cards, piles, Aim::OrNext).key();
        assert_eq!(
            [key(52, 4), key(27, 3), key(192, 4)],
            [Some(Key::Difference), None, Some(Key::Sum(3, 1))]
        );
        assert_eq!(
            [156, 162].map(|cards| matches!(key(cards, 6), Some(Key::Listed(_)))),
            [true, false]
        );
        let mixed = Schedule::Exactly([2, 4, 13].map(|piles| face_up(52, piles)).to_vec());
        let mixed = Rule::new(&mixed, Aim::Exact).unwrap();
        assert_eq!((mixed.spare, mixed.is_plain(), full_deck.is_plain()), (1, true, false));
    }

    #[test]
    fn every_even_deck_has_a_rule_that_serves_every_target() {
        for dealing in small_dealings(104, 13) {
            for aim in [Aim::Exact, Aim::OrNext] {
                let rule = Rule::new(&Schedule::Fewest(dealing), aim);
                assert_eq!(rule.is_some(), dealing.is_even());
                rule.inspect(|rule| {
                    dealing.whole().positions().for_each(|target| check(rule, target, aim))
                });
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn so_has_a_huge_one(scale in 1..25u32, seeds: [u64; 3], deal in any_deal(), aim in prop_oneof![Just(Aim::Exact), Just(Aim::OrNext)]) {
            let piles = 2 + seeds[0] % (1 << scale);
            let depth = 2 + seeds[1] % (MAX_CARDS / piles - 2);
            let dealing = |piles_now| Dealing::new(piles * depth, piles_now, deal).unwrap();
            let mixed = Schedule::Exactly([piles, depth, piles, depth].map(dealing).to_vec());
            for schedule in [Schedule::Fewest(dealing(piles)), mixed] {
                let rule = Rule::new(&schedule, aim).unwrap();
                let Span { first, last } = dealing(piles).whole();
                for target in [first, last, Position::from_index(seeds[2] % (piles * depth))] {
                    check(&rule, target, aim);
                }
            }
        }
    }
}
