//! With even piles, a list of places is a number.
//!
//! Let P be the product of the pile counts, and read the columns as the digits of a number D, first
//! pass lowest. Dealt face up, index x of n cards ends at (x + n·D) div P. Each face-down deal
//! turns the order round, so a place followed by an odd number of them counts from the other end.

use num_integer::Integer;

use crate::core::pass::{Deal, Dealing, Pass, Stack};
use crate::core::plan::Plan;
use crate::core::position::Place;

/// A plan read as D.
#[derive(Debug, PartialEq, Eq)]
pub struct Reading {
    /// P / n in lowest terms.
    pub scale: (u128, u128),
    pub number: u128,
    /// D's digit for each pass, and what that digit is worth.
    pub digits: Vec<(u64, u128)>,
}

/// `None` for uneven piles, and where P is past all use.
pub fn read(plan: &Plan) -> Option<Reading> {
    let (mut worth, mut digits) = (1u128, Vec::new());
    for pass in mirrored_for_deal(plan.passes().to_vec()) {
        digits.push((pass.place.index(), worth));
        worth =
            worth.checked_mul(pass.dealing.piles().into()).filter(|_| pass.dealing.is_even())?;
    }
    let number = digits.iter().map(|&(digit, worth)| u128::from(digit) * worth).sum();
    let cards = u128::from(plan.dealing().cards());
    let common = worth.gcd(&cards);
    Some(Reading { scale: (worth / common, cards / common), number, digits })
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
            assert_eq!(read(&plan).is_some(), plan.dealing().is_even());
            let Some(Reading { scale: (up, down), number, .. }) = read(&plan) else { continue };
            assert_eq!(
                (number * down / up, up.gcd(&down)),
                (dealt_ends(plan.passes())[0].index().into(), 1)
            );
        }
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
