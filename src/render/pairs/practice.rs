//! The words of a pair exercise.

use crate::core::pairs::practice::{Laying, Topic, Turn};
use crate::core::pairs::spread::Spread;
use crate::core::pairs::{Cell, Group, Layout};
use crate::render::dialogue::Question;
use crate::render::page::Page;
use crate::render::page::picture::{Face, Picture, Shown};
use crate::render::page::text::{Tone, face, toned};
use crate::render::pairs;
use crate::render::phrase::{capitalised, count, faces, joined};

fn hint(layout: &Layout, group: &Group) -> String {
    match layout.mnemonic() {
        Some(_) => {
            format!("Look for {} in {}.", pairs::mark(layout, group), pairs::pattern(layout))
        }
        None => format!(
            "It is {} {}, with a card at {}.",
            pairs::noun(layout),
            group.number,
            pairs::cell(group.cells[0])
        ),
    }
}

pub fn grid(spread: &Spread) -> Page {
    let mut page = Page::default();
    page.gap();
    page.picture(Picture::grid(&spread.grid, &[]));
    page
}

/// What several spectators say, before any is answered.
pub fn rows_named(groups: &[&Group]) -> Page {
    let said = |(number, group): (usize, &&Group)| {
        format!("Spectator {number} points to {}.", pairs::rows(&group.rows()))
    };
    Page::saying(joined((1..).zip(groups).map(said), "\n"))
}

/// `spectator` counts from 1, and is `None` when there is only one.
pub fn which_cards(layout: &Layout, group: &Group, spectator: Option<usize>) -> Question {
    let rows = pairs::rows(&group.rows());
    let (prompt, reminder) = match spectator {
        None => (format!("My cards are in {rows}.\nWhich cards are mine?"), String::new()),
        Some(number) => {
            (format!("Which cards are spectator {number}'s?"), format!("They pointed to {rows}. "))
        }
    };
    Question::new(prompt, "the cards as you see them, like QH 10S")
        .hinting(reminder + &hint(layout, group))
}

pub fn which_cells(layout: &Layout, group: &Group, spectator: Option<usize>) -> Question {
    let rows = group.rows();
    let columns = "a column for each card, like 3 5, or whole cells, like 1,3 2,5";
    // Of a triple in two rows, columns alone would not say which row has two cards.
    let (asked, form) = match rows.len() {
        1 => ("Which columns?", columns),
        all if all == layout.group_size() => ("Which columns, in the order of the rows?", columns),
        _ => (
            "Which cells (row, column for each)?",
            "a row and a column for each card, like 1,3 2,4 2,5",
        ),
    };
    let (whose, reminder) = match spectator {
        None => (capitalised(&pairs::rows(&rows)), String::new()),
        Some(number) => {
            (format!("Spectator {number}"), format!("They pointed to {}. ", pairs::rows(&rows)))
        }
    };
    Question::new(format!("{whose}. {asked}"), form).hinting(reminder + &hint(layout, group))
}

/// The lesson of a miss.
pub fn where_they_are(layout: &Layout, group: &Group, spread: Option<&Spread>) -> String {
    let cards = spread.map_or(String::new(), |spread| faces(&spread.cards_of(group)) + ", ");
    format!("They are {cards}at {}, marked {}.", pairs::cells(group), pairs::mark(layout, group))
}

pub fn lay(layout: &Layout, laying: &Laying, turn: &Turn) -> (Page, Question) {
    let cell = |card: &Option<_>| Shown::face_up(card.map_or(Face::Unknown, Face::Card));
    let mut page = Page::default();
    page.gap();
    let cells: Vec<_> = laying.grid.iter().map(|row| row.iter().map(cell).collect()).collect();
    page.picture(Picture::Grid { cells, turns: Vec::new() });
    let nth = ["first", "second", "third"][turn.laid];
    page.text(format!(
        "Next is {}, the {nth} card of its {}.",
        face(turn.card),
        pairs::noun(layout)
    ));
    let question = Question::new("Where does it go (row, column)?", "a row and a column, like 2 4");
    (page, question.hinting(hint(layout, turn.group)))
}

pub fn correction(cell: Cell) -> Page {
    Page::saying(format!("{} It goes to {}.", toned(Tone::Bad, "No."), pairs::cell(cell)))
}

pub fn mislaid(cards: usize) -> String {
    format!("{} went to the wrong cell.", count(cards, "card"))
}

pub fn topic(layout: &Layout, topic: &Topic) -> String {
    match topic {
        Topic::Finding(groups) => {
            joined(groups.iter().map(|&group| pairs::rows(&layout.groups[group].rows())), ", with ")
        }
        Topic::Laying(group) => format!("laying {} {}", pairs::noun(layout), group + 1),
        Topic::LayingAll => "the laying order".to_owned(),
    }
}
