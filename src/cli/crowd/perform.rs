//! `trick perform crowd`

use anyhow::{Context, Result};

use super::flags::Audience;
use crate::cli::stage::{Act, Found, NoCardFits, Stage};
use crate::core::bounds::Medium;
use crate::core::crowd::{Crowd, in_order};
use crate::render::crowd::{self, perform, web};
use crate::render::page::Page;
use crate::render::refusal::Refusal;

pub fn web_page(flags: &Audience) -> Result<Page, Refusal> {
    let crowd = flags.setup.crowd()?;
    crowd.dealing.fits(Medium::Perform)?;
    Ok(web::for_a_spectator(&crowd, flags.spectators))
}

pub fn act(flags: &Audience) -> Result<Act, Refusal> {
    let crowd = flags.setup.crowd()?;
    let spectators = flags.spectators;
    crowd.dealing.fits(Medium::Perform)?;
    Ok(Box::new(move |stage| go(stage, &crowd, spectators)))
}

fn go(stage: &mut Stage, crowd: &Crowd, spectators: usize) -> Result<Found> {
    let dealing = crowd.dealing;
    let dealings = vec![dealing; crowd.passes];
    let (performance, named) =
        stage.passes(&dealings, spectators, |_, it| in_order(dealing, it))?;
    let found: Option<Vec<_>> = named.iter().map(|named| crowd.answer(named).cloned()).collect();
    let found = found.context(NoCardFits(None))?;
    let piles = &performance.passes[crowd.passes - 1].piles.piles;
    let cards: Vec<_> = found.iter().map(|answer| answer.pick(piles)).collect();
    let mut page = perform::picked_from_piles(stage.console.seed, piles, &cards);
    if stage.explain {
        perform::what_i_heard(&mut page, &found);
        crowd::explain(&mut page, crowd);
    }
    Ok((page, cards))
}
