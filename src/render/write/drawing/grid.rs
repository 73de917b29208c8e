//! Cells to lay cards on, each with its mark and its turn in the laying order.

use super::canvas::{Band, Canvas, Rect};
use super::ink::{Colour, Ink, SMALLEST_TYPE};
use crate::render::cards::Faces;
use crate::render::page::picture::Shown;
use crate::render::write::terminal::Terminal;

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
/// That of the columns' numbers.
const HEADING: f32 = 9.0;

/// One that is too wide or too tall for a card is cut into parts, each with its numbers.
pub fn grid(cells: &[Vec<Shown>], turns: &[Vec<usize>], room: f32, size: f32) -> Vec<Band> {
    let mark = |cell| Terminal::plain(None, Faces::Symbols).card(cell);
    let marks = Vec::from_iter(cells.iter().map(|row| Vec::from_iter(row.iter().map(mark))));
    let rows = marks.len();
    let columns = marks[0].len();
    let height = (size * 2.4).min(200.0 / rows as f32).max(15.0);
    let small = Ink::plain(SMALLEST_TYPE);
    let label = small.coloured(Colour::GREY);
    let large = Ink::plain(height * 0.5).bold();
    // A cell that is marked with its turn need not give it twice.
    let turn = |row: usize, column: usize| turns.get(row).map(|turns| turns[column]);
    let corner = |row: usize, column: usize| {
        turn(row, column).map(|it| it.to_string()).filter(|it| *it != marks[row][column])
    };
    let mark = |row: usize, column: usize| &marks[row][column];
    let all = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let corners = all.filter_map(|(row, column)| corner(row, column));
    let corner_width = corners.map(|turn| small.width(&turn)).fold(0.0, f32::max);
    let widest = marks.iter().flatten().map(|mark| large.width(mark)).fold(0.0, f32::max);
    let side = label.width(&format!("row {rows}")) + 3.0;
    let narrowest = widest + corner_width + 4.0;
    let across = (((room - side) / narrowest) as usize).clamp(1, columns);
    let width = ((room - side) / across as f32).min(narrowest.max(height * 1.5));
    let down = (200.5 / height) as usize;

    let part = |(left, top): (usize, usize)| {
        let mut canvas = Canvas::default();
        let shown = top..rows.min(top + down);
        let y = |row: usize| HEADING + height * (row - top) as f32;
        let middle = |row| y(row) + height / 2.0 - 0.75;
        shown
            .clone()
            .for_each(|it| canvas.text(0.0, middle(it), &format!("row {}", it + 1), label));
        for column in left..columns.min(left + across) {
            let x = side + width * (column - left) as f32;
            canvas.centred(x + width / 2.0, 4.0, &(column + 1).to_string(), label);
            for row in shown.clone() {
                let tint = turn(row, column).map(|turn| Colour(TINTS[(turn - 1) % TINTS.len()]));
                let rect =
                    Rect { x: x + 0.75, y: y(row), width: width - 1.5, height: height - 1.5 };
                canvas.card(rect, tint.unwrap_or(Colour::WHITE));
                let centre = x + (width - corner_width * 0.8) / 2.0;
                canvas.centred(centre, middle(row), mark(row, column), large);
                let turn = corner(row, column).unwrap_or_default();
                canvas.text(x + width - 2.2 - small.width(&turn), y(row + 1) - 6.2, &turn, small);
            }
        }
        Band { canvas, height: y(shown.end) + 2.0 }
    };
    let lefts = (0..columns).step_by(across);
    lefts.flat_map(|left| (0..rows).step_by(down).map(move |top| (left, top))).map(part).collect()
}
