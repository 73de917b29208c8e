//! A refusal that shows a statement, with carets under the part that is to blame.

use std::ops::Range;

use textwrap::core::display_width;

use crate::render::page;
use crate::render::phrase::defused;
use crate::render::refusal::Refusal;

/// The columns before the statement on its line.
const MARGIN: usize = "error: | ".len();
const CUT: &str = "...";

pub fn marking(line: usize, message: &str, text: &str, marked: Range<usize>) -> Refusal {
    let tidy = |text: &str| defused(&text.replace(char::is_whitespace, " "));
    let [mut before, mut word, mut after] =
        [&text[..marked.start], &text[marked.clone()], &text[marked.end..]].map(tidy);
    let room = page::width() - MARGIN - 2;
    // A line that wrapped would leave the carets under something else.
    let width = display_width(&before) + display_width(&word) + display_width(&after);
    if width > room || text.len() > 8 * room {
        before = clipped(before.chars().rev(), room / 3).chars().rev().collect();
        [word, after] = [word, after].map(|part| clipped(part.chars(), room / 3));
    }
    let indent = " ".repeat(display_width(&before) + usize::from(word.is_empty()));
    let carets = "^".repeat(display_width(&word).max(1));
    Refusal::bad_input(format!(
        "line {line}: {message}\n| {before}{word}{after}\n| {indent}{carets}"
    ))
}

fn clipped(chars: impl Iterator<Item = char>, room: usize) -> String {
    let mut kept = String::new();
    for c in chars {
        if display_width(&kept) + CUT.len() >= room || kept.len() > 8 * room {
            return kept + CUT;
        }
        kept.push(c);
    }
    kept
}
