//! A routine that is missing, is past a limit, or does not hold.

use super::defects::SECRET_LOOP;
use super::marking::marking;
use crate::core::routine::Routine;
use crate::core::routine::amount::Freedom;
use crate::core::routine::budget::{Limit, Overrun};
use crate::core::routine::statement::Action;
use crate::core::routine::study::{Finding, Study, TooMuch};
use crate::render::change::set;
use crate::render::phrase::grouped;
use crate::render::refusal::Refusal;
use crate::render::sheet::errors::not_a_pdf;

impl From<Box<TooMuch>> for Refusal {
    fn from(too_much: Box<TooMuch>) -> Self {
        overrun(&too_much.routine, too_much.overrun)
    }
}

pub fn overrun(routine: &Routine, Overrun { limit, at }: Overrun) -> Refusal {
    let statement = match routine.statements[at].action {
        Action::End { start } => &routine.statements[start],
        _ => &routine.statements[at],
    };
    let with = |freedom| statement.amounts.iter().find(|amount| amount.freedom == freedom);
    let open = with(Freedom::Gap).or(with(Freedom::Choice));
    let message = match (limit, open.map(|amount| amount.freedom)) {
        (Limit::Work, Some(Freedom::Gap)) => {
            "the search is past the budget of work, and it grew here. Narrow this gap, as in \
             ? 1..4, or fill it in."
        }
        (Limit::Work, Some(_)) => {
            "the routine is past the budget of work, and its cases grew here. Narrow this choice, \
             or use fewer cards or rounds."
        }
        (Limit::Work, None) => "the routine is past the budget of work. Use fewer cards or rounds.",
        (Limit::Moves, _) => "a case is past the limit of 100,000 moves. Use fewer rounds.",
        (Limit::Endless, _) => {
            "a round of this loop discards nothing, so it might never end. Make every round \
             discard at least 1 card."
        }
        (Limit::SecretLoop, _) => SECRET_LOOP,
    };
    let marked = open.map_or(0..statement.text.len(), |amount| amount.written.clone());
    marking(statement.line, message, &statement.text, marked)
}

/// What follows the report of a routine that does not hold, or of a search that is unfinished.
pub fn after_report(study: &Study) -> Option<Refusal> {
    let message = match &study.finding {
        Finding::Gaps { solutions, .. } => match (solutions.overrun, solutions.found.len()) {
            (Some(limit), _) => return Some(overrun(&study.routine, limit)),
            (None, 0) => "the gaps cannot be filled.",
            (None, _) => "the crib does not cover all that they may say.",
        },
        Finding::Proof(_) => "the routine does not hold.",
    };
    (!study.holds()).then(|| Refusal::no_answer(message))
}

pub fn no_source() -> Refusal {
    let message = "a sheet needs a routine: a file, - for standard input, --moves or --example.";
    Refusal::bad_input(message).offer(set("example", "spelling-bee"))
}

pub fn too_long_for_pdf(most: usize) -> Refusal {
    let message = format!("a routine's PDF has at most {} steps and rows.", grouped(most as u64));
    Refusal::bad_input(message).offer(not_a_pdf("markdown"))
}
