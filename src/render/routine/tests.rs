//! Fuzzing: the examples, damaged at random, are read, proved and worded.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::json::RoutineJson;
use crate::core::random::Seed;
use crate::core::routine::Routine;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::limits::Budget;
use crate::core::routine::parse::{Numbering, first_words};
use crate::core::routine::report::{Finding, Report};
use crate::core::routine::reveal::RevealMoves;
use crate::core::testing::seeded;
use crate::render::cards::Faces;
use crate::render::page::Page;
use crate::render::refusal::Refusal;
use crate::render::sheet::{Sheet, Surface};
use crate::render::write::terminal::Terminal;
use crate::render::write::{delimited, markdown};

const PIECES: &str = "0|1|2|3|7th|52|1000|1,000|999999999999999|99999999999999999999|?|..|…|-|–|\
    +|=|,|;|#|.|:|\"|'|“|»|\n|\r|\t|\u{feff}|\u{301}|\u{202e}|\x1b|é|İ|世|♥|\"of\"|\"\"|n|k|w|\
    name|any|all|top|bottom|or|to|and|the|card|from bottom|until|left|in|out|piles|face up|\
    face down|theirs|\nend\n|\nrepeat 2\n|\nrepeat ? 0..2\n|\nrepeat until 2 left\n|\
    \nfor w in a 2\n|\nlet k = ?\n|\nlet n = 0 or 2\n|\nask n = any\n|\nshow w\n|\nshow a\n|\
    \ndiscard any\n|\nshuffle 3\n|\nmonge\n|\nbury ? under any\n|\ndeal n and riffle\n|\
    \nexpect 1..n face up\n|\nlook at all - n\n|\npattern a 1..3\n|\nexpect groups of ?\n|\
    \nturn over ?\n|\ncut 2 - n from bottom\n|\ndeal any piles face down and keep pile ?\n|\
    \ndeal ? piles face up and gather from ?\n|of|onto|from|pile|piles|packet|table|is|not|\
    matches|next to|<|>|size of|value of|count of red in|digits of|position of|as key|key|three|\
    twenty-one|1.|red|AS|ace|same order|on bottom|\nelse\n|\nor\n|\neither ?\n|\neither\n|\
    \nif top is red\n|\nrepeat until top is theirs\n|\nfor p in a b\n|\ndeal 3 onto a b\n|\
    \ncut any from a or b onto packet\n|\nriffle a into packet\n|\nput a under b\n|\
    \nin a: shuffle all\n|\nnote any as key\n|\nstack ace red x\n|\nask v = value of bottom\n|\
    \nexpect 1 matches 2\n|\nexpect count of face up in a > ?\n|\nin ? a or b: cut 1\n|\
    \nsay 'x'\n";

fn damaged_example() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('|').chain(first_words()).collect::<Vec<_>>());
    let edits = prop::collection::vec((any::<Index>(), 0..3usize, piece, any::<bool>()), 1..5);
    (select(&ROUTINE_EXAMPLES[..]), edits).prop_map(|((_, text), edits)| {
        let body = text
            .lines()
            .filter(|line| {
                !line.starts_with(['#', 's']) || line.starts_with("st") || line.starts_with("sh")
            })
            .collect::<Vec<_>>()
            .join("\n");
        let mut words: Vec<_> = body.split_inclusive([' ', '\n']).map(str::to_owned).collect();
        for (index, removed, piece, is_spaced) in edits {
            let mut at = index.index(words.len());
            // A whole line goes between two others.
            let is_line = piece.len() > 1 && piece.starts_with('\n');
            while is_line && at < words.len() && (at == 0 || !words[at - 1].ends_with('\n')) {
                at += 1;
            }
            let end = if is_line { at } else { words.len().min(at + removed) };
            words.splice(at..end, [format!("{piece}{}", if is_spaced { " " } else { "" })]);
        }
        words.concat()
    })
}

fn text_of(page: &Page) -> String {
    Terminal::plain(None, Faces::Ascii).text(page)
}

