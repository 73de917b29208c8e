//! A page as one HTML file that asks the network for nothing. All that there is to read is in the
//! markup. `page.js` adds what answers a tap, from data that is written beside it.

mod act;
mod blocks;
mod cards;
mod live;
mod markup;
mod pictures;
mod prose;
mod walk;

use std::io::{self, Write};

use blocks::Writer;
use markup::{Html, tag};

use crate::render::book::{Book, Entry};
use crate::render::cards::Faces;
use crate::render::page::Page;

const HEAD: &str = r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<link rel="icon" href="data:,">"#;
const STYLE: &str = concat!(include_str!("page.css"), include_str!("cards.css"));
const SCRIPT: &str = include_str!("page.js");

pub fn write(out: &mut dyn Write, page: &Page) -> io::Result<()> {
    document(out, page, |out| Writer::alone().page(out, page))
}

pub fn book(out: &mut dyn Write, book: &Book) -> io::Result<()> {
    let pages = Vec::from_iter(book.chapters.iter().map(|chapter| chapter.sheet.web_page()));
    let id = |index: usize| format!("trick-{}", index + 1);
    let entry = |Entry { index, title, set_up }| {
        let words = tag("b").with(prose::spans(&title)) + tag("small").with(prose::spans(&set_up));
        tag("li")
            .set("value", index + 1)
            .with(tag("a").set("href", format!("#{}", id(index))).with(words))
    };
    let part = |(heading, entries): (&str, Vec<Entry>)| {
        tag("h2").with(heading) + tag("ol").with(Html::from_iter(entries.into_iter().map(entry)))
    };
    let contents = Html::from_iter(book.contents(&pages).into_iter().map(part));
    let opening = book.opening();
    document(out, &opening, |out| {
        Writer::alone().page(out, &opening)?;
        writeln!(
            out,
            "{}",
            tag("nav").set("id", "contents").set("aria-label", "Contents").with(contents)
        )?;
        for (index, page) in pages.iter().enumerate() {
            let back = tag("a").class("back").set("href", "#contents").with("Contents");
            writeln!(out, "{}{back}", tag("article").set("id", id(index)).open())?;
            Writer::in_a_book(id(index)).page(out, page)?;
            writeln!(out, "</article>")?;
        }
        Ok(())
    })
}

/// `opening` has its title.
fn document(
    out: &mut dyn Write,
    opening: &Page,
    body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let title = tag("title").with(opening.first_title().plain(Faces::Symbols));
    writeln!(out, "{HEAD}\n{title}\n<style>\n{STYLE}</style>\n</head>\n<body>\n<main>")?;
    body(out)?;
    writeln!(out, "</main>\n<script type=\"module\">\n{SCRIPT}</script>\n</body>\n</html>")
}
