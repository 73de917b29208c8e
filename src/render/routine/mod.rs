//! `trick routine`: the steps, and then what was found.

mod amounts;
mod case;
mod explain;
pub mod faults;
#[allow(dead_code)]
pub mod finish;
mod gaps;
pub mod json;
pub mod overview;
pub mod sheet;
mod steps;
mod verdict;

use crate::core::routine::Routine;
use crate::core::routine::budget::Spent;
use crate::core::routine::study::{Finding, Study};
use crate::render::page::Page;
use crate::render::phrase::defused;

/// The most rows that are shown in one column, when several would fit side by side.
const ONE_COLUMN: usize = 26;

pub fn page(study: &Study) -> Page {
    let mut page = Page::default();
    if let Some((title, rest)) = study.routine.about.split_first() {
        // A first line that is a whole sentence is a title.
        match title.ends_with(['.', '?', '!']) || rest.is_empty() {
            true => page.title(defused(title)),
            false => page.text(defused(&study.routine.about.join(" "))),
        }
        if title.ends_with(['.', '?', '!']) && !rest.is_empty() {
            page.text(defused(&rest.join(" ")));
        }
        page.gap();
    }
    if let Some(routine) = performable(study) {
        page.steps(&steps::steps(routine));
        page.gap();
    }
    let (headline, details) = verdict::verdict(study);
    page.title(headline);
    details.into_iter().chain(verdict::stack(study)).for_each(|passage| passage.add_to(&mut page));
    if let Finding::Gaps { finished: Some((text, _)), .. } = &study.finding {
        page.heading("The routine, to save");
        text.lines().for_each(|line| page.line(format!("  {}", defused(line))));
    }
    if let Some((title, table)) = gaps::table(study) {
        page.heading(title);
        let is_narrow = table.columns.iter().map(|column| column.width + 2).sum::<usize>() < 36;
        match is_narrow && gaps::rows(study) > ONE_COLUMN {
            true => table.add_in_blocks(&mut page),
            false => table.add_to(&mut page),
        }
    }
    page
}

pub fn explain(page: &mut Page, study: &Study) {
    explain::explanation(study).into_iter().for_each(|passage| passage.add_to(page));
}

/// For the meter.
pub fn status(spent: &Spent) -> String {
    format!("trying the cases: {}% of the budget is spent", spent.percent())
}

/// There are no steps to give while the gaps are unfilled.
fn performable(study: &Study) -> Option<&Routine> {
    let is_unfilled =
        matches!(&study.finding, Finding::Gaps { solutions, .. } if solutions.found.is_empty());
    (!is_unfilled).then(|| study.performed())
}
