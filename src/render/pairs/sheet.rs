//! The words, the grid, the laying order and the answers.

use std::io::{self, Write};

use super::json::PairsJson;
use crate::core::pairs::{Group, Layout};
use crate::render::json;
use crate::render::pairs::{self, allowances, deck, noun, pattern};
use crate::render::phrase::joined;
use crate::render::sheet::{Document, Figure, Grid, Passage, Sheet, Surface};
use crate::render::table::{Field, Rows, Table};

impl Sheet for Layout {
    fn document(&self, surface: Surface) -> Document<'_> {
        let (passages, tables) = if surface == Surface::Card {
            let key = "Numbers give the laying order. Cols gives each card's column, the upper \
                       row's card first.";
            let row = |group: &&Group| {
                let rows = match group.rows()[..] {
                    [only] => format!("{only} only"),
                    _ => joined(group.cells.iter().map(|cell| cell.row), "+"),
                };
                vec![rows, joined(group.cells.iter().map(|cell| cell.column), ", ")]
            };
            let columns = vec![Field::text("Rows"), Field::text("Cols")];
            let table = Table::measured(columns, self.answers().iter().map(row).collect());
            (vec![Passage::text(key)], vec![("Answers", table)])
        } else {
            let (order, answers) = (pairs::laying_order(self), pairs::answers(self));
            (Vec::new(), vec![("Laying order", order), ("Answers", answers)])
        };
        let mut steps = pairs::steps(self);
        steps[0].notes = allowances(self);
        Document {
            title: pattern(self),
            set_up: deck(self),
            handling: steps,
            passages,
            figure: Figure::Grid(Grid {
                marks: pairs::cell_marks(self),
                turns: self.turns(),
                is_lettered: self.mnemonic().is_some(),
            }),
            tables,
            ..Document::default()
        }
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let rows = self.groups.iter().map(|group| {
            vec![
                self.cards().to_string(),
                group.number.to_string(),
                self.mnemonic().map(|_| pairs::mark(self, group)).unwrap_or_default(),
                joined(group.cells.iter().map(|cell| cell.row), " "),
                joined(group.cells.iter().map(|cell| cell.column), " "),
            ]
        });
        (vec!["cards", "pair", "letter", "rows", "columns"], Box::new(rows))
    }

    /// The answers, then the laying order.
    fn flash_cards(&self) -> Rows<'_> {
        let set_up = format!("{} cards, {}", self.cards(), pattern(self));
        let named = self.answers().into_iter().map(|group| (pairs::rows(&group.rows()), group));
        let laid =
            self.groups.iter().map(|group| (format!("lay {} {}", noun(self), group.number), group));
        Box::new(named.chain(laid).map(move |(question, group)| {
            vec![format!("{set_up}: {question}"), pairs::cells(group)]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write(out, &PairsJson::new(self, &self.answers()))
    }
}
