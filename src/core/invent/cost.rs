//! What speaks against a trick. The cheapest comes first.
//!
//! Cards and kinds of move can be counted. Taste cannot, so a kind marks the lines that it would
//! sooner do without, by a comment that ends in `[+3]`. A mark counts if its line is in the trick.

use std::collections::HashSet;
use std::mem::discriminant;

use crate::core::routine::Routine;

/// The line without its mark, and the mark. A quotation ends in a quote, and so is never taken for one.
pub fn unmarked(line: &str) -> (&str, usize) {
    let marked = line.strip_suffix(']').and_then(|line| line.rsplit_once(" [+"));
    match marked.and_then(|(line, mark)| Some((line, mark.parse().ok()?))) {
        Some((line, mark)) => (line.strip_suffix('#').unwrap_or(line).trim_end(), mark),
        None => (line, 0),
    }
}

/// A routine's text without its marks, and their sum.
pub fn without_marks(text: &str) -> (String, usize) {
    let (lines, marks): (Vec<_>, Vec<_>) = text.lines().map(unmarked).unzip();
    (lines.join("\n") + "\n", marks.iter().sum())
}

pub fn kinds_of_move(routine: &Routine) -> usize {
    let moves = routine.statements.iter().filter_map(|statement| statement.action.as_move());
    HashSet::<_>::from_iter(moves.map(discriminant)).len()
}
