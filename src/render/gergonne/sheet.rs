//! Every target with its places.

use std::io::{self, Write};
use std::rc::Rc;

use super::json::GergonneJson;
use super::steps::{TITLE, steps};
use super::{explain, rule, tables};
use crate::core::gergonne::goal::Recipe;
use crate::core::gergonne::plans::Plans;
use crate::core::gergonne::{Method, Setup};
use crate::core::plan::one_if_alike;
use crate::core::reveal::Reveal;
use crate::render::page::table::Rows;
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, count, joined, nth, ordinal};
use crate::render::sheet::{Sheet, Surface, rule_for_the_head};
use crate::render::way::{self, LastPass};
use crate::render::{ending, json};

pub struct GergonneSheet {
    pub plans: Rc<Plans>,
    pub explain: bool,
}

impl Sheet for GergonneSheet {
    fn page(&self, surface: Surface) -> Page {
        let plans = &self.plans;
        let setup = &self.plans.setup;
        let mut page = surface.opening(TITLE, &phrase::set_up(setup.schedule.dealings()));
        if surface == Surface::Card {
            page.append(card_front(plans));
            page.add(Block::NewSide);
            page.text(effect(plans));
            page.steps(steps(plans, surface));
            card_example(plans).inspect(|example| page.item(0, "Example:", example));
            return page;
        }
        if surface.is_paper() {
            page.text(effect(plans));
        }
        page.steps(steps(plans, surface));
        let example =
            (self.explain || surface.has_worked_case()).then(|| plans.example()).flatten();
        if let Some(Recipe { target, plan, .. }) =
            example.as_ref().filter(|_| surface.has_worked_case())
        {
            let case = target
                .map_or("Here".to_owned(), |target| format!("Here the number is {target}, and"));
            page.append(way::through_the_passes(
                &case,
                plan,
                way::any_start(plan),
                LastPass::Stacked,
            ));
        }
        if plans.has_all() && !self.explain {
            page.append(lesson(setup, surface).unwrap_or_default());
        }
        if surface != Surface::BesideCard {
            page.heading("Places for each target");
            page.table(tables::listed(plans, surface));
        }
        if let Some(recipe) = example.filter(|_| self.explain) {
            page.add(Block::NewSide);
            page.append(explain::why(setup, &recipe));
        }
        page
    }

    fn web_page(&self) -> Page {
        super::web::for_a_performer(&self.plans)
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let setup = &self.plans.setup;
        let dealing = self.plans.setup.dealing();
        let piles = phrase::pile_counts(one_if_alike(setup.schedule.dealings()), " ");
        let stack = json::plan::stack(dealing);
        let or_next = setup.takes_next();
        let done = setup.done.len();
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
        let setup = &self.plans.setup;
        let mut question = phrase::set_up(self.plans.setup.schedule.dealings());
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

/// What they see, in a line of a card.
pub fn effect(plans: &Plans) -> &'static str {
    match plans.reveal {
        Reveal::Name(_) => "You spell a name to the card they thought of.",
        Reveal::Moves(_) => "A last few moves find the card they thought of.",
        Reveal::Count | Reveal::Number(_) => "A thought-of card turns up at their number.",
    }
}

/// The table, and how to read it.
fn card_front(plans: &Rc<Plans>) -> Page {
    let folded = tables::folded(plans);
    let mut page = Page::default();
    if folded.is_some() {
        page.text(format!(
            "Read the steps first. Find their number in the dark columns. Its row gives their \
             pile's places, from the top. Its column gives the place for pass {}.",
            plans.passes().end()
        ));
    } else if !plans.setup.takes_next() {
        // A column of endings leaves no line for this, so there the heading says it.
        page.text("Places from the top, first pass first.");
    }
    page.table(folded.unwrap_or_else(|| tables::listed(plans, Surface::Card)));
    page
}

fn card_example(plans: &Plans) -> Option<String> {
    let recipe = plans.example().filter(|_| plans.has_all())?;
    let target = recipe.target?;
    let passes = plans.setup.remaining(&recipe.plan);
    let places = passes.iter().map(|pass| ordinal(pass.as_stacked().place.number()));
    let places = Some(joined(places, ", ")).filter(|places| !places.is_empty())?;
    let mut text = format!("for {target}, their pile goes {places}.");
    let endings = ending::grouped(&recipe.plan.ending().outcomes(), |outcome| outcome.position);
    if let Some((next, piles)) = endings.iter().find(|(position, _)| *position != target) {
        text += &format!(" After {piles}, turn up the {}.", nth(*next));
    }
    Some(text)
}

/// The rule, if this page teaches it.
fn lesson(setup: &Setup, surface: Surface) -> Option<Page> {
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
    Some(rule_for_the_head(rule::with_ending(rule), remarks))
}
