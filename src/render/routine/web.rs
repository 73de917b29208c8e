//! A routine on a web page.

use super::pictures::film;
use super::steps::Steps;
use super::wording::Voice;
use super::{effect, guide, needs, perform};
use crate::core::routine::report::Report;
use crate::render::page::live::Live;
use crate::render::page::{Block, Page};
use crate::render::sheet::{Sheet, Surface};

pub fn for_a_performer(report: &Report) -> Page {
    let routine = report.performed();
    let mut page = report.page(Surface::Draft);
    let cases = film::cases(report, &Steps::of(routine, Voice::Performer));
    if !cases.is_empty() {
        // After the title, the subtitle and the effect.
        let opening = 2 + usize::from(effect(routine).is_some());
        page.blocks.insert(opening, Block::Live(Live::Film(cases).into()));
    }
    page
}

/// They make every move, with their own deck.
pub fn for_a_spectator(report: &Report) -> Page {
    let routine = report.performed();
    let mut welcome = Page::saying(format!(
        "This one happens in your own hands. You need {}. Do just what each step says.",
        needs::cards(routine)
    ));
    perform::doubt(report).iter().for_each(|doubt| welcome.text(doubt));
    let mut page = Page::titled(perform::title(routine));
    page.live(Live::Walk(guide::screens(report, welcome)));
    page
}
