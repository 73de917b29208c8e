//! Every target with its places.

use std::io::{self, Write};

use super::json::GergonneJson;
use super::steps::{TITLE, steps};
use super::{explain, rule, tables};
use crate::core::gergonne::plans::Plans;
use crate::core::gergonne::{Method, Setup};
use crate::core::plan::one_if_alike;
use crate::render::phrase::{self, count, joined, nth, ordinal};
use crate::render::sheet::{Document, Figure, Passage, Sheet, Surface};
use crate::render::table::Rows;
use crate::render::{ending, json};

pub struct GergonneSheet {
    pub plans: Plans,
    pub explain: bool,
}

impl Sheet for GergonneSheet {
    fn document(&self, surface: Surface) -> Document<'_> {
        let (plans, setup) = (&self.plans, &self.plans.setup);
        let handling = steps(plans, surface);
        let (title, set_up) = (TITLE.to_owned(), phrase::set_up(setup.schedule.dealings()));
        if surface == Surface::Card {
            let (passages, back) = (card_front(plans), Vec::from_iter(card_example(plans)));
            return Document { title, set_up, handling, passages, back, ..Document::default() };
        }
        let table = (surface != Surface::BesideCard).then(|| tables::listed(plans, surface));
        let example = self.explain.then(|| plans.example()).flatten();
        Document {
            title,
            set_up,
            handling,
            figure: Figure::gather(setup.dealing()),
            passages: lesson(setup, surface)
                .filter(|_| plans.has_all() && !self.explain)
                .unwrap_or_default(),
            tables: Vec::from_iter(table.map(|table| ("Places for each target", table))),
            explanation: example.map(|recipe| explain::why(setup, &recipe)).unwrap_or_default(),
            ..Document::default()
        }
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let (setup, dealing) = (&self.plans.setup, self.plans.setup.dealing());
        let piles = phrase::pile_counts(one_if_alike(setup.schedule.dealings()), " ");
        let (stack, or_next, done) =
            (json::plan::stack(dealing), setup.takes_next(), setup.done.len());
        let mut header = vec!["cards", "piles", "deal", "target", "passes", "places"];
        header.extend(or_next.then_some("endings"));
        header.extend(stack.and(Some("stack")));
        header.extend((done > 0).then_some("done"));
        let rows = self.plans.iter().map(move |(target, plan)| {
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
        let (setup, mut question) =
            (&self.plans.setup, phrase::set_up(self.plans.setup.schedule.dealings()));
        let mut add = |part: Option<String>| question.extend(part.map(|part| format!(", {part}")));
        add(setup.schedule.passes().map(|passes| count(passes, "pass")));
        add(match &setup.method {
            Method::Search => None,
            Method::Array(array) => Some(format!("the base-{} diagram", array.powers.base)),
            Method::Rule(_) => Some("by the rule".to_owned()),
        });
        add(setup.takes_next().then(|| "or the next card".to_owned()));
        add((!setup.done.is_empty()).then(|| format!("after {}", phrase::place_marks(&setup.done))));
        Box::new(self.plans.iter().map(move |(target, plan)| {
            let ending = setup.takes_next().then(|| format!("; {}", ending::brief(plan.ending())));
            vec![
                format!("{question}: target {target}"),
                tables::places(setup, &plan, 1) + &ending.unwrap_or_default(),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        let objects = self.plans.iter().map(|(target, plan)| {
            GergonneJson::new(&self.plans.setup, &self.plans.reveal, Some(target), Some(&plan))
        });
        json::write_array(out, objects)
    }
}

/// The table, and how to read it.
fn card_front(plans: &Plans) -> Vec<Passage<'_>> {
    let Some(table) = tables::folded(plans) else {
        // A column of endings leaves no line for this, so there the heading says it.
        let reading =
            (!plans.setup.takes_next()).then_some("Places from the top, first pass first.");
        let table = Passage::Table(tables::listed(plans, Surface::Card));
        return reading.map(Passage::text).into_iter().chain([table]).collect();
    };
    let reading = format!(
        "Read overleaf first. Find their number in the dark columns. Its row gives their pile's \
         places, from the top. Its column gives the place for pass {}.",
        plans.passes().end()
    );
    vec![Passage::text(reading), Passage::Table(table)]
}

fn card_example(plans: &Plans) -> Option<Passage<'static>> {
    let recipe = plans.example().filter(|_| plans.has_all())?;
    let (target, passes) = (recipe.target?, plans.setup.remaining(&recipe.plan));
    let places = passes.iter().map(|pass| ordinal(pass.as_stacked().place.number()));
    let places = Some(joined(places, ", ")).filter(|places| !places.is_empty())?;
    let mut text = format!("for {target}, their pile goes {places}.");
    let endings = ending::grouped(&recipe.plan.ending().outcomes(), |outcome| outcome.position);
    if let Some((next, piles)) = endings.iter().find(|(position, _)| *position != target) {
        text += &format!(" After {piles}, turn up the {}.", nth(*next));
    }
    Some(Passage::labelled("Example:", text))
}

/// The rule, if this page teaches it.
fn lesson(setup: &Setup, surface: Surface) -> Option<Vec<Passage<'static>>> {
    let is_offered = surface == Surface::BesideCard && setup.done.is_empty();
    let rule = setup.rule_in_use().or(setup.rule.as_ref().filter(|_| is_offered))?;
    let mut remarks = vec![rule::worked(rule, &rule.work(rule.example()))];
    if setup.rule_in_use().is_none() {
        remarks.push(format!(
            "The rule always takes {}. Where its places are not those on the card, either list \
             works.",
            count(rule.dealings.len(), "pass")
        ));
    }
    Some(Passage::rule(rule::with_ending(rule), remarks))
}
