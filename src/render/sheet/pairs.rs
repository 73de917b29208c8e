//! The words, the grid, the laying order and the answers.

use super::{Crib, Figure, Room};
use crate::core::pairs::{Group, Layout};
use crate::render::pairs::{self, allowances, deck, noun, pattern};
use crate::render::phrase::joined;
use crate::render::table::{Column, Rows, Table};

pub const HEADER: &[&str] = &["cards", "pair", "letter", "rows", "columns"];

pub fn crib(layout: &Layout, room: Room) -> Crib<'_> {
    let (handling, tables) = if room == Room::Card {
        let line = format!(
            "Lay {}s in number order. Cols gives each card's column, the upper row's card first.",
            noun(layout)
        );
        let row = |group: &&Group| {
            let rows = match group.rows()[..] {
                [only] => format!("{} only", only.number()),
                _ => joined(group.cells.iter().map(|cell| cell.row.number()), "+"),
            };
            vec![rows, joined(group.cells.iter().map(|cell| cell.column.number()), ", ")]
        };
        let columns = vec![Column::text("Rows"), Column::text("Cols")];
        let table = Table::measured(columns, layout.answers().iter().map(row).collect());
        (vec![joined([line].into_iter().chain(allowances(layout)), " ")], vec![("Answers", table)])
    } else {
        let mut steps = pairs::steps(layout);
        steps.extend(allowances(layout));
        (
            steps,
            vec![
                ("Laying order", pairs::laying_order(layout)),
                ("Answers", pairs::answers(layout)),
            ],
        )
    };
    Crib {
        title: pattern(layout),
        set_up: deck(layout),
        handling,
        figure: Figure::Grid(layout),
        tables,
    }
}

pub fn records(layout: &Layout) -> Rows<'_> {
    Box::new(layout.groups.iter().map(|group| {
        vec![
            layout.cards().to_string(),
            group.number.to_string(),
            layout.mnemonic().map(|_| pairs::mark(layout, group)).unwrap_or_default(),
            joined(group.cells.iter().map(|cell| cell.row.number()), " "),
            joined(group.cells.iter().map(|cell| cell.column.number()), " "),
        ]
    }))
}

/// The answers, then the laying order.
pub fn flash_cards(layout: &Layout) -> Rows<'_> {
    let set_up = format!("{} cards, {}", layout.cards(), pattern(layout));
    let named = layout.answers().into_iter().map(|group| (pairs::rows(&group.rows()), group));
    let laid =
        layout.groups.iter().map(|group| (format!("lay {} {}", noun(layout), group.number), group));
    Box::new(
        named.chain(laid).map(move |(question, group)| {
            vec![format!("{set_up}: {question}"), pairs::cells(group)]
        }),
    )
}
