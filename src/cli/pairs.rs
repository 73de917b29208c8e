//! `trick pairs`

use clap::ArgAction::Set;

use super::job::{Job, Notes};
use super::presentation::Presentation;
use super::setup::pairs::Flags;
use super::values::{self, List};
use crate::core::bounds::Room;
use crate::core::cards::Spread;
use crate::core::random::Random;
use crate::render::refusal::Refusal;
use crate::render::{json, notes, pairs, show};

const EXAMPLES: &str = "\
Examples:
  trick pairs                                    Mutus Dedit Nomen Cocis
  trick pairs --named 2,4                        they point to rows 2 and 4
  trick pairs --words \"BIBLE ATLAS GOOSE THIGH\"  your own words
  trick pairs --cards 56 --layout scrambled      any size, no pattern to spot";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Give only the answer for these rows, as in 2,4; one number if the cards share a row
    #[arg(long, value_name = "ROWS", num_args = 1.., action = Set)]
    #[arg(value_parser = values::numbers, conflicts_with = "show")]
    named: Option<Vec<List<u64>>>,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(Args { named, view, setup }: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let seed = view.cards.seed();
    let layout = setup.layout(seed)?;
    let named = named.map(|rows| layout.group_in(&values::flat(&rows)).cloned()).transpose()?;
    view.show.then(|| layout.fits(Room::Show)).transpose()?;
    let spread = view.show.then(|| Spread::new(&layout, &mut Random::new(seed)));
    view.note_idle_ascii(notes);
    let (has_seed, is_scrambled) = (view.cards.seed.is_some(), setup.is_scrambled());
    let when = "without --show or --layout scrambled";
    notes.idle_if(has_seed && !is_scrambled && !view.show, "seed", when);
    notes.extend((!has_seed && is_scrambled && named.is_some()).then(notes::new_scramble));

    if view.is_json() {
        let answers = named.as_ref().map_or_else(|| layout.answers(), |group| vec![group]);
        let mut data = json::pairs::Pairs::new(&layout, &answers);
        data.show = spread.map(|spread| json::pairs::PairPerformance::new(seed, &spread));
        return Ok(Job::json(data));
    }
    Ok(Job::page(move || {
        let mut page = named.map_or_else(
            || pairs::instructions(&layout),
            |group| pairs::one_answer(&layout, &group),
        );
        if let Some(spread) = spread {
            show::pair_trick(&mut page, view.cards.faces(), seed, &spread, &layout);
        }
        page
    }))
}
