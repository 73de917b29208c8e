//! Instructions for Gergonne's trick.

use super::changes::{with_deck, with_places};
use super::ending::{self, Count};
use super::page::{self, ACCENT, Page, padded, styled};
use super::phrase::{self, count, grouped, nth, when};
use super::protocol::{self, Others};
use super::refusal::Mend;
use super::show::{self, Style};
use super::{explain, rule, slips};
use crate::core::ending::MAX_PILES;
use crate::core::gergonne::advice::Quicker;
use crate::core::gergonne::report::Report;
use crate::core::gergonne::routine::{Goal, Routine};
use crate::core::gergonne::{Aim, Setup};
use crate::core::pass::{Pass, Stack};
use crate::core::plan::{Plan, one_if_alike};

pub const TITLE: &str = "A thought-of card at any number";

pub fn page(report: &Report, style: Style) -> Page {
    let Report { setup, routine, lesson, diagnosis, performance } = report;
    let mut page = match (diagnosis, lesson) {
        (Some(diagnosis), _) => slips::diagnosis(&routine.plan, diagnosis),
        (None, Some(rule)) => rule::lesson(setup, rule),
        (None, None) => instructions(report, style.mend),
    };
    if style.explain {
        explain::gergonne(&mut page, setup, routine);
    }
    show::finish(&mut page, style, performance.as_ref(), &routine.plan);
    if diagnosis.is_none() && lesson.is_none() {
        quicker(&mut page, &setup.quicker(routine), style.mend);
    }
    page
}

fn instructions(report @ Report { setup, routine, .. }: &Report, mend: Mend) -> Page {
    let (plan, ending) = (&routine.plan, routine.plan.ending());
    let mut page = Page::titled(result(routine));
    page.text(protocol::summary(plan));
    report.two_middles().inspect(|&piles| page.text(protocol::two_middles(piles)));

    let others = Others::when_order_matters(plan.order_matters());
    page.heading("Before you start");
    let choice = protocol::choice(&count(plan.dealing().cards(), "card"));
    page.indented(match (routine.target, others) {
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
    });

    page.heading("How to make a pass");
    page.steps(&protocol::pass_steps(
        &plan.dealings(),
        "at the place given below for that pass",
        others,
    ));
    let is_stacked_face_up = plan.dealing().handling().stack == Stack::FaceUp;
    if !is_stacked_face_up {
        page.indented(
            "Stacking the piles face up needs other places: for those, add --stack face-up.",
        );
    }
    let stack = when(is_stacked_face_up, " (places are in the face-up stack)");
    page.heading(format!(
        "The {}, to end {}{stack}",
        count(plan.passes().len(), "pass"),
        phrase::span(ending.span())
    ));
    list_passes(&mut page, setup, plan);

    page.heading("Reveal");
    if ending.is_nameable() {
        let count = match (&routine.goal, routine.target) {
            (Goal::Name(spelling), _) => Count::Spelled(&spelling.letters),
            (_, Some(target)) if setup.aim == Aim::OrNext => Count::ToNumber(target),
            _ => Count::Plain,
        };
        ending::reveal(&mut page, ending, plan.passes().len(), count);
    } else {
        page.indented(format!("{} More passes narrow it down:", left_open(plan)));
        page.commands(mend(&with_places(&plan.lengthened())));
    }
    page
}

fn result(routine: &Routine) -> String {
    let (end, ending) = (routine.plan.end(), routine.plan.ending());
    match (end.width(), routine.target) {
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

pub fn carrying_on(setup: &Setup, others: Others) -> String {
    let numbers: Vec<_> = (1..=setup.done.len()).collect();
    let places = phrase::places(&setup.done, ", then ");
    let order = when(others == Others::InOrder, " and the other piles in order");
    format!(
        "You have made {}, with their pile {places}{order}. Carry on with the packet as it is: \
         do not shuffle or cut.",
        phrase::passes(&numbers)
    )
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
    let widest = lines.iter().map(String::len).max().unwrap_or(0).min(page::width());
    let label_width = format!("  Pass {}   ", lines.len()).len();
    for ((number, pass), line) in (1..).zip(plan.passes()).zip(lines) {
        let label = padded(&format!("  {}", styled(ACCENT, format!("Pass {number}"))), label_width);
        let column = format!("   column {}", pass.place.index());
        page.item(
            &label,
            if setup.array.is_some() { padded(&line, widest) + &column } else { line },
        );
    }
    if setup.array.is_some() {
        page.indented("(A column is the number of piles above theirs in the face-down packet.)");
    }
}

fn quicker(page: &mut Page, ways: &[Quicker], mend: Mend) {
    let command = |way: &Quicker| match way.aim {
        Aim::Exact => mend(&with_deck(way.dealing)),
        Aim::OrNext => mend(&with_deck(way.dealing).with("or-next")),
    };
    let offers = ways.iter().filter_map(|way| Some((command(way)?, way)));
    for (index, (command, way)) in offers.enumerate() {
        if index == 0 {
            page.heading("A quicker way");
        }
        let freedom = when(way.aim == Aim::OrNext, ", if the next card will do,");
        let (piles, passes) = (way.dealing.piles(), count(way.passes, "pass"));
        page.indented(match way.for_every_target {
            true => format!("For every target, {piles} piles{freedom} take at most {passes}."),
            false => format!("For this target, {piles} piles{freedom} take only {passes}."),
        });
        page.commands([command]);
    }
}
