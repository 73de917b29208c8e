//! Pictures as boxes, lines and type: one layout for every format that has shapes.

pub mod canvas;
mod grid;
pub mod ink;
mod passes;
mod spread;
pub mod typeface;

use canvas::{Band, Canvas};
use ink::{Colour, Ink, Line, SMALLEST_TYPE};

use super::terminal::Terminal;
use crate::render::cards::Faces;
use crate::render::page::picture::Picture;

/// From the top down, no wider than `room`, to go with type of `size`.
pub fn picture(picture: &Picture, room: f32, size: f32) -> Vec<Band> {
    match picture {
        Picture::Spread { caption, piles } => {
            [self::caption(caption, room), spread::piles(piles, room)].concat()
        }
        Picture::Passes(all) => Band::rows(all.iter().map(passes::pass), room, 7.0),
        Picture::Grid { cells, turns } => grid::grid(cells, turns, room, size),
        Picture::Dealt(_)
        | Picture::Groups(_)
        | Picture::Counted(_)
        | Picture::Revealed(_)
        | Picture::Figures(_) => {
            typed(&Terminal::plain(None, Faces::Symbols).picture(picture, ""), room, size)
        }
    }
}

/// Lines that keep their columns, in type that shrinks to keep the longest whole.
pub fn typed(lines: &[String], room: f32, size: f32) -> Vec<Band> {
    let widest = lines.iter().map(|line| Ink::monospaced(1.0).width(line)).fold(1.0, f32::max);
    let ink = Ink::monospaced((room / widest).clamp(SMALLEST_TYPE, size));
    lines.iter().map(|text| line(&vec![(0.0, text.clone(), ink)], ink)).collect()
}

pub fn line(runs: &Line, ink: Ink) -> Band {
    let mut canvas = Canvas::default();
    canvas.runs(0.0, ink.leading() / 2.0, runs);
    Band { canvas, height: ink.leading() }
}

fn caption(text: &str, room: f32) -> Vec<Band> {
    let ink = Ink::plain(7.5).coloured(Colour::GREY);
    ink.wrap(&text.into(), &[room]).iter().map(|runs| line(runs, ink)).collect()
}
