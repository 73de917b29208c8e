//! The spectator's side of an exercise: questions here, and what follows an answer in `feedback`.

pub mod feedback;

use super::cards::Faces;
use super::page::Page;
use super::pairs;
use super::phrase::{self, capitalised, count, nth};
use crate::core::position::Row;
use crate::core::practice::dialogue::{Question, Unusable};
use crate::core::practice::{Exercise, Subject};
use crate::core::random::Seed;

pub fn welcome(subject: &Subject, seed: Seed) -> Page {
    let mut page = Page::default();
    page.title(match subject {
        Subject::Gergonne(setup) => format!("{}.", phrase::set_up(setup.dealings())),
        Subject::Piles(trick) => format!(
            "{}. Their pile goes {}.",
            phrase::set_up(&[trick.pass.dealing]),
            phrase::place(trick.pass)
        ),
        Subject::Pairs(layout) => format!("{}. {}.", pairs::deck(layout), pairs::pattern(layout)),
    });
    page.text(format!("I am the spectator. Type ? for a hint, q to quit. (--seed {})", seed.0));
    page
}

/// The line that opens a round.
pub fn announce(page: &mut Page, exercise: &Exercise, rounds: u64) {
    page.heading(match exercise.is_retry() {
        true => "One that you missed".to_owned(),
        false => format!("Round {} of {rounds}", exercise.score.tally(false).1 + 1),
    });
}

/// What is put before the learner, ahead of the prompt.
pub fn scene(page: &mut Page, question: &Question, subject: &Subject, faces: Faces) {
    match question {
        Question::Gather { piles, pass, goal } => {
            page.gap();
            faces.piles(page, piles, &[]);
            let pile = piles.named.number();
            page.text(match goal {
                Some((target, passes)) => format!(
                    "Pass {pass} of {passes}. I want my card {}. It is in pile {pile}.",
                    nth(*target)
                ),
                None => format!("Pass {pass}. My card is in pile {pile}."),
            });
        }
        Question::Lay { grid, card, laid } => {
            let cell =
                |card: &Option<_>| card.map_or("   . ".to_owned(), |card| faces.cell(card, &[]));
            page.gap();
            pairs::grid(
                page,
                &grid.iter().map(|row| row.iter().map(cell).collect()).collect::<Vec<_>>(),
                3,
            );
            let Subject::Pairs(layout) = subject else { return };
            let turn = ["first", "second", "third"][laid % layout.group_size()];
            page.text(format!(
                "Next is {}, the {turn} card of its {}.",
                faces.face(*card),
                pairs::noun(layout)
            ));
        }
        Question::CardsIn { grid, rows } => {
            page.gap();
            faces.grid(page, grid, &[]);
            page.text(format!("My cards are in {}.", pairs::rows(rows)));
        }
        _ => {}
    }
}

/// Of a triple in two rows, columns alone would not say which row has two cards.
fn needs_whole_cells(rows: &[Row], subject: &Subject) -> bool {
    matches!(subject, Subject::Pairs(layout) if (2..layout.group_size()).contains(&rows.len()))
}

/// Ends without a new line, where the answer is typed.
pub fn prompt(question: &Question, subject: &Subject) -> String {
    let asked = match question {
        Question::Gather { piles, .. } if piles.dealing.piles() == 3 => {
            "Where does it go (top, middle, bottom)?".to_owned()
        }
        Question::Gather { piles, .. } => {
            format!("Where does it go (1 = top, {} = bottom)?", piles.dealing.piles())
        }
        Question::PlacesFor(target) => {
            format!("Target {}. Places, first pass first?", target.number())
        }
        Question::AgainOrStop => "Gathered. Deal again, or stop (a, s)?".to_owned(),
        Question::Position(None) => "How far from the top is my card?".to_owned(),
        Question::Position(Some(pile)) => {
            format!("I named pile {} last. How far from the top is my card?", pile.number())
        }
        Question::Place => "Where does my pile go in each pass?".to_owned(),
        Question::Passes => "How many passes?".to_owned(),
        Question::Lay { .. } => "Where does it go (row, column)?".to_owned(),
        Question::CardsIn { .. } => "Which cards are mine?".to_owned(),
        Question::CellsIn(rows) if needs_whole_cells(rows, subject) => {
            format!("{}. Which cells (row, column for each)?", capitalised(&pairs::rows(rows)))
        }
        Question::CellsIn(rows) if rows.len() == 1 => {
            format!("{}. Which columns?", capitalised(&pairs::rows(rows)))
        }
        Question::CellsIn(rows) => {
            format!("{}. Which columns, in the order of the rows?", capitalised(&pairs::rows(rows)))
        }
    };
    asked + " "
}

pub fn not_understood(question: &Question, subject: &Subject, fault: Unusable) -> Page {
    let how = match question {
        Question::Gather { .. } | Question::Place => {
            "top, middle, bottom (or t, m, b), or a number from the top"
        }
        Question::PlacesFor(_) => "a place for each pass, like t m b or 1 2 3",
        Question::AgainOrStop => "a to deal again, or s to stop",
        Question::Position(_) | Question::Passes => "a number",
        Question::Lay { .. } => "a row and a column, like 2 4",
        Question::CardsIn { .. } => "the cards as you see them, like QH 10S",
        Question::CellsIn(rows) if needs_whole_cells(rows, subject) => {
            "a row and a column for each card, like 1,3 2,4 2,5"
        }
        Question::CellsIn(_) => "a column for each card, like 3 5, or whole cells, like 1,3 2,5",
    };
    let mut page = Page::default();
    let what = match fault {
        Unusable::WrongKind => String::new(),
        Unusable::NoSuchPlace { piles } => format!("Places run from 1 to {piles}. "),
        Unusable::NoSuchPosition { cards } => format!("There are {}. ", count(cards, "card")),
        Unusable::Count(wanted) => {
            let noun = match question {
                Question::CardsIn { .. } => "card",
                Question::Lay { .. } | Question::CellsIn(_) => "cell",
                _ => "place",
            };
            format!("That should be {}. ", count(wanted, noun))
        }
        Unusable::NotOnTable => "That is not on the table. ".to_owned(),
    };
    page.text(format!("{what}Type {how}. (? hint, q quit)"));
    page
}
