//! Instructions for Gergonne's trick.

mod changes;
mod diagram;
pub mod errors;
pub mod explain;
pub mod json;
mod lesson;
pub mod perform;
pub mod practice;
mod rule;
pub mod sheet;
mod steps;
pub mod suggest;
mod tables;
pub mod web;

use changes::{with_deck, with_places};
use steps::carrying_on;

use crate::core::ending::MAX_PILES;
use crate::core::gergonne::advice::QuickerSetup;
use crate::core::gergonne::goal::Recipe;
use crate::core::gergonne::report::Report;
use crate::core::gergonne::{Aim, Setup};
use crate::core::pass::{Pass, Stack};
use crate::core::plan::{Plan, one_if_alike};
use crate::render::page::text::{Tone, toned};
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, count, grouped, nth, when};
use crate::render::protocol::{self, Others};
use crate::render::show::{self, Style};
use crate::render::{reveal, slips};

pub fn page(report: &Report, style: Style) -> Page {
    let Report { setup, recipe, lesson, diagnosis, .. } = report;
    let mut page = match (diagnosis, lesson) {
        (Some(diagnosis), _) => slips::diagnosis(&recipe.plan, diagnosis),
        (None, Some(rule)) => lesson::page(setup, rule),
        (None, None) => instructions(report),
    };
    if style.explain {
        page.append(explain::why(setup, recipe));
    }
    show::finish(&mut page, style, &recipe.plan, &recipe.reveal);
    if diagnosis.is_none() && lesson.is_none() {
        quicker(&mut page, &setup.quicker(recipe));
    }
    page
}

fn instructions(Report { setup, recipe, two_middles, .. }: &Report) -> Page {
    let plan = &recipe.plan;
    let ending = recipe.plan.ending();
    let others = Others::when_order_matters(plan.order_matters());
    let choice = protocol::choice(Some(plan.dealing().cards()));
    let start = match (recipe.target, others) {
        _ if !setup.done.is_empty() => carrying_on(setup, others),
        (Some(_), _) => choice,
        (None, Others::AnyOrder) => format!(
            "{choice} They may stack the piles themselves, if you watch where their pile goes. The \
             answer holds for the places below."
        ),
        (None, Others::InOrder) => format!(
            "{choice} The piles are uneven and must be kept in order, which a spectator will \
             not do. Let them say where their pile goes, and stack the piles yourself. The \
             answer holds for the places below."
        ),
    };
    let mut page = protocol::opening(result(recipe), plan, *two_middles, start);
    protocol::section(&mut page, plan, "at the place given below for that pass");
    let stack = plan.dealing().handling().stack;
    if stack == Stack::FaceDown {
        page.indented(
            "Stacking the piles face up needs other places: for those, add --stack face-up.",
        );
    }
    let stack = when(stack == Stack::FaceUp, " (places are in the face-up stack)");
    page.heading(format!(
        "The {}, to end {}{stack}",
        count(plan.passes().len(), "pass"),
        phrase::span(ending.span())
    ));
    list_passes(&mut page, setup, plan);

    page.heading("Reveal");
    if ending.is_nameable() {
        reveal::section(&mut page, &recipe.reveal, ending, plan.passes().len());
    } else {
        page.indented(format!("{} More passes narrow it down:", left_open(plan)));
        page.offer([with_places(&plan.lengthened())]);
    }
    page
}

fn result(recipe: &Recipe) -> String {
    let end = recipe.plan.end();
    let ending = recipe.plan.ending();
    match (end.width(), recipe.target) {
        (1, Some(target)) if target != end.first => {
            format!(
                "Their card will be {} from the top: the next after {}.",
                nth(end.first),
                count(target.number(), "card")
            )
        }
        (1, _) => format!("Their card will be {} from the top.", nth(end.first)),
        (_, Some(target)) => {
            format!(
                "Their card will be {} from the top, or the next one. You will know which \
                 before you count.",
                nth(target)
            )
        }
        _ if ending.is_nameable() => format!(
            "Their card will be {} from the top. The last pile named says which.",
            phrase::span(end)
        ),
        (2, _) => format!("Their card will be {} from the top.", phrase::span(end)),
        _ => format!("Their card will be somewhere from {} from the top.", phrase::span(end)),
    }
}

fn left_open(plan: &Plan) -> String {
    let open = format!("These places leave {} open", count(plan.end().width(), "position"));
    match plan.ending().is_settled() {
        true => format!(
            "{open}. The pile named last says which, but endings are listed only up to {} piles.",
            grouped(MAX_PILES)
        ),
        false => format!("{open}, and the pile named last does not always say which."),
    }
}

fn list_passes(page: &mut Page, setup: &Setup, plan: &Plan) {
    let mixed = one_if_alike(&plan.dealings()).len() > 1;
    let describe = |(index, pass): (usize, &Pass)| {
        let piles = when(mixed, &format!("deal {} piles; ", pass.dealing.piles()));
        match index < setup.done.len() {
            true => format!("already made (their pile {})", phrase::place(*pass)),
            false => format!("{piles}their pile {}", phrase::place_in_full(*pass)),
        }
    };
    let lines: Vec<_> = plan.passes().iter().enumerate().map(describe).collect();
    let widest = lines.iter().map(String::len).max().unwrap_or(0);
    let term = |((number, pass), line): ((usize, &Pass), String)| {
        let line = match setup.powers {
            Some(_) => format!("{line:widest$}   column {}", pass.place.index()),
            None => line,
        };
        (toned(Tone::Accent, format!("Pass {number}  ")).into(), line.into())
    };
    page.add(Block::Terms((1..).zip(plan.passes()).zip(lines).map(term).collect()));
    if setup.powers.is_some() {
        page.indented("(A column is the number of piles above theirs in the face-down packet.)");
    }
}

fn quicker(page: &mut Page, ways: &[QuickerSetup]) {
    if !ways.is_empty() {
        page.heading("A quicker way");
    }
    for way in ways {
        let freedom = when(way.aim == Aim::OrNext, ", if the next card will do,");
        let piles = way.dealing.piles();
        let passes = count(way.passes, "pass");
        page.indented(match way.for_every_target {
            true => format!("For every target, {piles} piles{freedom} take at most {passes}."),
            false => format!("For this target, {piles} piles{freedom} take only {passes}."),
        });
        let deck = with_deck(way.dealing);
        page.offer([if way.aim == Aim::OrNext { deck.with("or-next") } else { deck }]);
    }
}
