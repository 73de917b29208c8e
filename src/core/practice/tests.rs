//! Whole exercises, by a perfect player and by players who err.

use super::dialogue::{Lesson, Outcome};
use super::*;
use crate::core::cards::Card;
use crate::core::gergonne::array::{Array, Powers};
use crate::core::pairs::{Cell, Size, mnemonic};
use crate::core::pass::Deal;
use crate::core::position::{Pile, Place, Span};
use crate::core::random::Seed;
use crate::core::testing::{dealt_ends, every_plan, face_up, position};

fn exercise(subject: &Subject, mode: Mode, rounds: u64) -> Exercise {
    Exercise::new(subject.clone(), mode, rounds, Random::new(Seed(3)))
}

fn gergonne(cards: u64, piles: u64) -> Subject {
    Subject::Gergonne(Setup::Fewest(face_up(cards, piles)))
}

fn piles(cards: u64) -> Subject {
    Subject::Piles(PileTrick::new(face_up(cards, 3).gathered_at(Place::from_index(1))))
}

fn mutus() -> Subject {
    Subject::Pairs(mnemonic::usual_layout(Size::from_rows(4).unwrap()))
}

fn places(numbers: &[u64]) -> Answer {
    Answer::Places(numbers.iter().copied().map(PlaceName::Number).collect())
}

fn solution(exercise: &Exercise) -> Answer {
    exercise.playing.as_ref().unwrap().0.solution()
}

fn say(exercise: &mut Exercise, answer: Answer) -> Result<Option<Outcome>, Unusable> {
    exercise.answer(answer, Duration::ZERO).map(|reply| reply.outcome)
}

/// The lesson after the last of these answers, which must be the one that ends the round.
fn lesson(exercise: &mut Exercise, answers: &[Answer]) -> Option<Lesson> {
    let mut outcomes: Vec<_> =
        answers.iter().map(|answer| say(exercise, answer.clone()).unwrap()).collect();
    let last = outcomes.pop().unwrap().unwrap();
    assert!(outcomes.iter().all(Option::is_none));
    last.lesson
}

#[test]
fn a_perfect_player_turns_up_every_card() {
    let mixed = Subject::Gergonne(Setup::Exactly(vec![face_up(52, 5), face_up(52, 11)]));
    let triples = Subject::Pairs(mnemonic::layout_for("LANATA LEVETE LIVINI NOVOTO").unwrap());
    let tricks = [gergonne(52, 3), mixed, piles(21), piles(24), mutus(), triples];
    let modes = tricks.iter().flat_map(|subject| [(subject, Mode::Table), (subject, Mode::Quick)]);
    for (subject, mode) in modes.chain([(&tricks[4], Mode::Lay)]) {
        let mut exercise = exercise(subject, mode, 12);
        while let Some(question) = exercise.question() {
            assert_eq!(
                say(&mut exercise, Answer::Cards(vec![])).is_err(),
                exercise.question() == Some(question.clone())
            );
            let answer = match (exercise.hint().unwrap(), question) {
                (Answer::Places(places), Question::Gather { .. }) => {
                    Answer::Places(vec![places[0]])
                }
                (answer, _) => answer,
            };
            if let Some(Outcome { reveal, lesson }) = say(&mut exercise, answer).unwrap() {
                assert_eq!(lesson, None);
                assert_eq!(
                    reveal.is_some(),
                    mode == Mode::Table && !matches!(subject, Subject::Pairs(_))
                );
                assert!(reveal.is_none_or(|(packet, turned)| packet.at(turned) == packet.chosen));
            }
        }
        assert_eq!((exercise.score.tally(false), exercise.score.tally(true)), ((12, 12), (0, 0)));
    }
}

#[test]
fn any_places_that_work_are_right_and_a_miss_is_traced_to_its_pass() {
    let plans = every_plan(&[face_up(10, 3); 4]);
    let start = || exercise(&gergonne(10, 3), Mode::Quick, 1);
    let Some(Question::PlacesFor(target)) = start().question() else { panic!() };
    let working: Vec<_> =
        plans.iter().filter(|plan| dealt_ends(plan.passes()) == [target]).collect();
    assert!(working.len() > 1);
    for plan in &plans {
        let numbers: Vec<_> = plan.passes().iter().map(|pass| pass.place.number()).collect();
        let lost = (1..=4).find(|&count| {
            !working.iter().any(|other| other.passes()[..count] == plan.passes()[..count])
        });
        match lesson(&mut start(), &[places(&numbers)]) {
            Some(Lesson::Lost { pass, better, .. }) => {
                assert!(lost == Some(pass) && working.contains(&&better));
                assert_eq!(better.passes()[..pass - 1], plan.passes()[..pass - 1]);
            }
            other => assert_eq!((other, lost), (None, None)),
        }
    }
    assert!(matches!(lesson(&mut start(), &[places(&[1])]), Some(Lesson::TooFewPasses(_))));
}

