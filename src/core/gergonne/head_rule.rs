//! The rule for the head, which holds when the piles are even.
//!
//! Let P be the product of the pile counts, and read the columns as the digits of a number D, first
//! pass lowest. Dealt face up, index x of n cards ends at (x + n·D) div P. So D = ⌈(N − 1)·P / n⌉
//! is the number to try for position N.

use num_integer::Integer;

use crate::core::pass::{Deal, Dealing, Pass};
use crate::core::plan::Plan;
use crate::core::position::{Place, Position};

/// The rule's working for one plan.
#[derive(Debug, PartialEq, Eq)]
pub struct Working {
    /// P / n in lowest terms.
    pub scale: (u128, u128),
    /// D.
    pub number: u128,
    /// D's digit for each pass, and what that digit is worth.
    pub digits: Vec<(u64, u128)>,
    pub plan: Plan,
}

/// From a target to places. It leaves out early passes that the rule has no use for.
pub fn for_target(dealings: &[Dealing], target: Position) -> Option<Working> {
    (1..=dealings.len()).find_map(|count| {
        let dealings = &dealings[dealings.len() - count..];
        let (up, down) = scale(dealings)?;
        let mut rest = u128::from(target.index()).checked_mul(up)?.div_ceil(down);
        let columns = dealings.iter().map(|&dealing| {
            let column;
            (rest, column) = rest.div_rem(&dealing.piles().into());
            (dealing, column as u64)
        });
        let plan = plan_for_columns(columns);
        for_places(&plan).filter(|_| plan.end().single() == Some(target))
    })
}

/// From places to D, and so to the position.
pub fn for_places(plan: &Plan) -> Option<Working> {
    let scale = scale(&plan.dealings())?;
    let mut worth = 1;
    let mut digits = Vec::new();
    for pass in mirror_for_deal(plan.passes().to_vec()) {
        digits.push((pass.place.index(), worth));
        worth *= u128::from(pass.dealing.piles());
    }
    let number = digits.iter().map(|&(digit, worth)| u128::from(digit) * worth).sum();
    Some(Working { scale, number, digits, plan: plan.clone() })
}

/// The plan that does, with its own deal, what these columns do face up.
pub fn plan_for_columns(columns: impl Iterator<Item = (Dealing, u64)>) -> Plan {
    let passes = columns.map(|(dealing, column)| dealing.gathered_at(Place::from_index(column)));
    Plan::new(mirror_for_deal(passes.collect()))
}

/// Each face-down deal turns the order round, so a place followed by an odd number of them counts
/// from the other end.
fn mirror_for_deal(mut passes: Vec<Pass>) -> Vec<Pass> {
    if passes[0].dealing.deal() == Deal::FaceDown {
        passes.iter_mut().rev().skip(1).step_by(2).for_each(|pass| *pass = pass.mirrored());
    }
    passes
}

fn scale(dealings: &[Dealing]) -> Option<(u128, u128)> {
    let product = dealings.iter().try_fold(1u128, |product, dealing| {
        product.checked_mul(dealing.piles().into()).filter(|_| dealing.is_even())
    })?;
    let cards = u128::from(dealings[0].cards());
    let common = product.gcd(&cards);
    Some((product / common, cards / common))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::gergonne::search;
    use crate::core::testing::{dealt_ends, face_up, position, small_dealings};

    #[test]
    fn the_rule_reaches_every_target_of_an_even_deck_and_reads_it_back() {
        for dealing in small_dealings(24, 6) {
            for target in dealing.whole().positions() {
                let plan = search::shortest(dealing, target).unwrap();
                let working = for_target(&plan.dealings(), target);
                assert_eq!(working.is_some(), dealing.is_even());
                let Some(Working { scale: (up, down), number, plan, .. }) = working else {
                    continue;
                };
                assert_eq!(dealt_ends(plan.passes()), [target]);
                assert_eq!(number * down / up, target.index().into());
            }
        }
    }

    #[test]
    fn the_working_for_a_full_deck() {
        let working = for_target(&[face_up(52, 4); 9], position(20)).unwrap();
        assert_eq!((working.scale, working.number), ((64, 13), 94));
        assert_eq!(working.digits, [(2, 1), (3, 4), (1, 16), (1, 64)]);
    }
}
