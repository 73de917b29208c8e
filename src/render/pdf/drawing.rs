//! The pictures: the gather, the grid and the card to cut out.

use super::canvas::{CARD, Canvas, Colour, Ink, Mark, Rect, SMALLEST_TYPE};
use super::flow::Flow;
use crate::core::pass::Dealing;
use crate::core::position::{Pile, PlaceName};
use crate::render::sheet::Grid;

/// Pale, so that black type reads on them in colour and in grey.
const TINTS: [[u8; 3]; 10] = [
    [255, 205, 200],
    [200, 225, 255],
    [255, 240, 170],
    [200, 238, 200],
    [228, 208, 248],
    [255, 218, 170],
    [185, 238, 235],
    [255, 205, 235],
    [222, 222, 222],
    [226, 240, 165],
];

/// The piles on the table, and from the side the stack that they make.
pub fn gather(flow: &mut Flow, dealing: Dealing) {
    const MOST_DRAWN: u64 = 13;
    let piles = if dealing.piles() > MOST_DRAWN { 6 } else { dealing.piles() };
    let (named, place) = (if piles == 2 { 1 } else { piles }, 2);
    let example = dealing
        .resized(dealing.cards(), piles)
        .and_then(|drawn| drawn.gathered_as(PlaceName::Number(place)));
    let Some(pass) = example else { return };
    let (card_width, card_height, fan, layer) =
        (if piles > 8 { 17.0 } else { 28.0 }, 38.0, 6.0, 12.0);
    let height = (piles as f32 * layer).max(88.0);
    flow.heading(
        &format!("The gather: an example with {piles} piles, pile {named} named, place {place}"),
        height,
    );
    let (left, top) = (flow.margin, flow.y + 2.0);
    let (label, canvas) = (Ink::plain(8.0), flow.canvas());
    let fill = |pile| if pile == named { Colour(TINTS[0]) } else { Colour::WHITE };

    for pile in 1..=piles {
        let x = left + (pile - 1) as f32 * (card_width + 5.0);
        let long = piles == dealing.piles() && pile <= dealing.long_piles();
        let cards = dealing.depth().min(4) + u64::from(long);
        canvas.centred(x + card_width / 2.0, top + 4.0, &pile.to_string(), label);
        for card in 0..cards {
            canvas.card(
                Rect {
                    x,
                    y: top + 11.0 + card as f32 * fan,
                    width: card_width,
                    height: card_height,
                },
                fill(pile),
            );
        }
        if pile == named {
            let below = top + 12.0 + cards as f32 * fan + card_height;
            canvas.centred(x + card_width / 2.0, below, "theirs", label.bold());
        }
    }

    let (tail, middle) = (left + piles as f32 * (card_width + 5.0) + 10.0, top + 40.0);
    let tip = tail + 30.0;
    canvas.line(&[(tail, middle), (tip, middle)]);
    canvas.line(&[(tip - 6.0, middle - 4.0), (tip, middle), (tip - 6.0, middle + 4.0)]);

    let order = pass.stacking_order(Pile::from_index(named - 1));
    let (x, first) = (tip + 14.0, (middle - piles as f32 * layer / 2.0).max(top));
    for (index, pile) in order.into_iter().map(Pile::number).enumerate() {
        let y = first + index as f32 * layer;
        canvas.card(Rect { x, y, width: 76.0, height: layer }, fill(pile));
        let (name, ink) = if pile == named { (", theirs", label.bold()) } else { ("", label) };
        canvas.centred(x + 38.0, y + layer / 2.0, &format!("pile {pile}{name}"), ink);
        let meaning = match (index, piles) {
            (1, 3) => ", middle",
            (0, _) => ", top",
            _ if index as u64 + 1 == piles => ", bottom",
            _ => "",
        };
        canvas.text(x + 82.0, y + layer / 2.0, &format!("place {}{meaning}", index + 1), ink);
    }
    flow.skip(height);
}

