//! A routine with its gaps filled, as text that can be saved and read again.
//!
//! A gap in a loop is a new gap each time round, so such a loop is written out round by round. Its
//! length is no secret, and so any one case goes round it as often as all the others do.

use super::Routine;
use super::amount::Value;
use super::budget::Budget;
use super::outline::Detail;
use super::prover::{Prover, first_way};
use super::read::MOST_BYTES;
use super::statement::{Action, Rounds, Statement};

/// For a routine with no `ask`. `None` if it would be too long to read again.
pub fn filled(routine: &Routine, gaps: &[Value]) -> Option<String> {
    let (mut budget, mut path) = (Budget::default(), Vec::new());
    let mut prover = Prover::new(routine, Detail::needed_by(routine), &mut budget);
    prover.watch(gaps, &mut first_way, &mut |at, prover| path.push((at, prover.next()))).ok()?;

    let statements = &routine.statements;
    let mut writer = Writer { routine, gaps: gaps.iter(), text: String::new(), depth: 0 };
    // The round that each open loop is in, and the body of a loop that has been written whole.
    let (mut rounds, mut written) = (Vec::new(), 0..0);
    for (at, next) in path {
        if writer.text.len() > MOST_BYTES {
            return None;
        } else if written.contains(&at) {
            continue;
        }
        written = 0..0;
        let start = match statements[at].action {
            Action::Loop { end, .. } if !statements[at + 1..end].iter().any(Statement::has_gap) => {
                statements[at..=end].iter().for_each(|statement| writer.statement(statement));
                written = at + 1..end + 1;
                continue;
            }
            Action::Loop { .. } => {
                writer.gaps.by_ref().take(statements[at].gaps().count()).for_each(drop);
                rounds.push(0);
                at
            }
            Action::End { start } => {
                if heading(routine, start, 0).is_some() {
                    writer.statement(&statements[at]);
                }
                start
            }
            _ => {
                writer.statement(&statements[at]);
                continue;
            }
        };
        let round = rounds.pop().unwrap_or_default();
        if next == Some(start + 1) {
            rounds.push(round + 1);
            if let Some(heading) = heading(routine, start, round) {
                writer.line(&heading);
                writer.depth += 1;
            }
        }
    }
    Some(writer.text)
}

/// A round that has names of its own is written as a loop of one round, to keep them to itself.
fn heading(routine: &Routine, start: usize, round: usize) -> Option<String> {
    let vocabulary = &routine.vocabulary;
    match &routine.statements[start].action {
        Action::Loop { rounds: Rounds::For { name, words, .. }, .. } => Some(format!(
            "for {} in {}",
            vocabulary.name(*name).text,
            vocabulary.typed(words[round])
        )),
        Action::Loop { end, .. } => routine.statements[start..*end]
            .iter()
            .any(|statement| matches!(statement.action, Action::Let(_)))
            .then(|| "repeat 1".to_owned()),
        _ => None,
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
        let (mut text, mut copied) = (String::new(), 0);
        for (index, &gap) in statement.gaps().zip(&mut self.gaps) {
            let written = &statement.amounts[index].written;
            text += statement.text[copied..written.start].trim_end();
            text += &format!(" {}", self.routine.vocabulary.as_amount(gap));
            copied = written.end;
            if statement.text[copied..].starts_with(char::is_alphanumeric) {
                text.push(' ');
            }
        }
        self.depth -= usize::from(matches!(statement.action, Action::End { .. }));
        if !matches!(statement.action, Action::Mix) {
            self.line(&(text + &statement.text[copied..]));
        }
        self.depth += usize::from(matches!(statement.action, Action::Loop { .. }));
    }

    fn line(&mut self, text: &str) {
        self.text += &format!("{}{text}\n", "  ".repeat(self.depth));
    }
}
