//! The trick on a web page.

use super::noun;
use crate::core::bounds::Medium;
use crate::core::cards::Card;
use crate::core::pairs::spread::Spread;
use crate::core::pairs::{Group, Layout};
use crate::core::position::Row;
use crate::core::random::{Random, Seed};
use crate::render::page::Page;
use crate::render::page::live::{self, Act, Course, Finale, Frame, Shape, Turn};
use crate::render::page::picture::Side;
use crate::render::phrase::{capitalised, faces};
use crate::render::sheet::{Sheet, Surface};
use crate::render::web::film::Camera;
use crate::render::web::{self, film};

pub fn for_a_spectator(layout: &Layout) -> Page {
    web::for_a_spectator(&format!("Think of a {}", noun(layout)), act(layout))
}

pub fn for_a_performer(layout: &Layout) -> Page {
    let noun = noun(layout);
    let mut sheet = layout.page(Surface::Draft);
    sheet.heading("Why it works");
    sheet.text(format!(
        "The gather keeps each {noun} together, so its cards go to cells with the same mark. No \
         two marks lie in just the same rows, and so the rows tell the {noun}."
    ));
    let cases = || film::seeds().map(|seed| case(layout, seed)).collect();
    let shown = layout.fits(Medium::Perform).ok().map(|()| (act(layout), cases()));
    let effect = format!("They remember a {noun}, and only point to rows. You pick it up.");
    web::for_a_performer(sheet, &effect, shown)
}

/// They tap a row for each card, so that one tap is all that is ever asked.
fn act(layout: &Layout) -> Act {
    let (noun, size) = (noun(layout), layout.group_size());
    let packet = Vec::from_iter(0..layout.cards() as usize);
    let groups = Vec::from_iter(packet.chunks(size).map(<[_]>::to_vec));
    let turn = |heading: &str, prompt: &str, layout| Turn {
        heading: heading.to_owned(),
        prompts: vec![prompt.to_owned()],
        layout,
        gathers: Vec::new(),
    };
    let clusters = groups.iter().map(|group| (String::new(), group.clone())).collect();
    let mut turns = vec![turn(
        &format!("The {noun}s"),
        &format!("Remember the cards of any one {noun}. Do not touch it."),
        live::Layout { shape: Shape::Clusters, groups: clusters },
    )];
    let rows = (1..).zip(layout.laid(&packet)).map(|(row, cards)| (format!("Row {row}"), cards));
    let grid = live::Layout { shape: Shape::Rows, groups: rows.collect() };
    let prompts = [
        "I have laid them out all mixed. Tap the row that holds one of your cards.",
        "Now tap the row of your second card. It may be the same row.",
        "And the row of your third.",
    ];
    let asking = |(number, prompt): (usize, &&str)| {
        turn(&format!("Card {number} of {size}"), prompt, grid.clone())
    };
    turns.extend((1..).zip(&prompts[..size]).map(asking));
    let taps = every_list(layout.rows, size);
    let finale = |(group, found): (&Group, Vec<usize>)| {
        let means_it = |taps: &&Vec<usize>| {
            let rows = Vec::from_iter(taps.iter().map(|&row| Row::from_index(row as u64)));
            layout.named(&rows) == Some(group)
        };
        Finale {
            answers: taps.iter().filter(means_it).cloned().collect(),
            patter: super::perform::PATTER.to_owned(),
            found,
            ..Finale::default()
        }
    };
    let finales = layout.groups.iter().zip(groups).map(finale).collect();
    Act::of(layout.cards(), Course { turns, finales })
}

/// Of `length` numbers below `bound`.
fn every_list(bound: usize, length: usize) -> Vec<Vec<usize>> {
    let longer = |list: Vec<usize>| (0..bound).map(move |next| [&list[..], &[next]].concat());
    (0..length).fold(vec![Vec::new()], |lists, _| lists.into_iter().flat_map(longer).collect())
}

fn case(layout: &Layout, seed: Seed) -> Vec<Frame> {
    let spread = Spread::new(layout, &mut Random::new(seed));
    let packet = spread.groups.concat();
    let camera = Camera { start: &packet, theirs: &spread.chosen };
    let face_up = |name: &str, piles: &[Vec<Card>]| {
        let pile = |(number, cards): (usize, &Vec<_>)| {
            camera.pile(format!("{name} {number}"), cards, Side::FaceUp)
        };
        Vec::from_iter((1..).zip(piles).map(pile))
    };
    let rows = spread.rows_named();
    let cells = layout.named(&rows).map(super::cells).unwrap_or_default();
    let remembered = format!("They remember {}, which are marked.", faces(&spread.chosen));
    let pointed = format!("They point to {}, which means {cells}.", super::rows(&rows));
    let groups = face_up(&capitalised(noun(layout)), &spread.groups);
    let tables = [
        (String::new(), groups.clone()),
        (remembered, groups),
        (String::new(), vec![camera.packet(&packet)]),
        (String::new(), face_up("Row", &spread.grid)),
        (pointed, face_up("Row", &spread.grid)),
    ];
    let frames = super::steps(layout).into_iter().zip(tables).map(|(step, (caption, piles))| {
        Frame { heading: format!("Step {}", step.number), text: step.text, caption, piles }
    });
    frames.collect()
}
