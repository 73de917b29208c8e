//! A routine's steps, with its stack or its crib.

use std::io::{self, Write};

use super::gaps;
use super::json::RoutineJson;
use super::{performable, steps, title, verdict};
use crate::core::routine::statement::Action;
use crate::core::routine::study::{Finding, Study};
use crate::render::json;
use crate::render::phrase::{count, defused, joined};
use crate::render::sheet::{Document, Passage, Sheet, Surface};
use crate::render::table::{Field, Kind, Rows, Table};

/// The steps and the rows that its sheet has.
pub fn lines(study: &Study) -> usize {
    study.performed().statements.len() + gaps::rows(study)
}

impl Sheet for Study {
    fn document(&self, surface: Surface) -> Document<'_> {
        let steps = performable(self).map(steps::steps).unwrap_or_default();
        let (headline, details) = verdict::verdict(self);
        let mut passages: Vec<_> =
            [Passage::Heading("The verdict".to_owned()), Passage::text(headline)]
                .into_iter()
                .chain(details)
                .collect();
        let is_crib = !self.routine.asks().is_empty();
        let other_ways = gaps::table(self).filter(|_| is_crib || surface != Surface::Card);
        let mut tables = Vec::new();
        if let Some(cards) = verdict::stacked(self) {
            passages.push(verdict::spread(&cards));
            let columns =
                vec![Field { kind: Kind::Number, ..Field::text("Position") }, Field::text("Card")];
            let rows = (1..).zip(cards).map(|(at, card): (u64, _)| vec![at.to_string(), card]);
            tables.push((
                "The starting order, face down from the top",
                Table::measured(columns, rows.collect()),
            ));
        }
        tables.extend(other_ways);
        // A comment must not be why a PDF cannot be printed.
        let title = title(&self.routine).filter(|title| title.chars().all(|c| c <= 'ž'));
        let title = title.map_or("A routine".to_owned(), |it| defused(it.trim_end_matches('.')));
        let crib = Document { title, set_up: set_up(self), tables, ..Document::default() };
        match surface {
            Surface::Card if steps.is_empty() => Document { passages, ..crib },
            Surface::Card if crib.tables.is_empty() => {
                Document { passages: vec![Passage::Steps(steps)], ..crib }
            }
            Surface::Card => Document { back: vec![Passage::Steps(steps)], ..crib },
            _ => Document { handling: steps, passages, ..crib },
        }
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let routine = &self.routine;
        let (header, rows): (_, Vec<_>) = match (&self.finding, self.order()) {
            (Finding::Gaps { solutions, .. }, _) => {
                let asks = routine.asks();
                let names = asks.iter().map(|&it| routine.vocabulary.name(it).text.as_str());
                let row = |(asked, gaps): gaps::Entry| {
                    let filling = gaps.map_or(String::new(), |_| gaps::filling(routine, gaps));
                    [
                        gaps::heard(routine, asked, asks.len()),
                        vec![filling, gaps.is_some().to_string()],
                    ]
                    .concat()
                };
                (
                    names.chain(["gaps", "solved"]).collect(),
                    gaps::entries(solutions).into_iter().map(row).collect(),
                )
            }
            (_, Some(order)) if self.holds() => {
                let card = |card: &Option<_>| {
                    card.map_or(String::new(), |it| defused(&routine.vocabulary.text(it)))
                };
                let rows =
                    (1..).zip(order).map(|(at, it): (u64, _)| vec![at.to_string(), card(it)]);
                (vec!["position", "card"], rows.collect())
            }
            _ => {
                let row = |(number, (at, step)): (u64, (usize, String))| {
                    let statement = &routine.statements[at];
                    vec![
                        number.to_string(),
                        statement.line.to_string(),
                        defused(&statement.text),
                        step,
                    ]
                };
                let rows = (1..).zip(steps::with_statements(routine)).map(row);
                (vec!["step", "line", "statement", "instruction"], rows.collect())
            }
        };
        (header, inert(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        let routine = &self.routine;
        let is_written = |action: &Action| !matches!(action, Action::Mix);
        let written = routine.statements.iter().filter(|statement| is_written(&statement.action));
        let moves = defused(&joined(written.take(40).map(|statement| &statement.text), "; "));
        let whole = format!("{} ({})", set_up(self), moves.chars().take(400).collect::<String>());
        let numbered = |what: &str, answers: Vec<String>| {
            let card = |(number, answer)| vec![format!("{whole}: {what} {number}"), answer];
            (1u64..).zip(answers).map(card).collect::<Vec<_>>()
        };
        let asks = routine.asks().len();
        inert(match (&self.finding, verdict::stacked(self)) {
            (Finding::Gaps { solutions, .. }, _) if asks > 0 => {
                let card = |(asked, gaps)| {
                    let heard = gaps::heard(routine, asked, asks).join(", ");
                    vec![format!("{whole}: they say {heard}"), gaps::filling(routine, gaps)]
                };
                gaps::entries(solutions).into_iter().map(card).collect()
            }
            (_, Some(cards)) => numbered("position", cards),
            _ => numbered("step", performable(self).map(steps::steps).unwrap_or_default()),
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(out, &RoutineJson::from(self))
    }
}

/// Every page repeats this, so a routine that fails says so here.
fn set_up(study: &Study) -> String {
    let cards = &study.performed().statements[0].amounts[0];
    let cards = match &cards.alternatives[..] {
        [only] if only.last.is_none() => only.first.constant().map(|it| count(it.number(), "card")),
        _ => None,
    };
    let is_crib = performable(study).is_some_and(|routine| routine.has_gaps());
    let verdict = match (study.holds(), is_crib) {
        (true, _) => "proved in every case",
        (false, true) => "not for all that they may say",
        (false, false) => "DOES NOT ALWAYS WORK",
    };
    format!("{}, {verdict}", cards.unwrap_or("One packet".to_owned()))
}

/// With a quote before any word that a spreadsheet would take for a formula.
fn inert(rows: Vec<Vec<String>>) -> Rows<'static> {
    let cell = |cell: String| match cell.starts_with(['=', '+', '-', '@'])
        && cell.parse::<i64>().is_err()
    {
        true => format!("'{cell}"),
        false => cell,
    };
    Box::new(rows.into_iter().map(move |row| row.into_iter().map(cell).collect()))
}
