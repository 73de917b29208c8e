//! `trick routine`: a page of a magic book, and then what was found.

mod case;
pub mod errors;
mod explain;
mod gaps;
pub mod json;
mod layout;
mod needs;
mod odds;
pub mod overview;
pub mod perform;
pub mod practice;
pub mod reveal;
pub mod sheet;
pub mod show;
mod steps;
mod verdict;
mod wording;

#[cfg(test)]
mod tests;

use steps::Steps;
use wording::Voice;

use crate::core::routine::Routine;
use crate::core::routine::limits::Progress;
use crate::core::routine::report::{Finding, Report};
use crate::core::routine::syntax::{Action, Words};
use crate::render::page::Page;
use crate::render::page::isolated;
use crate::render::pdf;
use crate::render::phrase::{defused, shortened};
use crate::render::sheet::{Passage, Surface};

/// The most rows that are shown in one column, when several would fit side by side.
const ONE_COLUMN: usize = 26;

pub fn page(report: &Report) -> Page {
    let (routine, mut page) = (report.performed(), Page::default());
    let steps = Steps::of(routine, Voice::Performer);
    title(routine).iter().for_each(|title| page.title(title));
    effect(routine).iter().for_each(|effect| page.text(effect));
    let (headline, details) = verdict::verdict(report, &steps);
    let passages = instructions(report, &steps, Surface::Page)
        .into_iter()
        .chain(verdict::stack(report))
        .chain(why(routine));
    for passage in passages.chain([Passage::Heading(headline)]) {
        match passage {
            Passage::Heading(text) if page.as_str().is_empty() => page.title(text),
            _ => passage.add_to(&mut page),
        }
    }
    Passage::add_all(details, &mut page);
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
        match is_narrow && gaps::rows(report) > ONE_COLUMN {
            true => table.add_in_blocks(&mut page),
            false => table.add_to(&mut page),
        }
    }
    page
}

pub fn explain(page: &mut Page, report: &Report) {
    Passage::add_all(explain::explanation(report), page);
}

/// For the meter.
pub fn status(progress: &Progress) -> String {
    format!("trying the cases: {}% of the budget is spent", progress.percent())
}

/// What is needed, the set-up and the steps.
fn instructions(report: &Report, steps: &Steps, surface: Surface) -> Vec<Passage<'static>> {
    let (needs, is_card) = (needs::needs(report.performed()), surface == Surface::Card);
    // A card has no room to give taking the cards a heading of its own.
    let (set_up, rest) =
        steps.steps.split_at(if is_card && steps.set_up == 1 { 0 } else { steps.set_up });
    let mut passages = match is_card {
        true => vec![Passage::text(format!("You need {needs}"))],
        false => vec![Passage::Heading("You need".to_owned()), Passage::text(needs)],
    };
    for (title, steps) in
        [("The set-up", set_up), ("The steps", rest)].into_iter().filter(|it| !it.1.is_empty())
    {
        passages.extend([Passage::Heading(title.to_owned()), Passage::Script(steps.to_vec())]);
    }
    if has_steps(report) { passages } else { Vec::new() }
}

fn title(routine: &Routine) -> Option<String> {
    let title = routine.heading().0?;
    match routine.words(Words::Title) {
        Some(_) => Some(shortened(title)),
        None => comment(title).map(|_| {
            shortened(title.strip_suffix('.').filter(|it| !it.ends_with('.')).unwrap_or(title))
        }),
    }
}

fn effect(routine: &Routine) -> Option<String> {
    routine.words(Words::Effect).map(|effect| isolated(defused(effect)))
}

fn why(routine: &Routine) -> Vec<Passage<'static>> {
    let why = comment(&routine.heading().1.join(" "));
    why.into_iter()
        .flat_map(|why| [Passage::Heading("Why it works".to_owned()), Passage::text(why)])
        .collect()
}

/// Safe to print. It is left out of a PDF that has no type for it, rather than stop the sheet.
fn comment(text: &str) -> Option<String> {
    Some(defused(text)).filter(|text| !text.is_empty() && pdf::can_print(text)).map(isolated)
}

/// There are none to give while the gaps are unfilled, unless a failing case points at them.
fn has_steps(report: &Report) -> bool {
    report.failure.is_some() || report.crib().is_none_or(|crib| !crib.found.is_empty())
}
