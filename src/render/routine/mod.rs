//! `trick routine`: the steps, and then what was found.

mod amounts;
mod case;
mod defects;
mod explain;
pub mod faults;
pub mod finish;
mod gaps;
pub mod json;
mod marking;
pub mod overview;
pub mod sheet;
mod steps;
mod verdict;

#[cfg(test)]
mod tests;

use crate::core::routine::Routine;
use crate::core::routine::budget::Spent;
use crate::core::routine::study::{Finding, Study};
use crate::render::page::Page;
use crate::render::phrase::defused;
use crate::render::sheet::Passage;

/// The most rows that are shown in one column, when several would fit side by side.
const ONE_COLUMN: usize = 26;

pub fn page(study: &Study) -> Page {
    let mut page = Page::default();
    let about = &study.routine.about;
    let (title, rest) = about.split_at(title(&study.routine).is_some().into());
    title.iter().for_each(|title| page.title(defused(title)));
    if !rest.is_empty() {
        page.text(defused(&rest.join(" ")));
    }
    if !about.is_empty() {
        page.gap();
    }
    if let Some(routine) = performable(study) {
        page.steps(&steps::steps(routine));
        page.gap();
    }
    let (headline, details) = verdict::verdict(study);
    page.title(headline);
    Passage::add_all(details, &mut page);
    Passage::add_all(verdict::stack(study), &mut page);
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
    Passage::add_all(explain::explanation(study), page);
}

/// For the meter.
pub fn status(spent: &Spent) -> String {
    format!("trying the cases: {}% of the budget is spent", spent.percent())
}

/// The first line of its opening comment, if that is a short, whole sentence.
fn title(routine: &Routine) -> Option<&String> {
    routine.about.first().filter(|line| line.ends_with(['.', '?', '!']) && line.len() <= 120)
}

/// There are no steps to give while the gaps are unfilled.
fn performable(study: &Study) -> Option<&Routine> {
    let is_unfilled =
        matches!(&study.finding, Finding::Gaps { solutions, .. } if solutions.found.is_empty());
    (!is_unfilled).then(|| study.performed())
}
