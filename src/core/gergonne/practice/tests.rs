//! Rounds played by learners who get their answers from the dealer, and by learners who err.

use super::targeting::{Hint, Miss, Targeting};
use super::*;
use crate::core::gergonne::Aim;
use crate::core::gergonne::request::Request;
use crate::core::practice::AnswerError;
use crate::core::testing::{
    dealer, dealt_ends, every_plan, face_up, hands, names, position, random, request, settled_ends,
};

fn drill(request: Request, mode: Mode) -> Drill {
    Drill::new(
        request.setup().unwrap(),
        mode,
        Focus::Goal(Goal::Reveal(Reveal::Count)),
        &mut random(),
    )
    .unwrap()
}

fn round(drill: &Drill, target: u64) -> Targeting<'_> {
    Targeting::new(
        drill,
        position(target),
        drill.setup.plan(position(target)).unwrap(),
        &mut random(),
    )
}

fn say(round: &mut Targeting, numbers: &[u64]) {
    round.made.extend(round.passes_named(&names(numbers)).unwrap());
}

#[test]
fn any_places_that_work_are_right_and_a_miss_is_traced_to_its_pass() {
    let plans = every_plan(&[face_up(10, 3); 4]);
    for (aim, last) in [(Aim::Exact, 4), (Aim::OrNext, 5)] {
        let drill = drill(Request { aim, ..request(10, &[3]) }, Mode::Quick);
        let serves = |end| Span::between(position(4), position(last)).covers(end);
        let working: Vec<_> =
            plans.iter().filter(|plan| settled_ends(plan.passes()).is_some_and(serves)).collect();
        assert!(working.len() > 1);
        for plan in &plans {
            let mut round = round(&drill, 4);
            say(
                &mut round,
                &plan.passes().iter().map(|pass| pass.place.number()).collect::<Vec<_>>(),
            );
            let lost = (1..=4).find(|&count| {
                !working.iter().any(|other| other.passes()[..count] == plan.passes()[..count])
            });
            match round.miss() {
                Some(Miss::Lost { pass, better, .. }) => {
                    assert!(lost == Some(pass) && working.contains(&&better));
                    assert_eq!(better.passes()[..pass - 1], plan.passes()[..pass - 1]);
                }
                other => assert_eq!((other, lost), (None, None)),
            }
        }
        let mut round = round(&drill, 4);
        say(&mut round, &[1]);
        assert!(round.is_over() && matches!(round.miss(), Some(Miss::TooFewPasses(_))));
    }
}

#[test]
fn a_learner_who_follows_the_hints_turns_up_the_card() {
    let or_next = Request { aim: Aim::OrNext, ..request(52, &[4]) };
    let array = Request { cards: None, powers: [Some(2), Some(2), Some(3)], ..request(0, &[]) };
    let carried_on = Request { done: names(&[1]), ..request(27, &[3]) };
    for (request, ruled) in [
        (request(52, &[4]), 52),
        (or_next, 52),
        (request(22, &[3]), 0),
        (request(52, &[5, 11]), 0),
        (array, 0),
        (carried_on, 9),
        (Request { by_rule: true, done: names(&[2]), ..request(52, &[4]) }, 12),
    ] {
        let drill = drill(request, Mode::Table);
        let mut taught = 0;
        for target in drill
            .setup
            .dealing()
            .whole()
            .positions()
            .filter(|&target| drill.setup.plan(target).is_some())
        {
            let mut round = round(&drill, target.number());
            taught += usize::from(matches!(round.hint(), Hint::Remaining(_, Some(_))));
            let mut last_pile = None;
            while !round.is_over() {
                let Hint::Remaining(passes, _) = round.hint() else { panic!() };
                last_pile = round.piles().map(|piles| piles.named);
                round.take_hint();
                round.made.push(passes[0]);
            }
            let packet = round.packet().unwrap();
            let ending = round.ending();
            assert_eq!(
                ending.map(|(pile, _)| pile),
                last_pile.filter(|_| drill.setup.aim == Aim::OrNext)
            );
            assert_eq!(
                (round.miss(), packet.at(ending.map_or(target, |(_, at)| at))),
                (None, packet.chosen)
            );
            assert!(
                drill.setup.powers.is_none()
                    || drill.setup.plan(target).unwrap().passes() == round.made
            );
        }
        assert_eq!(taught, ruled);
    }
}

