//! A refusal that shows a statement, and the part of it that is to blame.

use std::ops::Range;

use crate::render::phrase::defused;
use crate::render::refusal::Refusal;

pub fn marking(line: usize, message: &str, text: &str, marked: Range<usize>) -> Refusal {
    let tidy = |text: &str| defused(&text.replace(char::is_whitespace, " "));
    let parts = [&text[..marked.start], &text[marked.clone()], &text[marked.end..]].map(tidy);
    Refusal::bad_input(format!("line {line}: {message}")).pointing_at(parts)
}
