//! The catalogue of same-place tricks.

use std::io::{self, Write};

use super::{Crib, Figure, Sheet, Surface};
use crate::core::pass::{Dealing, Stack};
use crate::core::piles::catalogue::Catalogue;
use crate::render::phrase::{self, count, joined, nth, when};
use crate::render::protocol::{self, Others};
use crate::render::table::{Field, Rows, Table};
use crate::render::{ending, json};

impl Sheet for Catalogue {
    fn crib(&self, surface: Surface) -> Crib<'_> {
        let (most_cards, most_piles, on_card) =
            (*self.cards.end(), *self.piles.end(), surface == Surface::Card);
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
        let rows = self.tricks().map(move |trick| {
            let dealing = trick.pass.dealing;
            let numbers = [
                dealing.cards(),
                dealing.piles(),
                trick.pass.as_stacked().place.number(),
                trick.passes as u64,
            ];
            let mut row = Vec::from(numbers.map(|number| number.to_string()));
            let endings = ending::compact(&trick.ending.choices(), ", ", |piles, position| {
                format!("{piles}: {}", nth(position))
            });
            row.extend((!on_card || endings.is_empty()).then(|| phrase::span(trick.end())));
            row.extend((!on_card || !endings.is_empty()).then_some(endings));
            row
        });
        let example = self.tricks().next().map(|trick| trick.pass.dealing);
        let others = Others::when_order_matters(self.order_matters());
        Crib {
            title: "The 21-card trick and its relatives".to_owned(),
            set_up: format!(
                "{} cards, {}{} piles, {}",
                phrase::range(&(example.map_or(0, Dealing::cards)..=most_cards), " to "),
                phrase::range(&self.piles, " to "),
                when(!self.uneven, " even"),
                phrase::handling(self.handling)
            ),
            handling: if on_card { vec![one_line(self, others)] } else { steps(self, others) },
            figure: example.map_or(Figure::None, Figure::Gather),
            tables: vec![("The tricks", Table { columns, rows: Box::new(rows), period: 1 })],
            ..Crib::default()
        }
    }

    fn records(&self) -> (Vec<&'static str>, Rows<'_>) {
        let mut header = vec!["cards", "piles", "deal", "place", "passes", "positions", "endings"];
        header.extend((self.handling.stack == Stack::FaceUp).then_some("stack"));
        let rows = self.tricks().map(|trick| {
            let dealing = trick.pass.dealing;
            let mut row = vec![
                dealing.cards().to_string(),
                dealing.piles().to_string(),
                phrase::deal_key(dealing.deal()).to_owned(),
                trick.pass.as_stacked().place.to_string(),
                trick.passes.to_string(),
                joined(trick.end().positions(), " "),
                ending::field(&trick.ending.choices()),
            ];
            row.extend(json::plan::stack(dealing).map(str::to_owned));
            row
        });
        (header, Box::new(rows))
    }

    fn flash_cards(&self) -> Rows<'_> {
        Box::new(self.tricks().map(|trick| {
            let set_up = phrase::set_up(&[trick.pass.dealing]);
            vec![
                format!("{set_up}: their pile {}", phrase::place(trick.pass)),
                format!("{}, then {}", count(trick.passes, "pass"), ending::brief(trick.ending)),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write_array(out, self.tricks().map(|trick| json::piles::Piles::new(&trick)))
    }
}

fn one_line(catalogue: &Catalogue, others: Others) -> String {
    let pass =
        protocol::in_a_line("Each pass", catalogue.handling, "at the place (1 = top)", others);
    format!("{pass} \"3: 12th\" means 12th if pile 3 was named last.")
}

fn steps(catalogue: &Catalogue, others: Others) -> Vec<String> {
    let mut steps =
        vec![format!("Pick a line of the table. {}", protocol::choice("its number of cards"))];
    steps[0]
        .extend(catalogue.two_middles().map(|piles| format!(" {}", protocol::two_middles(piles))));
    steps.extend(protocol::deal_and_ask(catalogue.handling, "the line's number of piles"));
    let placed = format!("at the line's place: {}", protocol::PLACE_NUMBERS);
    steps.extend(protocol::gather(catalogue.handling.stack, &placed, others));
    let reveal = "Repeat from step 2 until you have made the line's number of passes in all. Their \
         card is at the position given, from the top of the face-down packet. Where there are \
         two, the pile named last decides, counting from your left: \"3: 12th\" means 12th after \
         pile 3, and \"1-3\" is any of piles 1 to 3. A pile that is not listed cannot come up.";
    steps.push(reveal.to_owned());
    steps
}
