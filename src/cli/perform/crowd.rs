//! `trick perform crowd`

use anyhow::Result;

use super::{Act, Finale, Stage};
use crate::cli::setup::crowd::Audience;
use crate::core::bounds::Room;
use crate::core::crowd::{Crowd, in_order};
use crate::core::perform::Table;
use crate::render::refusal::Refusal;
use crate::render::{crowd, perform};

pub fn act(flags: &Audience) -> Result<Act, Refusal> {
    let (crowd, spectators) = (flags.setup.crowd()?, flags.spectators);
    crowd.dealing.fits(Room::Perform)?;
    Ok(Box::new(move |stage| go(stage, &crowd, spectators)))
}

fn go(stage: &mut Stage, crowd: &Crowd, spectators: usize) -> Result<Finale> {
    let (dealing, faces) = (crowd.dealing, stage.console.faces);
    let (mut table, mut named) =
        (Table::new(dealing.cards(), spectators, stage.seed), vec![Vec::new(); spectators]);
    for number in 1..=crowd.passes {
        if let Some(&pile) = named[0].last() {
            table.gather(in_order(dealing, pile), pile);
        }
        match stage.deal(&mut table, dealing, (number, crowd.passes))? {
            Ok(piles) => named.iter_mut().zip(piles).for_each(|(named, pile)| named.push(pile)),
            Err(finale) => return Ok(finale),
        }
    }
    let found: Option<Vec<_>> = named.iter().map(|named| crowd.answer(named).cloned()).collect();
    let Some(found) = found else { return Ok(Finale::NoCardFits(None)) };
    let piles = table.deal(dealing);
    let cards: Vec<_> = found.iter().map(|answer| answer.pick(&piles)).collect();
    let mut page = perform::picked_from_piles(faces, stage.seed, &piles, &cards);
    if stage.explain {
        perform::what_i_heard(&mut page, &found);
        crowd::explain(&mut page, crowd);
    }
    Ok(Finale::Found(page, cards))
}
