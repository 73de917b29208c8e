//! The ways to fill one kind's gaps, for one phrase and one packet.
//!
//! Most packets have none, and to follow every case each time would take seconds. So the gaps are
//! filled for a spectator who only ever picks an end of a range. What works in all cases works in
//! those, so no trick is lost, and the few fillings that only seem to work fail the proof later.

use super::cost::without_marks;
use super::kinds::Kind;
use super::phrase::Phrase;
use crate::core::routine::Routine;
use crate::core::routine::filled::filled;
use crate::core::routine::limits::Budget;
use crate::core::routine::parse::Numbering;
use crate::core::routine::solve::solve;
use crate::core::routine::step::Options;

pub struct Filling {
    pub cards: usize,
    pub source: String,
    /// Its cards and its marks.
    pub cost: usize,
}

pub fn fillings(kind: Kind, phrase: &Phrase, cards: usize) -> Vec<Filling> {
    let routine = read(&kind.with(phrase, cards));
    let ends_only = &mut |_, options: Options| options.ends();
    let found =
        solve(&routine, routine.timings().0, usize::MAX, ends_only, &mut Budget::default()).found;
    let texts = found.iter().filter_map(|solution| filled(&routine, solution));
    let filling = |text: String| {
        let (source, marks) = without_marks(&title_first(&text));
        Filling { cards, source, cost: cards + marks }
    };
    texts.map(filling).collect()
}

/// As in the repertoire. `filled` opens with the comment.
fn title_first(text: &str) -> String {
    let mut lines = Vec::from_iter(text.lines());
    lines.sort_by_key(|line| !line.starts_with("title ") && !line.starts_with("effect "));
    lines.join("\n")
}

pub fn read(text: &str) -> Routine {
    Routine::read(text, Numbering::ByLine).expect("a kind can be read with any phrase")
}
