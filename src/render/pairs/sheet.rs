//! The words, the grid, the laying order and the answers.

use std::io::{self, Write};

use super::json::PairsJson;
use crate::core::pairs::{Group, Layout};
use crate::render::json;
use crate::render::page::table::{Field, Rows, Table};
use crate::render::page::text::plain;
use crate::render::page::{Block, Page};
use crate::render::pairs::{self, allowances, deck, noun, pattern};
use crate::render::phrase::{joined, when};
use crate::render::sheet::{Sheet, Surface};

impl Sheet for Layout {
    fn page(&self, surface: Surface) -> Page {
        let mut page = surface.opening(&pattern(self), &deck(self));
        let mut steps = pairs::steps(self);
        steps[0].notes = allowances(self);
        if surface == Surface::Card {
            page.append(card_front(self));
            page.add(Block::NewSide);
            page.steps(steps);
            return page;
        }
        page.steps(steps);
        let numbered = when(surface.is_paper(), ", numbered in laying order");
        pairs::look_up(&mut page, self, &format!("The grid{numbered}"));
        page
    }

    fn web_page(&self) -> Page {
        super::web::for_a_performer(self)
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
        let set_up = plain(&format!("{} cards, {}", self.cards(), pattern(self)));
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

fn card_front(layout: &Layout) -> Page {
    let row = |group: &&Group| {
        let rows = match group.rows()[..] {
            [only] => format!("{only} only"),
            _ => joined(group.cells.iter().map(|cell| cell.row), "+"),
        };
        vec![rows, joined(group.cells.iter().map(|cell| cell.column), ", ")]
    };
    let mut page = Page::headed(pattern(layout));
    page.picture(pairs::grid(layout, &[]));
    page.text(
        "Numbers give the laying order. Cols gives each card's column, the upper row's card first.",
    );
    let columns = vec![Field::text("Rows"), Field::text("Cols")];
    page.table(Table::measured(columns, layout.answers().iter().map(row).collect()));
    page
}
