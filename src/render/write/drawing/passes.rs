//! A pass: the piles on the table, and from the side the stack that they make.

use super::canvas::{Band, Canvas, Rect};
use super::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::render::page::picture::{Pass, Pile, Side};

const CARD: (f32, f32) = (11.5, 16.0);
/// From one pile to the next, with room for the star between.
const PITCH: f32 = 21.0;
/// The cards start under the piles' names.
const TOP: f32 = 11.0;
const LAYER: (f32, f32) = (22.0, 9.5);
const ARROW: f32 = 10.0;

/// With its width.
pub fn pass(Pass { caption, dealt, stacked }: &Pass) -> (f32, Band) {
    let mut canvas = Canvas::default();
    let ink = Ink::plain(SMALLEST_TYPE);
    let depth = dealt[0].cards.len() as f32 - 1.0;
    let fan = (50.0 / depth).min(4.5);
    for (index, pile) in dealt.iter().enumerate() {
        canvas.inset(PITCH * index as f32, 0.0, column(pile, fan));
    }
    let height = (depth * fan + CARD.1).max(LAYER.1 * stacked.len() as f32);
    let tail = PITCH * dealt.len() as f32;
    let middle = TOP + height / 2.0;
    let tip = tail + ARROW;
    if !stacked.is_empty() {
        canvas.line(&[(tail, middle), (tip, middle)]);
        canvas.line(&[(tip - 4.0, middle - 3.0), (tip, middle), (tip - 4.0, middle + 3.0)]);
    }
    for (place, pile) in stacked.iter().map(|&pile| &dealt[pile]).enumerate() {
        let y = middle + LAYER.1 * (place as f32 - stacked.len() as f32 / 2.0);
        let rect = Rect { x: tip + 4.0, y, width: LAYER.0, height: LAYER.1 };
        canvas.card(rect, if pile.is_named { Colour::GOLD } else { Colour::WHITE });
        let name = format!("pile {}", pile.name);
        canvas.centred(rect.x + LAYER.0 / 2.0, y + LAYER.1 / 2.0, &name, ink);
    }
    let width = (tip + LAYER.0 + 4.0).max(118.0);
    let above = Band { canvas, height: TOP + height + 3.0 };
    let below = Band { height: 4.0, ..Band::default() };
    (
        width + 3.0,
        Band::stacked([vec![above], super::caption(caption, width), vec![below]].concat()),
    )
}

/// Each card overlaps the one that was dealt before it.
fn column(pile: &Pile, fan: f32) -> Canvas {
    let mut canvas = Canvas::default();
    let ink = Ink::plain(SMALLEST_TYPE);
    canvas.centred(CARD.0 / 2.0, 5.0, &pile.name, ink);
    for (index, card) in pile.cards.iter().enumerate() {
        let y = TOP + fan * index as f32;
        let fill = match (&card.mark, card.side) {
            (Some(_), _) => Colour::GOLD,
            (None, Side::FaceUp) => Colour::WHITE,
            (None, Side::FaceDown) => Colour([130, 160, 210]),
        };
        // Theirs juts out, to show in a deep pile and in grey.
        let x = if card.mark.is_some() { 2.5 } else { 0.0 };
        canvas.card(Rect { x, y, width: CARD.0, height: CARD.1 }, fill);
        if card.mark.is_some() {
            canvas.text(x + CARD.0 + 0.8, y + 2.5, "★", ink);
        }
    }
    canvas
}
