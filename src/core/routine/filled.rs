//! A routine with its gaps filled, as text that can be saved and read again.
//!
//! A gap in a loop is a new gap each time round, so such a loop is written out round by round. Its
//! length is no secret, and so any one case goes round it as often as all the others do.

use super::Routine;
use super::limits::MOST_BYTES;
use super::parse::is_quote;
use super::play::{Performance, Script};
use super::solve::Solution;
use super::syntax::{Action, AnyOperand, Block, Statement, Value, Words};
use crate::core::random::Seed;

/// Opens the note on a statement whose gap was filled within one of the author's steps.
pub const FILLED_IN: &str = "Filled in: ";

/// `None` if it would be too long to read again.
pub fn filled(routine: &Routine, solution: &Solution) -> Option<String> {
    let mut script = Script::default();
    script.crib = vec![solution.clone()];
    script.order = solution.order.clone();
    let played = Performance::new(routine, script, Seed(1)).finish();
    let path = Vec::from_iter(played.events.iter().map(|event| event.at));
    let gaps = &solution.gaps;
    played.failure.is_none().then_some(())?;

    let statements = &routine.statements;
    // A comment is kept only with a title, as part of a trick that is written up.
    let about = routine.about.iter().filter(|_| routine.words(Words::Title).is_some());
    let text = about.map(|line| format!("# {line}\n")).collect();
    let mut writer = Writer { routine, gaps: gaps.iter(), text, depth: 0 };
    // For each block that is being written out: its round, and whether that has a heading.
    let mut open = Vec::new();
    let mut written = 0..0;
    for (&at, next) in path.iter().zip(path[1..].iter().copied().chain([statements.len()])) {
        if writer.text.len() > MOST_BYTES {
            return None;
        } else if written.contains(&at) {
            written = if written.contains(&next) { written } else { 0..0 };
            continue;
        }
        let (start, round) = match &statements[at].action {
            Action::Block(block, _)
                if matches!(block, Block::Either { .. }) && statements[at].has_gap()
                    || statements[at + 1..routine.end_of(at)].iter().any(Statement::has_gap) =>
            {
                writer.gaps.by_ref().take(usize::from(statements[at].has_gap())).for_each(drop);
                (at, 0)
            }
            &Action::Else(start) | &Action::End(start) => {
                let (round, is_headed) = open.pop()?;
                if is_headed {
                    writer.depth -= 1;
                    writer.line("end");
                }
                (start, round + 1)
            }
            _ => {
                let whole = at..routine.end_of(at) + 1;
                statements[whole.clone()].iter().for_each(|statement| writer.statement(statement));
                written = if whole.len() > 1 && whole.contains(&next) { whole } else { 0..0 };
                continue;
            }
        };
        if (start + 1..=routine.end_of(start)).contains(&next) {
            let heading = heading(routine, start, round);
            heading.iter().for_each(|heading| writer.line(heading));
            writer.depth += usize::from(heading.is_some());
            open.push((round, heading.is_some()));
        }
    }
    Some(writer.text)
}

/// A round that has names of its own is written as a loop of one round, to keep them to itself.
fn heading(routine: &Routine, start: usize, round: usize) -> Option<String> {
    let vocabulary = &routine.vocabulary;
    let body = &routine.statements[start..routine.end_of(start)];
    match &body[0].action {
        Action::Block(Block::For { name, words, .. }, _) => Some(format!(
            "for {} in {}",
            vocabulary.name(*name).text,
            vocabulary.typed(words[round])
        )),
        _ => body
            .iter()
            .any(|statement| matches!(statement.action, Action::Let(..)))
            .then(|| "repeat 1".to_owned()),
    }
}

/// A word from a list has no quotes, and so is written as its number.
fn as_operand(routine: &Routine, value: Value) -> String {
    match (value, routine.vocabulary.typed(value)) {
        (Value::Word { letters, .. }, typed) if !typed.starts_with(is_quote) => letters.to_string(),
        (_, typed) => typed,
    }
}

struct Writer<'a> {
    routine: &'a Routine,
    gaps: std::slice::Iter<'a, Value>,
    text: String,
    depth: usize,
}

impl Writer<'_> {
    fn statement(&mut self, statement: &Statement) {
        let mut gaps = Vec::from_iter(statement.gaps().zip(&mut self.gaps));
        gaps.sort_by_key(|(operand, _)| operand.written().start);
        let mut text = String::new();
        let mut copied = 0;
        for (operand, &gap) in gaps {
            let pile = if matches!((gap, &statement.action), (Value::Pile(_), Action::Let(..))) {
                "pile "
            } else {
                ""
            };
            text += &format!(
                "{} {pile}{}",
                statement.text[copied..operand.written().start].trim_end(),
                as_operand(self.routine, gap)
            );
            copied = operand.written().end;
            if statement.text[copied..].starts_with(char::is_alphanumeric) {
                text.push(' ');
            }
        }
        text += &statement.text[copied..];
        // The author's sentence was written before the gap was filled.
        let is_hidden = copied > 0
            && self.routine.analysis.doer(statement.hand.id.at).is_some()
            && !statement.operands().any(|it| matches!(it, AnyOperand::Face(_)));
        let note = match (statement.note.as_str(), is_hidden) {
            ("", false) => String::new(),
            (note, false) => format!("  # {note}"),
            (note, true) => format!("  # {FILLED_IN}{text}. {note}").trim_end().to_owned(),
        };
        self.depth -= usize::from(matches!(statement.action, Action::End(_) | Action::Else(_)));
        self.line(&(text + &note));
        self.depth += usize::from(matches!(statement.action, Action::Block(..) | Action::Else(_)));
    }

    fn line(&mut self, text: &str) {
        self.text += &format!("{}{text}\n", "  ".repeat(self.depth));
    }
}
