//! `trick pairs`

mod answers;
pub mod flags;
pub mod perform;
pub mod practice;
pub mod sheet;

use flags::Flags;

use crate::cli::flags::named::Named;
use crate::cli::flags::presentation::Presentation;
use crate::cli::job::{Job, Notes};
use crate::core::bounds::Medium;
use crate::core::pairs::spread::Spread;
use crate::core::random::Random;
use crate::render::pairs::json::{PairsJson, SpreadJson};
use crate::render::pairs::{self, errors};
use crate::render::refusal::Refusal;

const EXAMPLES: &str = "\
Examples:
  trick pairs                                    Mutus Dedit Nomen Cocis
  trick pairs --named 2,4                        they point to rows 2 and 4
  trick pairs --words \"BIBLE ATLAS GOOSE THIGH\"  your own words
  trick pairs --cards 56 --layout scrambled      any size, no pattern to spot";

const NAMED: &str = "Give only the answer for these rows, as in 2,4, or one number if the cards \
    share a row; repeat it for each spectator";

#[derive(clap::Args)]
#[command(after_help = EXAMPLES, mut_arg("named", |arg| arg.help(NAMED)))]
pub struct Args {
    #[command(flatten)]
    named: Named,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn prepare(Args { named, view, setup }: Args, notes: &mut Notes) -> Result<Job, Refusal> {
    let seed = view.cards.seed();
    let layout = setup.layout(seed)?;
    let named = named.up_to(layout.rows as u64);
    let found = named.iter().map(|rows| layout.group_in(rows)).collect::<Result<Vec<_>, _>>()?;
    view.show.then(|| layout.fits(Medium::Show)).transpose()?;
    let spread = view.show.then(|| Spread::new(&layout, &mut Random::new(seed)));
    view.note_idle_ascii(notes);
    let has_seed = view.cards.seed.is_some();
    let is_scrambled = setup.is_scrambled();
    let when = "without --show or --layout scrambled";
    notes.idle_if(has_seed && !is_scrambled && !view.show, "seed", when);
    notes.extend((!has_seed && is_scrambled && !found.is_empty()).then(errors::new_scramble));

    if view.is_json() {
        let mut data =
            PairsJson::new(&layout, &if found.is_empty() { layout.answers() } else { found });
        data.show = spread.map(|spread| SpreadJson::new(seed, &spread));
        return Ok(Job::json(data));
    }
    let mut page = if found.is_empty() {
        pairs::instructions(&layout)
    } else {
        pairs::findings(&layout, &found)
    };
    if let Some(spread) = spread {
        pairs::performance(&mut page, seed, &spread, &layout);
    }
    Ok(Job::page(view.cards.faces(), || page))
}
