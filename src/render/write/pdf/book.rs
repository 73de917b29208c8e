//! Several sheets in one file: their handouts after the contents, or their cards.

use super::flow::{CARD, Flow};
use super::handout::{MARGIN, handout};
use super::{A4, GlyphError, LETTER, Paper, blocks, card, file};
use crate::render::book::Book;
use crate::render::sheet::Surface;
use crate::render::write::drawing::canvas::Canvas;
use crate::render::write::drawing::ink::{Colour, Ink};

pub fn book(book: &Book, paper: Paper) -> Result<Vec<u8>, GlyphError> {
    let (size, pages) = match paper {
        Paper::Card => (CARD, cards(book)),
        Paper::A4 => (A4, handouts(book, A4)),
        Paper::Letter => (LETTER, handouts(book, LETTER)),
    };
    file::write(book.title, size, &pages)
}

fn cards(book: &Book) -> Vec<Canvas> {
    let mut all = Vec::new();
    for page in book.pages(Surface::Card) {
        let sides = card::sides(&page);
        // A side that says "turn over" must be a front.
        if sides.len() > 1 && all.len() % 2 == 1 {
            all.push(Canvas::default());
        }
        all.extend(sides);
    }
    all
}

fn handouts(book: &Book, paper: (f32, f32)) -> Vec<Canvas> {
    let chapters = Vec::from_iter(book.chapters.iter().map(|it| handout(&*it.sheet, paper)));
    let headings = book.pages(Surface::Text);
    let contents = |own_pages: usize| {
        let start = |index| own_pages + chapters[..index].iter().map(Vec::len).sum::<usize>() + 1;
        let page = book.front(&headings, |index| format!("p. {}", start(index)));
        let mut flow = Flow::new(paper, MARGIN, &page.subtitle());
        blocks::set(&mut flow, &page.blocks, 10.0, usize::MAX);
        flow.finish()
    };
    // The numbers in the contents depend on its own length.
    let mut pages = contents(1);
    let mut assumed = 1;
    while pages.len() > assumed {
        assumed += 1;
        pages = contents(assumed);
    }
    pages.extend(chapters.into_iter().flatten());
    for (number, page) in (1..).zip(&mut pages) {
        let ink = Ink::plain(8.0).coloured(Colour::GREY);
        page.text(paper.0 - MARGIN, paper.1 - MARGIN / 2.0, &format!("{number}"), ink);
    }
    pages
}
