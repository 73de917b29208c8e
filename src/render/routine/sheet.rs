//! A routine's steps, with its stack or its crib.

use std::io::{self, Write};

use super::json::RoutineJson;
use super::odds::odds;
use super::steps::Steps;
use super::wording::Voice;
use super::{
    effect, formulas, gaps, has_steps, instructions, needs, pictures, reasons, title, verdict, why,
};
use crate::core::routine::report::{Basis, Effort, Finding, Report};
use crate::core::routine::syntax::Action;
use crate::core::routine::syntax::Words;
use crate::render::json;
use crate::render::page::script::Step;
use crate::render::page::table::{Field, Kind, Rows, Table};
use crate::render::page::{Block, Page};
use crate::render::phrase::{defused, joined};
use crate::render::sheet::{Sheet, Surface};
use crate::render::write::delimited::inert;
use crate::render::write::pdf;

/// The most lines of algebra that a sheet has room for.
const FORMULAS: usize = 6;

/// The steps and the rows that its sheet has.
pub fn lines(report: &Report) -> usize {
    report.performed().statements.len() + gaps::rows(report)
}

impl Sheet for Report {
    fn page(&self, surface: Surface) -> Page {
        let routine = self.performed();
        // A comment is left out of a PDF that has no type for it, rather than stop the sheet.
        let is_printable = |text: &String| !surface.is_paper() || pdf::can_print(text);
        let title =
            title(routine).filter(|it| routine.words(Words::Title).is_some() || is_printable(it));
        let mut steps = Steps::of(routine, Voice::Performer);
        steps.steps.iter_mut().for_each(|step| step.notes.retain(is_printable));
        if surface.has_worked_case() {
            pictures::add(self, &mut steps);
        }
        let mut body = Page::default();
        effect(routine).inspect(|effect| body.indented(effect));
        body.append(instructions(self, &steps, surface));
        verdict::stacked(self).inspect(|cards| body.indented(verdict::spread(cards)));
        if surface != Surface::Card {
            let algebra =
                formulas::told(routine, &self.formulas(Effort::Slight), &steps.numbers, FORMULAS);
            body.append(reasons(why(routine).filter(is_printable), algebra));
        }
        if surface != Surface::Card || !has_steps(self) {
            let (headline, details) = verdict::verdict(self, &steps);
            body.heading("The verdict");
            [headline].into_iter().chain(details).for_each(|text| body.indented(text));
        }
        let name = title.as_deref().unwrap_or("A routine");
        if surface != Surface::Card {
            let mut page = surface.opening(name, &set_up(self));
            page.append(body);
            for (title, table) in tables(self, &steps, surface) {
                page.heading(title);
                page.table(table);
            }
            return page;
        }
        // Each side of a card is headed by its title, unless there is a warning to give.
        let head = title
            .clone()
            .filter(|_| self.holds() == Some(true) && routine.claims() && self.silent().is_none());
        let mut page = surface.opening(name, &head.clone().unwrap_or_else(|| set_up(self)));
        tables(self, &steps, surface).into_iter().for_each(|(_, table)| page.table(table));
        page.add(Block::NewSide);
        page.blocks.extend(head.is_none().then(|| Block::Heading(name.into())));
        page.append(body);
        page
    }

    fn web_page(&self) -> Page {
        super::web::for_a_performer(self)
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

/// The stack and the crib, with their titles.
fn tables(report: &Report, steps: &Steps, surface: Surface) -> Vec<(&'static str, Table)> {
    let is_card = surface == Surface::Card;
    let stack = verdict::stacked(report).map(|cards| {
        let position = if is_card { "From top" } else { "Position" };
        let columns =
            vec![Field { kind: Kind::Number, ..Field::text(position) }, Field::text("Card")];
        let rows = (1..).zip(cards).map(|(at, card): (u64, _)| vec![at.to_string(), card]);
        ("The starting order, face down from the top", Table::measured(columns, rows.collect()))
    });
    let gaps = gaps::table(report, steps).filter(|_| report.crib().is_some() || !is_card);
    stack.into_iter().chain(gaps).collect()
}

/// Every page repeats this, so a routine that fails says so here.
fn set_up(report: &Report) -> String {
    let verdict = match (report.holds(), &report.finding) {
        (Some(true), _) if !report.routine.claims() => "makes no claim".to_owned(),
        (Some(true), _) if report.silent().is_some() => {
            "makes its claim only in some cases".to_owned()
        }
        (Some(true), _) => "proved in every case".to_owned(),
        (None, _) => "NOT PROVED".to_owned(),
        (_, Finding::Proof(proof)) if proof.dodges_claims => "NOT PROVED".to_owned(),
        (_, Finding::Proof(proof))
            if proof.can_work && !matches!(proof.basis, Basis::Cases { .. }) =>
        {
            odds(proof.chance, proof.risk, "works")
        }
        _ if report.crib().is_some_and(|crib| !crib.found.is_empty()) => {
            "not for all that they may say".to_owned()
        }
        _ => "DOES NOT ALWAYS WORK".to_owned(),
    };
    format!("{}, {verdict}", needs::cards(report.performed()))
}
