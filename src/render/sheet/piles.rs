//! The catalogue of same-place tricks.

use std::ops::RangeInclusive;

use super::{Crib, Figure, Room};
use crate::core::pass::Dealing;
use crate::core::piles::catalogue::Catalogue;
use crate::core::piles::{Ending, PileTrick};
use crate::render::phrase::{self, count, joined, nth};
use crate::render::table::{Column, Rows, Table};
use crate::render::{piles, protocol};

pub const HEADER: &[&str] = &["cards", "piles", "deal", "place", "passes", "positions", "endings"];

fn one_line(catalogue: &Catalogue) -> String {
    let pass =
        protocol::in_a_line("pass", catalogue.deal, "at the place (1 = top)", !catalogue.uneven);
    format!("{pass} \"3: 12th\" means 12th if pile 3 was named last.")
}

fn steps(catalogue: &Catalogue) -> Vec<String> {
    let others = if catalogue.uneven { protocol::KEEP_ORDER } else { protocol::ANY_ORDER };
    let gather = protocol::stack(&format!("at the line's place: {}", protocol::PLACE_NUMBERS));
    let reveal = "Repeat from step 2 until you have made the line's number of passes in all. Their card \
        is at the position given, from the top of the face-down packet. Where there are two, the pile \
        named last decides, counting from your left: \"3: 12th\" means 12th after pile 3, and \"1-3\" \
        is any of piles 1 to 3. A pile that is not listed cannot come up.";
    let opening = format!("Pick a line of the table. {}", protocol::choice("its number of cards"));
    let closing = vec![format!("{gather} {others}"), reveal.to_owned()];
    [vec![opening], protocol::deal_and_ask(catalogue.deal, "the line's number of piles"), closing]
        .concat()
}

pub fn crib(catalogue: &Catalogue, room: Room) -> Crib<'_> {
    let (most_cards, most_piles) = (*catalogue.cards.end(), *catalogue.piles.end());
    let mut columns = vec![
        Column::number("Cards", most_cards),
        Column::number("Piles", most_piles),
        Column::number("Place", most_piles),
        Column::number("Passes", 0),
        Column {
            width: format!("{most_cards}th or {most_cards}th").len(),
            ..Column::text("Position")
        },
    ];
    columns.extend((room == Room::Page).then(|| Column::text("By last pile")));
    let rows = catalogue.tricks().map(move |trick| {
        let dealing = trick.pass.dealing;
        let numbers =
            [dealing.cards(), dealing.piles(), trick.pass.place.number(), trick.passes as u64];
        let mut row = Vec::from(numbers.map(|number| number.to_string()));
        let endings =
            endings(&trick, ", ", |piles, ending| format!("{piles}: {}", nth(ending.position)));
        row.extend((room == Room::Page || endings.is_empty()).then(|| phrase::span(trick.end)));
        row.extend((room == Room::Page || !endings.is_empty()).then_some(endings));
        row
    });
    let example = catalogue.tricks().next().map(|trick| trick.pass.dealing);
    Crib {
        title: "The 21-card trick and its relatives".to_owned(),
        set_up: format!(
            "{} cards, {}{} piles, dealt {}",
            range(&(example.map_or(0, Dealing::cards)..=most_cards)),
            range(&catalogue.piles),
            if catalogue.uneven { "" } else { " even" },
            phrase::deal(catalogue.deal)
        ),
        handling: if room == Room::Page { steps(catalogue) } else { vec![one_line(catalogue)] },
        figure: example.map_or(Figure::None, Figure::Gather),
        tables: vec![("The tricks", Table { columns, rows: Box::new(rows) })],
    }
}

fn range(range: &RangeInclusive<u64>) -> String {
    let (first, last) = (range.start(), range.end());
    if first == last { first.to_string() } else { format!("{first} to {last}") }
}

/// Each ending through `write`, which gets its piles as "3" or "1-3".
fn endings(trick: &PileTrick, separator: &str, write: impl Fn(String, Ending) -> String) -> String {
    let piles = |ending: Ending| match (ending.first.number(), ending.last.number()) {
        (first, last) if first == last => first.to_string(),
        (first, last) => format!("{first}-{last}"),
    };
    joined(trick.endings().into_iter().map(|ending| write(piles(ending), ending)), separator)
}

pub fn records(catalogue: &Catalogue) -> Rows<'_> {
    Box::new(catalogue.tricks().map(|trick| {
        let dealing = trick.pass.dealing;
        vec![
            dealing.cards().to_string(),
            dealing.piles().to_string(),
            phrase::deal_key(dealing.deal()).to_owned(),
            trick.pass.place.number().to_string(),
            trick.passes.to_string(),
            joined(trick.end.positions().map(|position| position.number()), " "),
            endings(&trick, " ", |piles, ending| format!("{piles}={}", ending.position.number())),
        ]
    }))
}

pub fn flash_cards(catalogue: &Catalogue) -> Rows<'_> {
    Box::new(catalogue.tricks().map(|trick| {
        let set_up = phrase::set_up(&[trick.pass.dealing]);
        vec![
            format!("{set_up}: their pile {}", phrase::place(trick.pass)),
            format!("{}, then {}", count(trick.passes, "pass"), piles::outcome(&trick)),
        ]
    }))
}
