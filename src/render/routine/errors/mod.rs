//! A routine that is missing, is past a limit, or does not hold.

mod ambiguities;
mod lacking;
mod marking;
mod parse;

use marking::marking;

use super::steps::Steps;
use super::wording::{Voice, cited};
use crate::core::cards::MAX_HELD;
use crate::core::routine::Routine;
use crate::core::routine::error::{RunError, RunErrorKind};
use crate::core::routine::report::{Finding, Report, Unjudged};
use crate::core::routine::syntax::{Action, Block, Freedom};
use crate::render::change::{set, without};
use crate::render::phrase::grouped;
use crate::render::refusal::Refusal;
use crate::render::sheet::errors::not_a_pdf;

impl From<Box<Unjudged>> for Refusal {
    fn from(error: Box<Unjudged>) -> Self {
        unjudged(&error.routine, error.error)
    }
}

pub fn unjudged(routine: &Routine, RunError { at, kind }: RunError) -> Refusal {
    use RunErrorKind::*;
    let statement = match routine.statements.get(at).map(|statement| &statement.action) {
        Some(&Action::End(start)) => &routine.statements[start],
        _ => &routine.statements[at.min(routine.statements.len() - 1)],
    };
    let with = |freedom| statement.operands().find(|operand| operand.freedom() == freedom);
    let open = with(Freedom::Gap)
        .or(with(Freedom::Choice))
        .filter(|it| kind.is_limit() && !it.written().is_empty());
    let message = match (kind, open.map(|operand| operand.freedom())) {
        (Work, Some(Freedom::Gap)) => {
            "the search is past the budget of work, and it grew here. Narrow this gap, as in \
             ? 1..4, or fill it in."
        }
        (Work, Some(_)) => {
            "the routine is past the budget of work, and its cases grew here. Narrow this choice, \
             or use fewer cards or rounds."
        }
        (Work, None) => "the routine is past the budget of work. Use fewer cards or rounds.",
        (Moves, _) => "a case is past the limit of 100,000 moves. Use fewer rounds.",
        (Endless, _) if matches!(statement.action, Action::Block(Block::Until(_), _)) => {
            "this loop could go round for ever, since the cards can come back to where they were \
             with its claim still false. Make every round bring the claim nearer, or use repeat N."
        }
        (Endless, _) => {
            "a round of this loop leaves the packet no smaller, so it might never end. Make every \
             round take at least 1 card from it."
        }
        (GapOutOfStep, _) => parse::SECRET_BLOCK,
        (LeftOpen(mark), _) => &format!(
            "this asks more of a card than its mark, {}, says. Mark it as a whole card, such as \
             7H, or ask only what the mark says.",
            cited(routine, routine.vocabulary.marked(mark).0)
        ),
        (Ungrouped, _) => {
            "groups compares marks, and a card here has none, or is a whole card. Mark them all, \
             as in pattern red black, or use matches or count of."
        }
        (ChancePastDeck, _) => {
            "this reads a card that is left to chance, and a deck has only 52. Use at most 52 \
             cards, or give every card a mark with pattern."
        }
        (ChanceWithShow, _) => {
            "this reads a card that is left to chance, but show works out an order. Give the \
             cards with pattern, or use expect in place of show."
        }
    };
    let marked = open.map_or(0..statement.text.len(), |amount| amount.written());
    marking(statement.line, message, &statement.text, marked)
}

/// What follows the report of a routine that does not hold, or that is not settled.
pub fn after_report(report: &Report) -> Option<Refusal> {
    let message = match &report.finding {
        Finding::Gaps { solutions, .. } => match (solutions.error, solutions.found.len()) {
            (Some(error), _) => return Some(unjudged(&report.routine, error)),
            (None, 0) => "the gaps cannot be filled.",
            (None, _) => "the crib does not cover all that they may say.",
        },
        Finding::Proof(proof) => match (proof.basis.stopped_by(), &report.failure) {
            (Some(error), None) => return Some(unjudged(&report.routine, error)),
            _ if proof.dodges_claims => {
                "no case reaches a claim. Move it out of the block that is never done."
            }
            _ => "the routine does not hold.",
        },
    };
    (report.holds() != Some(true)).then(|| Refusal::no_answer(message))
}

/// For a sheet, a performance or a rehearsal.
pub fn unperformable(report: &Report) -> Option<Refusal> {
    let lack = report.lack()?;
    let why = super::verdict::lack(
        report.performed(),
        lack,
        &Steps::of(report.performed(), Voice::Performer),
    );
    Some(Refusal::no_answer(format!("nobody could perform this routine. {why}")))
}

pub fn none_to(verb: &str) -> Refusal {
    let message = format!("there is no routine to {verb}. Give a file, --moves or --example.");
    Refusal::bad_input(message).offer(set("example", "nine-card"))
}

pub fn typed_and_piped() -> Refusal {
    Refusal::bad_input(
        "your answers come from standard input, so the routine cannot. Give its file.",
    )
}

pub fn set_up_in_hands() -> Refusal {
    let message = "this trick needs a set-up or a glimpse, which you would see. Let the cards be \
        on the screen.";
    Refusal::bad_input(message).offer(without(&["own-cards"]))
}

pub fn too_many_to_hold() -> Refusal {
    Refusal::bad_input(format!("at most {MAX_HELD} cards fit the screen. Use fewer."))
}

pub fn no_source() -> Refusal {
    let message = "a sheet needs a routine: a file, - for standard input, --moves or --example.";
    Refusal::bad_input(message).offer(set("example", "spelling-bee"))
}

pub fn too_long_for_pdf(most: usize) -> Refusal {
    let message = format!("a routine's PDF has at most {} steps and rows.", grouped(most as u64));
    Refusal::bad_input(message).offer(not_a_pdf("markdown"))
}
