//! Rounds played by learners who get their answers from the dealer, and by learners who err.

use std::time::Duration;

use super::gergonne::targeting::{Hint, Lesson, Targeting, Unusable};
use super::gergonne::{Focus, FocusError, Topic, Watching};
use super::pairs::{Laying, Task};
use super::score::Tally;
use super::*;
use crate::core::cards::{Card, Spread};
use crate::core::gergonne::Aim;
use crate::core::gergonne::request::Request;
use crate::core::pairs::{Cell, Size, mnemonic};
use crate::core::piles::PileTrick;
use crate::core::position::{Pile, Place, PlaceName, Span};
use crate::core::random::{Random, Seed};
use crate::core::testing::{
    dealer, dealt_ends, every_plan, face_up, hands, numbers_of, position, request, settled_ends,
};

fn random() -> Random {
    Random::new(Seed(3))
}

fn drill(request: Request, mode: Mode) -> gergonne::Drill {
    gergonne::Drill::new(request.setup().unwrap(), mode, None, &mut random()).unwrap()
}

fn round(drill: &gergonne::Drill, target: u64) -> Targeting<'_> {
    Targeting::new(
        drill,
        position(target),
        drill.setup.plan(position(target)).unwrap(),
        &mut random(),
    )
}

fn names(numbers: &[u64]) -> Vec<PlaceName> {
    numbers.iter().copied().map(PlaceName::Number).collect()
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
            match round.lesson() {
                Some(Lesson::Lost { pass, better, .. }) => {
                    assert!(lost == Some(pass) && working.contains(&&better));
                    assert_eq!(better.passes()[..pass - 1], plan.passes()[..pass - 1]);
                }
                other => assert_eq!((other, lost), (None, None)),
            }
        }
        let mut round = round(&drill, 4);
        say(&mut round, &[1]);
        assert!(round.is_over() && matches!(round.lesson(), Some(Lesson::TooFewPasses(_))));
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
        let (drill, mut taught) = (drill(request, Mode::Table), 0);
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
            let (packet, ending) = (round.packet().unwrap(), round.ending());
            assert_eq!(
                ending.map(|(pile, _)| pile),
                last_pile.filter(|_| drill.setup.aim == Aim::OrNext)
            );
            assert_eq!(
                (round.lesson(), packet.at(ending.map_or(target, |(_, at)| at))),
                (None, packet.chosen)
            );
            assert!(
                drill.setup.array.is_none()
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
    for (piles, mode, numbers, fault) in [
        (&[4, 13][..], Mode::Quick, &[1][..], Some(Unusable::Count(2))),
        (&[4, 13], Mode::Table, &[1], None),
        (&[4, 13], Mode::Table, &[1, 1, 1], Some(Unusable::Count(2))),
        (&[4, 13], Mode::Quick, &[1, 14], Some(Unusable::NoSuchPlace { piles: 13 })),
        (&[4], Mode::Quick, &[1; 200], None),
        (&[4], Mode::Quick, &[1; 201], Some(Unusable::Count(3))),
        (&[4], Mode::Quick, &[], Some(Unusable::Count(3))),
    ] {
        assert_eq!(
            round(&drill(request(52, piles), mode), 1).passes_named(&names(numbers)).err(),
            fault
        );
    }
}

#[test]
fn the_targets_given_are_all_asked_and_no_others() {
    let asked = |cards, ranges| {
        let setup = request(cards, &[3]).setup().unwrap();
        let drill =
            gergonne::Drill::new(setup, Mode::Table, Some(Focus::Targets(ranges)), &mut random())?;
        let mut random = random();
        let draw = |earlier| {
            if let Topic::Target(target, _) = drill.draw(earlier, &mut random) {
                target.number()
            } else {
                0
            }
        };
        let mut targets: Vec<_> = (0..drill.usual_rounds()).map(draw).collect();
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
        matches!(asked(27, vec![20..=30]), Err(FocusError::Targets { outside: 30, nearest, .. }) if nearest == [20..=27])
    );
}

#[test]
fn when_the_program_stacks_the_position_can_be_named_and_is_the_dealers() {
    for mode in [Mode::Table, Mode::Quick] {
        let focused = |request: Request, places| {
            gergonne::Drill::new(
                request.setup().unwrap(),
                mode,
                Some(Focus::Places(names(places))),
                &mut random(),
            )
        };
        let (drill, mut random) = (focused(request(53, &[4]), &[]).unwrap(), random());
        let mut lengths = Vec::new();
        for earlier in 0..30 {
            let Topic::Places(plan) = drill.draw(earlier, &mut random) else { panic!() };
            let (round, (cards, face_up, passes)) =
                (Watching::new(&plan, mode, &mut random), hands(plan.passes()));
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
            matches!(focused(request(27, &[3]), &[2]), Err(FocusError::Open { longer, .. }) if longer.passes().len() == 3)
        );
    }
}

