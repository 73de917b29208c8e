//! The trick on a web page.

use std::rc::Rc;

use super::sheet::{PilesSheet, example};
use crate::core::bounds::Medium;
use crate::core::piles::catalogue::Catalogue;
use crate::core::plan::Plan;
use crate::core::reveal::Reveal;
use crate::render::page::Page;
use crate::render::page::live::Act;
use crate::render::sheet::{Sheet, Surface};
use crate::render::web::{self, act, film};

const EFFECT: &str = "They think of a card, and only ever point to its pile. You find it.";

pub fn for_a_spectator(plan: &Plan, reveal: &Reveal) -> Page {
    web::for_a_spectator("Think of a card", act(plan, reveal))
}

pub fn for_a_performer(catalogue: &Rc<Catalogue>) -> Page {
    let sheet = PilesSheet { catalogue: catalogue.clone(), explain: true }.page(Surface::Draft);
    let example = example(catalogue).filter(|it| it.pass.dealing.fits(Medium::Perform).is_ok());
    let reveal = &catalogue.reveal;
    let shown = example.map(|trick| {
        let plan = trick.plan();
        (act(&plan, reveal), film::seeds().map(|seed| film::case(&plan, reveal, seed)).collect())
    });
    web::for_a_performer(sheet, EFFECT, shown)
}

fn act(plan: &Plan, reveal: &Reveal) -> Act {
    Act::of(plan.dealing().cards(), act::course(plan, reveal))
}