#[test]
fn hints_follow_a_learner_who_finds_another_way() {
    for first in 1..=3 {
        let mut exercise =
            exercise(&Subject::Gergonne(Setup::Exactly(vec![face_up(8, 3); 4])), Mode::Table, 1);
        say(&mut exercise, places(&[first])).unwrap();
        assert!(matches!(
            exercise.question(),
            Some(Question::Gather { pass: 2, goal: Some((_, 4)), .. })
        ));
        let rest = exercise.hint().unwrap();
        assert_eq!(lesson(&mut exercise, &[rest]), None);
        assert_eq!(exercise.score.weak_topics().len(), 1);
    }
}

#[test]
fn there_is_no_hint_once_the_target_is_lost() {
    let hinted_after = |first| {
        let mut exercise = exercise(&gergonne(27, 3), Mode::Table, 1);
        say(&mut exercise, places(&[first])).unwrap();
        exercise.hint().map(|rest| lesson(&mut exercise, &[rest]))
    };
    // With 27 cards just one first place works.
    assert_eq!((1..=3).filter_map(hinted_after).collect::<Vec<_>>(), [None]);
}

#[test]
fn hints_keep_to_the_papers_columns() {
    let array = Array::new(Powers { base: 2, rows: 2, cols: 3 }, Deal::FaceUp).unwrap();
    let mut exercise = exercise(&Subject::Gergonne(Setup::Paper(array, 2)), Mode::Quick, 10);
    while let Some(Question::PlacesFor(target)) = exercise.question() {
        let tiles = array.diagram(target).tiles;
        let answer = places(&[tiles[1] + 1, tiles[0] + 1]);
        assert_eq!(
            (exercise.hint(), lesson(&mut exercise, std::slice::from_ref(&answer))),
            (Some(answer), None)
        );
    }
}

#[test]
fn the_passes_are_counted_for_the_learner() {
    let mut mixed = exercise(
        &Subject::Gergonne(Setup::Exactly(vec![face_up(52, 4), face_up(52, 13)])),
        Mode::Table,
        1,
    );
    say(&mut mixed, places(&[1])).unwrap();
    assert_eq!(say(&mut mixed, places(&[1, 1])).err(), Some(Unusable::Count(1)));

    let mut exercise = exercise(&piles(21), Mode::Table, 1);
    for (number, then) in (1..).zip([Answer::Again, Answer::Again, Answer::Stop]) {
        assert!(
            matches!(exercise.question(), Some(Question::Gather { pass, .. }) if pass == number)
        );
        say(&mut exercise, places(&[2])).unwrap();
        assert_eq!(solution(&exercise), then);
        say(&mut exercise, then).unwrap();
    }
}

#[test]
fn nonsense_is_not_scored() {
    let mixed = Subject::Gergonne(Setup::Exactly(vec![face_up(52, 4), face_up(52, 13)]));
    let cells = |cells: &[(usize, usize)]| {
        Answer::Cells(cells.iter().map(|&(row, column)| Cell::at(row, column)).collect())
    };
    for (subject, mode, answer, fault) in [
        (&mixed, Mode::Quick, places(&[1]), Unusable::Count(2)),
        (&mixed, Mode::Table, places(&[1, 1, 1]), Unusable::Count(2)),
        (&mixed, Mode::Table, places(&[1, 14]), Unusable::NoSuchPlace { piles: 13 }),
        (&gergonne(27, 3), Mode::Quick, places(&[1; 201]), Unusable::Count(3)),
        (&gergonne(27, 3), Mode::Quick, places(&[]), Unusable::Count(3)),
        (&piles(21), Mode::Table, places(&[2, 2]), Unusable::Count(1)),
        (&mutus(), Mode::Quick, cells(&[(0, 0), (0, 0)]), Unusable::Count(2)),
        (&mutus(), Mode::Quick, cells(&[(0, 0), (4, 0)]), Unusable::NotOnTable),
        (&mutus(), Mode::Quick, cells(&[(0, 0), (0, 5)]), Unusable::NotOnTable),
        (&mutus(), Mode::Lay, cells(&[(4, 0)]), Unusable::NotOnTable),
        (&mutus(), Mode::Lay, cells(&[(0, 5)]), Unusable::NotOnTable),
        (
            &mutus(),
            Mode::Table,
            Answer::Cards(vec![Card::Numbered(1), Card::Numbered(2)]),
            Unusable::NotOnTable,
        ),
    ] {
        let mut exercise = exercise(subject, mode, 1);
        let question = exercise.question();
        assert_eq!(say(&mut exercise, answer).err(), Some(fault));
        assert_eq!((exercise.question(), exercise.score.times.len()), (question, 0));
    }
}

