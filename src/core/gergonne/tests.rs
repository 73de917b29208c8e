//! Whole set-ups: what is asked, what is refused, and what is advised.

use proptest::prelude::*;

use super::advice::QuickerSetup;
use super::goal::Goal;
use super::plans::Plans;
use super::reach::GoalError;
use super::request::{Request, SetupError};
use super::*;
use crate::core::deck::{ListError, ListErrorKind};
use crate::core::error::RequestError::{self, Own};
use crate::core::pass::{Deal, Handling, MAX_CARDS, Stack};
use crate::core::position::PlaceName;
use crate::core::reveal::Reveal;
use crate::core::testing::{
    any_deal, every_plan, face_up, names, position, request, seeded, settled_ends, small_dealings,
};

fn or_next(cards: u64, piles: &[u64]) -> Request {
    Request { aim: Aim::OrNext, ..request(cards, piles) }
}

fn places(request: Request, target: u64) -> Option<Vec<u64>> {
    let plan = request.setup().unwrap().plan(position(target))?;
    Some(plan.passes().iter().map(|pass| pass.as_stacked().place.number()).collect())
}

#[test]
fn the_known_plans() {
    assert_eq!(places(or_next(52, &[4]), 20).unwrap(), [1, 3, 2]);
    let handling = Handling { deal: Deal::FaceUp, stack: Stack::FaceUp };
    assert_eq!(places(Request { handling, ..request(27, &[3]) }, 20).unwrap(), [2, 3, 1]);
    for (done, more) in [(&[1][..], 3), (&[2], 2), (&[2, 1], 1), (&[1, 2], 2), (&[2, 1, 3], 0)] {
        let places = places(Request { done: names(done), ..request(27, &[3]) }, 20).unwrap();
        assert_eq!((places.starts_with(done), places.len() - done.len()), (true, more));
    }
    for target in 1..=52 {
        assert_eq!(
            places(or_next(52, &[4]), target),
            places(Request { by_rule: true, ..or_next(52, &[4]) }, target)
        );
    }
}

#[test]
fn a_rule_carries_on_only_from_its_own_places_or_from_spare_passes() {
    let after = |done, passes| {
        places(Request { by_rule: true, done: names(done), passes, ..request(27, &[3]) }, 20)
    };
    assert_eq!([after(&[2], None), after(&[1], None)], [Some(vec![2, 1, 3]), None]);
    assert_eq!([after(&[3, 2], Some(4)), after(&[3, 1], Some(4))], [Some(vec![3, 2, 1, 3]), None]);
}

#[test]
fn after_any_passes_the_plan_is_the_shortest_and_on_the_number_if_it_can_be() {
    for dealing in small_dealings(10, 3) {
        let all: Vec<_> = (1..=5).flat_map(|passes| every_plan(&vec![dealing; passes])).collect();
        let ends: Vec<_> = all.iter().map(|plan| settled_ends(plan.passes())).collect();
        let starts = all.iter().map(Plan::passes).filter(|done| done.len() <= 2).chain([&[][..]]);
        for (done, aim) in starts.flat_map(|done| [(done, Aim::Exact), (done, Aim::OrNext)]) {
            let setup = Setup { done: done.to_vec(), ..Setup::new(Schedule::Fewest(dealing), aim) };
            for target in dealing.whole().positions() {
                let most = target.index() + u64::from(aim == Aim::OrNext);
                let serving = all.iter().zip(&ends).filter_map(|(plan, end)| {
                    let end = end.filter(|end| end.first >= target && end.last.index() <= most)?;
                    plan.passes()
                        .starts_with(done)
                        .then(|| ((plan.passes().len(), end != Span::at(target)), plan))
                });
                let plan = setup.plan(target).unwrap();
                let best = serving.clone().map(|(merit, _)| merit).min();
                match best {
                    Some(best) => assert!(
                        serving.clone().any(|found| found == (best, &plan)),
                        "{setup:?} {target:?}"
                    ),
                    None => assert!(plan.passes().len() > 5),
                }
            }
        }
    }
}

