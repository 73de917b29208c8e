//! With even piles, a list of places is a number.
//!
//! Let P be the product of the pile counts, and read the columns as the digits of a number D, first
//! pass lowest. Dealt face up, index x of n cards ends at (x + n·D) div P. Each face-down deal
//! turns the order round, so a place followed by an odd number of them counts from the other end.
//!
//! For the head, the same is said from 1. Cut the numbers 1 to P into as many equal bands as the
//! last pass has piles, and its place picks a band. The pass before cuts that band, and so on.

use crate::core::pass::{Deal, Dealing, Pass, Stack};
use crate::core::plan::{Plan, follow};
use crate::core::position::Place;

/// The numbers that one pass's place picks out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Band {
    /// As the performer counts it.
    pub place: Place,
    /// Whether the places count the bands from the highest down.
    pub backwards: bool,
    pub first: u128,
    pub size: u128,
}

/// From the last pass to the first, whose band is the one number D + 1. `None` for uneven piles,
/// and where P is past all use.
pub fn bands(passes: &[Pass]) -> Option<Vec<Band>> {
    let mut size = passes.iter().try_fold(1u128, |product, pass| {
        product.checked_mul(pass.dealing.piles().into()).filter(|_| pass.dealing.is_even())
    })?;
    let mut first = 1;
    let turned = counted_from_below(passes[0].dealing, passes.len(), passes.len());
    let digits = mirrored_for_deal(passes.to_vec());
    let band = |(index, (pass, digit)): (usize, (&Pass, Pass))| {
        size /= u128::from(pass.dealing.piles());
        first += size * u128::from(digit.place.index());
        Band {
            place: pass.as_stacked().place,
            backwards: turned.contains(&(index + 1)),
            first,
            size,
        }
    };
    Some(passes.iter().zip(digits).enumerate().rev().map(band).collect())
}

/// The number of cards above theirs, in digits, highest first. Each pass's piles are a digit's base.
#[derive(Debug, PartialEq, Eq)]
pub struct Digits {
    /// The passes before those that write a digit.
    pub spare: usize,
    /// After the spare passes, and after each of the others. `None` depends on the card.
    pub stages: Vec<Vec<Option<u64>>>,
    /// Of each digit at the end.
    pub worths: Vec<u64>,
}

/// `None` unless the last passes' piles multiply to the cards.
pub fn digits(plan: &Plan) -> Option<Digits> {
    let cards = plan.dealing().cards();
    let product = |passes: &[Pass]| {
        passes.iter().map(|pass| pass.dealing.piles()).fold(1, u64::saturating_mul)
    };
    let spare = (0..plan.passes().len()).find(|&at| product(&plan.passes()[at..]) == cards)?;
    let passes = &plan.passes()[spare..];
    let after = |made: usize| {
        let index = follow(plan.dealing().whole(), &passes[..made]).first.index();
        let mut size = cards;
        let known = passes[..made].iter().rev().map(|pass| {
            size /= pass.dealing.piles();
            Some(index / size % pass.dealing.piles())
        });
        known.chain(std::iter::repeat_n(None, passes.len() - made)).collect()
    };
    Some(Digits {
        spare,
        stages: (0..=passes.len()).map(after).collect(),
        worths: (0..passes.len()).rev().map(|earlier| product(&passes[..earlier])).collect(),
    })
}

/// The plan that does, with its own deal, what `columns` do face up in the last of `dealings`.
/// Any passes before those are spare, and have their pile on top.
pub fn plan(dealings: &[Dealing], columns: &[u64]) -> Plan {
    let (spare, ruled) = dealings.split_at(dealings.len() - columns.len());
    let at = |(dealing, &column): (&Dealing, &u64)| dealing.gathered_at(Place::from_index(column));
    let mut passes: Vec<_> = spare.iter().map(|dealing| at((dealing, &0))).collect();
    passes.extend(mirrored_for_deal(ruled.iter().zip(columns).map(at).collect()));
    Plan::new(passes)
}

/// Of the last `ruled` of `passes` passes, those (from 1) whose digit is the number of piles that
/// the performer stacks below theirs, and not above.
pub fn counted_from_below(dealing: Dealing, passes: usize, ruled: usize) -> Vec<usize> {
    let turned = |pass| dealing.deal() == Deal::FaceDown && passes % 2 != pass % 2;
    let stacked_face_up = dealing.handling().stack == Stack::FaceUp;
    (passes + 1 - ruled..=passes).filter(|&pass| turned(pass) != stacked_face_up).collect()
}

fn mirrored_for_deal(mut passes: Vec<Pass>) -> Vec<Pass> {
    if passes[0].dealing.deal() == Deal::FaceDown {
        passes.iter_mut().rev().skip(1).step_by(2).for_each(|pass| *pass = pass.mirrored());
    }
    passes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::pass::Handling;
    use crate::core::testing::{dealt_ends, every_plan, small_dealings};

    #[test]
    fn the_number_gives_the_first_position_where_a_card_can_end() {
        for plan in small_dealings(12, 4).flat_map(|dealing| every_plan(&[dealing; 3])) {
            assert_eq!(bands(plan.passes()).is_some(), plan.dealing().is_even());
            let Some(bands) = bands(plan.passes()) else { continue };
            let cards = plan.dealing().cards();
            let piles = plan.dealing().piles();
            assert_eq!(
                (bands[2].first as u64 - 1) * cards / piles.pow(3),
                dealt_ends(plan.passes())[0].index()
            );
        }
    }

    #[test]
    fn the_digits_are_those_of_every_position_that_the_dealer_reaches() {
        for deal in [Deal::FaceUp, Deal::FaceDown] {
            let dealings = [2, 3, 4].map(|piles| Dealing::new(24, piles, deal).unwrap());
            for plan in every_plan(&dealings) {
                let Digits { stages: digits, worths, .. } = digits(&plan).unwrap();
                assert_eq!(worths, [6, 2, 1]);
                assert_eq!(digits[0], [None; 3]);
                for (made, worths) in [(1, &[12][..]), (2, &[8, 4]), (3, &[6, 2, 1])] {
                    let known = digits[made].iter().flatten().zip(worths);
                    let first: u64 = known.map(|(digit, worth)| digit * worth).sum();
                    let ends = dealt_ends(&plan.passes()[..made]);
                    assert_eq!((ends[0].index(), ends.len() as u64), (first, worths[made - 1]));
                }
            }
        }
        assert_eq!(digits(&every_plan(&[Dealing::new(52, 4, Deal::FaceUp).unwrap(); 3])[0]), None);
    }

    #[test]
    fn a_digit_is_counted_from_the_end_that_the_performer_is_told() {
        for (deal, stack) in [Deal::FaceUp, Deal::FaceDown]
            .into_iter()
            .flat_map(|deal| [(deal, Stack::FaceUp), (deal, Stack::FaceDown)])
        {
            let dealing = Dealing::new(27, 3, Handling { deal, stack }).unwrap();
            let plan = plan(&[dealing; 5], &[0; 3]);
            let below: Vec<_> = (3..=5)
                .filter(|pass| plan.passes()[pass - 1].as_stacked().piles_below() == 0)
                .collect();
            assert_eq!(counted_from_below(dealing, 5, 3), below);
        }
    }
}
