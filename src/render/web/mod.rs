//! What the web pages of the pile tricks share.

pub mod act;
pub mod film;

use super::page::live::{Act, Frame, Live};
use super::page::{Block, Page};

/// With no method in sight.
pub fn for_a_spectator(title: &str, act: Act) -> Page {
    let mut page = Page::titled(title);
    page.live(Live::Act(act));
    page
}

/// A `sheet` that opens with the trick done to its reader, if the cards fit the screen.
pub fn for_a_performer(sheet: Page, effect: &str, shown: Option<(Act, Vec<Vec<Frame>>)>) -> Page {
    let is_opening = |block: &&Block| matches!(block, Block::Title(_) | Block::Subtitle(_));
    let (opening, method) =
        sheet.blocks.split_at(sheet.blocks.iter().take_while(is_opening).count());
    let mut page = Page { blocks: opening.to_vec() };
    page.text(effect);
    if let Some((act, cases)) = shown {
        page.live(Live::Act(act));
        page.live(Live::Film(cases));
    }
    page.heading("The steps");
    page.blocks.extend_from_slice(method);
    page
}