/// Cells about `size` high, each with its letter and its turn in the laying order. A grid that is
/// too wide is cut into bands.
pub fn grid(flow: &mut Flow, Grid { marks, turns, is_lettered }: &Grid, size: f32) {
    let small = Ink::plain(SMALLEST_TYPE);
    let label = small.coloured(Colour::GREY);
    let large = Ink::plain(size * 0.5).bold();
    let (rows, all_columns) = (marks.len(), marks[0].len());
    let last_turn = turns.iter().flatten().fold(0, |last, &turn| turn.max(last));
    let corner = if *is_lettered { small.width(&last_turn.to_string()) } else { 0.0 };
    let widest = marks.iter().flatten().map(|mark| large.width(mark)).fold(0.0, f32::max);
    let side = label.width(&format!("row {rows}")) + 3.0;
    let narrowest = widest + corner + 4.0;
    let band = (((flow.width() - side) / narrowest) as usize).clamp(1, all_columns);
    let width = ((flow.width() - side) / band as f32).min(narrowest.max(size * 1.5));

    for first in (0..all_columns).step_by(band) {
        let columns = first..all_columns.min(first + band);
        let left = flow.margin + side - first as f32 * width;
        for (row, marks) in marks.iter().enumerate() {
            if row == 0 || flow.room() < size {
                flow.need(size + 9.0);
                let y = flow.y + 4.0;
                for column in columns.clone() {
                    flow.canvas().centred(
                        left + (column as f32 + 0.5) * width,
                        y,
                        &(column + 1).to_string(),
                        label,
                    );
                }
                flow.skip(9.0);
            }
            let (margin, y) = (flow.margin, flow.y);
            let (canvas, middle) = (flow.canvas(), y + size / 2.0 - 0.75);
            canvas.text(margin, middle, &format!("row {}", row + 1), label);
            for column in columns.clone() {
                let (x, number) = (left + column as f32 * width, turns[row][column]);
                let tint = Colour(TINTS[(number - 1) % TINTS.len()]);
                canvas.card(Rect { x: x + 0.75, y, width: width - 1.5, height: size - 1.5 }, tint);
                canvas.centred(x + (width - corner * 0.8) / 2.0, middle, &marks[column], large);
                if *is_lettered {
                    let number = number.to_string();
                    canvas.text(
                        x + width - 2.2 - small.width(&number),
                        y + size - 6.2,
                        &number,
                        small,
                    );
                }
            }
            flow.skip(size);
        }
        flow.skip(2.0);
    }
}

/// A card's one or two `sides` edge to edge, with cut marks that stop short of the corners.
pub fn cut_out(canvas: &mut Canvas, sides: &[Canvas], (left, top): (f32, f32)) {
    let (right, bottom) = (left + CARD.0 * sides.len() as f32, top + CARD.1);
    for (index, side) in sides.iter().enumerate() {
        let x = left + CARD.0 * index as f32;
        canvas.0.push(Mark::Inset { x, y: top, canvas: side.clone() });
    }
    for (x, across) in [(left, -1.0), (right, 1.0)] {
        for (y, down) in [(top, -1.0), (bottom, 1.0)] {
            canvas.line(&[(x + 3.0 * across, y), (x + 14.0 * across, y)]);
            canvas.line(&[(x, y + 3.0 * down), (x, y + 14.0 * down)]);
        }
    }
    let (middle, ink) =
        (f32::midpoint(left, right), Ink::plain(SMALLEST_TYPE).coloured(Colour::GREY));
    let mut caption = "Cut at the marks. Print at 100% for poker size.".to_owned();
    if sides.len() > 1 {
        for dash in (0..CARD.1 as u16).step_by(6).map(f32::from) {
            canvas.line(&[(middle, top + dash), (middle, top + dash + 3.0)]);
        }
        caption += " Fold on the dashes, with the print outside.";
    }
    canvas.centred(middle, bottom + 10.0, &caption, ink);
}
