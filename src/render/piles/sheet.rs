//! The catalogue of same-place tricks.

use std::io::{self, Write};

use super::explain;
use super::json::PilesJson;
use crate::core::pass::{Dealing, Stack};
use crate::core::piles::PileTrick;
use crate::core::piles::catalogue::Catalogue;
use crate::render::phrase::{self, count, joined, nth, when};
use crate::render::protocol::{self, Order, Others};
use crate::render::script::{self, Step};
use crate::render::sheet::{Document, Figure, Passage, Sheet, Surface};
use crate::render::table::{Field, Rows, Table};
use crate::render::{ending, json, reveal};

const FROM_THE_TOP: &str = "Count places and cards from the top.";

pub struct PilesSheet {
    pub catalogue: Catalogue,
    pub explain: bool,
}

impl Sheet for PilesSheet {
    fn document(&self, surface: Surface) -> Document<'_> {
        let catalogue = &self.catalogue;
        let (most_cards, most_piles, on_card) =
            (*catalogue.cards.end(), *catalogue.piles.end(), surface == Surface::Card);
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
        let rows = catalogue.tricks().map(move |trick| {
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
        let example = catalogue.tricks().next().map(|trick| trick.pass.dealing);
        Document {
            title: "The 21-card trick and its relatives".to_owned(),
            set_up: format!(
                "{} cards, {}{} piles, {}",
                phrase::range(&(example.map_or(0, Dealing::cards)..=most_cards), " to "),
                phrase::range(&catalogue.piles, " to "),
                when(!catalogue.uneven, " even"),
                phrase::handling(catalogue.handling)
            ),
            handling: steps(catalogue),
            passages: Vec::from_iter(on_card.then(|| Passage::text(FROM_THE_TOP))),
            explanation: self.explain.then(|| why(catalogue)).flatten().unwrap_or_default(),
            figure: example.map_or(Figure::None, Figure::gather),
            tables: vec![("The tricks", Table { columns, rows: Box::new(rows), period: 1 })],
            ..Document::default()
        }
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        let mut header = vec!["cards", "piles", "deal", "place", "passes", "positions", "endings"];
        header.extend((self.catalogue.handling.stack == Stack::FaceUp).then_some("stack"));
        let rows = self.catalogue.tricks().map(|trick| {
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
        Box::new(self.catalogue.tricks().map(|trick| {
            let set_up = phrase::set_up(&[trick.pass.dealing]);
            vec![
                format!("{set_up}: their pile {}", phrase::place(trick.pass)),
                format!("{}, then {}", count(trick.passes, "pass"), ending::brief(trick.ending)),
            ]
        }))
    }

    fn write_json(&self, out: &mut dyn Write) -> io::Result<()> {
        json::write_array(
            out,
            self.catalogue.tricks().map(|trick| PilesJson::new(&trick, &self.catalogue.reveal)),
        )
    }
}

/// On the 21-card trick if that is listed, else on the first that is.
fn why(catalogue: &Catalogue) -> Option<Vec<Passage<'static>>> {
    let is_classic = |trick: &PileTrick| {
        (trick.pass.dealing.cards(), trick.pass.piles_above(), trick.pass.piles_below())
            == (21, 1, 1)
    };
    let mut small = catalogue.tricks().take_while(|trick| trick.pass.dealing.cards() <= 21);
    let trick = small.find(is_classic).or_else(|| catalogue.tricks().next())?;
    let line = format!(
        "{} Their pile goes {}.",
        protocol::summary(&trick.plan()),
        phrase::place(trick.pass)
    );
    let opening = [
        Passage::Heading("Why it works, on one line of the table".to_owned()),
        Passage::text(line),
    ];
    Some(opening.into_iter().chain(explain::why(&trick.plan(), &trick)).collect())
}

fn steps(catalogue: &Catalogue) -> Vec<Step> {
    let handling = catalogue.handling;
    let mut start = Step::you(format!("Pick a line of the table. {}", protocol::choice(None)));
    start.notes.extend(catalogue.two_middles().map(protocol::two_middles));
    let reveal = reveal::for_any_deck(&catalogue.reveal);
    let noting = reveal.is_none().then(|| protocol::note_last_pile(handling));
    let others = Others::when_order_matters(catalogue.order_matters());
    let order = Order::Theirs("at the line's place, from the top", others);
    let pass = protocol::pass(handling, &[], noting, order);
    let passes = script::repeated("Make the line's number of passes:", pass);
    let end = Step::you(reveal.as_deref().unwrap_or(
        "Count from the top to the line's position. If it has two, the pile that you noted \
         decides: \"1-3: 12th\" is 12th after pile 1, 2 or 3.",
    ));
    script::numbered([start].into_iter().chain(passes).chain([end]))
}
