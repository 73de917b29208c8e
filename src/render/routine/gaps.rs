//! The ways to fill the gaps, and the crib that they make when something is asked.

use super::steps::Steps;
use super::wording::{as_a_card, said};
use crate::core::routine::Routine;
use crate::core::routine::report::{Finding, Report};
use crate::core::routine::solve::Solutions;
use crate::core::routine::syntax::{AnyOperand, Doer, Name, Value};
use crate::render::page::table::{Field, Kind, Table};
use crate::render::phrase::{capitalised, count, grouped, joined, list, shortened, when};

/// With more gaps than this, they share one column.
const MOST_COLUMNS: usize = 4;
pub const UNSOLVED: &str = "cannot be done";

/// What is heard, and the gaps for it, if there are any.
pub type Entry<'a> = (&'a [Value], Option<&'a [Value]>);

/// One sentence, and any more that it needs.
pub fn verdict(
    routine: &Routine,
    solutions: &Solutions,
    limit: usize,
    works: &str,
) -> (String, Vec<String>) {
    let found = solutions.found.len();
    let is_unfinished = solutions.error.is_some();
    let ways = count(found, "way");
    let headline = match found {
        _ if solutions.failure.is_some() => "This case fails whatever fills the gaps:".to_owned(),
        0 if solutions.dodges_claims => {
            "No way to fill the gaps reaches a claim and works in every case.".to_owned()
        }
        0 => "No way to fill the gaps works in every case.".to_owned(),
        _ if !routine.asks().is_empty() => crib_verdict(routine, solutions, works),
        _ if is_unfinished || found == limit => {
            let headline = format!("The gaps can be filled. The search stopped after {ways}.");
            let more = if is_unfinished { "" } else { ": raise --limit to see" };
            return (
                headline,
                vec![format!("Each {works} in every case. There may be more{more}.")],
            );
        }
        1 => format!("Just 1 way to fill the gaps {works} in every case."),
        _ if works != "works" => {
            format!("Just {ways} to fill the gaps make it true in every case.")
        }
        _ => format!("Just {ways} to fill the gaps work in every case."),
    };
    let is_unsolved = |(asked, _): &(&Vec<Value>, _)| solutions.unsolved.contains(asked);
    let rivals = solutions.rivals.iter().find(is_unsolved).map(|(asked, cards)| {
        let heard = list(asked.iter().map(|&it| as_a_card(routine, it)), "and");
        let after = when(!asked.is_empty(), &format!("After {heard}, "));
        capitalised(&format!("{after}the card to name could be {}.", either(routine, cards)))
    });
    (headline, rivals.into_iter().collect())
}

fn either(routine: &Routine, cards: &[Value; 2]) -> String {
    list(cards.map(|it| as_a_card(routine, it)), "or")
}