#[test]
fn a_target_out_of_reach_gets_its_passes_and_its_neighbours() {
    let advice = |dealings: Vec<Dealing>, target| {
        let recipe =
            Setup::new(Schedule::Exactly(dealings), Aim::Exact).recipe(Goal::number(target));
        let Err(Own(GoalError::TooFewPasses { longer, nearby, .. })) = recipe else { panic!() };
        (longer.len(), nearby.unwrap().iter().map(|at| at.number()).collect::<Vec<_>>())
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
    for dealing in small_dealings(30, 6) {
        for (aim, done) in [(Aim::Exact, 0), (Aim::OrNext, 0), (Aim::Exact, 2)] {
            let done = vec![dealing.gathered_as(PlaceName::Middle).unwrap(); done];
            let plans =
                Plans::new(Setup { done, ..Setup::new(Schedule::Fewest(dealing), aim) }).unwrap();
            let lengths: Vec<_> = plans.iter().map(|(_, plan)| plan.passes().len()).collect();
            assert!(plans.iter().map(|(target, _)| target).eq(dealing.whole().positions()));
            assert_eq!(
                plans.passes(),
                *lengths.iter().min().unwrap()..=*lengths.iter().max().unwrap()
            );
            assert_eq!(plans.order_matters(), plans.iter().any(|(_, plan)| plan.order_matters()));
        }
    }
    let incomplete =
        Plans::new(Request { passes: Some(4), ..request(52, &[3]) }.setup().unwrap()).err();
    assert!(
        matches!(incomplete, Some(GoalError::TooFewPasses { longer, nearby: None, .. }) if longer.len() == 5)
    );
}

#[test]
fn a_set_up_is_said_to_reach_every_target_only_when_it_does() {
    for dealing in small_dealings(40, 5) {
        for (piles, done) in
            [(&[2, 3, 4][..], 0), (&[5, 2, 2, 3], 0), (&[4, 5, 3, 2], 1), (&[3; 4], 0)]
        {
            let later = piles.iter().filter_map(|&piles| dealing.resized(dealing.cards(), piles));
            let schedule = Schedule::Exactly([dealing].into_iter().chain(later.skip(1)).collect());
            let done = vec![dealing.gathered_as(PlaceName::Middle).unwrap(); done];
            let setup = Setup { done, ..Setup::new(schedule, Aim::Exact) };
            let missed = dealing.whole().positions().find(|&target| setup.plan(target).is_none());
            assert_eq!(setup.first_out_of_reach(), missed, "{setup:?}");
        }
    }
}

#[test]
fn a_quicker_way_is_offered_only_past_three_passes_and_says_whom_it_serves() {
    let offers = |request: Request, target| -> Vec<_> {
        let setup = request.setup().unwrap();
        let quicker = setup.quicker(&setup.recipe(Goal::number(target)).unwrap());
        let brief =
            |way: QuickerSetup| (way.dealing.piles(), way.aim, way.passes, way.for_every_target);
        quicker.into_iter().map(brief).collect()
    };
    assert_eq!(offers(request(52, &[3]), 1), [(4, Aim::Exact, 3, false)]);
    assert_eq!(
        offers(request(52, &[4]), 20),
        [(5, Aim::Exact, 3, false), (4, Aim::OrNext, 3, true)]
    );
    assert_eq!(offers(request(1296, &[2]), 1), [(6, Aim::Exact, 4, false)]);
    assert_eq!(
        offers(Request { by_rule: true, ..request(1296, &[2]) }, 1),
        [(6, Aim::Exact, 4, true)]
    );
    assert_eq!(
        offers(Request { passes: Some(4), ..request(52, &[4]) }, 20),
        [(5, Aim::Exact, 3, false)]
    );
    assert_eq!(offers(request(400, &[8]), 20), []);
    for none in [
        request(27, &[3]),
        request(2401, &[7]),
        request(600, &[6]),
        Request { done: names(&[1]), ..request(52, &[3]) },
    ] {
        assert_eq!(offers(none, 1), []);
    }
}

#[test]
fn a_request_that_cannot_stand_is_told_the_nearest_that_can() {
    let error = |request: Request| match request.setup() {
        Err(Own(error)) => Some(error),
        other => other.map(|_| None).unwrap(),
    };
    let even = |cards, piles| match error(Request { by_rule: true, ..request(cards, piles) }) {
        Some(SetupError::UnevenForRule { nearest, .. }) => nearest,
        other => panic!("{other:?}"),
    };
    assert_eq!([even(51, &[4]), even(54, &[4]), even(50, &[4, 6])], [[52, 48], [52, 56], [48, 60]]);
    assert_eq!([even(9, &[3, 4]), even(MAX_CARDS, &[3])], [[12], [MAX_CARDS - 1]]);
    assert_eq!(even(9, &[4]), [8, 12]);
    assert_eq!(even(11, &[2, 4]), [12, 8]);
    assert_eq!(even(13, &[6, 6, 4]), [12, 24]);
    let short = error(Request { by_rule: true, passes: Some(3), ..request(52, &[4]) });
    assert_eq!(
        short,
        Some(SetupError::TooFewForRule { passes: 3, longer: vec![face_up(52, 4); 4] })
    );
    assert_eq!(
        [10_000, 10_001].map(|piles| error(or_next(30_000, &[piles])).is_some()),
        [false, true]
    );
    assert_eq!(
        [200, 201].map(|counts| error(request(8, &vec![2; counts])).is_some()),
        [false, true]
    );
    let after = |done: usize, passes| {
        error(Request { done: names(&vec![1; done]), passes, ..request(27, &[3]) })
    };
    assert_eq!([after(2, Some(2)), after(200, None)], [None, None]);
    assert!(matches!(after(200, Some(2)), Some(SetupError::DoneTooMany { .. })));
    assert!(matches!(
        Request { done: names(&[1; 201]), passes: Some(2), ..request(27, &[3]) }.setup().err(),
        Some(RequestError::List(ListError { kind: ListErrorKind::TooLong { .. }, .. }))
    ));
    assert_eq!(
        error(Request { passes: Some(3), ..request(52, &[4, 13]) }),
        Some(SetupError::PassesDisagree {
            passes: 3,
            given: vec![face_up(52, 4), face_up(52, 13)]
        })
    );
    let powers = |cards, piles: &[u64]| {
        error(Request { cards, powers: [None, Some(13), Some(4)], ..request(0, piles) })
    };
    assert_eq!(
        [powers(Some(52), &[]), powers(None, &[4])],
        [(); 2].map(|()| Some(SetupError::DeckGivenTwice))
    );
    assert!(
        matches!(powers(None, &[]), Some(SetupError::PowersIncomplete(deck, _)) if deck.cards == 52)
    );
}

#[test]
fn the_rule_is_a_lesson_only_when_nothing_else_is_asked() {
    let report = |by_rule, goal: Option<Goal>, landed| {
        let report = Request { by_rule, ..request(52, &[4]) }
            .setup()
            .unwrap()
            .report(goal.unwrap_or(Goal::Reveal(Reveal::Count)), landed);
        report
            .ok()
            .map(|report| (report.lesson.is_some(), report.two_middles, report.recipe.target))
    };
    assert_eq!(report(true, None, None), Some((true, None, Some(position(20)))));
    let missing =
        |cards| request(cards, &[3]).setup().unwrap().recipe(Goal::Reveal(Reveal::Count)).err();
    assert!(
        matches!([missing(9), missing(27)], [Some(Own(GoalError::Missing(few))), Some(Own(GoalError::Missing(many)))] if [few, many] == [9, 20].map(position))
    );
    assert_eq!([report(true, None, Some(3)), report(false, None, None)], [None, None]);
    assert_eq!(report(true, Some(Goal::number(3)), None), Some((false, None, Some(position(3)))));
    assert_eq!(
        report(false, Some(Goal::Places(vec![PlaceName::Middle])), None),
        Some((false, Some(4), None))
    );
}

#[test]
fn there_are_two_middles_only_where_the_middle_of_an_even_count_is_asked_for() {
    assert_eq!([3, 4].map(|piles| PlaceName::Middle.two_middles(piles)), [None, Some(4)]);
    let names = [PlaceName::Number(2), PlaceName::Middle];
    let two_middles = |piles: [u64; 2]| request(24, &piles).setup().unwrap().two_middles(&names);
    assert_eq!([[4, 3], [3, 6]].map(two_middles), [None, Some(6)]);
}

#[test]
fn the_array_keeps_its_own_columns_until_a_rule_or_a_pass_is_given() {
    let array = Request { cards: None, powers: [Some(2), Some(2), Some(3)], ..request(0, &[]) };
    assert_eq!(places(array.clone(), 20).unwrap(), [8, 5]);
    let in_use = |request: Request| matches!(request.setup().unwrap().method, Method::Array(_));
    let others = [
        Request { by_rule: true, ..array.clone() },
        Request { done: names(&[1]), ..array.clone() },
    ];
    assert_eq!((in_use(array.clone()), others.map(in_use)), (true, [false; 2]));
    let large = Request { powers: [Some(2), Some(6), Some(3)], ..array }.setup().unwrap();
    let nearest = SmallerDeck::Array(array::Powers { base: 2, rows: 3, cols: 3 });
    assert_eq!(large.fits(Medium::Show).map_err(|error| error.nearest), Err(nearest));
}

#[test]
fn with_the_next_card_allowed_the_number_itself_comes_first_and_then_the_rule() {
    for dealing in small_dealings(40, 6).filter(|dealing| dealing.is_even()) {
        let setup = Setup::new(Schedule::Fewest(dealing), Aim::OrNext);
        let exact = Setup::new(Schedule::Fewest(dealing), Aim::Exact);
        for target in dealing.whole().positions() {
            let [plan, ruled, exact] =
                [setup.plan(target), setup.rule_plan(&[], target), exact.plan(target)]
                    .map(Option::unwrap);
            let merit = |plan: &Plan| (plan.passes().len(), plan.end() != Span::at(target));
            assert!(
                merit(&plan) <= merit(&exact) && (merit(&plan) < merit(&ruled) || plan == ruled)
            );
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn huge_decks_serve_with_the_next_card(
        scale in 0..13u32, power in 2..4u32, seeds: [u64; 3], deal in any_deal(), done in 0..3usize,
    ) {
        let piles = 2 + seeds[0] % (1 << scale);
        // Just short of a power is where the last pile has the least to spare.
        for cards in [(piles.pow(power) - 1).max(2 * piles), MAX_CARDS - seeds[1] % (MAX_CARDS / 2)] {
            let done = names(&vec![1 + seeds[1] % piles; done]);
            let request = Request { handling: deal.into(), done, ..request(cards, &[piles]) };
            let target = Position::from_index(seeds[2] % cards);
            let [exact, plan] = [Aim::Exact, Aim::OrNext].map(|aim| Request { aim, ..request.clone() }.setup().unwrap().plan(target).unwrap());
            let end = plan.end();
            prop_assert!(plan.ending().is_settled() && end.first >= target && end.last.index() <= target.number());
            prop_assert!(plan.passes().len() < exact.passes().len() || end == Span::at(target));
        }
    }
}
