//! `trick perform pairs`

use anyhow::Context;

use super::answers;
use super::flags::Flags;
use crate::cli::stage::{Act, NoCardFits};
use crate::core::bounds::Medium;
use crate::core::pairs::spread::Spread;
use crate::core::random::{Random, Seed};
use crate::render::page::Page;
use crate::render::pairs::{perform, web};
use crate::render::refusal::Refusal;

pub fn web_page(flags: &Flags, seed: Seed) -> Result<Page, Refusal> {
    let layout = flags.layout(seed)?;
    layout.fits(Medium::Perform)?;
    Ok(web::for_a_spectator(&layout))
}

pub fn act(flags: &Flags, seed: Seed) -> Result<Act, Refusal> {
    let layout = flags.layout(seed)?;
    layout.fits(Medium::Perform)?;
    let spread = Spread::new(&layout, &mut Random::new(seed));
    Ok(Box::new(move |stage| {
        let (page, question) = perform::pairs_and_grid(&layout, &spread);
        stage.console.new_screen()?;
        stage.console.show(&page)?;
        let rows =
            stage.console.ask_any(&question, |line| answers::rows(line, layout.rows as u64))?;
        let cards = spread.cards_of(layout.named(&rows).context(NoCardFits(None))?);
        let mut page = perform::picked_from_grid(seed, &spread, &cards);
        if stage.explain {
            perform::how_i_laid(&mut page, &layout);
        }
        Ok((page, cards))
    }))
}
