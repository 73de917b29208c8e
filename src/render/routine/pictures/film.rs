//! A few cases of a routine, frame by frame.

use std::collections::BTreeSet;

use super::case::{Case, worked_case};
use super::{MOST_STEPS, is_done};
use crate::core::cards::MAX_HELD;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::report::Report;
use crate::core::routine::syntax::Action;
use crate::render::page::live::Frame;
use crate::render::phrase::{joined, when};
use crate::render::routine::steps::Steps;
use crate::render::routine::wording::{Voice, Wording};

const CASES: usize = 4;
/// A step with more frames than the first number shows as many as the second, and then its end.
const LONG_STEP: (usize, usize) = (30, 8);
/// The same for one move that is made over and over.
const LONG_RUN: (usize, usize) = (6, 2);
const MOST_CAPTIONS: usize = 4;

/// The one that the pictures show, and then others that work.
pub fn cases(report: &Report, steps: &Steps) -> Vec<Vec<Frame>> {
    if steps.steps.len() > MOST_STEPS || report.performed().cards().1 as u64 > MAX_HELD {
        return Vec::new();
    }
    let others = (101..=112).filter_map(|seed| Some(report.performance(Seed(seed))?.finish()));
    let plays = worked_case(report).into_iter().chain(others.filter(|it| it.failure.is_none()));
    plays.take(CASES).filter_map(|played| frames(report, steps, &played)).collect()
}

/// `None` if the case is so long that its last tables were not kept.
fn frames(report: &Report, steps: &Steps, played: &Played) -> Option<Vec<Frame>> {
    let (routine, numbers) = (report.performed(), &steps.numbers);
    let events = Vec::from_iter(played.events.iter().filter(|event| is_done(routine, event)));
    let outermost = |event: &Event| numbers[event.at].split(char::is_alphabetic).next();
    let case = Case::new(report, played, numbers);
    let frame = |scene: &[&Event]| {
        let (first, last) = (scene[0], scene[scene.len() - 1]);
        let is_one_step = scene.iter().all(|event| numbers[event.at] == numbers[first.at]);
        let number = if is_one_step { &numbers[first.at] } else { outermost(first)? };
        let from = steps.steps.iter().skip_while(|step| step.number != number).enumerate();
        let shown = from.take_while(|(index, step)| *index == 0 || !is_one_step && step.depth > 0);
        let text = joined(shown.flat_map(|(_, step)| step.lines()), "\n");
        Some(Frame {
            heading: format!("Step {number}"),
            caption: caption(report, numbers, scene, &text),
            text,
            piles: case.followed(last.table.as_ref()?),
        })
    };
    let families = events.chunk_by(|one, next| outermost(one) == outermost(next));
    let scenes = families.flat_map(|family| scenes(routine, numbers, family));
    scenes.map(frame).collect::<Option<Vec<_>>>().filter(|frames| !frames.is_empty())
}

/// The events of a step and of those inside it: a move at a time.
fn scenes<'a>(routine: &Routine, numbers: &[String], all: &'a [&Event]) -> Vec<&'a [&'a Event]> {
    let moves = |event: &Event| routine.statements[event.at].action.moves_cards();
    // A step's sentence shares a frame with its first move.
    let mut has_moved = false;
    let by_move = all.chunk_by(|one, next| {
        has_moved |= moves(one);
        let is_same = numbers[one.at] == numbers[next.at] && !(has_moved && moves(next));
        has_moved &= is_same;
        is_same
    });
    let mut scenes = Vec::from_iter(by_move);
    let made = BTreeSet::from_iter(all.iter().filter(|it| moves(it)).map(|event| event.at));
    let (most, first) = if made.len() > 1 { LONG_STEP } else { LONG_RUN };
    if scenes.len() > most {
        scenes.truncate(first);
        scenes.push(&all[scenes.iter().map(|scene| scene.len()).sum()..]);
    }
    scenes
}

/// Our own wording of its moves, with their choices, unless the step's `text` has just that.
fn caption(report: &Report, numbers: &[String], scene: &[&Event], text: &str) -> String {
    let routine = report.performed();
    let is_told = |event: &&&Event| {
        let action = &routine.statements[event.at].action;
        action.moves_cards()
            || matches!(action, Action::Remember(..) | Action::Ask(..) | Action::Expect(_))
    };
    let told = |event: &&Event| {
        let mut wording = Wording::new(routine, event.at, Voice::Performer);
        wording.numbers = numbers;
        wording.is_told = true;
        wording.given(&event.settled).text()
    };
    let events = Vec::from_iter(scene.iter().filter(is_told));
    if events.len() > MOST_CAPTIONS {
        return "The cards when all of that is done.".to_owned();
    }
    let told = joined(events.into_iter().map(told), " ");
    when(!text.contains(&told), &format!("Here: {told}"))
}
