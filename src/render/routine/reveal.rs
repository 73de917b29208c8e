//! Moves that end another trick, in words.

use std::ops::Range;

use super::case::{self, decisions};
use super::errors::unjudged;
use super::wording::{Voice, Wording};
use crate::core::routine::Routine;
use crate::core::routine::limits::MOST_CARDS;
use crate::core::routine::play::{Event, Played};
use crate::core::routine::reveal::{FIRST_MOVE, RevealError, RevealErrorKind, RevealMoves};
use crate::core::routine::syntax::{Action, Block, Words};
use crate::render::phrase::{capitalised, count, grouped, joined, nth, quoted};
use crate::render::refusal::Refusal;

/// Sentences for each move or whole block, with no step numbers. They do not say where it ends.
pub fn steps(moves: &RevealMoves) -> Vec<String> {
    in_a_line(&moves.routine, FIRST_MOVE..moves.claim(), &[])
}

/// What was done in one move of a performance.
pub fn played(moves: &RevealMoves, event: &Event) -> Option<String> {
    let is_move = moves.routine.statements[event.at].action.moves_cards();
    is_move.then(|| {
        Wording::new(&moves.routine, event.at, Voice::Performer).given(&event.settled).text()
    })
}

/// It is no answer, unless the moves are past a limit.
pub fn no_position(RevealError { moves, cards, kind }: &RevealError) -> Refusal {
    let routine = &moves.routine;
    let cards = count(*cards, "card");
    let choices = |played: &Played| {
        const MOST: usize = 12;
        let made = Vec::from_iter(
            decisions(routine, played).into_iter().filter(|made| made.0 >= FIRST_MOVE),
        );
        let each =
            made.iter().take(MOST).map(|(at, decision)| case::choosing(routine, *at, decision));
        Some(joined(each.chain((made.len() > MOST).then(|| "more".to_owned())), ", then "))
            .filter(|all| !all.is_empty())
    };
    let case = |played: &Played| {
        let at = played.failure.as_ref().map(|(case, _)| case.at).filter(|&at| at != moves.claim());
        let at = at.map_or("the end".to_owned(), |at| quoted(&routine.statements[at].text));
        let made = choices(played).map_or(String::new(), |made| format!("if {made}, "));
        format!("{made}at {at} {}", case::failure(routine, played))
    };
    let why = match kind {
        RevealErrorKind::TooManyCards => {
            return Refusal::bad_input(format!(
                "moves are played on at most {} cards, not {cards}.",
                grouped(MOST_CARDS as u64)
            ));
        }
        RevealErrorKind::Unjudged(error) => return unjudged(routine, *error),
        RevealErrorKind::Impossible(failure) => capitalised(&case(failure)),
        RevealErrorKind::Depends { start, suited, failure } => {
            match suited.as_deref().and_then(choices) {
                Some(made) => format!(
                    "If {made}, their card must start {}. But from there, {}",
                    nth(*start),
                    case(failure)
                ),
                None => format!("From {}, for one, {}", nth(*start), case(failure)),
            }
        }
    };
    Refusal::no_answer(format!(
        "with {cards}, no position always ends on top after these moves. {why}."
    ))
}

/// A text for each statement or whole block, in our own wording.
pub fn in_a_line(
    routine: &Routine,
    Range { start: mut at, end }: Range<usize>,
    numbers: &[String],
) -> Vec<String> {
    let mut all = Vec::new();
    while at < end {
        let wording = |at| {
            let mut wording = Wording::new(routine, at, Voice::Performer);
            wording.numbers = numbers;
            wording
        };
        all.push(match &routine.statements[at].action {
            Action::Block(block, parts) => {
                let part = |(start, &end): (usize, &usize)| {
                    let heading = if start > at && matches!(block, Block::Either { .. }) {
                        "Or".to_owned()
                    } else {
                        wording(start).heading()
                    };
                    format!(
                        "{heading}: ({})",
                        in_a_line(routine, start + 1..end, numbers).join(" ")
                    )
                };
                joined([at].into_iter().chain(parts.clone()).zip(parts).map(part), " ")
            }
            Action::Words(Words::Step(_), _) => String::new(),
            _ => wording(at).text(),
        });
        at = routine.end_of(at) + 1;
    }
    all.retain(|text| !text.is_empty());
    all
}
