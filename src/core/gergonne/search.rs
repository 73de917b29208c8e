//! Places for any deck, found backwards from the target.
//!
//! Start with the target as a one-card span and take its preimage under each place, pass by pass,
//! until a span covers everywhere the card may start. A place whose pile lies wholly inside a span
//! gives the whole packet, so only the places at a span's two edges give anything new, and the
//! cost follows the number of passes alone.
//!
//! Of the plans that work, the easiest keeps their pile nearest to the top or bottom, summed over the
//! passes. Of two as easy, it is the one with the higher place in the first pass where they differ.

use std::iter::successors;

use crate::core::pass::{Dealing, Pass};
use crate::core::plan::{MAX_PASSES, Plan};
use crate::core::position::{Place, Position, Span};

/// The easiest among the plans with the fewest passes.
pub fn shortest(dealing: Dealing, target: Position) -> Option<Plan> {
    let mut search = Search::new(target);
    (0..MAX_PASSES).find_map(|_| {
        search.add_earlier_pass(dealing);
        search.plan_from(dealing.whole(), std::iter::repeat(dealing))
    })
}

/// The easiest plan with just these dealings, for a card that is somewhere in `start`.
pub fn easiest(dealings: &[Dealing], start: Span, target: Position) -> Option<Plan> {
    let mut search = Search::new(target);
    for &dealing in dealings.iter().rev() {
        search.add_earlier_pass(dealing);
    }
    search.plan_from(start, dealings.iter().copied())
}

/// The easiest known way to bring every card of `span` to the target.
#[derive(Clone, Copy)]
struct Route {
    span: Span,
    /// The piles between theirs and the nearer end, over all passes.
    effort: u64,
    place: Place,
    /// The route that follows this one's first pass. The target, route 0, has none.
    next: usize,
}

struct Search {
    routes: Vec<Route>,
    /// Where the longest routes begin in `routes`.
    frontier: usize,
}

impl Search {
    fn new(target: Position) -> Self {
        let mut routes = Vec::with_capacity(48);
        let place = Place::from_index(0);
        routes.push(Route { span: Span::at(target), effort: 0, place, next: 0 });
        Self { routes, frontier: 0 }
    }

    fn add_earlier_pass(&mut self, dealing: Dealing) {
        let later = self.frontier..self.routes.len();
        self.frontier = later.end;
        for next in later {
            let Route { span, effort, .. } = self.routes[next];
            let (first, last) = dealing.places_reaching(span);
            let (first, last) = (first.index(), last.index());
            // Places further in than these give the whole packet too, for more effort.
            let inner = (first + 2).max(last.saturating_sub(1));
            for index in (first..=last).take(2).chain(inner..=last) {
                let pass = dealing.gathered_at(Place::from_index(index));
                let Some(span) = pass.preimage(span) else { continue };
                let effort = effort + pass.piles_above().min(pass.piles_below());
                self.keep_easier(Route { span, effort, place: pass.place, next });
            }
        }
    }

    fn keep_easier(&mut self, route: Route) {
        let same_span = |&index: &usize| self.routes[index].span == route.span;
        match (self.frontier..self.routes.len()).find(same_span) {
            None => self.routes.push(route),
            Some(rival) if self.compare(&route, &self.routes[rival]).is_lt() => {
                self.routes[rival] = route;
            }
            Some(_) => {}
        }
    }

    fn compare(&self, one: &Route, other: &Route) -> std::cmp::Ordering {
        one.effort.cmp(&other.effort).then_with(|| self.places(one).cmp(self.places(other)))
    }

    fn places<'a>(&'a self, route: &'a Route) -> impl Iterator<Item = Place> {
        successors(Some(route), |route| (route.next != 0).then(|| &self.routes[route.next]))
            .map(|route| route.place)
    }

    fn plan_from(&self, start: Span, dealings: impl Iterator<Item = Dealing>) -> Option<Plan> {
        let working = self.routes[self.frontier..].iter().filter(|route| route.span.covers(start));
        let route = working.min_by(|one, other| self.compare(one, other))?;
        let mut passes = Vec::with_capacity(self.frontier);
        passes.extend(
            self.places(route).zip(dealings).map(|(place, dealing)| Pass { dealing, place }),
        );
        Some(Plan::new(passes))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::pass::MAX_CARDS;
    use crate::core::testing::{any_deal, dealt_ends, every_plan, seeded, small_dealings};

    /// Tries every list of places on real cards, and applies the rule as it is written.
    fn check_against_brute_force(dealings: &[Dealing]) {
        let whole = dealings[0].whole();
        let mut plans = every_plan(dealings);
        plans.sort_by_key(|plan| {
            let from_end = |pass: &Pass| pass.piles_above().min(pass.piles_below());
            plan.passes().iter().map(from_end).sum::<u64>()
        });
        let ends: Vec<_> = plans.iter().map(|plan| dealt_ends(plan.passes())).collect();
        for target in whole.positions() {
            let best = ends.iter().position(|ends| *ends == [target]).map(|index| &plans[index]);
            assert_eq!(easiest(dealings, whole, target).as_ref(), best, "{dealings:?} {target:?}");
        }
    }

    #[test]
    fn the_plan_is_the_easiest_that_works() {
        for dealing in small_dealings(13, 5) {
            (1..=3).for_each(|passes| check_against_brute_force(&vec![dealing; passes]));
        }
    }

    #[test]
    fn the_shortest_plan_has_no_shorter_rival() {
        for dealing in small_dealings(30, 7) {
            for target in dealing.whole().positions() {
                let plan = shortest(dealing, target).unwrap();
                let dealings = plan.dealings();
                assert_eq!(easiest(&dealings[1..], dealing.whole(), target), None);
                assert_eq!(easiest(&dealings, dealing.whole(), target), Some(plan));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(40))]

        #[test]
        fn mixed_pile_counts_match_brute_force(
            cards in 16..26u64, piles in prop::collection::vec(2..9u64, 2..4), deal in any_deal(),
        ) {
            let dealing = |piles| Dealing::new(cards, piles, deal).unwrap();
            check_against_brute_force(&piles.into_iter().map(dealing).collect::<Vec<_>>());
        }

        #[test]
        fn huge_decks_round_trip(
            cards in MAX_CARDS / 2..=MAX_CARDS, scale in 0..47u32, seed: u64, deal in any_deal(),
        ) {
            let dealing = Dealing::new(cards, 2 + seed % (1 << scale), deal).unwrap();
            let target = Position::from_index(seed % cards);
            let plan = shortest(dealing, target).unwrap();
            prop_assert_eq!(plan.end(), Span::at(target));
            prop_assert!(plan.passes().len() as u32 <= (cards - 1).ilog(dealing.piles()) + 2);
        }
    }
}
