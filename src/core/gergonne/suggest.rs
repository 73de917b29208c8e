//! The best ways to use a borrowed deck.
//!
//! Every set-up within a few cards of it is given a cost in trouble to the performer. The costs are
//! our judgement: a pass, a crib and keeping piles in order weigh most, then what the head must
//! work out and hold, and then many piles.

use super::plans::Plans;
use super::rule::Rule;
use super::{Aim, Schedule, Setup};
use crate::core::bounds::{BoundsError, Quantity};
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

/// Best first, with no two alike unless one is the best that uses just these cards.
pub fn suggest(cards: u64) -> Result<Vec<Suggestion>, BoundsError> {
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
        let is_new = best.iter().all(|other| !other.is_like(&next));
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
    let schedules = dealings().map(Schedule::Fewest).chain(changing(dealings().collect()));
    let setups = schedules.flat_map(|schedule| {
        [Aim::Exact, Aim::OrNext].map(|aim| Setup::new(schedule.clone(), aim))
    });
    setups.map(|setup| setup.ruled().unwrap_or(setup)).collect()
}

/// Two or three passes whose piles differ, and multiply to the cards. The most piles come last and
/// the fewest before them, which keeps the first band of numbers small.
fn changing(dealings: Vec<Dealing>) -> Vec<Schedule> {
    let mut lists = Vec::new();
    for (at, &few) in dealings.iter().enumerate() {
        for (at, &more) in dealings.iter().enumerate().skip(at) {
            lists.push(vec![few, more]);
            lists.extend(dealings[at..].iter().map(|&most| vec![more, few, most]));
        }
    }
    lists.retain(|list| {
        let product: u64 = list.iter().map(|dealing| dealing.piles()).product();
        product == list[0].cards() && one_if_alike(list).len() > 1
    });
    lists.into_iter().map(Schedule::Exactly).collect()
}

/// What the head must do beyond finding a number's bands.
fn sums(rule: &Rule) -> u64 {
    let scaling = match (rule.multiplier.up, rule.multiplier.down) {
        (1, 1) => 0,
        (_, 1) => 2,
        _ => 3,
    };
    scaling + 2 * u64::from(rule.key().is_some())
}

impl Suggestion {
    /// One count, or one for each pass.
    pub fn piles(&self) -> Vec<u64> {
        one_if_alike(self.setup.schedule.dealings()).iter().map(|dealing| dealing.piles()).collect()
    }

    /// In the same piles, or with the same cards in piles that change.
    fn is_like(&self, other: &Self) -> bool {
        let both_change = self.piles().len() > 1 && other.piles().len() > 1;
        self.piles() == other.piles()
            || both_change && self.setup.dealing().cards() == other.setup.dealing().cards()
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
            passes: *plans.passes().end(),
            keep_order: plans.order_matters(),
            setup: plans.setup,
        })
    }

    fn rank(&self, cards_at_hand: u64) -> (u64, u64, u64) {
        let setup = &self.setup;
        let cards = self.setup.dealing().cards();
        let changed = cards.abs_diff(cards_at_hand);
        let dealings = setup.schedule.for_passes(self.passes);
        let cost = 4 * self.passes as u64
            + dealings.iter().map(|dealing| dealing.piles().saturating_sub(4)).sum::<u64>()
            + 4 * u64::from(self.keep_order)
            + setup.rule_in_use().map_or(5 + u64::from(setup.takes_next()), sums)
            + u64::from(self.piles().len() > 1)
            // The jokers are in the case already, so both are as easily had as one.
            + if cards > cards_at_hand { 1 } else { changed };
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
                (one.setup.rule.is_none(), " crib"),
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
            (13, "12/[3, 4] 2; 15/[3, 5] 2; 9/[3] 2; 14/[2, 7] 2; 13/[4] 2+ order crib"),
            (50, "50/[5, 2, 5] 3; 49/[7] 2; 48/[4, 3, 4] 3; 50/[5] 3; 52/[4] 3+"),
            (52, "54/[3, 3, 6] 3; 52/[4] 3+; 50/[5, 2, 5] 3; 49/[7] 2; 48/[4, 3, 4] 3"),
            (54, "54/[3, 3, 6] 3; 54/[3] 4; 52/[4] 3+; 50/[5, 2, 5] 3; 54/[6] 3"),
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
        // Three passes, each with two piles too many; then order and a crib, or a sum and jokers.
        assert_eq!([cost(52, 6), cost(54, 6)], [12 + 6 + 4 + 5, 12 + 6 + 2 + 1]);
    }
}
