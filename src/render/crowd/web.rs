//! The trick on a web page.

use crate::core::bounds::Medium;
use crate::core::crowd::{Answer, Crowd, in_order};
use crate::core::passes_made::PassesMade;
use crate::core::random::Seed;
use crate::render::page::live::{Act, Course, Finale, Frame};
use crate::render::page::table::{Field, Table};
use crate::render::page::{Block, Page};
use crate::render::phrase::ordinal;
use crate::render::protocol::Order;
use crate::render::sheet::{Sheet, Surface};
use crate::render::web::{self, act, film};

const EFFECT: &str = "Any number of people each think of a card, and only ever point to its pile.";

pub fn for_a_spectator(crowd: &Crowd, spectators: usize) -> Page {
    let title = if spectators > 1 { "Each think of a card" } else { "Think of a card" };
    web::for_a_spectator(title, act(crowd, spectators))
}

pub fn for_a_performer(crowd: &Crowd) -> Page {
    let mut sheet = crowd.page(Surface::Draft);
    for block in &mut sheet.blocks {
        if let Block::Table(table) = block {
            *table = crib(crowd);
        }
    }
    super::explain(&mut sheet, crowd);
    let cases = || film::seeds().map(|seed| case(crowd, seed)).collect();
    let shown = crowd.dealing.fits(Medium::Perform).ok().map(|()| (act(crowd, 1), cases()));
    web::for_a_performer(sheet, EFFECT, shown)
}

/// With a column for each pass, so that each answer is one tap.
fn crib(crowd: &Crowd) -> Table {
    let pass = |number| Field::number(&format!("Pile in pass {number}"), 0);
    let columns = (1..=crowd.passes).map(pass).chain([Field::text("Card")]).collect();
    let row = |answer: &Answer| {
        answer.named.iter().map(ToString::to_string).chain([ordinal(answer.nth_dealt)]).collect()
    };
    Table::measured(columns, crowd.answers.iter().map(row).collect()).looked_up_by(crowd.passes)
}

fn act(crowd: &Crowd, spectators: usize) -> Act {
    let dealing = crowd.dealing;
    let deal = |number| act::deal(dealing, (number, crowd.passes), spectators);
    let mut turns = Vec::from_iter((1..=crowd.passes).map(deal));
    for turn in &mut turns[..crowd.passes - 1] {
        turn.gathers = act::gathers(dealing, |pile| in_order(dealing, pile));
    }
    let last_deal = turns[crowd.passes - 1].layout.groups.iter();
    let piles = Vec::from_iter(last_deal.map(|(_, positions)| positions.clone()));
    let finale = |answer: &Answer| Finale {
        answers: vec![act::answers(&answer.named)],
        patter: super::perform::PATTER.to_owned(),
        found: vec![answer.pick(&piles)],
        ..Finale::default()
    };
    Act::of(dealing.cards(), Course { turns, finales: crowd.answers.iter().map(finale).collect() })
}

fn case(crowd: &Crowd, seed: Seed) -> Vec<Frame> {
    let (made, answer) = crowd.play(PassesMade::seeded(crowd.dealing.cards(), seed));
    let last = crowd.passes - 1;
    let mut frames = vec![film::start(&made)];
    for index in 0..last {
        frames.push(film::dealt(&made, index));
        frames.push(film::gathered(&made, index, Order::From("left")));
    }
    let caption = super::meaning(&answer) + ".";
    frames.push(Frame { caption, ..film::dealt(&made, last) });
    frames
}