fn crib_verdict(routine: &Routine, solutions: &Solutions, works: &str) -> String {
    let Solutions { found, unsolved, error, .. } = solutions;
    let solved = found.chunk_by(|one, next| one.asked == next.asked).count();
    let [all, failed] = [solved + unsolved.len(), unsolved.len()].map(|it| grouped(it as u64));
    let is_glimpse = |name: &Name| {
        let doer = routine.analysis.doer(routine.vocabulary.name(*name).at);
        matches!(doer, Some(Doer::You | Doer::Secretly))
    };
    let (who, say) =
        if routine.asks().iter().any(is_glimpse) { ("you", "learn") } else { ("they", "say") };
    match (error, unsolved.len()) {
        (Some(_), _) => format!("This crib is unfinished. It has only {all} of their answers."),
        (None, 0) => format!("It {works} whatever {who} {say}: all {all} can be done."),
        (None, _) => format!("Of the {all} things that {who} may {say}, {failed} {UNSOLVED}."),
    }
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

pub fn rows(report: &Report) -> usize {
    match &report.finding {
        Finding::Gaps { solutions, .. } => solutions.found.len() + solutions.unsolved.len(),
        Finding::Proof(_) => 0,
    }
}

/// A cell for each `ask`. Those that no case got as far as are "any".
pub fn heard(routine: &Routine, asked: &[Value], asks: usize) -> Vec<String> {
    let cell = |index| asked.get(index).map_or("any".to_owned(), |&it| said(routine, it));
    (0..asks).map(cell).collect()
}

pub fn filling(routine: &Routine, gaps: Option<&[Value]>) -> String {
    let listed = |gaps: &[Value]| joined(gaps.iter().map(|&it| said(routine, it)), " ");
    gaps.map_or(UNSOLVED.to_owned(), listed)
}

pub fn table(report: &Report, steps: &Steps) -> Option<(&'static str, Table)> {
    let (Finding::Gaps { solutions, .. }, routine) = (&report.finding, &report.routine) else {
        return None;
    };
    let asks = routine.asks();
    let entries = entries(solutions);
    let number = |heading| Field { heading, kind: Kind::Number, width: 0 };
    if solutions.found.is_empty() || entries.len() == 1 && !report.performed().has_gaps() {
        return None;
    }
    if !asks.is_empty() {
        // In a step of the author's, their own name for it says most.
        let heading = |name: &Name| match routine.vocabulary.name(*name) {
            asked if routine.analysis.doer(asked.at).is_some() => {
                capitalised(&shortened(&asked.text.replace('_', " ")))
            }
            _ if asks.len() == 1 => "Heard".to_owned(),
            asked => format!("Step {}", steps.numbers[asked.at]),
        };
        let cell = |value: &Value| {
            if let Value::Face(_) = value {
                as_a_card(routine, *value)
            } else {
                said(routine, *value)
            }
        };
        // A run of colours is read as one word, such as RRBRB, and then fits a card.
        let is_colour = |value: &Value| matches!(value, Value::Face(cards) if cards.count() == 26);
        let are_colours = asks.len() > 2
            && entries.iter().all(|it| it.0.len() == asks.len() && it.0.iter().all(is_colour));
        let row = |(asked, gaps): Entry| {
            let entries = match (gaps, solutions.rivals.get(asked)) {
                (Some(gaps), _) => joined(gaps.iter().map(cell), " "),
                (None, Some(cards)) => format!("{UNSOLVED}: {}", either(routine, cards)),
                (None, None) => UNSOLVED.to_owned(),
            };
            let heard =
                (0..asks.len()).map(|index| asked.get(index).map_or("any".to_owned(), cell));
            match are_colours {
                true => vec![heard.map(|colour| colour[..1].to_uppercase()).collect(), entries],
                false => heard.chain([entries]).collect(),
            }
        };
        let is_named = |gap: AnyOperand| matches!(gap, AnyOperand::Face(_));
        let names_only = routine.statements.iter().flat_map(|it| it.gaps()).all(is_named);
        let entries_heading = Field::text(if names_only { "Name" } else { "Entries" });
        let headings = if are_colours {
            vec!["Colours".to_owned()]
        } else {
            asks.iter().map(heading).collect()
        };
        let columns = headings.into_iter().map(number).chain([entries_heading]).collect();
        return Some((
            "The crib",
            Table::measured(columns, entries.into_iter().map(row).collect())
                .looked_up_by(asks.len()),
        ));
    }
    let headings = gap_headings(routine).filter(|all| all.len() <= MOST_COLUMNS);
    let row = |(_, gaps): Entry| match &headings {
        Some(_) => gaps.into_iter().flatten().map(|&it| said(routine, it)).collect(),
        None => vec![filling(routine, gaps)],
    };
    let rows = entries.into_iter().map(row).collect();
    let columns = match headings {
        Some(headings) => headings.into_iter().map(number).collect(),
        None => vec![Field::text("The gaps, in the order that they are met")],
    };
    Some(("That way, and the others", Table::measured(columns, rows)))
}

/// The statement of each gap, unless one is in a block.
fn gap_headings(routine: &Routine) -> Option<Vec<String>> {
    let mut headings = Vec::new();
    let mut block_end = 0;
    for (at, statement) in routine.statements.iter().enumerate() {
        if statement.has_gap() && at < block_end {
            return None;
        }
        let gaps = statement.gaps();
        let before = |end: usize| {
            statement.text[..end]
                .split_whitespace()
                .rev()
                .take(2)
                .collect::<Vec<_>>()
                .into_iter()
                .rev()
        };
        headings.extend(
            gaps.map(|gap| shortened(&format!("{} ?", joined(before(gap.written().start), " ")))),
        );
        block_end = block_end.max(routine.end_of(at));
    }
    Some(headings)
}
