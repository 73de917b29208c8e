//! What would do, when a target is out of reach or a plan is tediously long.

use super::routine::Routine;
use super::{Aim, Schedule, Setup};
use crate::core::pass::Dealing;
use crate::core::position::{Position, Span};

/// How far to either side of a target that is out of reach we look for one that is not.
const NEARBY: usize = 500;
/// More piles than this are a chore to deal, so they are never offered as quicker.
const HANDY_PILES: u64 = 7;
/// An audience sits through this many passes, so no quicker way is sought for them.
const BEARABLE_PASSES: usize = 3;
/// Up to this many cards, a quicker way is tried on every target.
const WORTH_CHECKING: u64 = 200;

#[derive(Debug, PartialEq, Eq)]
pub enum OutOfReach {
    /// The passes that are done are not the rule's for this target.
    OffTheRule(Position),
    TooFewPasses {
        target: Position,
        given: Vec<Dealing>,
        /// The same with the last pile count repeated until it is enough.
        longer: Vec<Dealing>,
        /// A target above and one below that can be had. `None` when every target is wanted.
        nearby: Option<Vec<Position>>,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quicker {
    pub dealing: Dealing,
    pub aim: Aim,
    pub passes: usize,
    /// Whether it is known that no other target takes more.
    pub for_every_target: bool,
}

impl Setup {
    /// What to tell someone for whom `plan` found nothing.
    pub fn out_of_reach(&self, target: Position) -> OutOfReach {
        let whole = self.dealing().whole();
        // The two ends of the packet are the last targets to go out of reach.
        let reachable = |&position: &Position| self.plan(position).is_some();
        let upwards = (0..target.index()).rev().map(Position::from_index);
        let downwards = Span::between(target, whole.last).positions();
        let above = upwards.take(NEARBY).chain([whole.first]).find(reachable);
        let below = downwards.take(NEARBY).chain([whole.last]).find(reachable);
        let mut nearby: Vec<_> = above.into_iter().chain(below).collect();
        nearby.sort();
        nearby.dedup();
        self.lengthened(target, Some(nearby), |longer| longer.plan(target).is_some())
    }

    /// The same, for someone who wants every target.
    pub fn incomplete(&self, target: Position) -> OutOfReach {
        self.lengthened(target, None, |longer| longer.passes_taken().is_ok())
    }

    fn lengthened(
        &self,
        target: Position,
        nearby: Option<Vec<Position>>,
        enough: impl Fn(&Self) -> bool,
    ) -> OutOfReach {
        if self.by_rule {
            return OutOfReach::OffTheRule(target);
        }
        let given = self.schedule.dealings().to_vec();
        let mut longer = self.clone();
        while !enough(&longer) {
            longer.schedule =
                Schedule::Exactly(self.schedule.for_passes(longer.schedule.dealings().len() + 1));
        }
        OutOfReach::TooFewPasses {
            target,
            given,
            longer: longer.schedule.dealings().to_vec(),
            nearby,
        }
    }

    /// The shortest way in another handy number of piles, and the same piles with the next card
    /// allowed, where those are shorter.
    pub fn quicker(&self, routine: &Routine) -> Vec<Quicker> {
        let (own, passes) = (self.dealing(), routine.plan.passes().len());
        let Some(target) =
            routine.target.filter(|_| passes > BEARABLE_PASSES && self.done.is_empty())
        else {
            return Vec::new();
        };
        let way = |dealing: Dealing, aim| {
            let setup = Self { by_rule: self.by_rule, ..Self::new(Schedule::Fewest(dealing), aim) };
            let passes = setup.plan(target)?.passes().len();
            Some((passes, setup))
        };
        let others = (2..=HANDY_PILES).filter_map(|piles| own.resized(own.cards(), piles));
        let others =
            others.filter(|&other| self.schedule.dealings().iter().any(|&used| used != other));
        let other_piles =
            others.filter_map(|other| way(other, self.aim)).min_by_key(|&(passes, _)| passes);
        let is_plain = self.aim == Aim::Exact
            && self.schedule.passes().is_none()
            && own.piles() <= HANDY_PILES;
        let or_next = is_plain.then(|| way(own, Aim::OrNext)).flatten();
        let shorter = other_piles.into_iter().chain(or_next).filter(|&(fewer, _)| fewer < passes);
        let described = shorter.map(|(passes, setup)| {
            let checked = setup.by_rule || own.cards() <= WORTH_CHECKING;
            let for_every_target =
                checked && setup.passes_taken().is_ok_and(|taken| *taken.end() == passes);
            Quicker { dealing: setup.dealing(), aim: setup.aim, passes, for_every_target }
        });
        described.collect()
    }
}