#[test]
fn the_pile_trick_must_be_certain_and_not_lucky() {
    let play = |numbers: &[u64], named| {
        let mut answers: Vec<_> =
            numbers.iter().flat_map(|&place| [Answer::Again, places(&[place])]).skip(1).collect();
        answers.extend([Answer::Stop, Answer::Number(named)]);
        lesson(&mut exercise(&piles(27), Mode::Table, 1), &answers)
    };
    assert_eq!(
        [play(&[2, 2, 2], 14), play(&[2, 2, 2, 2], 14), play(&[1, 1, 1], 1)],
        [None, None, None]
    );
    assert_eq!(play(&[2, 2, 2], 13), Some(Lesson::Expected(Answer::Number(14))));
    assert!(matches!(play(&[2, 1, 2], 14), Some(Lesson::WrongPlace { pass: 2, .. })));
    for named in 13..=15 {
        assert_eq!(
            play(&[2, 2], named),
            Some(Lesson::StoppedEarly(Span::between(position(13), position(15))))
        );
    }
}

#[test]
fn quick_pile_questions_have_the_known_answers() {
    let mut exercise = exercise(&piles(24), Mode::Quick, 8);
    let mut asked = Vec::new();
    while let Some(question) = exercise.question() {
        let answer = match question {
            Question::Position(Some(pile)) => {
                Answer::Number(if pile == Pile::from_index(0) { 13 } else { 12 })
            }
            Question::Passes => Answer::Number(4),
            _ => Answer::Places(vec![PlaceName::Middle]),
        };
        assert_eq!(lesson(&mut exercise, &[answer]), None);
        asked.extend((!asked.contains(&question)).then_some(question));
    }
    assert_eq!(asked.len(), 4);
}

#[test]
fn a_mislaid_card_is_put_right_and_either_cell_of_a_pair_will_do() {
    let mut exercise = exercise(&mutus(), Mode::Lay, 1);
    let mut lay = |row, column| {
        exercise
            .answer(Answer::Cells(vec![Cell::at(row, column)]), Duration::ZERO)
            .unwrap()
            .correction
    };
    assert_eq!([lay(2, 2), lay(2, 2), lay(0, 3)], [None, Some(Cell::at(0, 0)), None]);
    let Some(Question::Lay { grid, laid: 3, .. }) = exercise.question() else { panic!() };
    assert_eq!(grid.concat().iter().flatten().count(), 3);
    let outcomes: Vec<_> = (3..20)
        .filter_map(|_| {
            let answer = solution(&exercise);
            say(&mut exercise, answer).unwrap()
        })
        .collect();
    assert!(matches!(outcomes[..], [Outcome { lesson: Some(Lesson::Mislaid { cards: 1 }), .. }]));
}

#[test]
fn at_the_table_finding_and_laying_a_pair_take_turns() {
    let mut exercise = exercise(&mutus(), Mode::Table, 6);
    let mut asked = String::new();
    while let Some(question) = exercise.question() {
        asked.push(match (question, exercise.playing.as_ref().unwrap().1.topic) {
            (Question::Lay { laid, .. }, Topic::Laying(pair)) if laid / 2 == pair => 'L',
            _ => 'F',
        });
        let answer = solution(&exercise);
        say(&mut exercise, answer).unwrap();
    }
    assert_eq!(asked, "FLLFLLFLL");
}

#[test]
fn a_missed_question_comes_back_and_the_score_says_what_to_work_on() {
    let mut exercise = exercise(&gergonne(27, 3), Mode::Quick, 6);
    let (first, mut asked, mut now) = (exercise.question(), String::new(), Duration::ZERO);
    while let Some(question) = exercise.question() {
        let missed = Some(question) == first;
        asked.push(if exercise.is_retry() {
            'r'
        } else if missed {
            'x'
        } else {
            '.'
        });
        now += Duration::from_secs(if asked.len() == 2 { 60 } else { asked.len() as u64 });
        let answer = if missed { places(&[1]) } else { solution(&exercise) };
        exercise.answer(answer, now).unwrap();
    }
    let score = &exercise.score;
    assert_eq!(
        (asked.as_str(), score.tally(false), score.tally(true)),
        ("x..r..r.", (5, 6), (0, 2))
    );
    assert_eq!(
        (score.weak_topics(), score.slowest_topic()),
        (vec![score.rounds[0].topic], Some(score.rounds[1].topic))
    );
    assert_eq!(score.typical_time(), Some(Duration::from_secs(6)));
}

#[test]
fn a_player_who_always_errs_still_finishes() {
    for (mode, rounds) in [(Mode::Quick, 30), (Mode::Table, 10)] {
        let mut exercise = exercise(&gergonne(81, 3), mode, 10);
        while exercise.question().is_some() {
            say(&mut exercise, places(&[2; 200])).unwrap();
        }
        assert_eq!((exercise.score.rounds.len(), exercise.score.weak_topics().len()), (rounds, 8));
    }
}
