//! `trick perform crowd`

use anyhow::Result;

use super::{Act, Finale, Stage};
use crate::cli::setup::crowd::Audience;
use crate::cli::{answers, terminal};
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
        stage.console.new_screen()?;
        terminal::show(&perform::deal(
            faces,
            &table.deal(dealing),
            (number, crowd.passes),
            spectators,
        ))?;
        for (index, named) in named.iter_mut().enumerate() {
            let who = (spectators > 1).then_some(index + 1);
            let pile =
                stage.console.ask_any(&perform::which_pile(dealing.piles(), who), |line| {
                    answers::pile(line, dealing.piles())
                })?;
            if table.hear(index, dealing, pile).is_err() {
                return Ok(Finale::NoCardFits(who));
            }
            named.push(pile);
        }
    }
    let Some(found) =
        named.iter().map(|named| crowd.answer(named).cloned()).collect::<Option<Vec<_>>>()
    else {
        return Ok(Finale::NoCardFits(None));
    };
    let piles = table.deal(dealing);
    let cards: Vec<_> = found.iter().map(|answer| answer.pick(&piles)).collect();
    let mut page = perform::picked_from_piles(faces, stage.seed, &piles, &cards);
    if stage.explain {
        perform::what_i_heard(&mut page, &found);
        crowd::explain(&mut page, crowd);
    }
    Ok(Finale::Found(page, cards))
}