fn assert_harmless(text: &str) {
    assert!(!text.contains(|c: char| c.is_control() && !"\n\t".contains(c) || c == '\u{202e}'));
}

fn report(text: &str) -> Result<Report, Refusal> {
    Ok(Report::new(Routine::read(text, Numbering::ByLine)?, None, &Budget::of(100_000))?)
}

fn check_report(report: &Report) {
    let mut page = super::page(report);
    let mut sheets = Vec::new();
    super::explain(&mut page, report);
    let mut json = RoutineJson::from(report);
    if let Some(played) = report.performance(Seed(1)).map(|it| it.finish()) {
        assert!(played.failure.is_none() || report.holds() != Some(true));
        super::show::show(&mut page, report.performed(), Seed(1), &played);
        json = json.showing(report.performed(), &played);
    }
    page.append(report.page(Surface::Text));
    markdown::write(&mut sheets, &report.page(Surface::Draft)).unwrap();
    delimited::csv(&mut sheets, report.records()).unwrap();
    delimited::tsv(&mut sheets, report.flash_cards()).unwrap();
    assert_harmless(&(String::from_utf8(sheets).unwrap() + &text_of(&page)));
    serde_json::to_string(&json).unwrap();
    assert!(report.failure.as_ref().is_none_or(|played| played.failure.is_some()));
    if let Finding::Gaps { solutions, finished, .. } = &report.finding {
        let is_due = report.routine.asks().is_empty() && !solutions.found.is_empty();
        assert_eq!(finished.is_some(), is_due);
        let again = finished.as_ref().and_then(|(text, _)| self::report(text).ok());
        assert!(again.is_none_or(|again| again.holds() != Some(false)));
    }
}

/// The moves alone, as a reveal. That has the whole budget, so large numbers are left out.
fn check_reveal(text: &str) {
    let left_out = ["cards", "look", "expect", "999", "000", "title", "effect", "value", "count"];
    let moves = text.lines().filter(|line| !left_out.iter().any(|word| line.contains(word)));
    let Ok(moves) = RevealMoves::read(&Vec::from_iter(moves).join("\n")) else { return };
    match moves.positions(9) {
        Ok(positions) => {
            assert!(moves.play(9, positions[0], Seed(1)).failure.is_none());
            assert_harmless(&super::reveal::steps(&moves).concat());
        }
        Err(why) => assert_harmless(&text_of(&super::reveal::no_position(&why).page())),
    }
}

proptest! {
    #![proptest_config(seeded(1024))]

    #[test]
    fn any_text_gets_a_report_or_a_refusal(text in damaged_example()) {
        match report(&text) {
            Ok(report) => check_report(&report),
            Err(refusal) => assert_harmless(&text_of(&refusal.page())),
        }
        check_reveal(&text);
    }
}

#[test]
fn a_search_that_passes_the_budget_keeps_its_solutions_and_names_a_line() {
    let crib =
        report("cards 52\nask n = any\nlook at top\nrepeat ? 0..6\nfaro ?\nend\nexpect n").unwrap();
    let Finding::Gaps { solutions, .. } = &crib.finding else { panic!("it has gaps") };
    assert!(crib.holds() == Some(false) && (1..52).contains(&solutions.found.len()));
    assert!(text_of(&super::page(&crib)).contains("unfinished"));
    let search = report("cards 52\nlook at 1 or 2\nrepeat 9\ndeal ? and drop\nend\nexpect 1")
        .err()
        .unwrap()
        .to_string();
    assert!(search.starts_with("line 4:") && search.contains("Narrow this gap"), "{search}");
    let sampled =
        report("cards 52\nlook at any\ncut any\nbury 1..20 under 1..20\nexpect any").unwrap();
    let proof = super::errors::after_report(&sampled).unwrap().to_string();
    assert!(sampled.holds().is_none() && !text_of(&super::page(&sampled)).contains("It works"));
    assert!(proof.starts_with("line 4:") && proof.contains("Narrow this choice"), "{proof}");
}