#[test]
fn hints_follow_a_learner_who_finds_another_way_until_the_target_is_lost() {
    let hinted = |request: &Request, first| {
        let drill = drill(request.clone(), Mode::Table);
        let mut round = round(&drill, 5);
        say(&mut round, &[first]);
        let Hint::Remaining(rest, _) = round.hint() else { return None };
        Some(dealt_ends(&[round.made, rest].concat()))
    };
    let spare = Request { passes: Some(4), ..request(8, &[3]) };
    assert_eq!(
        [1, 2, 3].map(|first| hinted(&spare, first)),
        [(); 3].map(|()| Some(vec![position(5)]))
    );
    assert_eq!(
        [1, 2, 3].map(|first| hinted(&request(27, &[3]), first)),
        [None, Some(vec![position(5)]), None]
    );
}

#[test]
fn places_that_make_no_sense_are_not_taken() {
    for (piles, mode, numbers, error) in [
        (&[4, 13][..], Mode::Quick, &[1][..], Some(AnswerError::Places(2))),
        (&[4, 13], Mode::Table, &[1], None),
        (&[4, 13], Mode::Table, &[1, 1, 1], Some(AnswerError::Places(2))),
        (&[4, 13], Mode::Quick, &[1, 14], Some(AnswerError::NoSuchPlace { piles: 13 })),
        (&[4], Mode::Quick, &[1; 200], None),
        (&[4], Mode::Quick, &[1; 201], Some(AnswerError::Places(3))),
        (&[4], Mode::Quick, &[], Some(AnswerError::Places(3))),
    ] {
        assert_eq!(
            round(&drill(request(52, piles), mode), 1).passes_named(&names(numbers)).err(),
            error
        );
    }
}

#[test]
fn the_targets_given_are_all_asked_and_no_others() {
    let asked = |cards, ranges| {
        let setup = request(cards, &[3]).setup().unwrap();
        let drill = Drill::new(setup, Mode::Table, Focus::Targets(ranges), &mut random())?;
        let mut random = random();
        let draw = |earlier| {
            if let Topic::Target(target, _) = drill.draw(earlier, &mut random) {
                target.number()
            } else {
                0
            }
        };
        let mut targets: Vec<_> = (0..drill.usual_rounds(Mode::Table)).map(draw).collect();
        targets.sort();
        Ok(targets)
    };
    assert_eq!(asked(27, vec![7..=7]).unwrap(), [7; 4]);
    assert_eq!(
        asked(200, vec![1..=100, 197..=200]).unwrap(),
        Vec::from_iter((1..=100).chain(197..=200))
    );
    assert!(asked(900, vec![700..=900, 600..=699]).is_ok_and(|targets| targets.len() == 4
        && targets[0] >= 600
        && targets[3] <= 900
        && targets.windows(2).all(|two| two[0] < two[1])));
    assert!(
        matches!(asked(27, vec![20..=30]), Err(RequestError::Own(GoalError::Targets { outside: 30, nearest, .. })) if nearest == [20..=27])
    );
}

#[test]
fn when_the_program_stacks_the_position_can_be_named_and_is_the_dealers() {
    for mode in [Mode::Table, Mode::Quick] {
        let focused = |request: Request, places| {
            Drill::new(
                request.setup().unwrap(),
                mode,
                Focus::Goal(Goal::Places(names(places))),
                &mut random(),
            )
        };
        let drill = focused(request(53, &[4]), &[]).unwrap();
        let mut random = random();
        let mut lengths = Vec::new();
        for earlier in 0..30 {
            let Topic::Places(plan) = drill.draw(earlier, &mut random) else { panic!() };
            let round = PlacesRound::new(&plan, mode, &mut random);
            let (cards, face_up, passes) = hands(plan.passes());
            let ends = (1..=cards).map(|start| dealer::perform(cards, face_up, &passes, start));
            let ends: Vec<_> = ends
                .filter(|&(pile, _)| pile as u64 == round.last_pile.number())
                .map(|(_, end)| position(end as u64))
                .collect();
            assert!(!ends.is_empty() && ends.iter().all(|&end| end == round.position));
            assert_eq!(
                round.piles.map(|piles| piles.named),
                (mode == Mode::Table).then_some(round.last_pile)
            );
            lengths.push(passes.len());
        }
        assert_eq!((lengths.iter().min(), lengths.iter().max()), (Some(&3), Some(&4)));
        assert!(
            matches!(focused(request(27, &[3]), &[2]), Err(RequestError::Own(GoalError::Open { longer, .. })) if longer.passes().len() == 3)
        );
    }
}

#[test]
fn a_round_goes_on_until_its_passes_are_made() {
    let quick = drill(request(52, &[4, 13]), Mode::Quick);
    assert!(!round(&quick, 1).is_over());
    let table = drill(request(52, &[4, 13]), Mode::Table);
    let mut round = round(&table, 1);
    say(&mut round, &[1]);
    assert_eq!(round.passes_named(&names(&[1, 1])), Err(AnswerError::Places(1)));
    say(&mut round, &[1]);
    assert_eq!(round.hint(), Hint::Remaining(Vec::new(), None));
}
