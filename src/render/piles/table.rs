//! The catalogue as a table, a trick to a line.

use std::rc::Rc;

use crate::core::piles::catalogue::Catalogue;
use crate::render::ending;
use crate::render::page::table::{Field, Rows, Source, Table};
use crate::render::phrase::{self, nth};
use crate::render::sheet::Surface;

struct Listing {
    catalogue: Rc<Catalogue>,
    /// A card has room for the position or for the endings, and not for both.
    on_card: bool,
}

pub fn table(catalogue: &Rc<Catalogue>, surface: Surface) -> Table {
    let most_cards = *catalogue.cards.end();
    let most_piles = *catalogue.piles.end();
    let on_card = surface == Surface::Card;
    let mut columns = vec![
        Field::number("Cards", most_cards),
        Field::number("Piles", most_piles),
        Field::number("Place", most_piles),
        Field::number("Passes", 0),
        Field {
            width: format!("{most_cards}th or {most_cards}th").len(),
            ..Field::text("Position")
        },
    ];
    columns.extend((!on_card).then(|| Field::text("By last pile")));
    Table::new(columns, Listing { catalogue: catalogue.clone(), on_card }).looked_up_by(3)
}

impl Source for Listing {
    fn rows(&self) -> Rows<'_> {
        Box::new(self.catalogue.tricks().map(|trick| {
            let dealing = trick.pass.dealing;
            let place = trick.pass.as_stacked().place.number();
            let numbers = [dealing.cards(), dealing.piles(), place, trick.passes as u64];
            let mut row = Vec::from(numbers.map(|number| number.to_string()));
            let endings = ending::compact(&trick.ending.choices(), ", ", |piles, position| {
                format!("{piles}: {}", nth(position))
            });
            row.extend((!self.on_card || endings.is_empty()).then(|| phrase::span(trick.end())));
            row.extend((!self.on_card || !endings.is_empty()).then_some(endings));
            row
        }))
    }
}
