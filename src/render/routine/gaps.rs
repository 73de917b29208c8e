//! The ways to fill the gaps, and the crib that they make when something is asked.

use super::amounts::{name, said};
use crate::core::routine::Routine;
use crate::core::routine::amount::Value;
use crate::core::routine::search::Solutions;
use crate::core::routine::statement::Action;
use crate::core::routine::study::{Finding, Study};
use crate::render::phrase::{count, grouped, joined};
use crate::render::table::{Field, Kind, Table};

/// With more gaps than this, they share one column.
const MOST_COLUMNS: usize = 7;
pub const UNSOLVED: &str = "cannot be done";

/// What is heard, and the gaps for it, if there are any.
pub type Entry<'a> = (&'a [Value], Option<&'a [Value]>);

pub fn verdict(routine: &Routine, solutions: &Solutions, limit: usize) -> (String, Vec<String>) {
    let (found, is_cut_short) = (solutions.found.len(), solutions.overrun.is_some());
    let solved = solutions.found.chunk_by(|one, next| one.asked == next.asked).count();
    let all = grouped((solved + solutions.unsolved.len()) as u64);
    let headline = match (routine.asks().is_empty(), found, solutions.unsolved.len()) {
        _ if solutions.failure.is_some() => "This case fails whatever fills the gaps:".to_owned(),
        (_, 0, _) => "No way to fill the gaps works in every case.".to_owned(),
        (true, ..) if is_cut_short || found == limit => {
            let more =
                (!is_cut_short).then(|| "There may be more: raise --limit to see.".to_owned());
            let ways = format!(
                "Here {} the first {}",
                if found == 1 { "is" } else { "are" },
                match found {
                    1 => "way".to_owned(),
                    _ => count(found, "way"),
                }
            );
            return (
                format!("The gaps can be filled. {ways} to work in every case."),
                more.into_iter().collect(),
            );
        }
        (true, 1, _) => "Just 1 way to fill the gaps works in every case.".to_owned(),
        (true, ..) => format!("Just {} to fill the gaps work in every case.", count(found, "way")),
        _ if is_cut_short => format!(
            "This crib is unfinished. It has the first {all} of the things that they may say."
        ),
        (.., 0) => format!("It works whatever they say: all {all} can be done."),
        (.., unsolved) => {
            format!(
                "Of the {all} things that they may say, {} {UNSOLVED}.",
                grouped(unsolved as u64)
            )
        }
    };
    (headline, Vec::new())
}

/// In order of what is heard, so that a row can be found.
pub fn entries(solutions: &Solutions) -> Vec<Entry<'_>> {
    let solved = solutions.found.iter().map(|it| (&it.asked[..], Some(&it.gaps[..])));
    let mut entries: Vec<_> =
        solved.chain(solutions.unsolved.iter().map(|it| (&it[..], None))).collect();
    entries.retain(|(asked, gaps)| !asked.is_empty() || gaps.is_some());
    entries.sort_by_key(|&(asked, _)| asked);
    entries
}

pub fn rows(study: &Study) -> usize {
    match &study.finding {
        Finding::Gaps { solutions, .. } => solutions.found.len() + solutions.unsolved.len(),
        Finding::Proof(_) => 0,
    }
}

/// A cell for each `ask`. Those that no case got as far as are "any".
pub fn heard(routine: &Routine, asked: &[Value], asks: usize) -> Vec<String> {
    let cell =
        |index| asked.get(index).map_or("any".to_owned(), |&it| said(&routine.vocabulary, it));
    (0..asks).map(cell).collect()
}

pub fn filling(routine: &Routine, gaps: Option<&[Value]>) -> String {
    let listed = |gaps: &[Value]| joined(gaps.iter().map(|&it| said(&routine.vocabulary, it)), " ");
    gaps.map_or(UNSOLVED.to_owned(), listed)
}

pub fn table(study: &Study) -> Option<(&'static str, Table<'static>)> {
    let (Finding::Gaps { solutions, .. }, routine) = (&study.finding, &study.routine) else {
        return None;
    };
    let (asks, entries) = (routine.asks(), entries(solutions));
    let number = |heading| Field { heading, kind: Kind::Number, width: 0 };
    if solutions.found.is_empty() || entries.len() == 1 && !study.performed().has_gaps() {
        return None;
    }
    if !asks.is_empty() {
        let headings = asks.iter().map(|&it| number(name(&routine.vocabulary, it)));
        let row = |(asked, gaps)| {
            [heard(routine, asked, asks.len()), vec![filling(routine, gaps)]].concat()
        };
        let columns = headings.chain([Field::text("Entries")]).collect();
        return Some((
            "The crib",
            Table::measured(columns, entries.into_iter().map(row).collect()),
        ));
    }
    let lines = lines_of_gaps(routine).filter(|lines| lines.len() <= MOST_COLUMNS);
    let row = |(_, gaps): Entry| match &lines {
        Some(_) => gaps.into_iter().flatten().map(|&it| said(&routine.vocabulary, it)).collect(),
        None => vec![filling(routine, gaps)],
    };
    let rows = entries.into_iter().map(row).collect();
    let columns = match lines {
        Some(lines) => lines.iter().map(|line| number(format!("Line {line}"))).collect(),
        None => vec![Field::text("The gaps, in the order that they are met")],
    };
    Some(("That way, and the others", Table::measured(columns, rows)))
}

/// The line of each gap, unless one is in a loop.
fn lines_of_gaps(routine: &Routine) -> Option<Vec<usize>> {
    let (mut lines, mut looped_until) = (Vec::new(), 0);
    for (at, statement) in routine.statements.iter().enumerate() {
        if statement.has_gap() && at < looped_until {
            return None;
        }
        lines.extend(statement.gaps().map(|_| statement.line));
        if let Action::Loop { end, .. } = statement.action {
            looped_until = looped_until.max(end);
        }
    }
    Some(lines)
}
