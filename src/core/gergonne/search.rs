//! Places for any deck, found backwards from the target.
//!
//! Start with the target as a one-card span and take its preimage under each place, pass by pass,
//! until a span covers everywhere the card may start. A place whose pile lies wholly inside a span
//! gives the whole packet, so only the places at a span's two edges give anything new, and the
//! cost follows the number of passes alone.
//!
//! When the card may also end just after the target, the span starts as those two cards, and the
//! last pile must settle which. So before the last pass, a span that is wider than the number of
//! piles stands for each of its windows of that width.
//!
//! Of the plans that work, the easiest keeps their pile nearest to the top or bottom, summed over
//! the passes. Of two as easy, it is the one with the higher place in the first pass where they
//! differ.

use std::iter::{repeat, successors};

use crate::core::pass::{Dealing, Pass};
use crate::core::plan::MAX_PASSES;
use crate::core::position::{Place, Position, Span};

/// The easiest among the shortest ways to `target`, for a card that is somewhere in `start`.
pub fn shortest(dealing: Dealing, start: Span, target: Position) -> Option<Vec<Pass>> {
    let mut search = Search::new(Span::at(target));
    (0..MAX_PASSES).find_map(|_| {
        search.add_earlier_pass(dealing);
        search.passes_from(start, repeat(dealing))
    })
}

/// The easiest way with just these dealings into `goal`, so that the last pile settles the
/// position.
pub fn easiest(dealings: &[Dealing], start: Span, goal: Span) -> Option<Vec<Pass>> {
    let (&last, earlier) = dealings.split_last()?;
    // However it is gathered, the span before the last pass is this wide, or a card wider.
    let narrowest = earlier.iter().fold(start.width(), |width, next| width.div_ceil(next.piles()));
    if narrowest > last.piles() {
        return None;
    }
    let mut search = Search::new(goal);
    search.add_earlier_pass(last);
    if narrowest == last.piles() {
        search.cut_into_windows(last.piles());
    }
    earlier.iter().rev().for_each(|&dealing| search.add_earlier_pass(dealing));
    search.passes_from(start, dealings.iter().copied())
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
    /// Routes that are yet to be compared with their rivals.
    found: Vec<Route>,
}

impl Search {
    fn new(goal: Span) -> Self {
        let mut routes = Vec::with_capacity(48);
        routes.push(Route { span: goal, effort: 0, place: Place::from_index(0), next: 0 });
        Self { routes, frontier: 0, found: Vec::with_capacity(8) }
    }

    fn add_earlier_pass(&mut self, dealing: Dealing) {
        for (next, &Route { span, effort, .. }) in
            self.routes.iter().enumerate().skip(self.frontier)
        {
            let (first, last) = dealing.places_reaching(span);
            let first = first.index();
            let last = last.index();
            // Places further in than these give the whole packet too, for more effort.
            let inner = (first + 2).max(last.saturating_sub(1));
            for index in (first..=last).take(2).chain(inner..=last) {
                let pass = dealing.gathered_at(Place::from_index(index));
                let Some(span) = pass.preimage(span) else { continue };
                let effort = effort + pass.piles_above().min(pass.piles_below());
                self.found.push(Route { span, effort, place: pass.place, next });
            }
        }
        self.advance();
    }

    fn cut_into_windows(&mut self, width: u64) {
        for &route in &self.routes[self.frontier..] {
            let spare = route.span.width().saturating_sub(width);
            self.found.extend((0..=spare).map(|cut| {
                let first = Position::from_index(route.span.first.index() + cut);
                let last = Position::from_index(route.span.last.index() - (spare - cut));
                Route { span: Span { first, last }, ..route }
            }));
        }
        self.advance();
    }

    /// Makes a new frontier of the easiest route found for each span.
    fn advance(&mut self) {
        let mut found = std::mem::take(&mut self.found);
        found.sort_unstable_by(|one, other| {
            one.span.cmp(&other.span).then_with(|| self.compare(one, other))
        });
        found.dedup_by_key(|route| route.span);
        self.frontier = self.routes.len();
        self.routes.append(&mut found);
        self.found = found;
    }

    fn compare(&self, one: &Route, other: &Route) -> std::cmp::Ordering {
        one.effort.cmp(&other.effort).then_with(|| self.places(one).cmp(self.places(other)))
    }

    fn places<'a>(&'a self, route: &'a Route) -> impl Iterator<Item = Place> {
        successors(Some(route), |route| (route.next != 0).then(|| &self.routes[route.next]))
            .map(|route| route.place)
    }

    fn passes_from(
        &self,
        start: Span,
        dealings: impl Iterator<Item = Dealing>,
    ) -> Option<Vec<Pass>> {
        let working = self.routes[self.frontier..].iter().filter(|route| route.span.covers(start));
        let route = working.min_by(|one, other| self.compare(one, other))?;
        let mut passes = Vec::with_capacity(self.frontier);
        passes.extend(
            self.places(route).zip(dealings).map(|(place, dealing)| Pass { dealing, place }),
        );
        Some(passes)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::core::pass::MAX_CARDS;
    use crate::core::plan::follow;
    use crate::core::testing::{
        any_deal, every_plan, seeded, settled_ends, small_dealings, spans_of,
    };

    /// Tries every list of places on real cards, and applies the rule as it is written.
    fn check_against_brute_force(dealings: &[Dealing]) {
        let whole = dealings[0].whole();
        let mut plans = every_plan(dealings);
        plans.sort_by_key(|plan| {
            let from_end = |pass: &Pass| pass.piles_above().min(pass.piles_below());
            plan.passes().iter().map(from_end).sum::<u64>()
        });
        let seen: Vec<_> = plans.iter().map(|plan| settled_ends(plan.passes())).collect();
        for goal in spans_of(dealings[0]).filter(|goal| goal.width() <= 2) {
            let serves = |ends: &Option<Span>| ends.is_some_and(|ends| goal.covers(ends));
            let best = seen.iter().position(serves).map(|index| plans[index].passes());
            assert_eq!(easiest(dealings, whole, goal).as_deref(), best, "{dealings:?} {goal:?}");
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
                let passes = shortest(dealing, dealing.whole(), target).unwrap();
                let dealings = vec![dealing; passes.len()];
                assert_eq!(easiest(&dealings[1..], dealing.whole(), Span::at(target)), None);
                assert_eq!(easiest(&dealings, dealing.whole(), Span::at(target)), Some(passes));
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
            let passes = shortest(dealing, dealing.whole(), target).unwrap();
            prop_assert_eq!(follow(dealing.whole(), &passes), Span::at(target));
            prop_assert!(passes.len() as u32 <= (cards - 1).ilog(dealing.piles()) + 2);
        }
    }
}
