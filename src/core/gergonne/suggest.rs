//! The best ways to use a borrowed deck.
//!
//! Every set-up within a few cards of it is given a cost in trouble to the performer. The costs are
//! our judgement: a pass weighs most, then keeping piles in order, needing a crib, and many piles.

use super::plans::Plans;
use super::{Aim, Schedule, Setup};
use crate::core::bounds::{OutOfBounds, Quantity};
use crate::core::pass::{Deal, Dealing};
use crate::core::plan::one_if_alike;

const MOST_CARDS: u64 = 10_000;
const MOST_ASIDE: u64 = 4;
const JOKERS: u64 = 2;
const MOST_PILES: u64 = 13;
const HANDFUL: usize = 5;

pub struct Suggestion {
    pub setup: Setup,
    /// The most that any target takes.
    pub passes: usize,
    pub keep_order: bool,
}

/// Best first, with no two in the same piles unless one is the best that uses just these cards.
pub fn suggest(cards: u64) -> Result<Vec<Suggestion>, OutOfBounds> {
    Quantity::Cards.within(cards, 2..=MOST_CARDS)?;
    // A pack of 53 or 54 has its jokers in already.
    let most = if (53..=54).contains(&cards) { 54 } else { cards + JOKERS };
    let mut hopeful: Vec<_> = (cards.saturating_sub(MOST_ASIDE)..=most)
        .flat_map(set_ups)
        .map(|setup| (Suggestion::at_best(setup), false))
        .collect();
    let mut best: Vec<Suggestion> = Vec::new();
    // Trying every target is slow, so it waits until a set-up comes first on its hopes.
    while let Some(first) = (0..hopeful.len()).min_by_key(|&at| hopeful[at].0.rank(cards)) {
        let (next, tried) = hopeful.remove(first);
        let keeps_all = |suggestion: &Suggestion| suggestion.setup.dealing().cards() == cards;
        let is_new = best.iter().all(|other| other.piles() != next.piles());
        let room_left = best.len() + usize::from(!best.iter().any(keeps_all)) < HANDFUL;
        if is_new && room_left || keeps_all(&next) && !best.iter().any(keeps_all) {
            if tried {
                best.push(next)
            } else {
                hopeful.extend(next.tried().map(|next| (next, true)))
            }
        }
    }
    Ok(best)
}

fn set_ups(cards: u64) -> Vec<Setup> {
    let dealings =
        || (2..=MOST_PILES).filter_map(|piles| Dealing::new(cards, piles, Deal::FaceUp).ok());
    let two_deals = dealings().flat_map(|first| dealings().map(move |second| vec![first, second]));
    let two_deals = two_deals
        .filter(|two| two[0].piles() < two[1].piles() && two[0].piles() * two[1].piles() == cards);
    let schedules = dealings().map(Schedule::Fewest).chain(two_deals.map(Schedule::Exactly));
    let setups = schedules.flat_map(|schedule| {
        [Aim::Exact, Aim::OrNext].map(|aim| Setup::new(schedule.clone(), aim))
    });
    setups.map(|setup| Setup { by_rule: setup.rule.is_some(), ..setup }).collect()
}

impl Suggestion {
    /// One count, or one for each pass.
    pub fn piles(&self) -> Vec<u64> {
        one_if_alike(self.setup.schedule.dealings()).iter().map(|dealing| dealing.piles()).collect()
    }

    fn at_best(setup: Setup) -> Self {
        let dealing = setup.dealing();
        let floor = dealing.fewest_passes(dealing.whole());
        Self {
            passes: setup.rule.as_ref().map_or(floor, |rule| rule.dealings.len()),
            keep_order: false,
            setup,
        }
    }

    fn tried(self) -> Option<Self> {
        let plans = Plans::new(self.setup).ok()?;
        Some(Self {
            passes: *plans.passes.end(),
            keep_order: plans.order_matters(),
            setup: plans.setup,
        })
    }

    fn rank(&self, cards_at_hand: u64) -> (u64, u64, u64) {
        let (cards, piles) =
            (self.setup.dealing().cards(), self.piles().into_iter().fold(0, u64::max));
        let changed = cards.abs_diff(cards_at_hand);
        let cost = 4 * self.passes as u64
            + 2 * piles.saturating_sub(4)
            + 4 * u64::from(self.keep_order)
            + 3 * u64::from(!self.setup.by_rule)
            + u64::from(self.setup.aim == Aim::OrNext)
            + changed;
        (cost, changed, cards)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each set-up as cards/piles and passes, with + for the next card, and why it is a chore.
    fn listed(cards: u64) -> String {
        let brief = |one: Suggestion| {
            let marks = [
                (one.setup.aim == Aim::OrNext, "+"),
                (one.keep_order, " order"),
                (!one.setup.by_rule, " crib"),
            ];
            let marks: String =
                marks.iter().filter(|(is_so, _)| *is_so).map(|(_, mark)| *mark).collect();
            format!("{}/{:?} {}{marks}", one.setup.dealing().cards(), one.piles(), one.passes)
        };
        suggest(cards).unwrap().into_iter().map(brief).collect::<Vec<_>>().join("; ")
    }

    #[test]
    fn the_order_is_the_one_that_we_judged() {
        for (cards, list) in [
            (2, "4/[2] 2"),
            (13, "12/[3, 4] 2; 12/[4] 2+; 15/[5] 2; 15/[3, 5] 2; 13/[4] 2+ order crib"),
            (25, "25/[5] 2; 24/[4] 3; 24/[6] 2; 24/[4, 6] 2; 27/[3] 3"),
            (51, "52/[4] 3+; 50/[5] 3; 49/[7] 2; 51/[3] 4+; 48/[6] 3"),
            (52, "52/[4] 3+; 50/[5] 3; 49/[7] 2; 51/[3] 4+; 54/[6] 3"),
            (53, "52/[4] 3+; 54/[3] 4; 54/[6] 3; 50/[5] 3; 53/[5] 3 order crib"),
        ] {
            assert_eq!(listed(cards), list);
        }
    }

    #[test]
    fn no_more_than_two_jokers_are_added() {
        assert!(suggest(33).unwrap().iter().all(|one| one.setup.dealing().cards() <= 35));
    }

    #[test]
    fn each_chore_has_its_cost() {
        let cost = |cards, piles| {
            let setup =
                set_ups(cards).into_iter().find(|setup| setup.dealing().piles() == piles).unwrap();
            Suggestion::at_best(setup).tried().unwrap().rank(52).0
        };
        // Three passes and two piles too many; then order and a crib, or two jokers.
        assert_eq!([cost(52, 6), cost(54, 6)], [12 + 4 + 4 + 3, 12 + 4 + 2]);
    }
}
