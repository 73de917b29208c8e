//! What would be quicker, when a plan is tediously long.

use super::goal::Recipe;
use super::plans::Plans;
use super::{Aim, Schedule, Setup};
use crate::core::pass::Dealing;

/// More piles than this are a chore to deal, so they are never offered as quicker.
const HANDY_PILES: u64 = 7;
/// An audience sits through this many passes, so no quicker way is sought for them.
const BEARABLE_PASSES: usize = 3;
/// Up to this many cards, a quicker way is tried on every target.
const WORTH_CHECKING: u64 = 200;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QuickerSetup {
    pub dealing: Dealing,
    pub aim: Aim,
    pub passes: usize,
    /// Whether it is known that no other target takes more.
    pub for_every_target: bool,
}

impl Setup {
    /// The shortest way in another handy number of piles, and the same piles with the next card
    /// allowed, where those are shorter.
    pub fn quicker(&self, recipe: &Recipe) -> Vec<QuickerSetup> {
        let own = self.dealing();
        let passes = recipe.plan.passes().len();
        let Some(target) =
            recipe.target.filter(|_| passes > BEARABLE_PASSES && self.done.is_empty())
        else {
            return Vec::new();
        };
        let way = |dealing: Dealing, aim| {
            let setup = Self::new(Schedule::Fewest(dealing), aim);
            let setup = if self.rule_in_use().is_some() { setup.ruled()? } else { setup };
            let passes = setup.plan(target)?.passes().len();
            Some((passes, setup))
        };
        let most_piles = if own.handling().is_in_hands() { 2 } else { HANDY_PILES };
        let others = (2..=most_piles).filter_map(|piles| own.resized(own.cards(), piles));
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
            let checked = setup.rule_in_use().is_some() || own.cards() <= WORTH_CHECKING;
            let for_every_target =
                checked && Plans::new(setup.clone()).is_ok_and(|all| *all.passes().end() == passes);
            QuickerSetup { dealing: setup.dealing(), aim: setup.aim, passes, for_every_target }
        });
        described.collect()
    }
}