fn pile_trick(cards: u64) -> PileTrick {
    PileTrick::new(face_up(cards, 3).gathered_at(Place::from_index(1)))
}

#[test]
fn the_pile_trick_must_be_certain_and_not_lucky() {
    let drill = piles::Drill { trick: pile_trick(27), mode: Mode::Table };
    let play = |numbers: &[u64], named| {
        let mut routine = piles::Routine::new(&drill.trick, &mut random());
        routine
            .made
            .extend(numbers.iter().map(|&place| drill.pass_named(&names(&[place])).unwrap()));
        assert_eq!(routine.may_go_on(), numbers.len() < 200);
        routine.lesson(position(named))
    };
    assert_eq!(
        [play(&[2, 2, 2], 14), play(&[2; 200], 14), play(&[1, 1, 1], 1)],
        [None, None, None]
    );
    assert_eq!(play(&[2, 2, 2], 13), Some(piles::Lesson::WrongPosition));
    assert!(matches!(play(&[2, 1, 2], 14), Some(piles::Lesson::WrongPlace { pass: 2, .. })));
    for named in 13..=15 {
        assert_eq!(
            play(&[2, 2], named),
            Some(piles::Lesson::StoppedEarly(Span::between(position(13), position(15))))
        );
    }
    assert_eq!(drill.pass_named(&names(&[2, 2])), Err(piles::Unusable::NotOnePlace));
    assert_eq!(drill.draw(&mut random()), piles::Topic::Routine);
}

#[test]
fn quick_pile_questions_have_the_known_answers() {
    use piles::Topic::{Ending, Passes, Place};
    let (drill, mut random) = (piles::Drill { trick: pile_trick(24), mode: Mode::Quick }, random());
    let drawn: Vec<_> = (0..40).map(|_| drill.draw(&mut random)).collect();
    let after = |pile, end| Ending(Some(Pile::from_index(pile)), position(end));
    let known = [Place, Passes, after(0, 13), after(2, 12)];
    assert!(
        drawn.iter().all(|topic| known.contains(topic))
            && known.iter().all(|topic| drawn.contains(topic))
    );
}

fn mutus(task: Task) -> pairs::Drill {
    pairs::Drill::new(mnemonic::usual_layout(Size::from_rows(4).unwrap()), Mode::Table, task)
        .unwrap()
}

#[test]
fn a_pair_is_marked_by_what_a_spectator_sees() {
    let drill = mutus(Task::LayAll);
    let (layout, spread) = (&drill.layout, Spread::new(&drill.layout, &mut random()));
    for (cells, group) in dealer::sightings(&numbers_of(layout)).into_values().zip(layout.answers())
    {
        let cards: Vec<_> =
            cells.iter().rev().map(|[row, column]| spread.grid[row - 1][column - 1]).collect();
        let marked = |other| spread.are_cards_of(other, cards.clone()).unwrap();
        assert!(layout.groups.iter().all(|other| marked(other) == (other == group)));
    }
    let group = &layout.groups[0];
    assert_eq!(spread.are_cards_of(group, vec![spread.grid[0][0], spread.grid[0][1]]), Ok(false));
    assert_eq!(
        spread.are_cards_of(group, vec![spread.grid[0][0]; 2]),
        Err(pairs::Unusable::Cards(2))
    );
    assert_eq!(
        spread.are_cards_of(group, vec![Card::Numbered(1), Card::Numbered(2)]),
        Err(pairs::Unusable::NotOnTable)
    );
    let on_table = |row, column| drill.cells_named(vec![Cell::at(row, column)], 1).is_ok();
    assert_eq!([on_table(3, 4), on_table(4, 0), on_table(0, 5)], [true, false, false]);
}

#[test]
fn a_mislaid_card_is_put_right_and_either_cell_of_a_pair_will_do() {
    let layout = mutus(Task::LayAll).layout;
    let mut laying = Laying::new(&layout, 0..10, &mut random());
    let corrections =
        [(2, 2), (2, 2), (0, 3)].map(|(row, column)| laying.lay(Cell::at(row, column)));
    assert_eq!((corrections, laying.mislaid), ([None, Some(Cell::at(0, 0)), None], 1));
    assert_eq!(
        (laying.grid.concat().iter().flatten().count(), laying.turn().map(|turn| turn.laid)),
        (3, Some(1))
    );

    let mut third = Laying::new(&layout, 2..3, &mut random());
    assert_eq!([third.lay(Cell::at(1, 4)), third.lay(Cell::at(0, 2))], [None, None]);
    assert!(
        third.turn().is_none()
            && third.mislaid == 0
            && third.grid.concat().iter().flatten().count() == 6
    );
}

