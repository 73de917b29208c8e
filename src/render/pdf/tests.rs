use std::io::{self, Write};

use super::canvas::{CARD, Canvas, Mark};
use super::*;
use crate::render::page::Page;
use crate::render::script::{self, Step};
use crate::render::sheet::{Document, Passage};
use crate::render::table::{Field, Kind, Rows, Table};

/// The most that a card is meant to hold: a full deck with a key in words, and 170 words.
fn fullest() -> Document<'static> {
    let places = Field { heading: "Pile's places".to_owned(), kind: Kind::Places, width: 5 };
    let columns = vec![Field::number("No.", 52), places, Field::text("Which card to turn")];
    let row = |number: u64| vec![number.to_string(), "4 2 4".into(), "next if 1-2".into()];
    let table = Table { columns, rows: Box::new((1..=52).map(row)), period: 13 };
    let words =
        "Deal four piles from your left, turning each card face up, and ask which is theirs. ";
    let mut picture = Page::default();
    ["iii  #", "WWW  #"].iter().for_each(|line| picture.line(line));
    Document {
        title: "A thought-of card at any number".to_owned(),
        set_up: "52 cards, 4 piles of 13, turned face up as dealt".to_owned(),
        tables: vec![("Places", table)],
        back: (0..5).map(|_| Passage::labelled("Each deal:", words.repeat(2))).collect(),
        explanation: vec![Passage::Heading("Why".to_owned()), Passage::Picture(picture)],
        ..Document::default()
    }
}

impl<F: Fn() -> Document<'static>> Sheet for F {
    fn document(&self, _: Surface) -> Document<'_> {
        self()
    }

    fn records(&self) -> (Vec<&str>, Rows<'_>) {
        unreachable!()
    }

    fn flash_cards(&self) -> Rows<'_> {
        unreachable!()
    }

    fn write_json(&self, _: &mut dyn Write) -> io::Result<()> {
        unreachable!()
    }
}

/// Each piece of text, with its left and right ends and its baseline.
fn texts(canvas: &Canvas) -> impl Iterator<Item = (&str, [f32; 3])> {
    canvas.0.iter().filter_map(|mark| match mark {
        Mark::Text { x, y, text, ink } => Some((text.as_str(), [*x, x + ink.width(text), *y])),
        _ => None,
    })
}

#[test]
fn the_fullest_card_has_two_sides_with_headings_over_each_block() {
    let pages = card::sides(&fullest);
    let count = |page, wanted| texts(&pages[page]).filter(|&(text, _)| text == wanted).count();
    assert_eq!(pages.len(), 2);
    assert_eq!(["Pile's", "places", "next if 1-2"].map(|text| count(0, text)), [2, 2, 52]);
    assert_eq!(count(1, "Each deal:"), 5);
    for page in &pages {
        let all: Vec<_> = texts(page).collect();
        for (index, &(text, [left, right, y])) in all.iter().enumerate() {
            let is_clear = |&(_, [from, to, other_y]): &(_, [f32; 3])| {
                (y - other_y).abs() >= 7.0 || to < left || from > right
            };
            assert!(all[..index].iter().all(is_clear), "{text}");
            assert!(right <= CARD.0 - 8.9 && y <= CARD.1 - 9.0, "{text}");
        }
    }
}

#[test]
fn a_handout_has_both_sides_edge_to_edge_and_then_a_page_that_explains() {
    let pages = handout(&fullest, LETTER);
    let corners = pages[0].0.iter().filter_map(|mark| match mark {
        Mark::Inset { x, y, .. } => Some((*x, *y)),
        _ => None,
    });
    let [front, back] = corners.collect::<Vec<_>>()[..] else { panic!("not two sides") };
    assert_eq!(back, (front.0 + CARD.0, front.1));
    let picture = texts(pages.last().unwrap()).filter(|(text, _)| text.ends_with('#'));
    let [one, other] = picture.map(|(_, at)| at).collect::<Vec<_>>()[..] else {
        panic!("no picture")
    };
    assert_eq!(one[..2], other[..2]);
}

#[test]
fn steps_run_on_to_the_back_and_to_further_cards_and_none_is_parted() {
    for (count, sides) in [(5, 1), (20, 2), (40, 4)] {
        let document = || {
            let step =
                Step::they("They cut, and complete the cut.").saying("Cut.").noting("Look away.");
            let steps = script::numbered(script::repeated("Twice:", vec![step; count]));
            Document { handling: steps, ..Document::default() }
        };
        let pages = card::sides(&document);
        let on = |page, word| texts(page).filter(|(text, _)| text.contains(word)).count();
        let begun = Vec::from_iter(pages.iter().map(|page| on(page, "Say")));
        assert_eq!((pages.len(), begun.iter().sum()), (sides, count));
        assert!(pages.iter().map(|page| on(page, "away")).eq(begun));
    }
}
