//! A few cases of a routine, frame by frame.

use super::case::{Case, worked_case};
use super::{MOST_STEPS, is_done};
use crate::core::cards::MAX_HELD;
use crate::core::random::Seed;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::report::Report;
use crate::core::routine::syntax::Action;
use crate::render::page::live::Frame;
use crate::render::page::script::Step;
use crate::render::phrase::{joined, when};
use crate::render::routine::steps::Steps;
use crate::render::routine::wording::{Voice, Wording};

const CASES: usize = 4;
/// Nobody would tap through more, so a longer case takes several moves to a frame.
const MOST_FRAMES: usize = 40;
const MOST_CAPTIONS: usize = 3;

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
    let moves = |event: &Event| routine.statements[event.at].action.moves_cards();
    let step = |event: &Event| numbers[event.at].as_str();
    let outermost = |event: &Event| step(event).split(char::is_alphabetic).next();
    // A step's sentence shares a frame with its first move.
    let mut has_moved = false;
    let by_move = events.chunk_by(|one, next| {
        has_moved |= moves(one);
        let is_same = step(one) == step(next) && !(has_moved && moves(next));
        has_moved &= is_same;
        is_same
    });
    let mut scenes = Vec::from_iter(by_move);
    if scenes.len() > MOST_FRAMES {
        scenes = events.chunk_by(|one, next| step(one) == step(next)).collect();
    }
    let is_coarse = scenes.len() > MOST_FRAMES;
    if is_coarse {
        scenes = events.chunk_by(|one, next| outermost(one) == outermost(next)).collect();
    }

    let case = Case::new(report, played, numbers);
    let frame = |scene: &[&Event]| {
        let number = if is_coarse { outermost(scene[0])? } else { step(scene[0]) };
        let from = steps.steps.iter().skip_while(|step| step.number != number);
        let is_shown = |&(index, step): &(usize, &Step)| index == 0 || is_coarse && step.depth > 0;
        let lines = from.enumerate().take_while(is_shown).flat_map(|(_, step)| step.lines());
        let text = joined(lines, "\n");
        Some(Frame {
            heading: format!("Step {number}"),
            caption: caption(report, numbers, scene, &text),
            text,
            piles: case.followed(scene[scene.len() - 1].table.as_ref()?),
        })
    };
    scenes.into_iter().map(frame).collect::<Option<Vec<_>>>().filter(|all| !all.is_empty())
}

/// Our own wording of its moves, with their choices, unless the step's `text` has just that.
fn caption(report: &Report, numbers: &[String], scene: &[&Event], text: &str) -> String {
    let routine = report.performed();
    let is_told = |event: &&&Event| {
        let action = &routine.statements[event.at].action;
        action.moves_cards() || matches!(action, Action::Remember(..) | Action::Ask(..))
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
