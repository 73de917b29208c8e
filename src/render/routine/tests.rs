//! Fuzzing: the examples, damaged at random, are read, proved and worded.
//! To run it for longer, set PROPTEST_CASES.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::json::RoutineJson;
use crate::core::routine::budget::Spent;
use crate::core::routine::examples::ROUTINE_EXAMPLES;
use crate::core::routine::finish::Finish;
use crate::core::routine::read::{FIRST_WORDS, Numbering, read};
use crate::core::routine::study::{Finding, Study};
use crate::core::testing::{random, seeded};
use crate::render::refusal::Refusal;
use crate::render::sheet::write;

const PIECES: &str = "0|1|2|3|7th|52|1000|1,000|999999999999999|99999999999999999999|?|..|…|-|–|+|=|\
    ,|;|#|.|:|\"|'|“|»|\n|\r|\t|\u{feff}|\u{301}|\u{202e}|\x1b|é|İ|世|♥|\"of\"|\"\"|n|k|w|name|any|all|\
    top|bottom|or|to|and|the|card|from bottom|until|left|in|out|piles|face up|face down|theirs|\
    \nend\n|\nrepeat 2\n|\nrepeat ? 0..2\n|\nrepeat until 2 left\n|\nfor w in a 2\n|\nlet k = ?\n|\
    \nlet n = 0 or 2\n|\nask n = any\n|\nshow w\n|\nshow a\n|\ndiscard any\n|\nshuffle 3\n|\nmonge\n|\
    \nbury ? under any\n|\ndeal n and riffle\n|\nexpect 1..n face up\n|\nlook at all - n\n|\
    \npattern a 1..3\n|\nexpect groups of ?\n|\nturn over ?\n|\ncut 2 - n from bottom\n|\
    \ndeal any piles face down and keep pile ?\n|\ndeal ? piles face up and gather from ?\n";

fn damaged_example() -> impl Strategy<Value = String> {
    let piece = select(PIECES.split('|').chain(FIRST_WORDS).collect::<Vec<_>>());
    let edits = prop::collection::vec((any::<Index>(), 0..3usize, piece, any::<bool>()), 1..5);
    (select(&ROUTINE_EXAMPLES[..]), edits).prop_map(|((_, text), edits)| {
        let body =
            text.lines().filter(|line| !line.starts_with('#')).collect::<Vec<_>>().join("\n");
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

fn assert_harmless(text: &str) {
    let text = anstream::adapter::strip_str(text).to_string();
    assert!(!text.contains(|c: char| c.is_control() && !"\n\t".contains(c) || c == '\u{202e}'));
}

fn study(text: &str) -> Result<Study, Refusal> {
    Ok(Study::new(read(text, Numbering::ByLine)?, None, Spent::all_but(100_000))?)
}

fn check_study(study: &Study) {
    let (mut page, mut sheets) = (super::page(study), Vec::new());
    super::explain(&mut page, study);
    for format in [write::text, write::markdown, write::csv, write::tsv] {
        format(&mut sheets, study).unwrap();
    }
    assert_harmless(&(String::from_utf8(sheets).unwrap() + page.as_str()));
    serde_json::to_string(&RoutineJson::from(study)).unwrap();
    if let Finding::Gaps { solutions, finished, .. } = &study.finding {
        let is_due = study.routine.asks().is_empty() && !solutions.found.is_empty();
        assert_eq!(finished.is_some(), is_due);
        let again = finished.as_ref().and_then(|(text, _)| self::study(text).ok());
        assert!(again.is_none_or(|again| again.holds()));
    }
}

/// The moves alone, as a reveal. That has the whole budget, so large numbers are left out.
fn check_finish(text: &str) {
    let left_out = ["cards", "look", "expect", "999", "000"];
    let moves = text.lines().filter(|line| !left_out.iter().any(|word| line.contains(word)));
    let Ok(finish) = Finish::read(&Vec::from_iter(moves).join("\n")) else { return };
    match finish.positions(9) {
        Ok(positions) => {
            let played = finish.play(&Vec::from_iter(0..9), positions[0], &mut random());
            assert!(played.last().is_none_or(|last| last.packet[0] == positions[0].index()));
            assert_eq!(played.len(), super::finish::steps(&finish).len());
        }
        Err(why) => assert_harmless(super::finish::no_position(&finish, &why).page().as_str()),
    }
}

proptest! {
    #![proptest_config(seeded(4 * ProptestConfig::default().cases))]

    #[test]
    fn any_text_gets_a_report_or_a_refusal(text in damaged_example()) {
        match study(&text) {
            Ok(study) => check_study(&study),
            Err(refusal) => assert_harmless(refusal.page().as_str()),
        }
        check_finish(&text);
    }
}

#[test]
fn a_search_that_passes_the_budget_keeps_its_solutions_and_names_a_line() {
    let crib =
        study("cards 52\nask n = any\nlook at top\nrepeat ? 0..6\nfaro ?\nend\nexpect n").unwrap();
    let Finding::Gaps { solutions, .. } = &crib.finding else { panic!("it has gaps") };
    assert!(!crib.holds() && (1..52).contains(&solutions.found.len()));
    assert!(super::page(&crib).as_str().contains("unfinished"));
    let refusal = |text| study(text).err().unwrap().to_string();
    let search = refusal("cards 52\nlook at 1 or 2\nrepeat 9\ndeal ? and drop\nend\nexpect 1");
    assert!(search.starts_with("line 4:") && search.contains("Narrow this gap"), "{search}");
    let proof = refusal("cards 52\nlook at 1 or 2\nshuffle all\ncut 1");
    assert!(proof.starts_with("line 3:") && proof.contains("Narrow this choice"), "{proof}");
}
