//! The ways to fill one kind's gaps, for one phrase and one packet.
//!
//! Most packets have none, and to follow every case each time would take seconds. So the gaps are
//! filled for a spectator who only ever picks an end of a range. What works in all cases works in
//! those, so no trick is lost, and the few fillings that only seem to work fail the proof later.

use super::cost::without_marks;
use super::kinds::{GAP, Kind};
use super::phrase::Phrase;
use crate::core::routine::Routine;
use crate::core::routine::filled::{FILLED_IN, filled};
use crate::core::routine::limits::Budget;
use crate::core::routine::parse::Numbering;
use crate::core::routine::solve::solve;
use crate::core::routine::step::Options;

pub struct Filling {
    pub cards: usize,
    source: String,
    /// The sum of its marks.
    pub cost: usize,
}

impl Filling {
    pub fn finished(&self) -> String {
        with_gaps_told(&self.source)
    }
}

pub fn fillings(kind: Kind, phrase: &Phrase, cards: usize) -> Vec<Filling> {
    let routine = read(&kind.with(phrase, cards));
    let ends_only = &mut |_, options: Options| options.ends();
    let found =
        solve(&routine, routine.timings().0, usize::MAX, ends_only, &mut Budget::default()).found;
    let texts = found.iter().filter_map(|solution| filled(&routine, solution));
    let filling = |text: String| {
        let (source, marks) = without_marks(&title_first(&text));
        Filling { cards, source, cost: marks }
    };
    texts.map(filling).collect()
}

/// Puts each number that was filled in into the sentence that waits for it, in place of its note. The
/// statements of a step are set in.
fn with_gaps_told(text: &str) -> String {
    let routine = read(text);
    let mut lines = Vec::from_iter(text.lines().map(str::to_owned));
    for (at, statement) in routine.statements.iter().enumerate() {
        let Some((sentence, _)) = routine.analysis.knowledge[at].step.filter(|step| step.0 != at)
        else {
            continue;
        };
        let line = &mut lines[statement.line - 1];
        line.insert_str(0, "  ");
        if statement.note.starts_with(FILLED_IN) {
            line.truncate(line.find("  #").unwrap_or(line.len()));
            let number = statement.amounts().find_map(|amount| amount.constant()?.number());
            let sentence = &mut lines[routine.statements[sentence].line - 1];
            *sentence = sentence.replace(GAP, &number.unwrap_or_default().to_string());
        }
    }
    lines.join("\n") + "\n"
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
