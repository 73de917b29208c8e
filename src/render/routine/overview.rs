//! `trick routine` alone: the examples, and the language.

use super::needs::{NEEDS, Need};
use crate::core::routine::Routine;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::parse::Numbering;
use crate::render::page::Block;
use crate::render::page::Page;

#[rustfmt::skip]
const LANGUAGE: [(&str, &str); 13] = [
    ("Set up", "cards 32; pack 32; stack ace AS; pattern red black; note bottom as key"),
    ("Their card", "look at 3; look at any"),
    ("In the hands", "cut N; deal N and drop (or replace, riffle); turn over N; bury N under M; \
        discard N; shuffle N; riffle; swap N and M; faro out; milk; monge; down under; tantalizer"),
    ("Dealing", "deal 3 piles face up and gather theirs at 2 (or gather from left, keep pile 2, \
        keep theirs)"),
    ("Piles", "deal N onto a b; cut N from a onto b; put a on b; riffle a into b; in a: cut 1"),
    ("Blocks", "repeat N; repeat until CLAIM; for w in ace two; if CLAIM, else; either, or. \
        Each closes with end"),
    ("Names", "let k = 7..13 is their secret; ask n = any is said aloud"),
    ("Claims", "expect 5; expect top of a is ace; 1 matches 2; key next to theirs; size of a = 3; \
        reversed; together; 5 face up; groups of 2; same order; show ace; \
        suit of top = suit of bottom; theirs is ? names their card"),
    ("Amounts", "7; \"word\"; all - n; 2 * n; n mod 3; size of a; sum of a; value of top; count of red in a; digits of n"),
    ("Choices", "3..9; 2 or 5; any; left or right"),
    ("Gaps", "? or ? 4..52 or either ?, for trick to fill"),
    ("Steps", "they \"...\" is said to them; you \"...\" and secretly \"...\" are for you to do. \
        Each stands for the moves below it"),
    ("Words", "title \"...\"; effect \"...\"; say \"...\"; # your own note"),
];

pub fn overview() -> Page {
    let mut page = Page::titled("Self-working card tricks, each with its proof or its odds.");
    page.line("  trick routine --example key-card --show     read it, and watch it");
    page.line("  trick perform routine --example key-card    be fooled by it");
    page.line("  trick practice routine --example key-card   rehearse it");
    page.line("  trick routine --example key-card --source   its text, to change");
    let read = |(name, text)| Some((name, Routine::read(text, Numbering::ByLine).ok()?));
    let examples = Vec::from_iter(ROUTINE_EXAMPLES.into_iter().filter_map(read));
    for (need, heading) in NEEDS {
        page.heading(format!("{heading}, easiest first"));
        let names = examples.iter().filter(|it| Need::of(&it.1) == need).map(|it| it.0);
        page.add(Block::Names(names.map(str::to_owned).collect()));
    }
    page.heading("To write your own, a move to a line");
    let term = |(topic, words): (&str, &str)| (format!("{topic} ").into(), words.into());
    page.add(Block::Terms(LANGUAGE.map(term).into()));
    page
}
