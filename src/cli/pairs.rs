//! `trick pairs`

use anyhow::Result;

use super::presentation::Presentation;
use super::setup::pairs::Flags;
use super::values::{self, List};
use super::{Format, terminal};
use crate::core::cards::Spread;
use crate::core::pairs::{Group, Layout};
use crate::core::position::Row;
use crate::core::random::Random;
use crate::render::phrase::joined;
use crate::render::refusal::Refusal;
use crate::render::{json, pairs, show};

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
    #[arg(long, value_name = "ROWS", num_args = 1.., action = clap::ArgAction::Set)]
    #[arg(value_parser = values::numbers, conflicts_with = "show")]
    named: Option<Vec<List<u64>>>,
    #[command(flatten)]
    view: Presentation,
    #[command(flatten)]
    setup: Flags,
}

pub fn run(args: Args) -> Result<()> {
    let seed = args.view.cards.seed();
    let layout = args.setup.layout(seed)?;
    let named = args.named.map(|rows| named(&layout, &values::flat(&rows))).transpose()?;
    let shows = args.view.shows(layout.cards())?;
    match (args.view.cards.seed, args.setup.is_scrambled()) {
        (Some(_), false) if !shows => {
            terminal::say("--seed changes nothing here without --show or --layout scrambled.")
        }
        (None, true) if named.is_some() => {
            terminal::say("this is a new scramble. For one that you have laid, give its --seed.")
        }
        _ => {}
    }
    let spread = shows.then(|| Spread::new(&layout, &mut Random::new(seed)));
    if let Format::Json = args.view.format {
        let mut data =
            json::Pairs::new(&layout, &named.map_or_else(|| layout.answers(), |group| vec![group]));
        data.show = spread.map(|spread| json::PairPerformance::new(seed, &spread));
        return terminal::print_json(&data);
    }
    let mut page = named
        .map_or_else(|| pairs::instructions(&layout), |group| pairs::one_answer(&layout, group));
    if let Some(spread) = spread {
        show::pair_trick(&mut page, args.view.cards.faces(), seed, &spread, &layout);
    }
    terminal::print(page.as_str())
}

fn named<'a>(layout: &'a Layout, numbers: &[u64]) -> Result<&'a Group, Refusal> {
    let last = layout.rows as u64;
    let row = |&number: &u64| {
        Row::among(number, last).ok_or_else(|| {
            Refusal::bad_input(format!(
                "--named has row {number}, but the rows run from 1 to {last}."
            ))
            .try_instead(format!(
                "--named {}",
                joined(numbers.iter().map(|row| row.clamp(&1, &last)), ",")
            ))
        })
    };
    let rows: Vec<_> = numbers.iter().map(row).collect::<Result<_, _>>()?;
    layout.named(&rows).ok_or_else(|| {
        let in_common =
            |group: &&Group| group.rows().iter().filter(|row| rows.contains(row)).count();
        let nearest = layout.groups.iter().rev().max_by_key(in_common).map(Group::rows);
        let flags = |rows: Vec<Row>| {
            format!("--named {}", joined(rows.iter().map(|row| row.number()), ","))
        };
        let message = format!(
            "no {} lies in {}. Ask them to look again.",
            pairs::noun(layout),
            pairs::rows(&rows)
        );
        Refusal::bad_input(message).try_any(nearest.map(flags))
    })
}