#[test]
fn finding_and_laying_take_turns_unless_there_is_a_crowd() {
    let drawn = |task, earlier| mutus(task).draw(earlier, &mut random());
    let find = |spectators| Task::Find { spectators };
    assert!(matches!(
        [0, 1, 2].map(|earlier| drawn(find(1), earlier)),
        [pairs::Topic::Finding(_), pairs::Topic::Laying(_), pairs::Topic::Finding(_)]
    ));
    let pairs::Topic::Finding(mut groups) = drawn(find(11), 1) else { panic!() };
    groups[..10].sort();
    assert_eq!((groups.len(), &groups[..10]), (11, &Vec::from_iter(0..10)[..]));
    assert_eq!(
        (drawn(Task::LayAll, 1), [Task::LayAll, find(1)].map(|task| mutus(task).usual_rounds())),
        (pairs::Topic::LayingAll, [1, 4])
    );
}

/// Topics are numbered as they are drawn, and each round takes as many seconds as its turn.
fn played(mode: Mode, rounds: u64, right: fn(u64) -> bool) -> score::Score<u64> {
    let mut exercise = Exercise::new(mode, rounds);
    while let Some(mut record) = exercise.next_round(|earlier| earlier) {
        let turn = exercise.score.rounds.len() as u64 + 1;
        (record.right, record.hinted) = (right(record.topic), record.topic == 4);
        record.times = vec![Duration::from_secs(if turn == 2 { 60 } else { turn })];
        exercise.finish_round(record);
    }
    exercise.score
}

#[test]
fn a_missed_question_comes_back_and_the_score_says_what_to_work_on() {
    let score = played(Mode::Quick, 6, |topic| topic != 0);
    assert_eq!(
        score.rounds.iter().map(|round| round.topic).collect::<Vec<_>>(),
        [0, 1, 2, 0, 3, 4, 0, 5]
    );
    assert_eq!(
        (score.first_tries(), score.retries()),
        (Tally { right: 5, played: 6 }, Tally { right: 0, played: 2 })
    );
    assert_eq!((score.weak_topics(), score.slowest_topic()), (vec![0, 4], Some(1)));
    assert_eq!(score.typical_time(), Some(Duration::from_secs(6)));
}

#[test]
fn a_player_who_always_errs_still_finishes() {
    for (mode, rounds) in [(Mode::Quick, 30), (Mode::Table, 10)] {
        let score = played(mode, mode.usual_rounds().max(10), |_| false);
        assert_eq!((score.rounds.len(), score.weak_topics().len()), (rounds, 8));
    }
}

#[test]
fn the_topic_that_has_waited_longest_is_asked() {
    let (mut exercise, mut draws) = (Exercise::new(Mode::Table, 6), (0..3).cycle());
    while let Some(record) = exercise.next_round(|_| draws.next()) {
        exercise.finish_round(record);
    }
    assert_eq!(
        exercise.score.rounds.iter().flat_map(|round| round.topic).collect::<Vec<_>>(),
        [2, 1, 0, 2, 1, 0]
    );
}

#[test]
fn a_round_goes_on_until_its_passes_are_made() {
    let quick = drill(request(52, &[4, 13]), Mode::Quick);
    assert!(!round(&quick, 1).is_over());
    let table = drill(request(52, &[4, 13]), Mode::Table);
    let mut round = round(&table, 1);
    say(&mut round, &[1]);
    assert_eq!(round.passes_named(&names(&[1, 1])), Err(Unusable::Count(1)));
    say(&mut round, &[1]);
    assert_eq!(round.hint(), Hint::Remaining(Vec::new(), None));

    let layout = mutus(Task::LayAll).layout;
    assert_eq!(Laying::new(&layout, 2..3, &mut random()).turn().map(|turn| turn.laid), Some(0));
}

#[test]
fn the_last_pile_decides_what_is_right_in_the_pile_trick() {
    let trick = pile_trick(24);
    for seed in 0..8 {
        let mut routine = piles::Routine::new(&trick, &mut Random::new(Seed(seed)));
        routine.made = vec![trick.pass; 4];
        let right: Vec<_> =
            [12, 13].map(position).into_iter().filter(|&at| routine.lesson(at).is_none()).collect();
        assert_eq!(right, [routine.packet().chosen_position()]);
    }
}
