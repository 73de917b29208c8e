//! The trick on a web page.

use std::rc::Rc;

use super::sheet::{GergonneSheet, effect};
use crate::core::bounds::Medium;
use crate::core::cards::deck;
use crate::core::gergonne::Setup;
use crate::core::gergonne::goal::{Goal, Recipe};
use crate::core::gergonne::plans::Plans;
use crate::core::pass::Pass;
use crate::core::plan::Plan;
use crate::core::position::{Place, Position};
use crate::core::random::{Random, Seed};
use crate::render::page::live::{Act, Exercise, Frame, Live, Part};
use crate::render::page::{Block, Page};
use crate::render::phrase::{self, capitalised};
use crate::render::sheet::{Sheet, Surface};
use crate::render::web::{self, act, film};

const EFFECT: &str =
    "They name a number, think of a card, and only point to piles. You count down to it.";

/// With no recipe `given`, it asks for their number.
pub fn for_a_spectator(setup: &Setup, given: Option<&Recipe>) -> Page {
    web::for_a_spectator("Think of a card", act(setup, given))
}

pub fn for_a_performer(plans: &Rc<Plans>) -> Page {
    let mut sheet = GergonneSheet { plans: plans.clone(), explain: true }.page(Surface::Draft);
    let example = plans.example().filter(|_| plans.setup.fits(Medium::Perform).is_ok());
    if let Some(drill) = example.as_ref().and_then(|_| drill(plans)) {
        let reasons = sheet.blocks.iter().take_while(|it| !matches!(it, Block::NewSide)).count();
        sheet.blocks.insert(reasons, Block::Live(drill.into()));
    }
    let shown = example.map(|example| {
        let given = Some(&example).filter(|_| !plans.has_all());
        (act(&plans.setup, given), cases(plans, &example))
    });
    web::for_a_performer(sheet, if plans.has_all() { EFFECT } else { effect(plans) }, shown)
}

fn act(setup: &Setup, given: Option<&Recipe>) -> Act {
    let cards = setup.dealing().cards();
    let course = |recipe: &Recipe| act::course(&recipe.plan, &recipe.reveal);
    if let Some(recipe) = given {
        return Act::of(cards, course(recipe));
    }
    let to_number = |number| Some(course(&setup.recipe(Goal::number(number)).ok()?));
    Act {
        deck: deck(cards),
        cards: cards as usize,
        ask: Some(format!("First, give me any number from 1 to {cards}.")),
        courses: (1..=cards).map(to_number).collect(),
    }
}

/// The sheet's own example, and then other numbers if it has them.
fn cases(plans: &Plans, example: &Recipe) -> Vec<Vec<Frame>> {
    let mut random = Random::new(Seed(1));
    let case = |(index, seed)| {
        let number = random.below(plans.targets.width()) + 1;
        let is_free = index > 0 && plans.has_all();
        let other = is_free.then(|| plans.setup.recipe(Goal::number(number)).ok()).flatten();
        let recipe = other.as_ref().unwrap_or(example);
        film::case(&recipe.plan, &recipe.reveal, seed)
    };
    film::seeds().enumerate().map(case).collect()
}

/// From a number to its places, where there is a choice of numbers.
fn drill(plans: &Plans) -> Option<Live> {
    let setup = &plans.setup;
    let part = |(number, pass): (usize, &Pass)| {
        let option = |index| {
            let pass = pass.dealing.gathered_at(Place::from_index(index)).as_stacked();
            capitalised(&phrase::place(pass))
        };
        Part {
            prompt: format!("Pass {number}: where does their pile go?"),
            options: (0..pass.dealing.piles()).map(option).collect(),
            right: pass.as_stacked().place.index() as usize,
        }
    };
    let exercise = |(target, plan): (Position, Plan)| {
        let passes = setup.remaining(&plan);
        (!passes.is_empty()).then(|| Exercise {
            question: format!("They say {target}."),
            parts: (setup.done.len() + 1..).zip(passes).map(part).collect(),
            solution: format!("For {target}, the crib has: {}.", phrase::places(passes, ", ")),
        })
    };
    let exercises = Vec::from_iter(plans.iter().filter_map(exercise));
    (exercises.len() > 1).then_some(Live::Drill(exercises))
}
