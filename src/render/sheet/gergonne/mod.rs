//! Every target with its places.

mod handling;

use std::fmt;
use std::io::{self, Write};

use super::{Crib, Figure, Passage, Sheet, Surface};
use crate::core::ending::Outcome;
use crate::core::gergonne::plans::Plans;
use crate::core::gergonne::{Aim, Setup};
use crate::core::plan::{Plan, one_if_alike};
use crate::core::position::{Place, Position};
use crate::render::gergonne::TITLE;
use crate::render::phrase::{self, count, joined};
use crate::render::protocol::Others;
use crate::render::table::{Field, Kind, Rows, Table};
use crate::render::{ending, json, rule};
use handling::{brief, steps};

impl Sheet for Plans {
    fn crib(&self, surface: Surface) -> Crib<'_> {
        let (setup, dealings) = (&self.setup, self.setup.schedule.dealings());
        let others = Others::when_order_matters(self.order_matters());
        let tables = (surface != Surface::BesideCard)
            .then(|| ("Places for each target", table(self, surface)));
        Crib {
            title: TITLE.to_owned(),
            set_up: phrase::set_up(dealings),
            handling: if surface == Surface::Card {
                brief(self, others)
            } else {
                steps(self, surface, others)
            },
            figure: Figure::Gather(dealings[0]),
            passages: lesson(setup, surface).unwrap_or_default(),
            tables: tables.into_iter().collect(),
            ..Crib::default()
        }
    }

    fn records(&self) -> (Vec<&'static str>, Rows<'_>) {
        let (setup, dealing) = (&self.setup, self.setup.dealing());
        let piles = phrase::pile_counts(one_if_alike(setup.schedule.dealings()), " ");
        let (stack, or_next, done) =
            (json::plan::stack(dealing), setup.aim == Aim::OrNext, setup.done.len());
        let mut header = vec!["cards", "piles", "deal", "target", "passes", "places"];
        header.extend(or_next.then_some("endings"));
        header.extend(stack.and(Some("stack")));
        header.extend((done > 0).then_some("done"));
        let rows = self.iter().map(move |(target, plan)| {
            let mut row = vec![
                dealing.cards().to_string(),
                piles.clone(),
                phrase::deal_key(dealing.deal()).to_owned(),
                target.to_string(),
                plan.passes().len().to_string(),
                phrase::place_numbers(plan.passes(), " "),
            ];
            row.extend(or_next.then(|| ending::field(&plan.ending().outcomes())));
            row.extend(stack.map(str::to_owned));
            row.extend((done > 0).then(|| done.to_string()));
            row
        });
        (header, Box::new(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        let (setup, mut question) = (&self.setup, phrase::set_up(self.setup.schedule.dealings()));
        let mut add = |part: Option<String>| question.extend(part.map(|part| format!(", {part}")));
        add(setup.schedule.passes().map(|passes| count(passes, "pass")));
        add(setup.array_in_use().map(|array| format!("the base-{} diagram", array.powers.base)));
        add(setup.by_rule.then(|| "by the rule".to_owned()));
        add((setup.aim == Aim::OrNext).then(|| "or the next card".to_owned()));
        add((!setup.done.is_empty()).then(|| format!("after {}", phrase::place_marks(&setup.done))));
        Box::new(self.iter().map(move |(target, plan)| {
            let ending =
                (setup.aim == Aim::OrNext).then(|| format!("; {}", ending::brief(plan.ending())));
            vec![
                format!("{question}: target {target}"),
                places(setup, &plan, 1) + &ending.unwrap_or_default(),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let objects = self.iter().map(|(target, plan)| {
            json::gergonne::Gergonne::new(&self.setup, Some(target), Some(&plan))
        });
        json::write_array(out, objects)
    }
}

/// The rule, if this page teaches it.
fn lesson(setup: &Setup, surface: Surface) -> Option<Vec<Passage<'static>>> {
    let is_taught = setup.by_rule || surface == Surface::BesideCard && setup.done.is_empty();
    let rule = setup.rule.as_ref().filter(|_| is_taught && surface != Surface::Card)?;
    let mut remarks = Vec::from(rule::examples(rule));
    if !phrase::is_lettered(rule.dealings.iter().copied()) {
        remarks.push("A place is the number of piles above theirs, plus 1.".to_owned());
    }
    if !setup.by_rule {
        remarks.push(format!(
            "The rule always takes {}. Where its places are not those on the card, either list \
             works.",
            count(rule.dealings.len(), "pass")
        ));
    }
    Some(Passage::rule(rule::steps(rule), remarks))
}

/// Set to the right of a width as it is written, since a sheet may have millions of them.
struct Padded(Place, usize);

impl fmt::Display for Padded {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:>1$}", self.0, self.1)
    }
}

/// Those that are still to be made.
fn places(setup: &Setup, plan: &Plan, width: usize) -> String {
    match &plan.passes()[setup.done.len()..] {
        [] => "none".to_owned(),
        passes if phrase::is_lettered(plan.dealings()) => phrase::place_marks(passes),
        passes => joined(passes.iter().map(|pass| Padded(pass.as_stacked().place, width)), " "),
    }
}

fn table(plans: &Plans, surface: Surface) -> Table<'_> {
    let (setup, dealings) = (&plans.setup, plans.setup.schedule.dealings());
    let width = dealings.iter().map(|dealing| dealing.piles().to_string().len()).max().unwrap_or(1);
    let rows = plans.iter().map(move |(target, plan)| {
        let mut row = vec![target.to_string(), places(setup, &plan, width)];
        row.extend((setup.aim == Aim::OrNext).then(|| next_after(target, &plan, surface)));
        row
    });
    let headings =
        if surface == Surface::Card { [""; 3] } else { ["Target", "Places", "Next card after"] };
    let places_width = ((width + 1) * (plans.passes.end() - setup.done.len())).max(4);
    let mut columns = vec![
        Field::number(headings[0], dealings[0].cards()),
        Field { heading: headings[1], kind: Kind::Places, width: places_width },
    ];
    columns.extend((setup.aim == Aim::OrNext).then(|| Field::text(headings[2])));
    // The last place changes from one pile of the last deal to the next.
    let last = dealings[dealings.len() - 1];
    Table { columns, rows: Box::new(rows), period: last.cards().div_ceil(last.piles()) as usize }
}

/// The last piles that mean the card after the target.
fn next_after(target: Position, plan: &Plan, surface: Surface) -> String {
    let ending = plan.ending();
    let next: Vec<_> =
        ending.outcomes().into_iter().filter(|outcome| outcome.position != target).collect();
    let mark = |outcome: &Outcome| match (outcome.first.number(), outcome.last.number()) {
        (1, last) => format!("≤{last}"),
        (first, last) if last == ending.last.dealing.piles() => format!("≥{first}"),
        (first, last) => format!("={}", phrase::range(&(first..=last), "-")),
    };
    match (&next[..], surface) {
        ([], _) => String::new(),
        (_, Surface::Card) if ending.span().width() == 1 => "≥1".to_owned(),
        (_, Surface::Card) => joined(next.iter().map(mark), ""),
        _ if ending.span().width() == 1 => "any pile".to_owned(),
        _ => ending::piles(&next),
    }
}
