//! `trick routine` alone: the examples, and the language.

use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::render::page::{Page, padded};

const LANGUAGE: [(&str, &str); 21] = [
    ("cards N", "comes first; pattern red black repeats marks"),
    ("look at N", "that card is theirs"),
    ("cut N", "from the top to the bottom; or cut N from bottom"),
    ("deal N and drop", "the rest go on the pile; or and replace, and riffle"),
    ("turn over N", "the top N, as one block"),
    ("bury N under M", "the top N go below the next M"),
    ("discard N", "the top N leave; or discard N from bottom"),
    ("faro out, faro in", "perfect shuffles; also milk, monge and shuffle N"),
    ("down under", "until one is left; also under down, tantalizer"),
    (
        "deal P piles face up",
        "or face down; then and gather theirs at K, and gather from left (or right), \
         and keep pile K, or and keep theirs",
    ),
    ("repeat N ... end", "also repeat until N left, and for w in ace two"),
    ("let k = 7..13", "one secret choice, to use again"),
    ("ask n = any", "a choice that you hear, for a crib"),
    (
        "expect N",
        "the Nth card is theirs; or expect reversed, together, N face up, groups of N, \
         matching groups of N",
    ),
    ("show W", "the top card is W: trick works out the stack"),
    ("N may be:", ""),
    ("7, top, bottom, all", "a number; 1; the cards now in the packet"),
    ("\"Rosemary\"", "its letters"),
    ("3..9, 2 or 5, any", "their free choice, made afresh each time"),
    ("n + 1, all - n", "a sum"),
    ("?, ? 4..52", "a gap for trick to fill"),
];

pub fn overview() -> Page {
    let mut page =
        Page::titled("Write a packet trick, a move to a line, and have every case tried.");
    page.line("  trick routine --moves 'cards 9; look at 3; cut any; deal 4 and drop'");
    page.line("  trick routine --example nine-card --explain");
    page.line("  trick routine --example nine-card --source > mine.txt");
    page.line("  trick routine mine.txt");
    page.heading("The examples");
    for (name, text) in ROUTINE_EXAMPLES {
        let summary = text.lines().next().unwrap_or_default().trim_start_matches("# ");
        page.item(&padded(&format!("  {name}"), 16), summary);
    }
    page.heading("The moves");
    for (words, meaning) in LANGUAGE {
        match meaning {
            "" => page.line(words),
            _ => page.item(&padded(&format!("  {words}"), 24), meaning),
        }
    }
    page
}
