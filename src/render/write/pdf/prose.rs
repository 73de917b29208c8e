//! Paragraphs and steps as bands, with the bonds between them.

use super::flow::{Bond, Bonded, is_roomy};
use crate::render::cards::Faces;
use crate::render::page::picture::Picture;
use crate::render::page::script::Step;
use crate::render::page::text::{Text, Tone};
use crate::render::write::drawing::canvas::{Band, Canvas, Rect};
use crate::render::write::drawing::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::render::write::drawing::{self, line};

/// The share of a page's width that a step's pictures have.
const PICTURES: f32 = 0.53;
/// Pictures that are taller than this go under their step, where a side may end between them.
const TALLEST_BESIDE: f32 = 400.0;

/// The last is followed by some `space`, and held by `after`.
pub fn bonded(bands: Vec<Band>, space: f32, after: Bond) -> Vec<Bonded> {
    let mut bands = Vec::from_iter(bands.into_iter().map(|band| (band, Bond::Lines)));
    if let Some((last, bond)) = bands.last_mut() {
        last.height += space;
        *bond = after;
    }
    bands
}

pub fn space_after(ink: Ink) -> f32 {
    ink.size * if ink.size > SMALLEST_TYPE { 0.28 } else { 0.1 }
}

/// The label stands at `left`. `indents` are those of the first line and of the rest.
pub fn lines(label: (f32, &str), text: &Text, ink: Ink, indents: [f32; 2], room: f32) -> Vec<Band> {
    let mut bands = Vec::new();
    for part in text.lines() {
        let indents = if bands.is_empty() { indents } else { [indents[1]; 2] };
        let tint = match part.spans[0].tone {
            Tone::Spoken => Some(Colour([226, 237, 252])),
            Tone::Secret => Some(Colour([236, 228, 240])),
            _ => None,
        };
        for (index, runs) in ink.wrap(&part, &indents.map(|it| room - it)).iter().enumerate() {
            let Band { canvas: words, height } = line(runs, ink);
            let mut canvas = Canvas::default();
            let x = indents[1];
            if let Some(tint) = tint {
                canvas.shade(Rect { x: x - 1.5, y: 0.0, width: room - x + 3.0, height }, tint);
            }
            // A bar tells a secret from speech on a printer with no colours.
            if part.spans[0].tone == Tone::Secret {
                canvas.shade(Rect { x: x - 2.7, y: 0.0, width: 1.2, height }, Colour::PURPLE);
            }
            if bands.is_empty() {
                canvas.text(label.0, height / 2.0, label.1, ink.bold().coloured(Colour::ACCENT));
            }
            canvas.inset(indents[index.min(1)], 0.0, words);
            bands.push(Band { canvas, height });
        }
    }
    bands
}

/// Wrapped text that runs on from its label, if it has one.
pub fn paragraph(label: &Text, text: &Text, ink: Ink, room: f32) -> Vec<Band> {
    let label = label.plain(Faces::Symbols);
    let indent = if label.is_empty() { 0.0 } else { ink.bold().width(&label) + ink.width(" ") };
    lines((0.0, &label), text, ink, [indent, 0.0], room)
}

pub fn steps(steps: &[Step], ink: Ink, room: f32) -> Vec<Bonded> {
    let hang = |step: &Step| ink.bold().width(&step.number) + ink.size * 0.6;
    let widest = |depth| steps.iter().filter(move |it| it.depth == depth).map(hang);
    let deepest = steps.iter().map(|step| step.depth).max().unwrap_or(0);
    let hangs = Vec::from_iter((0..=deepest).map(|it| widest(it).fold(0.0, f32::max)));
    let has_pictures = steps.iter().any(|step| !step.pictures.is_empty());
    let mut bands = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        // A card has no room to hang a step clear of its number, or to give a note a line.
        let (left, indents, text) = if is_roomy(room) {
            let left = hangs[..step.depth].iter().sum::<f32>().min(room / 4.0);
            (
                left,
                [left + hangs[step.depth].min(room / 8.0).max(hang(step)); 2],
                step.lines().join("\n"),
            )
        } else {
            let left = ink.size * 0.8 * step.depth.min(4) as f32;
            let lines = step.lines();
            let (said, rest) = lines.split_at(step.say.len());
            (left, [left + hang(step), left], format!("{}\n{}", said.join("\n"), rest.join(" ")))
        };
        let column = if has_cards(step) { room * (1.0 - PICTURES) - 10.0 } else { room };
        let mut own = lines((left, &step.number), &text.into(), ink, indents, column);
        if has_pictures {
            own = with_pictures(own, step, ink, [left, indents[1]], room);
        }
        let after = match steps.get(index + 1) {
            Some(_) if index + 2 == steps.len() => Bond::Last,
            Some(next) if next.depth > step.depth => Bond::Last,
            Some(next) if next.depth > 0 => Bond::Family,
            _ => Bond::None,
        };
        bands.extend(bonded(own, space_after(ink), after));
    }
    bands
}

/// A picture may be only a caption, which needs no column of its own.
fn has_cards(step: &Step) -> bool {
    step.pictures.iter().any(|it| !matches!(it, Picture::Spread { piles, .. } if piles.is_empty()))
}

/// Under a rule, which shows what step a picture is of. The step's number stands at `left`, and its
/// text at `indent`.
fn with_pictures(
    text: Vec<Band>,
    step: &Step,
    ink: Ink,
    [left, indent]: [f32; 2],
    room: f32,
) -> Vec<Band> {
    let mut rule = Band { height: 3.0, ..Band::default() };
    rule.canvas.shade(Rect { x: left, y: 0.0, width: room - left, height: 0.5 }, Colour([205; 3]));
    let x = if has_cards(step) { room * (1.0 - PICTURES) } else { indent };
    let drawn = step.pictures.iter().flat_map(|it| drawing::picture(it, room - x, ink.size));
    let shifted = |Band { canvas: drawing, height }| {
        let mut canvas = Canvas::default();
        canvas.inset(x, 0.0, drawing);
        Band { canvas, height }
    };
    let pictures = Vec::from_iter(drawn.map(shifted));
    let [mut both, beside] = [&text, &pictures].map(|bands| Band::stacked(bands.clone()));
    both.height = both.height.max(beside.height);
    if !has_cards(step) || both.height > TALLEST_BESIDE {
        return [vec![rule], text, pictures].concat();
    }
    both.canvas.inset(0.0, 0.0, beside.canvas);
    vec![Band::stacked([rule, both])]
}
