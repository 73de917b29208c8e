//! Gergonne's trick: choose a place for each pass, so that any card ends at the target.

pub mod array;
pub mod head_rule;
pub mod search;
pub mod slips;

use std::ops::RangeInclusive;

use super::pass::Dealing;
use super::plan::Plan;
use super::position::{Position, Span};
use array::Array;

/// How far to either side of a target that is out of reach we look for one that is not.
const NEARBY: usize = 500;
/// More piles than this are a chore to deal, so they are never suggested.
const HANDY_PILES: u64 = 7;
/// An audience sits through this many passes, so no quicker way is sought for them.
const BEARABLE_PASSES: usize = 3;

#[derive(Clone, Debug)]
pub enum Setup {
    /// The same piles each time, for as few passes as the target allows.
    Fewest(Dealing),
    /// One dealing for each pass.
    Exactly(Vec<Dealing>),
    /// The paper's columns for a b^r × b^c array, in this many passes.
    Paper(Array, usize),
}

#[derive(Debug, PartialEq, Eq)]
pub struct OutOfReach {
    /// The passes that it takes when the last pile count is repeated.
    pub passes_needed: usize,
    /// A target above and one below that can be had, where there are any.
    pub nearby: Vec<Position>,
}

impl Setup {
    /// The first pass's dealing.
    pub fn dealing(&self) -> Dealing {
        self.dealings()[0]
    }

    /// A dealing for each pass, or just one when it serves for them all.
    pub fn dealings(&self) -> &[Dealing] {
        match self {
            Self::Fewest(dealing) | Self::Paper(Array { dealing, .. }, _) => {
                std::slice::from_ref(dealing)
            }
            Self::Exactly(dealings) => dealings,
        }
    }

    pub fn plan(&self, target: Position) -> Option<Plan> {
        match self {
            Self::Fewest(dealing) => search::shortest(*dealing, target),
            Self::Exactly(dealings) => search::easiest(dealings, dealings[0].whole(), target),
            Self::Paper(array, passes) => array.plan(target, *passes),
        }
    }

    /// What to tell someone for whom `plan` found nothing.
    pub fn out_of_reach(&self, target: Position) -> OutOfReach {
        let whole = self.dealing().whole();
        let passes_needed = self.passes_until(|longer| longer.plan(target).is_some());
        // The two ends of the packet are the last targets to go out of reach.
        let reachable = |&position: &Position| self.plan(position).is_some();
        let upwards = (0..target.index()).rev().map(Position::from_index);
        let downwards = Span::between(target, whole.last).positions();
        let above = upwards.take(NEARBY).chain([whole.first]).find(reachable);
        let below = downwards.take(NEARBY).chain([whole.last]).find(reachable);
        OutOfReach { passes_needed, nearby: above.into_iter().chain(below).collect() }
    }

    pub fn passes_for_every_target(&self) -> usize {
        self.passes_until(|longer| Plans::new(longer).is_ok())
    }

    /// Repeats the last pile count until that is `enough`.
    fn passes_until(&self, enough: impl Fn(Self) -> bool) -> usize {
        let mut dealings = self.dealings().to_vec();
        while !enough(Self::Exactly(dealings.clone())) {
            dealings.extend(dealings.last().copied());
        }
        dealings.len()
    }
}

/// The plan for every target, made one at a time.
pub struct Plans {
    pub setup: Setup,
    /// From the shortest plan to the longest.
    pub passes: RangeInclusive<usize>,
}

impl Plans {
    /// Fails with the first target that is out of reach.
    pub fn new(setup: Setup) -> Result<Self, Position> {
        let whole = setup.dealing().whole();
        let passes = |target| setup.plan(target).map(|plan| plan.passes().len()).ok_or(target);
        // The top card takes the fewest passes, and no target takes more than one beyond those.
        let fewest = passes(whole.first)?;
        let mut most = fewest;
        if !matches!(setup, Setup::Paper(..)) {
            for target in whole.positions() {
                most = passes(target)?;
                if most > fewest {
                    break;
                }
            }
        }
        Ok(Self { setup, passes: fewest..=most })
    }

    /// From the top card down.
    pub fn iter(&self) -> impl Iterator<Item = Plan> {
        self.setup.dealing().whole().positions().filter_map(|target| self.setup.plan(target))
    }
}

/// For a tediously long plan, the shortest one in a handy number of piles, if that is shorter.
pub fn quicker(plan: &Plan) -> Option<Plan> {
    let target = Span::single(plan.end())?;
    let dealing = plan.dealing();
    if plan.passes().len() <= BEARABLE_PASSES {
        return None;
    }
    (2..=HANDY_PILES)
        .filter_map(|piles| Dealing::new(dealing.cards(), piles, dealing.deal()).ok())
        .filter(|&other| plan.passes().iter().any(|pass| pass.dealing != other))
        .filter_map(|other| search::shortest(other, target))
        .min_by_key(|other| other.passes().len())
        .filter(|other| other.passes().len() < plan.passes().len())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::core::testing::{face_up, position, small_dealings};

    #[test]
    fn a_target_out_of_reach_gets_its_passes_and_its_neighbours() {
        let advice = |dealings: Vec<Dealing>, target| {
            let setup = Setup::Exactly(dealings);
            assert_eq!(setup.plan(position(target)), None);
            let advice = setup.out_of_reach(position(target));
            (advice.passes_needed, advice.nearby.iter().map(|at| at.number()).collect::<Vec<_>>())
        };
        assert_eq!(advice(vec![face_up(21, 3); 3], 5), (4, vec![4, 7]));
        assert_eq!(advice(vec![face_up(21, 3); 3], 6), (4, vec![4, 7]));
        assert_eq!(advice(vec![face_up(21, 3); 3], 9), (4, vec![8, 11]));
        assert_eq!(advice(vec![face_up(21, 3); 2], 4), (3, vec![]));
        assert_eq!(advice(vec![face_up(52, 2), face_up(52, 13)], 1), (3, vec![]));
        assert_eq!(advice(vec![face_up(9_999_999, 10); 7], 4_498_000), (8, vec![1, 9_999_999]));
    }

    #[test]
    fn the_plans_know_their_shortest_and_longest() {
        for dealing in small_dealings(40, 7) {
            let plans = Plans::new(Setup::Fewest(dealing)).unwrap();
            let lengths: Vec<_> = plans.iter().map(|plan| plan.passes().len()).collect();
            assert_eq!(lengths.len() as u64, dealing.cards());
            assert_eq!(
                plans.passes,
                *lengths.iter().min().unwrap()..=*lengths.iter().max().unwrap()
            );
        }
        assert_eq!(Plans::new(Setup::Exactly(vec![face_up(21, 3); 3])).err(), Some(position(2)));
        assert_eq!(Setup::Exactly(vec![face_up(52, 3); 3]).passes_for_every_target(), 5);
    }

    #[test]
    fn a_quicker_pile_count_is_offered_only_past_three_passes() {
        let offer = |cards, piles, target| {
            let plan = Setup::Fewest(face_up(cards, piles)).plan(position(target)).unwrap();
            quicker(&plan).map(|plan| (plan.dealing().piles(), plan.passes().len()))
        };
        assert_eq!(offer(52, 3, 1), Some((4, 3)));
        assert_eq!(offer(27, 3, 1), None);
        assert_eq!([offer(2401, 7, 1), offer(600, 6, 1)], [None; 2]);
    }
}
