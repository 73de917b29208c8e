//! One rule for every target of an even deck, small enough for the head.
//!
//! Divide the target less one by the depth of the last deal. The quotient is the last column. The
//! remainder, times a fixed multiplier and rounded up, has the earlier columns as its digits.

use num_integer::Integer;

use super::multiplier::{Fraction, Shape};
use super::{Aim, Schedule, columns};
use crate::core::pass::Dealing;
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
    pub remainder: u64,
    pub scaled: u128,
    /// One for each pass that is not spare. The last is the quotient.
    pub digits: Vec<u64>,
    /// How many piles of the last deal mean "the next card": from the left if it is dealt face up,
    /// else from the right.
    pub next_piles: u64,
}

/// The shortest way to `Working::next_piles`.
#[derive(Debug, PartialEq, Eq)]
pub enum NextPiles {
    /// The card always ends on the number.
    Never,
    /// The second digit less the first, plus the number of piles if that is below zero.
    Difference,
    /// By the remainder.
    Table(Vec<u64>),
    /// `scaled` times this fraction, rounded down, less the piles times the remainder.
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

    pub fn work(&self, target: Position) -> Working {
        let Shape { depth, product, piles } = self.shape;
        let (quotient, remainder) = target.index().div_rem(&depth);
        let scaled = self.multiplier.times(remainder);
        let mut rest = scaled;
        let earlier = self.ruled()[..self.ruled().len() - 1].iter().map(|dealing| {
            let digit;
            (rest, digit) = rest.div_rem(&dealing.piles().into());
            digit as u64
        });
        let digits = earlier.chain([quotient]).collect();
        // The two products may wrap, but their difference is small.
        let overshoot =
            scaled.wrapping_mul(depth.into()).wrapping_sub(product.wrapping_mul(remainder.into()));
        let next_piles = piles.min((overshoot * u128::from(piles) / product) as u64);
        Working { target, remainder, scaled, digits, next_piles }
    }

    pub fn plan(&self, target: Position) -> Plan {
        columns::plan(&self.dealings, &self.work(target).digits)
    }

    pub fn counted_from_below(&self) -> Vec<usize> {
        columns::counted_from_below(self.dealings[0], self.dealings.len(), self.ruled().len())
    }

    /// The base, when the whole rule is to write the target less one in it.
    pub fn plain_base(&self) -> Option<u64> {
        let Shape { depth, product, piles } = self.shape;
        let alike = self.ruled().iter().all(|dealing| dealing.piles() == piles);
        (alike && product == depth.into()).then_some(piles)
    }

    pub fn next_piles(&self) -> NextPiles {
        let Shape { depth, product, piles } = self.shape;
        if self.shape.fits(self.multiplier, Aim::Exact) {
            return NextPiles::Never;
        }
        if depth > LONGEST_TABLE {
            let cards = u128::from(depth * piles);
            return NextPiles::Sum(cards / cards.gcd(&product), product / cards.gcd(&product));
        }
        let rows: Vec<_> = (0..depth).map(|row| self.work(Position::from_index(row))).collect();
        let three_alike = self.ruled().iter().map(|dealing| dealing.piles()).eq([piles; 3]);
        let is_difference = |row: &Working| {
            three_alike && row.next_piles == (row.digits[1] + piles - row.digits[0]) % piles
        };
        match rows.iter().all(is_difference) {
            true => NextPiles::Difference,
            false => NextPiles::Table(rows.iter().map(|row| row.next_piles).collect()),
        }
    }

    /// Two targets to show it on: 20 and 42 of a full deck.
    pub fn examples(&self) -> [Position; 2] {
        let cards = self.dealings[0].cards();
        let (first, second) = (cards * 5 / 13, cards * 21 / 26);
        // The same remainder twice would show the same sums twice.
        let second = second + u64::from((second - first) % self.shape.depth == 0);
        [first, second].map(|number| Position::from_index(number - 1))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::pass::{Deal, MAX_CARDS};
    use crate::core::position::Span;
    use crate::core::testing::{any_deal, face_up, position, seeded, small_dealings};

    fn rule(cards: u64, piles: u64, aim: Aim) -> Rule {
        Rule::new(&Schedule::Fewest(face_up(cards, piles)), aim).unwrap()
    }

    /// The plan serves, and the piles that the rule calls "next" are just those that are.
    fn check(rule: &Rule, target: Position, aim: Aim) {
        let (ending, next_piles) = (rule.plan(target).ending(), rule.work(target).next_piles);
        let last = ending.last.dealing;
        assert!(
            ending.is_settled() && aim.span(target, last).covers(ending.span()),
            "{rule:?} {target:?}"
        );
        for outcome in ending.outcomes() {
            for pile in [outcome.first, outcome.last] {
                let from_the_side = if last.deal() == Deal::FaceUp {
                    pile.number()
                } else {
                    last.piles() - pile.index()
                };
                assert_eq!(outcome.position != target, from_the_side <= next_piles);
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
        let target = position(20);
        assert_eq!(
            full_deck.work(target),
            Working { target, remainder: 6, scaled: 8, digits: vec![0, 2, 1], next_piles: 2 }
        );
        assert_eq!(full_deck.examples(), [target, position(42)]);
        assert_eq!(rule(10, 2, Aim::Exact).examples(), [3, 9].map(position));
        let forms = [(52, 4), (27, 3), (40, 4), (192, 4)]
            .map(|(cards, piles)| rule(cards, piles, Aim::OrNext).next_piles());
        let table = NextPiles::Table(vec![0, 1, 2, 0, 1, 2, 1, 2, 3, 1]);
        assert_eq!(forms, [NextPiles::Difference, NextPiles::Never, table, NextPiles::Sum(3, 1)]);
        assert_eq!(
            [(27, 3), (32, 4)].map(|(cards, piles)| rule(cards, piles, Aim::Exact).plain_base()),
            [Some(3), None]
        );
        let is_table =
            |cards| matches!(rule(cards, 6, Aim::OrNext).next_piles(), NextPiles::Table(_));
        assert_eq!([156, 162].map(is_table), [true, false]);
        let face_down = Rule::new(&Schedule::Fewest(face_up(27, 3).with_other_deal()), Aim::Exact);
        assert_eq!(face_down.unwrap().counted_from_below(), [2]);
        let mixed = Rule::new(
            &Schedule::Exactly(vec![face_up(52, 2), face_up(52, 4), face_up(52, 13)]),
            Aim::Exact,
        )
        .unwrap();
        assert_eq!(
            (mixed.spare, mixed.plain_base(), mixed.counted_from_below()),
            (1, None, vec![])
        );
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
