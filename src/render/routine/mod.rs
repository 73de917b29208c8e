//! `trick routine`: a page of a magic book, and then what was found.

mod case;
pub mod errors;
mod explain;
mod formulas;
mod gaps;
mod guide;
pub mod json;
mod layout;
pub mod needs;
mod odds;
pub mod overview;
pub mod perform;
mod pictures;
pub mod practice;
pub mod reveal;
mod seen;
pub mod sheet;
pub mod show;
mod steps;
mod verdict;
pub mod web;
mod wording;

#[cfg(test)]
mod tests;

use steps::Steps;
use wording::Voice;

use crate::core::routine::Routine;
use crate::core::routine::limits::Progress;
use crate::core::routine::report::{Effort, Finding, Report};
use crate::core::routine::syntax::{Action, Words};
use crate::render::page::Block;
use crate::render::page::Page;
use crate::render::page::table::Table;
use crate::render::phrase::{defused, shortened, verbatim};
use crate::render::sheet::Surface;

/// The most rows that are shown in one column, when several would fit side by side.
const ONE_COLUMN: usize = 26;

pub fn page(report: &Report) -> Page {
    let routine = report.performed();
    let mut page = Page::default();
    let steps = Steps::of(routine, Voice::Performer);
    title(routine).iter().for_each(|title| page.title(title));
    effect(routine).iter().for_each(|effect| page.text(effect));
    let (headline, details) = verdict::verdict(report, &steps);
    page.append(instructions(report, &steps, Surface::Text));
    page.append(verdict::stack(report));
    page.append(reasons(why(routine), Page::default()));
    page.heading(headline);
    details.iter().for_each(|detail| page.indented(detail));
    // With no title, the first heading opens the page.
    if let Block::Heading(first) = &page.blocks[0] {
        page.blocks[0] = Block::Title(first.clone());
    }
    if let Finding::Gaps { finished: Some(_), .. } = &report.finding {
        page.heading("The routine, to save");
        // The words are on the page already, and may be too long for a line.
        let mut depth = 0;
        for statement in
            routine.statements.iter().filter(|it| !matches!(it.action, Action::Words(..)))
        {
            depth -= usize::from(matches!(statement.action, Action::Else(_) | Action::End(_)));
            page.line(format!("  {}{}", "  ".repeat(depth), defused(&statement.text)));
            depth += usize::from(matches!(statement.action, Action::Else(_) | Action::Block(..)));
        }
    }
    if let Some((title, table)) = gaps::table(report, &steps) {
        page.heading(title);
        let is_narrow = table.columns.iter().map(|column| column.width + 2).sum::<usize>() < 36;
        page.table(Table { is_slender: is_narrow && gaps::rows(report) > ONE_COLUMN, ..table });
    }
    page
}

pub fn explain(page: &mut Page, report: &Report) {
    let routine = report.performed();
    let steps = Steps::of(routine, Voice::Performer);
    page.append(explain::moves(routine, &steps));
    page.append(explain::explanation(report));
    let algebra =
        formulas::told(routine, &report.formulas(Effort::Full), &steps.numbers, usize::MAX);
    if !algebra.blocks.is_empty() {
        page.heading("Where the cards are, in every case");
        page.append(algebra);
    }
}

/// For the meter.
pub fn status(progress: &Progress) -> String {
    format!("trying the cases: {}% of the budget is spent", progress.percent())
}

/// What is needed, the set-up and the steps.
fn instructions(report: &Report, steps: &Steps, surface: Surface) -> Page {
    let needs = needs::needs(report.performed());
    let is_card = surface == Surface::Card;
    // A card has no room to give taking the cards a heading of its own.
    let (set_up, rest) =
        steps.steps.split_at(if is_card && steps.set_up == 1 { 0 } else { steps.set_up });
    let mut page = if is_card { Page::default() } else { Page::headed("You need") };
    page.indented(if is_card { format!("You need {needs}") } else { needs });
    if let Some(key) = pictures::key(&steps.steps) {
        page.item(1, "The pictures", key);
    }
    for (title, steps) in
        [("The set-up", set_up), ("The steps", rest)].into_iter().filter(|it| !it.1.is_empty())
    {
        page.heading(title);
        page.steps(steps.to_vec());
    }
    if has_steps(report) { page } else { Page::default() }
}

fn title(routine: &Routine) -> Option<String> {
    let title = routine.heading().0?;
    match routine.words(Words::Title) {
        Some(_) => Some(shortened(title)),
        None => Some(shortened(
            title.strip_suffix('.').filter(|it| !it.ends_with('.')).unwrap_or(title),
        ))
        .filter(|title| !title.is_empty()),
    }
}

fn effect(routine: &Routine) -> Option<String> {
    routine.words(Words::Effect).map(verbatim)
}

fn why(routine: &Routine) -> Option<String> {
    comment(&routine.heading().1.join(" "))
}

/// The author's own, and then the `algebra`.
fn reasons(why: Option<String>, algebra: Page) -> Page {
    if why.is_none() && algebra.blocks.is_empty() {
        return Page::default();
    }
    let mut page = Page::headed("Why it works");
    why.inspect(|why| page.indented(why));
    page.append(algebra);
    page
}

fn comment(text: &str) -> Option<String> {
    Some(verbatim(text)).filter(|text| !text.is_empty())
}

/// There are none to give while the gaps are unfilled, unless a failing case points at them.
fn has_steps(report: &Report) -> bool {
    report.failure.is_some() || report.crib().is_none_or(|crib| !crib.found.is_empty())
}
