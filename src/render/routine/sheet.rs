//! A routine's steps, with its stack or its crib.

use std::io::{self, Write};

use super::json::RoutineJson;
use super::odds::odds;
use super::steps::Steps;
use super::wording::Voice;
use super::{effect, gaps, has_steps, instructions, needs, title, verdict, why};
use crate::core::routine::report::{Basis, Finding, Report};
use crate::core::routine::syntax::Action;
use crate::render::json;
use crate::render::phrase::{defused, joined};
use crate::render::script::Step;
use crate::render::sheet::{Document, Passage, Sheet, Surface};
use crate::render::table::{Field, Kind, Rows, Table};

/// The steps and the rows that its sheet has.
pub fn lines(report: &Report) -> usize {
    report.performed().statements.len() + gaps::rows(report)
}

impl Sheet for Report {
    fn document(&self, surface: Surface) -> Document<'_> {
        let (routine, mut tables) = (self.performed(), Vec::new());
        let steps = Steps::of(routine, Voice::Performer);
        // Each side of a card is headed by its title, unless there is a warning to give.
        let is_card = surface == Surface::Card;
        let head =
            title(routine).filter(|_| is_card && self.holds() == Some(true) && routine.claims());
        let title = title(routine).unwrap_or("A routine".to_owned());
        let mut passages =
            Vec::from_iter((is_card && head.is_none()).then(|| Passage::Heading(title.clone())));
        passages.extend(effect(routine).map(Passage::text));
        passages.extend(instructions(self, &steps, surface));
        if let Some(cards) = verdict::stacked(self) {
            passages.push(verdict::spread(&cards));
            let position = if is_card { "From top" } else { "Position" };
            let columns =
                vec![Field { kind: Kind::Number, ..Field::text(position) }, Field::text("Card")];
            let rows = (1..).zip(cards).map(|(at, card): (u64, _)| vec![at.to_string(), card]);
            tables.push((
                "The starting order, face down from the top",
                Table::measured(columns, rows.collect()),
            ));
        }
        tables.extend(gaps::table(self, &steps).filter(|_| self.crib().is_some() || !is_card));
        if !is_card {
            passages.extend(why(routine));
        }
        if !is_card || !has_steps(self) {
            let (headline, details) = verdict::verdict(self, &steps);
            passages.extend(
                [Passage::Heading("The verdict".to_owned()), Passage::text(headline)]
                    .into_iter()
                    .chain(details),
            );
        }
        let set_up = head.unwrap_or_else(|| set_up(self));
        let document = Document { title, set_up, tables, ..Document::default() };
        match is_card && !document.tables.is_empty() {
            true => Document { back: passages, ..document },
            false => Document { passages, ..document },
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
            (_, Some(order)) if self.holds() != Some(false) => {
                let card = |card: &Option<_>| {
                    card.map_or(String::new(), |it| defused(&routine.vocabulary.text(it)))
                };
                let rows =
                    (1..).zip(order).map(|(at, it): (u64, _)| vec![at.to_string(), card(it)]);
                (vec!["position", "card"], rows.collect())
            }
            _ => {
                let Steps { steps, ats, .. } = Steps::of(routine, Voice::Performer);
                let row = |(step, at): (Step, usize)| {
                    let statement = &routine.statements[at];
                    vec![
                        step.number,
                        statement.line.to_string(),
                        defused(&statement.text),
                        step.text,
                    ]
                };
                let rows = steps.into_iter().zip(ats).map(row);
                (vec!["step", "line", "statement", "instruction"], rows.collect())
            }
        };
        (header, inert(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        let routine = &self.routine;
        let written =
            routine.statements.iter().filter(|it| !matches!(it.action, Action::Words(..)));
        let moves = defused(&joined(written.take(40).map(|statement| &statement.text), "; "));
        let whole = format!("{} ({})", set_up(self), moves.chars().take(400).collect::<String>());
        let card = |what: String, answer| vec![format!("{whole}: {what}"), answer];
        let asks = routine.asks().len();
        inert(match (&self.finding, verdict::stacked(self)) {
            (Finding::Gaps { solutions, .. }, _) if asks > 0 => {
                let row = |(asked, gaps)| {
                    let heard = gaps::heard(routine, asked, asks).join(", ");
                    card(format!("they say {heard}"), gaps::filling(routine, gaps))
                };
                gaps::entries(solutions).into_iter().map(row).collect()
            }
            (_, Some(cards)) => (1..)
                .zip(cards)
                .map(|(at, it): (u64, _)| card(format!("position {at}"), it))
                .collect(),
            _ => {
                let steps = Steps::of(self.performed(), Voice::Performer)
                    .steps
                    .into_iter()
                    .filter(|_| has_steps(self));
                steps.map(|step| card(format!("step {}", step.number), step.text)).collect()
            }
        })
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(out, &RoutineJson::from(self))
    }
}

/// Every page repeats this, so a routine that fails says so here.
fn set_up(report: &Report) -> String {
    let verdict = match (report.holds(), &report.finding) {
        (Some(true), _) if !report.routine.claims() => "makes no claim".to_owned(),
        (Some(true), _) => "proved in every case".to_owned(),
        (None, _) => "NOT PROVED".to_owned(),
        (_, Finding::Proof(proof)) if proof.dodges_claims => "NOT PROVED".to_owned(),
        (_, Finding::Proof(proof))
            if proof.can_work && !matches!(proof.basis, Basis::Cases { .. }) =>
        {
            odds(proof.chance, proof.risk)
        }
        _ if report.crib().is_some_and(|crib| !crib.found.is_empty()) => {
            "not for all that they may say".to_owned()
        }
        _ => "DOES NOT ALWAYS WORK".to_owned(),
    };
    format!("{}, {verdict}", needs::cards(report.performed()))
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
